// A student's program that has run, as the timeline plays it. Its wasm comes in a pack.

import { WALL } from "./cells.js";

/** @import * as Bindings from "#generated/maze_lab_replay.js" */
/** @import { Cell, MazeData, Picture, Row } from "./types.js" */

/** @typedef {Bindings.Overview} Overview */
/** @typedef {Bindings.Finding} Finding */
/** @typedef {Bindings.Interruption} Interruption */
/** @typedef {Bindings.Report} TestReport */
/** @typedef {Picture & { moment: Bindings.Moment }} ReplayPicture */

/** What it says never changes. Its memory can be freed at any time, and it then reads its trace again. */
export class Replay {
  /** @type {Bindings.Replay | undefined} */
  #read;
  #given;

  /** @param {typeof Bindings} wasm @param {Int32Array} words @param {Bindings.Told} told @param {Interruption} [interruption] */
  constructor(wasm, words, told, interruption) {
    this.#given = { wasm, words, told, interruption };
    this.overview = this.reader.overview();
    /** Its maze, in which an end that is not known stands on the first cell. @type {MazeData | undefined} */
    this.maze = this.overview.board && mazeOn(this.overview.board);
  }

  get reader() {
    const { wasm, words, told, interruption } = this.#given;
    this.#read ??= new wasm.Replay(words, told, interruption);
    return this.#read;
  }

  /** The same run, with more known of its maze. @param {Partial<Bindings.Told>} more */
  told(more) {
    const { wasm, words, told, interruption } = this.#given;
    return new Replay(wasm, words, { ...told, ...more }, interruption);
  }

  /** Another run of the same program. @param {Int32Array} words @param {Bindings.Told} told */
  other(words, told) {
    return new Replay(this.#given.wasm, words, told);
  }

  /** A test of its program, which the caller must free. @param {Bindings.Terms} terms */
  beginTest(terms) {
    return new this.#given.wasm.Test(this.reader, terms);
  }

  free() {
    this.#read?.free();
    this.#read = undefined;
  }
}

/** @param {MazeData} maze @returns {Bindings.KnownMaze} */
export const asKnownMaze = ({ cols, tiles, start, destination }) => ({
  ...{ cols, start, destination },
  walls: Array.from(tiles, (tile) => tile === WALL),
});

/** @param {Bindings.Board | Bindings.KnownMaze} board @returns {MazeData} */
export const mazeOn = ({ walls, cols, start = [0, 0], destination = [0, 0] }) => ({
  rows: walls.length / cols,
  cols,
  tiles: Uint8Array.from(walls, Number),
  start,
  destination,
});

const NO_CELLS = new Uint16Array();

/** A place in a replay. It answers those calls of a solver's run that the timeline and the panels make. */
export class ReplayRun {
  #replay;
  #index = 0;

  /** @param {Replay} replay */
  constructor(replay) {
    this.#replay = replay;
  }

  index = () => this.#index;
  rawValues = () => new Int8Array();
  historyBytes = () => 0;
  free = () => this.#replay.free();

  explore() {
    const { steps, moves } = this.#replay.overview;
    return { known: steps, moves, complete: true };
  }

  milestones = () => [];

  /** @param {number} index */
  seek(index) {
    this.#index = Math.max(0, Math.min(index, this.#replay.overview.steps));
  }

  /** @param {boolean} forward */
  stepByMove(forward) {
    this.play(forward ? 1 : -1, true);
  }

  /** @param {number} number */
  stepOfMove = (number) => (number > 0 ? this.#replay.reader.stepAfterMoves(0, number) : 0);

  /** It has no breakpoints. @param {number} count @param {boolean} isByMove */
  play(count, isByMove) {
    this.seek(isByMove ? this.#replay.reader.stepAfterMoves(this.#index, count) : this.#index + count);
    return false;
  }

  /** @returns {ReplayPicture} */
  picture() {
    const moment = this.#replay.reader.moment(this.#index);
    const { marks, moves, entries, removed, cell = [0, 0], trail, array } = moment;
    const sentence = /** @type {Picture["frame"]["sentence"]} */ (
      moment.sentence ?? { key: "replay.ready", values: {} }
    );
    return {
      moment,
      marks,
      moves,
      array,
      ring: array?.ring ? array : undefined,
      frame: {
        ...{ index: this.#index, line: 0, sentence, cell, entries, columns: ["cell"] },
        ...{
          trail: Uint16Array.from(trail.flat()),
          lap: NO_CELLS,
          hints: [],
          labels: [],
          compass: [],
          facts: [],
        },
      },
      commentary: {
        wholeMove: moment.cell ? [{ key: "replay.move", values: { cell, line: moment.line } }] : [],
        litRows: [],
        hints: [],
        factsInCompass: 0,
        removed,
      },
    };
  }

  /** @param {number} first @param {number} count @returns {Row[]} */
  rows(first, count) {
    return this.#replay.reader.entries(this.#index, first, count).map(({ cell }) => ({
      cell: /** @type {Cell} */ (cell ?? [-1, -1]),
      values: [cell ?? "?"],
      lit: false,
    }));
  }
}
