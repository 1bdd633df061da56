// Check my program: what a program printed, held against the run that it should have made.

import { attempt } from "../../engine/errors.js";
import { CheckJob } from "../../engine/jobs.js";
import { Mode } from "../../state/mode.js";
import { keepable } from "../../state/saving.js";

/** @import { MazeError } from "../../engine/errors.js" */
/** @import { Track } from "../../engine/track.js" */

/** Enough for a small maze, whose verdict then never flickers. */
const FIRST_SLICE_MS = 10;

export class CheckProgram extends Mode {
  text = "";
  /** Why the text cannot be read. @type {MazeError | undefined} */
  problem;
  /** @type {CheckJob | undefined} */
  #job;
  /** What the job is about. @type {{ text: string, track?: Track }} */
  #judged = { text: "" };

  get result() {
    return this.#job?.result;
  }

  get isBusy() {
    return this.#job !== undefined && !this.#job.result;
  }

  /** @param {string} text */
  setText(text) {
    this.text = text;
    this.follow();
    this.lab.notices.changed();
  }

  /** @param {number} deadline */
  work(deadline) {
    this.#job?.work(deadline);
    if (this.result) this.lab.notices.changed();
  }

  follow() {
    const [{ text }, { track }] = [this, this.lab.player];
    if (text === this.#judged.text && track === this.#judged.track) return;
    this.#judged = { text, track };
    this.free();
    this.#job = undefined;
    this.problem = attempt(() => {
      if (track && text.trim()) this.#job = new CheckJob(track.maze, track.source.settings, text);
    });
    this.work(performance.now() + FIRST_SLICE_MS);
  }

  save() {
    return { text: keepable(this.text) };
  }

  /** @param {ReturnType<CheckProgram["save"]>} saved */
  restore({ text }) {
    this.text = text;
  }

  free() {
    this.#job?.free();
  }
}
