/** A row and a column, from 0, whatever the page displays. */
export type Cell = [row: number, col: number];
export type Algorithm =
  | "wall-follower"
  | "backtracker"
  | "dfs"
  | "recursive"
  | "stack"
  | "bfs"
  | "dijkstra"
  | "greedy"
  | "astar"
  | "tremaux";
export type Outcome = "found" | "no-path" | "trapped" | "gave-up";

export interface Options {
  algorithm: Algorithm;
  /** Default: the maze's. */
  start?: Cell | "random";
  destination?: Cell;
  /** 32 bits. Default: a fresh one, reported in the result. */
  seed?: number;
  /** Default: "free" for the backtracker and for a diagonal that `directions` lists, else "never". */
  diagonals?: "never" | "strict" | "free";
  reach?: number;
  memory?: number;
  hand?: "right" | "left";
  order?: "random" | "clockwise";
  dice?: "default" | "msvc";
  /** For dfs, recursive, stack and bfs: the only moves, in the order of trying, such as "E,S,W,N". */
  directions?: string | string[];
  /** For stack and bfs: whether a cell is marked when it is added (default) or when it is taken. */
  mark?: "add" | "take";
  /** For recursive: whether a call that fails clears its mark. */
  unmark?: "off" | "on";
  /** For recursive: whether it stops at the first route (default). */
  paths?: "first" | "all";
}

export interface Result {
  outcome: Outcome;
  /** Start first. The wall follower's whole walk; for the others, empty unless it found a route. */
  path: Cell[];
  moves: number;
  cost: number;
  /** Lines of pseudocode run. */
  steps: number;
  algorithm: Algorithm;
  start: Cell;
  destination: Cell;
  seed: number;
  loop?: { from: number; length: number };
  /** With `paths: "all"`: the first 1,000 routes, or fewer where they have over 2,000,000 moves in all. */
  routes?: Cell[][];
  /** With `paths: "all"`: how many routes it found. */
  routeCount?: number;
}

/** A number, a cell, literal text, the key of a word, or a list. */
export type Value = number | Cell | string | { word: string } | { list: Value[] };

/** A sentence without its words. */
export interface Message {
  key: string;
  values: Record<string, Value>;
}

/** An entry of a stack, queue or memory. */
export interface Row {
  cell: Cell;
  values: Value[];
  lit: boolean;
}

/** All that the page shows of one step. Directions are 0 to 7, clockwise from north. */
export interface Frame {
  index: number;
  /** The line of pseudocode that has just run; 0 before the first. */
  line: number;
  sentence: Message;
  /** The sentence in English. */
  text: string;
  /** Set on the last step. */
  outcome?: Outcome;
  cell: Cell;
  heading?: number;
  hand?: "right" | "left";
  /** The last 2,000 moves at most, and the side of a corridor that they keep to. */
  trail: Cell[];
  lane?: "right" | "left";
  lap: Cell[];
  /** Two opposite corners of the shortcut's range. */
  range?: [Cell, Cell];
  hints: [Cell, string][];
  labels: [Cell, number][];
  compass: { direction: number; status: string; number?: number }[];
  facts: Message[];
  /** The stack, queue or memory: its columns, its size, and its first 1,024 entries. */
  columns: string[];
  entries: number;
  rows: Row[];
  /** A digit per cell in reading order: 0 open, 1 wall, 2 visited, 3 dead end, 4 frontier, 5 on the path. */
  marks: string;
}

/** Starts the WebAssembly core. Await it before anything else; it is safe to call again. */
export function init(): Promise<void>;

export class MazeError extends Error {
  private constructor();
  readonly code: string;
  /** The place in a text, both from 1. */
  readonly line?: number;
  readonly column?: number;
  /** The page of a lesson, from 1. */
  readonly page?: number;
}

