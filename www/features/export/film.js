// The steps of a run that go into an animation. It has runs of its own, so the lab's stays where it is.

import { clamp } from "../../engine/cells.js";
import { positionOf, Runs } from "../../engine/runs.js";
import { activityOf } from "../../store/features.js";
import { mazeOf, settingsOf } from "../../store/workspace.js";

/** @import { State } from "../../store/types.js" */

/** A longer run is shown at even gaps. */
export const MOST_FRAMES = 300;
/** Slower is dull to watch, and browsers do not keep up with faster. */
const [SHORTEST_MS, LONGEST_MS] = [60, 1000];
const PAUSE_MS = 2000;
const INDEXING_MS = 6;

export class Film {
  #runs = new Runs();
  /** How many frames are behind it. */
  #done = 0;
  #unit;
  #speed;

  /** @param {State} state @param {string} speed */
  constructor(state, speed) {
    this.#unit = settingsOf(state).unit;
    this.#speed = speed;
    this.#runs.show(mazeOf(state), activityOf(state).sources(state));
  }

  get moment() {
    return this.#runs.moment(this.#unit);
  }

  /** From 0 to 1. */
  get progress() {
    const { complete, index, length } = this.#runs;
    return complete ? index / (length || 1) : 0;
  }

  get isOver() {
    return this.#done > 0 && this.#runs.atEnd;
  }

  /** Does a piece of work. @returns How long the frame that it has come to is shown, if it has come to one. */
  advance() {
    const runs = this.#runs;
    if (!runs.complete) return void runs.explore(performance.now() + INDEXING_MS);
    const { moment } = this;
    if (this.#done === 0) runs.seek(0);
    else if (positionOf(moment).length < MOST_FRAMES) runs.step(true, moment.isByMove);
    else runs.seek(Math.max(runs.index + 1, Math.round((runs.length * this.#done) / (MOST_FRAMES - 1))));
    this.#done += 1;
    const delay = 1000 / Number(this.#speed) || 0;
    return this.#done === 1 || runs.atEnd ? PAUSE_MS : clamp(delay, SHORTEST_MS, LONGEST_MS);
  }

  free() {
    this.#runs.free();
  }
}
