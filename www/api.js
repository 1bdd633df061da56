// The public functions and classes. They check the types of their arguments; Rust checks the values.

import { contains, indexOf, unpack, unpackResult, WALL } from "./cells.js";
import * as core from "./core.js";
import { badOption } from "./errors.js";
import { english, withoutEmphasis } from "./words.js";

/** @import * as Public from "./maze-lab.mjs" */
/** @import { Cell, MazeData, PackedFrame, Settings } from "./types.js" */

/** @typedef {[name: string, holds: (value: unknown) => boolean]} Kind */
/** @type {Record<string, Kind>} */
const KINDS = {
  text: ["string", (value) => typeof value === "string"],
  number: ["number", (value) => typeof value === "number"],
  flag: ["boolean", (value) => typeof value === "boolean"],
  cell: ["[row, col]", isCell],
  start: ['[row, col] | "random"', (value) => value === "random" || isCell(value)],
};
const { text, number, flag, cell, start } = KINDS;
const RUN_OPTIONS = {
  ...{ algorithm: text, start, destination: cell, seed: number, diagonals: text },
  ...{ reach: number, memory: number, hand: text, order: text, dice: text },
};

/** @param {unknown} value */
function isCell(value) {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

/** @type {(name: string, value: unknown, kind: Kind) => void} */
function check(name, value, [type, holds]) {
  if (!holds(value)) throw badOption("error.type", name, { type });
}

/** @type {(options: unknown, kinds: Record<string, Kind>, required?: string[]) => Settings} */
function settingsOf(options, kinds, required = []) {
  check("options", options, ["object", (value) => typeof value === "object" && value !== null]);
  const given = /** @type {Record<string, unknown>} */ (options);
  /** @type {Settings} */
  const settings = {};
  for (const name of [...Object.keys(given), ...required]) {
    if (!Object.hasOwn(kinds, name)) throw badOption("error.unknown-option", name);
    if (given[name] === undefined && !required.includes(name)) continue;
    check(name, given[name], kinds[name]);
    settings[name] = String(given[name]);
  }
  return settings;
}

/** @type {WeakMap<Public.Maze, MazeData>} */
const contents = new WeakMap();

/** @param {Public.Maze} maze */
export function dataOf(maze) {
  const data = contents.get(maze);
  if (!data) throw badOption("error.type", "maze", { type: "Maze" });
  return data;
}

/** @implements {Public.Maze} */
export class Maze {
  /** @param {MazeData} data */
  constructor(data) {
    contents.set(this, data);
    this.rows = data.rows;
    this.cols = data.cols;
    /** @type {Cell} */
    this.start = [...data.start];
    /** @type {Cell} */
    this.destination = [...data.destination];
    for (const part of [this, this.start, this.destination]) Object.freeze(part);
  }

  /** @type {typeof Public.Maze.parse} */
  static parse = (source, options = {}) => {
    check("text", source, text);
    const { invert, endpoints } = settingsOf(options, { invert: flag, endpoints: text });
    return new Maze(core.readMaze(source, invert === "true", endpoints).maze);
  };

  /** @type {typeof Public.Maze.generate} */
  static generate = (options) => {
    const settings = settingsOf(options, { kind: text, rows: number, cols: number, seed: number }, [
      "kind",
      "rows",
      "cols",
    ]);
    return new Maze(core.generate({ seed: String(core.freshSeed()), ...settings }));
  };

  /** @param {number} row @param {number} col */
  isWall(row, col) {
    check("cell", [row, col], cell);
    const data = dataOf(this);
    return !contains(data, [row, col]) || data.tiles[indexOf(data, [row, col])] === WALL;
  }

  toString() {
    return core.writeMaze(dataOf(this), "drawing");
  }
}

/** @type {typeof Public.solve} */
export const solve = (maze, options) =>
  unpackResult(core.solve(dataOf(maze), settingsOf(options, RUN_OPTIONS, ["algorithm"])));

/** @type {typeof Public.transcript} */
export function transcript(maze, result) {
  const { algorithm, outcome, start, destination, path } = result ?? {};
  const isResult = () =>
    [algorithm, outcome].every(text[1]) && Array.isArray(path) && [start, destination, ...path].every(isCell);
  check("result", result, ["Result", isResult]);
  return core.transcript(dataOf(maze), result, path.flat());
}

// Finalizers never run inside a loop, so only the latest runs keep their history in the wasm.
// An older one replays itself when it is next used.
/** @type {Map<Run, core.CoreRun>} */
const liveRuns = new Map();
const LIVE_RUNS = 256;
const LIVE_CELLS = 4 << 20;
const FRAME_ROWS = 1024;

/** @implements {Public.Run} */
export class Run {
  #maze;
  #settings;
  #restingIndex = 0;

  /** @param {Public.Maze} maze @param {Public.Options} options */
  constructor(maze, options) {
    this.#maze = dataOf(maze);
    this.#settings = { seed: String(core.freshSeed()), ...settingsOf(options, RUN_OPTIONS, ["algorithm"]) };
    this.#live();
  }

  #live() {
    let run = liveRuns.get(this);
    if (run) return run;
    let cells = this.#maze.tiles.length;
    for (const [age, other] of [...liveRuns.keys()].reverse().entries()) {
      cells += other.#maze.tiles.length;
      if (age >= LIVE_RUNS || cells > LIVE_CELLS) other.dispose();
    }
    run = core.startRun(this.#maze, this.#settings);
    run.seek(this.#restingIndex);
    liveRuns.set(this, run);
    return run;
  }

  dispose() {
    this.#restingIndex = this.index;
    liveRuns.get(this)?.free();
    liveRuns.delete(this);
  }

  step() {
    return this.#live().step();
  }

  back() {
    return this.#live().back();
  }

  /** @param {number} index */
  seek(index) {
    checkIndex(index);
    this.#live().seek(index);
  }

  /** @returns {number} */
  get index() {
    return liveRuns.get(this)?.index() ?? this.#restingIndex;
  }

  get length() {
    return this.#live().length();
  }

  /** @returns {number} */
  get historyBytes() {
    return liveRuns.get(this)?.historyBytes() ?? 0;
  }

  /** @returns {Public.Frame} */
  get frame() {
    const run = this.#live();
    /** @type {PackedFrame} */
    const frame = run.frame();
    return {
      ...frame,
      text: withoutEmphasis(english(frame.sentence.key, frame.sentence.values)),
      trail: unpack(frame.trail),
      lap: unpack(frame.lap),
      rows: run.rows(0, FRAME_ROWS),
      marks: run.marks().join(""),
    };
  }

  get result() {
    return unpackResult(this.#live().result());
  }
}

if (Symbol.dispose) Object.assign(Run.prototype, { [Symbol.dispose]: Run.prototype.dispose });

/** @param {number} index */
export function checkIndex(index) {
  check("index", index, ["integer", () => typeof index === "number" && Math.floor(index) === index]);
}
