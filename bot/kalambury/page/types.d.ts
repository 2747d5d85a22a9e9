// What state.py sends.

import type { Span } from "../../web/static/types";

export interface FeedLine {
  kind: "guess" | "solve" | "yes" | "no";
  name?: string;
  text?: string;
  points?: number;
  mine?: boolean;
  close?: boolean;
  /** For the drawer, the number by which the guess is accepted. */
  accept?: number;
}

export interface TrackState {
  squares: [effect: string, category: string | null][];
  pawns: { team: number; square: number }[];
  /** The team that has just moved, by `roll`. */
  team: number;
  roll: number;
  move: Span[];
  square: Span[];
}

export interface FoulVote {
  turn: number;
  drawer: string;
  ayes: number;
  noes: number;
  mayVote: boolean;
}

export interface Kalambury {
  turn: number;
  phase: "claiming" | "choosing" | "readying" | "drawing" | "time-up" | "closing" | "over";
  role: "drawer" | "guesser" | "solved" | "opponent" | "watcher";
  drawer: string;
  next: string;
  iAmNext: boolean;
  /** Whether somebody else's drawing is on show. The question "drawings" lists them. */
  reportable: boolean;
  hiddenCount: number;
  /** For the canvas's socket. Each is good for this turn's drawing only. */
  lookSecret: string;
  drawSecret: string;
  blank: boolean;
  hidden: boolean;
  onPaper: boolean;
  card: { text: string; category: string }[];
  /** The game does not know yet that the drawer has seen the card. */
  unread: boolean;
  hints: Span[] | null;
  /** The phrase, with an underscore for each covered letter. */
  letters: string;
  stealing: boolean;
  feed: FeedLine[];
  actions: { label: string; command: string; text: string }[];
  /** The turn on whose drawing I can call a foul, or 0. */
  foul: number;
  votes: FoulVote[];
  maySplit: boolean;
  scores: { name: string; members: string; points: number; mine: boolean; active: boolean }[];
  remaining: string;
  /** The same, for a narrow screen. */
  progress: string;
  track: TrackState | null;
  result: { turn: number; text: Span[]; drawn: boolean; replayable: boolean } | null;
}
