// Experiment: a run from every start, or many runs from one. Its results stay for as long as they
// fit the maze and the settings, so that one can watch a run and come back.

import { runSettingsOf } from "../../engine/catalog.js";
import { digestOf } from "../../engine/cells.js";
import { attempt } from "../../engine/errors.js";
import { ExperimentJob } from "../../engine/jobs.js";
import { Mode } from "../../state/mode.js";

/** @import { Design, Texts } from "../../engine/types.js" */

/**
 * @typedef {object} Study
 * @property {string} subject All that its results depend on.
 * @property {boolean} running
 * @property {ExperimentJob} [job] Absent until it is started, or until a restored one is looked at.
 * @property {number[]} [restored] The scores that were saved.
 */

/** On a larger maze an experiment can take minutes, so it waits to be asked. */
const AUTOMATIC_CELLS = 2500;

export class Experiment extends Mode {
  /** The latest of each kind. @type {Record<string, Study>} */
  #studies = {};

  /** @returns {Study | undefined} */
  get #study() {
    return this.#studies[this.lab.settings.experiment];
  }

  get variesStart() {
    return this.lab.settings.experiment === "starts";
  }

  /** The results so far, once there are any. */
  get results() {
    const job = this.#study?.job;
    return job && job.report.done > 0 ? job : undefined;
  }

  get isBusy() {
    return Boolean(this.#study?.running);
  }

  start() {
    this.#begin([], true);
  }

  cancel() {
    if (this.#study) this.#study.running = false;
    this.lab.notices.changed();
  }

  /** Plays one of the runs in the Watch tab. @param {Texts} run Its start, and perhaps its seed. */
  watch(run) {
    this.lab.change({ ...run, view: "watch", step: "0" });
    this.lab.player.play();
  }

  /** @param {number} deadline */
  work(deadline) {
    const study = this.#study;
    if (!study?.job) return;
    study.job.work(deadline);
    study.running = !study.job.isDone;
    this.lab.notices.changed();
  }

  follow() {
    const study = this.#study;
    if (study?.subject === this.#subject) {
      if (study.restored) this.#begin(study.restored, study.running);
    } else if (this.lab.maze.tiles.length <= AUTOMATIC_CELLS) this.start();
    else this.#replace({ subject: this.#subject, running: false });
  }

  save() {
    const studies = Object.entries(this.#studies).filter(([, { job, restored }]) => job ?? restored);
    return studies.map(([kind, { subject, running, job, restored = [] }]) => ({
      kind,
      subject,
      running,
      scores: job ? [...job.scores] : restored,
    }));
  }

  /** @param {ReturnType<Experiment["save"]>} saved */
  restore(saved) {
    this.free();
    for (const { kind, subject, running, scores } of saved)
      this.#studies[kind] = { subject, running, restored: scores };
  }

  free() {
    for (const { job } of Object.values(this.#studies)) job?.free();
  }

  /** What the experiment varies is left out, so that watching one of its runs does not end it. */
  get #subject() {
    const { maze, settings, player } = this.lab;
    const run = runSettingsOf(settings);
    const fixed = this.variesStart ? [run] : [{ ...run, seed: undefined }, maze.start, settings.runs];
    return JSON.stringify([digestOf(maze), maze.destination, Boolean(player.error), ...fixed]);
  }

  /** @param {number[]} scores @param {boolean} running */
  #begin(scores, running) {
    const { maze, settings } = this.lab;
    /** @type {Design} */
    const design = this.variesStart ? "everyStart" : { manyRuns: Number(settings.runs) };
    /** @type {ExperimentJob | undefined} */
    let job;
    // The player shows the same error, if there is one.
    attempt(() => {
      job = new ExperimentJob(maze, runSettingsOf(settings), design, Int32Array.from(scores));
    });
    this.#replace({ subject: this.#subject, running: running && job !== undefined, job });
  }

  /** @param {Study} study */
  #replace(study) {
    this.#study?.job?.free();
    this.#studies[this.lab.settings.experiment] = study;
    this.lab.notices.changed();
  }
}
