// Check my program: the verdict on what a program printed, and its run on the timeline.

import { OPTIONS, optionsInForce } from "../../engine/catalog.js";
import { attempt, MazeError } from "../../engine/errors.js";
import { CheckJob } from "../../engine/jobs.js";
import { Mode } from "../../state/mode.js";
import { keepable } from "../../state/saving.js";
import {
  bindableNames,
  expectedAlgorithm,
  expectedNames,
  expectedOf,
  expecting,
} from "../../state/settings.js";

/** @import { MazeData, Texts } from "../../engine/types.js" */

/** Enough for a small maze, whose verdict then never flickers. */
const FIRST_SLICE_MS = 30;

export class CheckProgram extends Mode {
  expectsWhatIsNamed = true;
  takesTexts = true;
  text = "";
  /** What the user has chosen of `as`, `axes` and `base`. @type {Texts} */
  reading = {};
  /** Whether a correct run is beside the program's. */
  showsBoth = false;
  /** How many whole texts have been pasted or dropped. */
  arrivals = 0;
  /** Why the text is refused. @type {MazeError | undefined} */
  problem;
  /** @type {CheckJob | undefined} */
  #job;
  /** What the job is about. @type {{ text: string, maze?: MazeData, settings?: Texts, reading?: Texts, asked?: string }} */
  #judged = { text: "" };
  /** The step at which work that was saved goes on. @type {number | undefined} */
  #savedStep;

  get result() {
    return this.#isCurrent() ? this.#job?.result : undefined;
  }

  get isBusy() {
    return this.#job !== undefined && !this.#job.result;
  }

  get hasTimeline() {
    return this.result?.run !== undefined;
  }

  get firstStep() {
    return this.hasTimeline ? (this.result?.wrongStep ?? Infinity) : 0;
  }

  get bookmark() {
    return this.hasTimeline ? "check" : super.bookmark;
  }

  get sources() {
    const [usual] = super.sources;
    const { run, better, wrongStep } = this.result ?? {};
    if (!run) return [usual];
    const marks = wrongStep === undefined ? [] : [{ index: wrongStep, kind: "wrong" }];
    return [
      { ...usual, recording: run, marks },
      ...(this.showsBoth && better ? [{ ...usual, recording: better }] : []),
    ];
  }

  get algorithm() {
    return expectedAlgorithm(this.lab.settings);
  }

  get optionNames() {
    return bindableNames(this.lab.settings);
  }

  get expected() {
    return expectedOf(this.lab.settings);
  }

  /** Another algorithm begins with all its options free. @param {string | undefined} algorithm */
  expectAlgorithm(algorithm) {
    this.lab.change(algorithm ? { algorithm, ...expecting(["algorithm"]) } : expecting([]));
  }

  /** It begins with the value that the other tabs have for it. @param {string} name */
  bindOption(name) {
    const { settings } = this.lab;
    const option = OPTIONS.get(name);
    const first = option?.kind === "choice" ? option.choices[0] : undefined;
    this.lab.change({ [name]: (this.algorithm && optionsInForce(settings)[name]) ?? first });
  }

  /** @param {string} name */
  freeOption(name) {
    this.lab.change(expecting(expectedNames(this.lab.settings).filter((other) => other !== name)));
  }

  /** @param {string} text */
  setText(text) {
    this.text = text;
    this.showsBoth = false;
    this.follow();
  }

  /** @param {string | Promise<string>} text */
  async receive(text) {
    try {
      const received = await text;
      this.arrivals++;
      this.setText(received);
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      this.lab.notices.report(error);
    }
  }

  /** @param {Texts} reading */
  readAs(reading) {
    this.reading = reading;
    this.follow();
  }

  /** Both runs open at the step where they part. @param {boolean} showsBoth */
  showBoth(showsBoth) {
    this.showsBoth = showsBoth;
    this.lab.showRuns(this.firstStep);
  }

  /** Goes to the step that is printed at a place in the text, or to the nearest one. @param {number} place */
  goToText(place) {
    const steps = this.result?.steps ?? [];
    const distance = (/** @type {number} */ step) =>
      Math.max(steps[2 * step] - place, place - steps[2 * step + 1], 0);
    let nearest = 0;
    for (let step = 1; step < steps.length / 2; step++)
      if (distance(step) < distance(nearest)) nearest = step;
    this.lab.player.goTo(nearest + 1);
  }

  /** Puts the maze that the program seems to have solved on the board. */
  useOtherMaze() {
    const { otherMaze } = this.result ?? {};
    if (otherMaze) this.lab.editor.replace(otherMaze);
  }

  /** @param {string} text */
  beginJob(text) {
    return CheckJob.on(this.lab.maze, text, this.#expectations);
  }

  /** @param {number} deadline */
  work(deadline) {
    this.problem = attempt(() => this.#job?.work(deadline));
    if (this.problem) this.#dropJob();
    if (this.isBusy) return;
    this.showsBoth &&= this.result?.better !== undefined;
    this.lab.showRuns(this.#savedStep ?? this.firstStep);
    this.#savedStep = undefined;
  }

  follow() {
    const { maze, settings, player } = this.lab;
    // While a stroke is being drawn, there is no run and the maze is not yet final.
    if (this.#isCurrent() || (!player.track && !player.error)) return;
    const [{ text, reading }, wasRecorded] = [this, Boolean(player.track?.source.recording)];
    this.#judged = { text, maze, settings, reading, asked: JSON.stringify(this.#expectations) };
    this.#dropJob();
    this.problem = attempt(() => {
      if (text.trim()) this.#job = this.beginJob(text);
    });
    if (this.#job) this.work(performance.now() + FIRST_SLICE_MS);
    if (wasRecorded && !this.result) this.lab.showRuns(0);
    this.lab.notices.changed();
  }

  /** @returns {{ text: string, reading: Texts, showsBoth: boolean, step?: number }} */
  save() {
    const { reading, showsBoth, lab } = this;
    const step = lab.mode === this && this.hasTimeline ? lab.player.index : undefined;
    return { text: keepable(this.text), reading, showsBoth, step };
  }

  /** @param {Partial<ReturnType<CheckProgram["save"]>> & { text: string }} saved */
  restore({ text, reading = {}, showsBoth = false, step }) {
    Object.assign(this, { text, reading, showsBoth });
    this.#savedStep = step;
  }

  free() {
    this.#job?.free();
  }

  get #expectations() {
    const { as } = this.lab.settings;
    return Object.entries({ ...this.expected, ...(as && { as }), ...this.reading });
  }

  #isCurrent() {
    const { text, maze, settings, reading, asked } = this.#judged;
    const isSameQuestion = () =>
      (settings === this.lab.settings && reading === this.reading) ||
      asked === JSON.stringify(this.#expectations);
    return text === this.text && maze === this.lab.maze && isSameQuestion();
  }

  #dropJob() {
    this.free();
    this.#job = undefined;
  }
}
