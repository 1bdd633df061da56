// Experiment: a run from every start, or many runs from one. Its results stay for as long as they
// fit the maze and the settings, so that one can watch a run and come back.

import { rulesOfTexts, runSettingsOf } from "../../engine/catalog.js";
import { digestOf, indexOf, sameCell, WALL } from "../../engine/cells.js";
import { attempt } from "../../engine/errors.js";
import { ExperimentJob } from "../../engine/jobs.js";
import { Mode } from "../../state/mode.js";
import { Estimate } from "./estimate.js";

/** @import { Cell, Design, Message, Texts } from "../../engine/types.js" */

/**
 * @typedef {object} Study
 * @property {string} subject All that its results depend on.
 * @property {boolean} running
 * @property {ExperimentJob} [job] Absent until it is started, or until a restored one is looked at.
 * @property {ExperimentJob} [trial] Before it is started, its first runs are made only to time them.
 * @property {Estimate} [estimate] Of the job or the trial.
 * @property {number[]} [restored] The scores that were saved.
 */

/** On a larger maze an experiment can take minutes, so it waits to be asked. */
const AUTOMATIC_CELLS = 2500;

export class Experiment extends Mode {
  /** The latest of each kind. @type {Record<string, Study>} */
  #studies = {};
  /** Why the last cell that was picked has no run to watch. @type {Message | undefined} */
  refusal;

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

  get isRunning() {
    return Boolean(this.#study?.running);
  }

  /** Once enough has been timed, and while runs remain. */
  get estimate() {
    const { estimate, job, running } = this.#study ?? {};
    return estimate?.isSettled && (running || !job) ? estimate : undefined;
  }

  get isBusy() {
    const { job, estimate } = this.#study ?? {};
    return (
      this.isRunning ||
      (!job && !estimate?.isSettled && Boolean(this.lab.player.track) && !this.lab.editor.stroke)
    );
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

  /** Plays the run from a cell of the heat map. @param {Cell} cell */
  watchFrom(cell) {
    const { maze, notices } = this.lab;
    const isWall = maze.tiles[indexOf(maze, cell)] === WALL;
    if (!isWall && !sameCell(cell, maze.destination)) return this.watch({ start: cell.join() });
    const refusal = { key: isWall ? "experiment.on-wall" : "experiment.on-destination", values: { cell } };
    this.refusal = refusal;
    notices.announce((words) => words.say(refusal));
  }

  /** @param {number} deadline */
  work(deadline) {
    const study = this.#study;
    if (!study) return;
    if (!study.job && !study.estimate) {
      study.trial = this.#newJob([]);
      study.estimate = this.#estimateOf(study.trial);
    }
    study.estimate?.work(deadline);
    if (study.job) study.running = !study.job.isDone;
    else if (study.estimate?.isSettled) study.trial?.free();
    this.lab.notices.changed();
  }

  follow() {
    const study = this.#study;
    if (!this.lab.player.isBusy) this.refusal = undefined;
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
    for (const { job, trial } of Object.values(this.#studies)) (job ?? trial)?.free();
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
    /** @type {ExperimentJob | undefined} */
    let job;
    // The player shows the same error, if there is one.
    attempt(() => {
      job = this.#newJob(scores);
    });
    const estimate = job && this.#estimateOf(job);
    this.#replace({ subject: this.#subject, running: running && job !== undefined, job, estimate });
  }

  /** @param {number[]} scores */
  #newJob(scores) {
    const { maze, settings } = this.lab;
    /** @type {Design} */
    const design = this.variesStart ? "everyStart" : { manyRuns: Number(settings.runs) };
    return new ExperimentJob(maze, runSettingsOf(settings), design, Int32Array.from(scores));
  }

  /** @param {ExperimentJob} job */
  #estimateOf(job) {
    return new Estimate(job, !this.variesStart && !rulesOfTexts(this.lab.settings).hasChance);
  }

  /** @param {Study} study */
  #replace(study) {
    (this.#study?.job ?? this.#study?.trial)?.free();
    this.#studies[this.lab.settings.experiment] = study;
    this.lab.notices.changed();
  }
}
