// One run on the timeline, a solver's, a printed one or a student's program. It asks the wasm once per
// step, however many panels read it.

import { rulesOf } from "./catalog.js";
import { Handle } from "./handle.js";
import { isSame } from "./memo.js";
import { STEPS_PER_LOOK_AT_THE_CLOCK, workUntil } from "./slices.js";

/** @import { Replay } from "./replay.js" */
/** @import { Answer, CallTree, MazeData, Picture, Quiz, Recording, Row, RunSettings, Solution, Summary } from "./types.js" */

/** @typedef {{ index: number, kind: string }} Mark A step that is marked on the timeline. */
/** @typedef {{ settings: RunSettings, recording?: Recording, replay?: Replay, marks?: Mark[] }} Source */

export class Track {
  /** How many steps have been explored, the moves among them, and whether that is all of them. */
  known = 0;
  knownMoves = 0;
  complete = false;
  /** @type {Mark[]} */
  milestones = [];
  #handle;
  /** @type {Picture | undefined} */
  #picture;
  /** The rows that were asked for at one step. @type {{ index: number, parts: Record<string, Row[]> }} */
  #rows = { index: 0, parts: {} };
  /** @type {Solution | undefined} */
  #result;
  /** @type {Summary | undefined} */
  #summary;
  /** @type {CallTree | undefined} */
  #callTree;

  /** @param {MazeData} maze @param {Source} source */
  constructor(maze, source) {
    this.maze = maze;
    this.source = source;
    this.#handle = new Handle(maze, source);
    /** Only a solver's run has an outcome of its own. */
    this.isSolver = !source.recording && !source.replay;
    /** What follows from its settings. */
    this.rules = rulesOf(source.settings);
    /** What the C program's array holds in a cell, by the number of its mark. */
    this.rawValues = this.#handle.use((run) => run.rawValues());
  }

  /** @param {MazeData} maze @param {Source} source */
  plays(maze, { settings, recording, replay }) {
    const hasSameSettings = isSame(settings, this.source.settings);
    const isSameRun = recording === this.source.recording && replay === this.source.replay;
    return maze === this.maze && isSameRun && hasSameSettings;
  }

  /** A printed run has no lines, and a program that has no maze makes no moves. */
  get hasBothUnits() {
    return this.isSolver || Boolean(this.source.replay?.overview.moves);
  }

  get index() {
    return this.#handle.index;
  }

  /** Indexes the run until the clock reads `deadline`. @param {number} deadline */
  explore(deadline) {
    if (this.complete) return;
    this.#handle.use((run) => {
      workUntil(deadline, () => {
        ({
          known: this.known,
          moves: this.knownMoves,
          complete: this.complete,
        } = run.explore(STEPS_PER_LOOK_AT_THE_CLOCK));
        return !this.complete;
      });
      this.milestones = [...run.milestones(), ...(this.source.marks ?? [])];
    });
  }

  /** @param {number} index */
  seek(index) {
    if (index !== this.index) this.#handle.use((run) => run.seek(index));
  }

  /** @param {boolean} forward */
  stepByMove(forward) {
    this.#handle.use((run) => run.stepByMove(forward));
  }

  /** True if a breakpoint stopped it. @param {number} count @param {boolean} byMove @param {number} breakpoints */
  play(count, byMove, breakpoints) {
    return this.#handle.use((run) => run.play(count, byMove, breakpoints));
  }

  get picture() {
    if (this.#picture?.frame.index !== this.index) this.#picture = this.#handle.use((run) => run.picture());
    return this.#picture;
  }

  get frame() {
    return this.picture.frame;
  }

  /** Part of the stack, queue or memory. @param {number} first @param {number} count */
  rows(first, count) {
    if (this.#rows.index !== this.index) this.#rows = { index: this.index, parts: {} };
    const [{ parts }, asked] = [this.#rows, `${first}+${count}`];
    parts[asked] ??= this.#handle.use((run) => run.rows(first, count));
    return parts[asked];
  }

  /** How its program in that language stands at this step. @param {string} language */
  programState(language) {
    return this.#handle.use((run) => run.programState(language));
  }

  /** The calls of the whole run. */
  get callTree() {
    this.#callTree ??= this.#handle.use((run) => run.callTree());
    return this.#callTree;
  }

  /** The step that makes a move, or its last step if it makes fewer. @param {number} number */
  stepOfMove(number) {
    return this.#handle.use((run) => run.stepOfMove(number));
  }

  /** Each route that has been found by this step and kept, with at most `most` of its moves. @param {number} most */
  routeBeginnings(most) {
    return this.#handle.use((run) => run.routeBeginnings(most));
  }

  /** One of those routes. @param {number} place */
  route(place) {
    return this.#handle.use((run) => run.route(place));
  }

  get result() {
    this.#result ??= this.#handle.use((run) => run.result());
    return this.#result;
  }

  /** The result with its summary. */
  get ending() {
    this.#summary ??= this.#handle.use((run) => run.summary());
    return { ...this.result, ...this.#summary };
  }

  /** Goes on to the next question. */
  startQuiz() {
    return this.#handle.use((run) => run.startQuiz());
  }

  /** @param {Quiz} quiz */
  question(quiz) {
    return this.#handle.use((run) => run.question(quiz));
  }

  /** Goes on to the next question if the answer settles this one. @param {Quiz} quiz @param {Answer} answer */
  answer(quiz, answer) {
    return this.#handle.use((run) => run.answer(quiz, answer));
  }

  /** Gives its memory back. It can still be used, at the cost of a replay. */
  free() {
    this.#handle.free();
  }
}