export interface ParseOptions {
  /** Swaps walls and floor, but not the meanings in `symbols`. */
  invert?: boolean;
  /** The rule for an end that the text does not give. */
  endpoints?: "auto" | "gates" | "corners";
  /** What some of the text's symbols mean, as in `{ X: "wall", 2: "start" }`. */
  symbols?: Record<string, "wall" | "floor" | "mud" | "start" | "destination">;
  /** Which of the text's mazes to read, from 0. Without it, a text with several is refused. */
  pick?: number;
}

export class Maze {
  private constructor();
  static parse(text: string, options?: ParseOptions): Maze;
  /** `kind` is backtracker, prim, kruskal, wilson, division, braid or scatter. */
  static generate(options: { kind: string; rows: number; cols: number; seed?: number }): Maze;
  readonly rows: number;
  readonly cols: number;
  readonly start: Cell;
  readonly destination: Cell;
  /** Outside the grid is wall. */
  isWall(row: number, col: number): boolean;
  /** `parse` gives the same maze back, ends and mud included. */
  toString(): string;
}

export function solve(maze: Maze, options: Options): Result;

/** The cells as the algorithm enters or takes them, start first. A walker's is its whole walk. */
export function visitOrder(maze: Maze, options: Options): Cell[];

/** What the classic C program prints. */
export function transcript(maze: Maze, result: Result): string;

export type Form = "route" | "routes" | "visits" | "log" | "grid" | "no-path";

export type Cause =
  | "stack-for-queue"
  | "queue-for-stack"
  | "never-pops"
  | "never-marks"
  | "missing-direction"
  | "off-the-edge"
  | "other-hand"
  | "other-order"
  | "other-option"
  | "stops-early";

/** What a program is meant to be. Whatever is left out is free; with no algorithm, any search will do. */
export interface Expected extends Partial<Options> {
  /** These three fix how the text is read. */
  as?: Form;
  axes?: "row-first" | "x-first";
  base?: 0 | 1;
}

export interface Check {
  /** A text that cannot be judged is `unread`, and may still come from a correct program. */
  verdict: "right" | "wrong" | "unread";
  form?: Form;
  /** As read: from 0, row first, start first. Of several routes, the wrong one or else a right one. */
  cells: Cell[];
  /** Each route, if it printed several. */
  routes?: Cell[][];
  /** The index in `cells` of the first that no correct program could print. */
  at?: number;
  /** Some settings under which our solvers give exactly this. */
  matches: Options[];
  /** The bug, if just one would explain the whole output. */
  causes: Cause[];
  /** The verdict in English, in at most three sentences. */
  text: string;
  /** What else there is to say, which may be nothing. */
  more: string;
}

/** Reads all that a program printed for this maze, and judges it. */
export function check(maze: Maze, text: string, expected?: Expected): Check;

/** What one task of a lesson has earned. */
export interface PageMark {
  /** The page's `id`. */
  id: string;
  score: number;
  /** The task's `points`. */
  total: number;
  answered: boolean;
  /** Whether a person must decide, as for an output that could not be judged. Until then `score` is 0. */
  review: boolean;
  /** The verdict in English. */
  text: string;
}

export interface Marks {
  student: string;
  score: number;
  total: number;
  /** The sum of the `total` of the pages that are for review. */
  pending: number;
  /** Those that have a task, in order. */
  pages: PageMark[];
}

/** Judges a hand-in's answers afresh. Each argument is a file's JSON text, its bytes, or the object that it stands for. */
export function mark(lesson: string | object, handIn: string | object): Marks;

export class Run {
  constructor(maze: Maze, options: Options);
  /** False at the end. */
  step(): boolean;
  /** False at the beginning. */
  back(): boolean;
  /** An index past either end goes to that end. */
  seek(index: number): void;
  /** Frees its history now. Never required. */
  dispose(): void;
  readonly index: number;
  readonly length: number;
  /** The memory that its history takes now. */
  readonly historyBytes: number;
  readonly frame: Frame;
  readonly result: Result;
}

