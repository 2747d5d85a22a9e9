// What the server sends, and what a game's script is given.

export type Span = [text: string, style: string, ref: string];
export type Child = Node | string | null | undefined | false;

export interface ChatButton {
  label: string;
  target: string;
  kind?: "action" | "link" | "app" | "open_dm";
  primary?: boolean;
}

export interface ChatMessage {
  text: Span[];
  buttons: ChatButton[][];
  file?: { name: string; kind: string; alt: string; url: string };
}

export interface Seat {
  name: string;
  team: number;
  me: boolean;
  away: boolean;
  guest: boolean;
  computer: boolean;
}

export interface Lobby {
  pitch: Span[];
  note: Span[] | null;
  fewest: number;
  most: number;
  teams: string[];
  buttons: ChatButton[];
  settings: {
    name: string;
    label: string;
    value: string;
    options: { value: string; label: string }[];
  }[];
}

export interface Table {
  id: string;
  game: string;
  title: string;
  hasPage: boolean;
  status: "lobby" | "playing" | "paused" | "ended";
  turn: number;
  host: string;
  inCharge: boolean;
  locked: boolean;
  /** Whether somebody new can sit down. */
  hasRoom: boolean;
  fixed: boolean;
  waiting: boolean;
  deadline: number | null;
  seconds: number | null;
  pausedWith: number | null;
  seats: Seat[];
  lobby: Lobby | null;
  vote: { wish: string; by: string; ticket: string; mayAgree: boolean } | null;
  standings: { place: number; names: string; points: number }[];
}

export interface PageState<Game = unknown> {
  me: { name: string; guest: boolean } | null;
  screen: boolean;
  party: boolean;
  /** The game whose own page this is, if there is no table. */
  activity: string;
  invitation?: { url: string; qr: string } | null;
  table: Table | null;
  /** From the plugin's `page_state`. */
  game: Game | null;
}

export interface Outcome<Data = unknown> {
  ok: boolean;
  /** A question's answer; if it is refused, the reason. */
  data: Data;
  messages: ChatMessage[];
}

export interface ActOptions {
  /** Good in this turn only. */
  turn?: number | string;
  /** The answers are handed back, and not shown. */
  quiet?: boolean;
}

export interface Page {
  /** Sends a command. It resolves after the state that it led to has been shown. */
  act(command: string, text?: string, options?: ActOptions): Promise<Outcome>;
  /** Asks the plugin's `page_query`. */
  ask<Data>(name: string, text?: string): Promise<Outcome<Data>>;
  /** The catalogues' `page-KEY`. */
  label(key: string, values?: Record<string, string | number>): string;
  el<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    attributes?: Record<string, unknown>,
    ...children: Child[]
  ): HTMLElementTagNameMap[Tag];
  rich(text: Span[]): DocumentFragment;
  /** A chat's message, with working buttons. */
  message(message: ChatMessage): HTMLElement;
  headline(text: string): void;
  toast(...content: Child[]): void;
  /** Opens the one dialog. */
  sheet(title: string, ...content: Child[]): void;
  closeSheet(): void;
  /** Sound and vibration, unless they are off. The shell gives it when the game waits for me. */
  chime(): void;
  /** The server's time, in Unix seconds. */
  now(): number;
}

/** What a game's script returns from its exported `mount(root, page)`. */
export interface GameView<Game = unknown> {
  update(state: PageState<Game>): void;
  /** Further buttons for the menu and for the result. */
  menu?(): Child[];
  result?(): Child[];
  /** For how many milliseconds the result should wait, so that the last turn is seen. */
  resultDelay?: number;
  close?(): void;
}
