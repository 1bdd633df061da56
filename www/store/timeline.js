// Keeps the runs at the step that the state names, and plays and indexes them a slice at a time.

import { computed, signal } from "@preact/signals";
import { sameItems } from "../engine/memo.js";
import { Runs } from "../engine/runs.js";
import { awaitsEndOfStroke } from "./editing.js";
import { activityOf } from "./features.js";
import { speedOf } from "./speed.js";
import { set } from "./state.js";
import { goTo, hasTimeline, isOnTask, mazeOf, settingsOf, stepOf } from "./workspace.js";

/** @import { Lab } from "./lab.js" */

/**
 * `goal` is a step that was asked for before the runs were indexed that far. A step `isStepwise` if it came
 * slowly enough after the one before for the eye to follow what changed.
 * @typedef {ReturnType<Runs["moment"]> & { goal?: number, isStepwise?: boolean }} Moment
 */

const SLICE_MS = 6;
/** Someone who has asked for a far step is waiting for the indexing, so it gets more of each frame. */
const SEEKING_SLICE_MS = 16;
const PLAY_CHUNK = 250;
const STALL_MS = 250;
const READING_MS = 200;

/** @param {Moment} moment */
const outlineOf = ({ sides, length, complete, atEnd, isByMove, index }) => [
  ...[sides, length, complete, atEnd, isByMove],
  index === 0,
];

export class Timeline {
  #runs = new Runs();
  #now = signal(/** @type {Moment} */ (this.#runs.moment("line")));
  #readable = signal(this.#now.value);
  #outline = signal(this.#now.value);
  #wanted;
  /** What the runs were last made from, and the step that they were last sent to. @type {{ wanted?: object, step?: number }} */
  #followed = {};
  /** @type {number | undefined} */
  #goal;
  #hasJumped = false;
  #lastTime = 0;
  #lastRead = 0;
  #stepsDue = 0;
  #lab;

