// The experiment that the settings ask for. It outlives its tab, so that one can watch a run and come back.

import { sameTiles } from "./cells.js";
import * as core from "./core.js";
import { attempt } from "./errors.js";
import { runSettings } from "./settings.js";

/** @import { Lab } from "./lab.js" */
/** @import { MazeData, Report } from "./types.js" */

const SLICE_MS = 25;
/** On a larger maze an experiment can take minutes, so it waits to be asked. */
const AUTOMATIC_CELLS = 2500;

export class Experiment {
  running = false;
  /** @type {Report | undefined} */
  report;
  /** From every start: each cell's moves, or a negative code. @type {Int32Array | undefined} */
  heat;
  /** @type {core.CoreExperiment | undefined} */
  #trials;
  /** @type {{ maze: MazeData, question: string } | undefined} */
  #subject;
  #request = 0;
  #lab;

  /** @param {Lab} lab */
  constructor(lab) {
    this.#lab = lab;
  }

  get #variesStart() {
    return this.#lab.settings.experiment === "starts";
  }

  /** Drops results that no longer fit the maze or the settings, and asks for the next slice. */
  keepUp() {
    const { maze, settings, player } = this.#lab;
    const fixed = this.#variesStart
      ? runSettings(settings)
      : [runSettings({ ...settings, seed: "" }), maze.start, settings.runs];
    const question = JSON.stringify([fixed, maze.destination, Boolean(player.error)]);
    const subject = this.#subject;
    if (subject?.question !== question || (subject.maze !== maze && !sameTiles(subject.maze, maze))) {
      this.#clear();
      if (maze.tiles.length <= AUTOMATIC_CELLS) this.start();
    }
    this.#subject = { maze, question };
    cancelAnimationFrame(this.#request);
    if (this.running && player.awake) this.#request = requestAnimationFrame(() => this.#advance());
  }

  start() {
    const { maze, settings } = this.#lab;
    this.#clear();
    // The player shows the same error, if there is one.
    attempt(() => {
      this.#trials = core.startExperiment(
        maze,
        runSettings(settings),
        this.#variesStart ? 0 : Number(settings.runs),
      );
      this.running = true;
    });
    this.#lab.update();
  }

  cancel() {
    this.running = false;
    this.#lab.update();
  }

  csv() {
    return this.#trials?.csv(this.#lab.base) ?? "";
  }

  #clear() {
    this.#trials?.free();
    this.#trials = this.report = this.heat = undefined;
    this.running = false;
  }

  #advance() {
    if (!this.#trials || !this.running) return;
    /** @type {Report} */
    const report = this.#trials.advance(performance, performance.now() + SLICE_MS);
    this.report = report;
    this.heat = this.#variesStart ? this.#trials.heat() : undefined;
    this.running = report.done < report.total;
    this.#lab.update();
  }
}