export interface Program {
  language: "c" | "cpp" | "python";
  source: string;
  input?: string;
  files?: Record<string, string>;
  /** The variable that holds the maze. The page works this and the rest out, or asks, where they are left out. */
  grid?: string;
  /** Whether the symbol that is usually a wall, such as 1, is floor. */
  invert?: boolean;
  start?: Cell;
  destination?: Cell;
}

export interface ProgramClaim {
  /** Any route, a shortest route, the length of one, or whether there is one. */
  prints: "route" | "shortest" | "length" | "yes-no";
  /** How it moves. If it is left out, the test finds that out. */
  diagonals?: "never" | "strict" | "free";
  /** Whether it may take it that there is a route. It then gets no maze without one. */
  hasRoute?: boolean;
}

export interface ProgramTest {
  /** "untested" is for a program that could not be given other mazes, or whose answers could not be read. */
  verdict: "right" | "wrong" | "untested";
  passed: number;
  total: number;
  /** The simplest maze on which it fails, or one on which its answer could not be read. */
  maze?: Maze;
  text: string;
}

export interface ProgramRun {
  /** "stopped" is a limit, or Stop. */
  ending: "finished" | "not-compiled" | "crashed" | "stopped";
  /** Standard output. */
  output: string;
  /** The line on which it went wrong. */
  line?: number;
  steps: number;
  /** Set if its walls are known, and both its ends are known to be on floor. */
  maze?: Maze;
  /** In the order in which they were first marked. */
  marked: Cell[];
  findings: { kind: string; line: number; step: number; text: string }[];
  text: string;
}

/** `<maze-lab>`. A property mirrors the attribute of its name, and is null where that is absent. */
export class MazeLabElement extends HTMLElement {
  lesson: string | null;
  page: number | null;
  algorithm: Algorithm | null;
  src: string | null;
  /** The folder of the packs, if they are not in `runtimes/` beside the script. */
  runtimes: string | null;
  start: string | null;
  destination: string | null;
  seed: number | null;
  diagonals: string | null;
  reach: number | null;
  memory: number | null;
  hand: string | null;
  order: string | null;
  dice: string | null;
  directions: string | null;
  mark: string | null;
  unmark: string | null;
  paths: string | null;
  controls: "full" | "player" | "none" | null;
  panels: string | null;
  theme: "auto" | "light" | "dark" | null;
  readonly: boolean;
  autoplay: boolean;

  /** Settles once the maze is on show. */
  readonly ready: Promise<void>;
  play(): void;
  pause(): void;
  step(): boolean;
  back(): boolean;
  seek(index: number): void;
  readonly index: number;
  readonly length: number;
  readonly result: Result | undefined;
  get maze(): Maze | undefined;
  set maze(maze: Maze | string);
  /** Setting it opens My program, and runs nothing. */
  program: Program | null;
  /** It rejects with a `MazeError` if the program is refused or a pack cannot be used. */
  runProgram(): Promise<ProgramRun>;
  /** It runs the program and then tests it on other mazes. It rejects as `runProgram` does, or for a bad claim. */
  testProgram(claim: ProgramClaim): Promise<ProgramTest>;
}

declare global {
  interface HTMLElementTagNameMap {
    "maze-lab": MazeLabElement;
  }
  interface GlobalEventHandlersEventMap {
    "maze-change": CustomEvent<Maze>;
    "maze-step": CustomEvent<{ index: number }>;
    "maze-finish": CustomEvent<Result>;
    "maze-answer": CustomEvent<{ correct: boolean }>;
    "maze-score": CustomEvent<{
      exercise: "predict" | "break";
      score: number;
      total: number;
      algorithm?: Algorithm;
      challenge?: string;
    }>;
    "maze-marks": CustomEvent<Marks>;
    "maze-error": CustomEvent<MazeError>;
  }
}
