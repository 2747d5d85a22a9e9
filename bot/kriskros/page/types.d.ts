export type { Child, GameView, Page, PageState } from "../../web/static/types";

/** `row,column`, from 0. */
export type Square = string;
export type LaidTile = [Square, string];

/** A joker on the board is its letter in lower case, and on the rack a question mark. */
export interface Position {
  layout: string[];
  values: Record<string, number>;
  rows: string[];
  rack: string;
  notice: string;
  myTurn: boolean;
  /** Of a puzzle's words. */
  language?: string;
  otherLanguages?: [code: string, label: string][];
}

export interface Game extends Position {
  marked: Square[];
  players: { name: string; points: number; active: boolean; seconds: number | null }[];
  bag: number;
  headline: string;
  recent: string[];
  mayInsist: boolean;
  mayHint: boolean;
  mayVote: boolean;
  mayChallenge: boolean;
  vacancy: string;
}

export interface Preview {
  words: { word: string; points: number; fault: string; unsure: boolean }[];
  legal: boolean;
  problem?: string;
  bonus?: number;
  points?: number;
  move?: string;
}

export interface PastTurn {
  text: string;
  tiles: LaidTile[];
  rack: string;
  total: number;
}

export interface RackTile {
  letter: string;
  /** What a joker stands for. */
  means: string;
  at: Square | null;
}
