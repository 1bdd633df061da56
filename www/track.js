// One run on the timeline. It asks the core once per step, however many panels read it.

import * as core from "./core.js";

/** @import { Constants, MazeData, PackedFrame, PackedResult, Row, Settings, Summary } from "./types.js" */

const STEPS_PER_LOOK_AT_THE_CLOCK = 5000;

export class Track {
  /** How many steps have been explored, and whether that is all of them. */
  known = 0;
  complete = false;
  /** @type {[index: number, kind: string][]} */
  milestones = [];
  /** @type {{ frame: PackedFrame, marks: Uint8Array } | undefined} */
  #picture;
  /** @type {PackedResult | undefined} */
  #result;
  /** @type {Summary | undefined} */
  #summary;

  /** @param {MazeData} maze @param {Settings} settings */
  constructor(maze, settings) {
    this.run = core.startRun(maze, settings);
    /** @type {Constants} */
    this.constants = this.run.constants();
  }

  /** Indexes the run until the clock reads `deadline`. @param {number} deadline */
  explore(deadline) {
    if (this.complete) return;
    do Object.assign(this, this.run.explore(STEPS_PER_LOOK_AT_THE_CLOCK));
    while (!this.complete && performance.now() < deadline);
    this.milestones = this.run.milestones();
  }

  get picture() {
    if (!this.#picture || this.#picture.frame.index !== this.run.index()) {
      this.#picture = { frame: this.run.frame(), marks: this.run.marks() };
    }
    return this.#picture;
  }

  get frame() {
    return this.picture.frame;
  }

  /** @returns {PackedResult} */
  get result() {
    this.#result ??= this.run.result();
    return /** @type {PackedResult} */ (this.#result);
  }

  /** The result with its summary. @returns {PackedResult & Summary} */
  get ending() {
    this.#summary ??= this.run.summary();
    return { ...this.result, .../** @type {Summary} */ (this.#summary) };
  }

  /** @param {number} first @param {number} count @returns {Row[]} */
  rows(first, count) {
    return this.run.rows(first, count);
  }
}