  /** @param {Lab} lab */
  constructor(lab) {
    const { state } = lab;
    this.#lab = lab;
    this.#wanted = computed(() => ({
      maze: mazeOf(state),
      sources: awaitsEndOfStroke(state) ? [] : activityOf(state).sources(state),
    }));
  }

  /** A view that reads this is rendered at every step. */
  get now() {
    return this.#now.value;
  }

  /** The same for texts. Nobody can read them at a step a frame, so they then catch up only a few times a second. */
  get readable() {
    return this.#readable.value;
  }

  /** The same for views that show no step. It changes with the runs, and at their ends. */
  get outline() {
    return this.#outline.value;
  }

  /** The speed in force, as the setting spells it. */
  get speed() {
    return speedOf(this.#lab.state, this.outline);
  }

  get isBusy() {
    return this.#lab.state.isPlaying || this.#isUnsettled;
  }

  /** For how many milliseconds `work` would have nothing to do. */
  get rest() {
    if (this.#isUnsettled || this.#isRushed) return 0;
    const untilDue = (1000 * (1 - this.#stepsDue)) / this.#speed;
    return Math.min(untilDue, STALL_MS / 2) - (performance.now() - this.#lastTime);
  }

  /** Whether there is more to index, or a goal still to go to. */
  get #isUnsettled() {
    return !this.#runs.complete || this.#goal !== undefined;
  }

  /** Steps a second. */
  get #speed() {
    return Number(this.speed) || Infinity;
  }

  get #isRushed() {
    return this.#lab.state.isPlaying && this.#speed >= 60;
  }

  /** Brings the runs to the state. */
  follow() {
    const [{ state, dispatch }, runs, wanted] = [this.#lab, this.#runs, this.#wanted.value];
    const step = activityOf(state).shownStep(state, stepOf(state));
    const isNew = wanted !== this.#followed.wanted && runs.show(wanted.maze, wanted.sources);
    if (isNew || step !== this.#followed.step) {
      [this.#goal, this.#hasJumped] = [step, true];
      runs.explore(performance.now() + SLICE_MS);
      this.#approachGoal();
    }
    this.#followed = { wanted, step };
    const isPlaying = state.isPlaying && !runs.atEnd && runs.tracks.length > 0;
    if (state.isAtEnd !== runs.atEnd || state.isPlaying !== isPlaying)
      dispatch(set, { isAtEnd: runs.atEnd, isPlaying });
    this.#publish();
  }

  /** Goes to a step at once. A task may forbid it. @param {number} index */
  seek(index) {
    const { state } = this.#lab;
    if (!isOnTask(state) || hasTimeline(state)) this.#move(() => this.#runs.seek(index));
  }

  /** One line or one move. @param {boolean} forward */
  step(forward) {
    this.#move(() => this.#runs.step(forward, this.now.isByMove));
  }

  /** To the next or the previous mark on the timeline. @param {boolean} forward */
  jump(forward) {
    const { tracks, index } = this.now;
    const marks = tracks.flatMap((track) => track.milestones.map(({ index }) => index));
    const step = forward
      ? Math.min(...marks.filter((mark) => mark > index))
      : Math.max(0, ...marks.filter((mark) => mark < index));
    this.#lab.dispatch(goTo, step);
  }

  play() {
    if (!hasTimeline(this.#lab.state)) return;
    if (this.#runs.atEnd || this.#goal === Infinity) this.seek(0);
    [this.#stepsDue, this.#hasJumped] = [1, false];
    this.resetClock();
    this.#lab.dispatch(set, { isPlaying: true });
  }

  /** It also gives up a step that is still being sought. */
  pause() {
    if (this.#lab.state.isPlaying || (this.#goal !== undefined && hasTimeline(this.#lab.state)))
      this.#move(() => {});
  }

  /** Indexes all the rest now, for a caller that cannot wait. */
  finishIndexing() {
    if (!this.#isUnsettled) return;
    this.#lab.batch(() => {
      this.#runs.explore(Infinity);
      this.#approachGoal();
    });
  }

  /** Time in which `work` was not called does not count as time played. */
  resetClock() {
    this.#lastTime = performance.now();
  }

  /** One frame's worth of indexing and playing. */
  work() {
    const [now, runs] = [performance.now(), this.#runs];
    // After a stall or a hidden tab, go on from here instead of catching up.
    const seconds = Math.min(now - this.#lastTime, STALL_MS) / 1000;
    this.#lastTime = now;
    const wasComplete = runs.complete;
    runs.explore(now + (this.#goal === undefined ? SLICE_MS : SEEKING_SLICE_MS));
    // Showing the end of a large run takes as long as a slice, so it does not share a frame with the last one.
    if (runs.complete === wasComplete) this.#approachGoal();
    if (!this.#lab.state.isPlaying || this.#goal !== undefined) return;
    this.#stepsDue = this.#speed === Infinity ? Infinity : this.#stepsDue + seconds * this.#speed;
    if (this.#stepsDue >= 1) this.#move(() => this.#playDueSteps(performance.now() + SLICE_MS));
  }

  free() {
    this.#runs.free();
  }

  /** Only the runs know where a move leads, so they go first and the state is told. @param {() => boolean | void} move Returns true to go on playing. */
  #move(move) {
    const isPlaying = move() === true;
    const step = this.#runs.index;
    [this.#goal, this.#hasJumped, this.#followed.step] = [undefined, false, step];
    this.#lab.dispatch((state) => ({ ...goTo(state, step), isPlaying }));
  }

  #approachGoal() {
    if (this.#goal !== undefined && this.#runs.approach(this.#goal)) this.#goal = undefined;
  }

  /** @param {number} deadline @returns False if a breakpoint has stopped it. */
  #playDueSteps(deadline) {
    const [runs, { isByMove }] = [this.#runs, this.now];
    while (this.#stepsDue >= 1 && !runs.atEnd) {
      const count = Math.min(Math.floor(this.#stepsDue), PLAY_CHUNK);
      this.#stepsDue -= count;
      // Two runs share a count of lines; their breakpoints would drift apart.
      if (runs.tracks.length === 1) {
        if (runs.tracks[0].play(count, isByMove, this.#lab.state.breakpoints)) return false;
      } else if (isByMove && this.#speed <= 60) {
        // Finding the nearer of two moves takes a replay, which many steps a frame have no time or need for.
        for (let move = 0; move < count; move++) runs.step(true, true);
      } else runs.seek(runs.index + count);
      if (performance.now() > deadline) this.#stepsDue = 0;
    }
    return true;
  }

  #publish() {
    const isRushed = this.#isRushed;
    const moment = {
      ...this.#runs.moment(settingsOf(this.#lab.state).unit),
      goal: this.#goal,
      isStepwise: !this.#hasJumped && !isRushed,
    };
    if (!sameItems(Object.values(moment), Object.values(this.now))) this.#now.value = moment;
    if (!sameItems(outlineOf(moment), outlineOf(this.outline))) this.#outline.value = this.now;
    if (isRushed && performance.now() - this.#lastRead < READING_MS) return;
    this.#lastRead = performance.now();
    this.#readable.value = this.now;
  }
}
