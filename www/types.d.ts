// The plain data that crosses the wasm boundary. src/wasm/convert.rs makes it.

import type { Cell, Frame, Message, Result } from "./maze-lab.mjs";

export type { Cell, Message, Row, Value } from "./maze-lab.mjs";

/** Never changed in place: an edit gives a new one. Tiles are 0 floor, 1 wall, 2 mud. */
export interface MazeData {
  rows: number;
  cols: number;
  tiles: Uint8Array;
  start: Cell;
  destination: Cell;
}

/** Names and values as a link or an attribute spells them. */
export type Settings = Record<string, string>;

/** Many cells: row, column, row, column… */
export type Packed = Uint16Array;

export type PackedResult = Omit<Result, "path"> & { path: Packed };

export type PackedFrame = Omit<Frame, "trail" | "lap" | "text" | "rows" | "marks"> & {
  trail: Packed;
  lap: Packed;
};

export interface Reading {
  maze: MazeData;
  form: string;
  /** The rule that chose an end which the text did not mark. */
  rule?: string;
}

export interface Summary {
  fewest?: number;
  visited: number;
  peak: number;
}

/** What does not change during a run. */
export interface Constants {
  /** What the C program's array holds, by mark. */
  rawValues: number[];
  idleLines: number[];
  movement: string;
}

export interface Catalog {
  algorithms: {
    name: string;
    family: string;
    options: string[];
    defaults: Record<string, string | number>;
  }[];
  choices: Record<string, string[]>;
  marks: string[];
  generators: string[];
  challenges: { name: string; algorithm: string; order: string }[];
  /** The most questions in a round of Predict. */
  round: number;
  maxSide: number;
  maxSpan: number;
}

/** The runs that arrived in `least` to `most` moves, and the start and seed of the first. */
export interface Bar {
  least: number;
  most: number;
  count: number;
  start?: Cell;
  seed?: number;
}

export interface Report {
  done: number;
  total: number;
  /** How many were found, had no path, were trapped, and gave up. */
  outcomes: number[];
  least: number;
  most: number;
  mean: number;
  bars: Bar[];
}

export interface Verdict {
  correct: boolean;
  message: Message;
}

export interface QuizState {
  /** Absent once the round is over. */
  question?: Message;
  wantsNumber?: boolean;
  asked: number;
  score: number;
  picked: Packed;
}

export interface Check {
  verdict: Verdict;
  algorithm: string;
  ends: [Cell, Cell];
  path: Packed;
  /** The number of the first wrong move, and where it goes. */
  fault?: [number, Cell];
}

export interface Refusal {
  code: string;
  cause: Message;
  line?: number;
  column?: number;
}
