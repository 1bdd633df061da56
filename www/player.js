// The timeline: where the runs are, and the clock that plays and indexes them a slice at a time.

import { attempt } from "./errors.js";
import { Track } from "./track.js";

/** @import { MazeError } from "./errors.js" */
/** @import { MazeData, Settings } from "./types.js" */

/** Lines, or moves, a second. */
export const SPEEDS = ["1", "2", "4", "8", "16", "60", "1000", "30000", "instant"];
export const USUAL_SPEED = "8";
const SLICE_MS = 6;
const PLAY_CHUNK = 2000;

export class Player {
  /** One run, or two side by side; none while `error` says why not. @type {Track[]} */
  tracks = [];
  /** @type {MazeError | undefined} */
  error;
  playing = false;
  /** Whether the element can be seen. */
  awake = false;
  speed = USUAL_SPEED;
  unit = "line";
  /** Bit n stops play at line n. */
  breakpoints = 0;
  /** A step that was asked for before the runs were indexed that far. @type {number | undefined} */
  goal;

  #request = 0;
  #lastTime = 0;
  #stepsDue = 0;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @returns {Track | undefined} */
  get track() {
    return this.tracks[0];
  }

  get index() {
    return Math.max(0, ...this.tracks.map((track) => track.run.index()));
  }

  /** As far as it is known. */
  get length() {
    return Math.max(this.index, ...this.tracks.map((track) => track.known));
  }

  get complete() {
    return this.tracks.every((track) => track.complete);
  }

  get atEnd() {
    return this.tracks.length > 0 && this.complete && this.index === this.length;
  }

  /** Whether it plays many steps a frame. */
  isRushed = () => this.playing && !(Number(this.speed) <= 60);

  /** Two runs share a count of lines; their moves and breakpoints would drift apart. */
  get #solo() {
    return this.tracks.length === 1 ? this.tracks[0].run : undefined;
  }

  /** @param {MazeData} maze @param {Settings[]} runs */
  restart(maze, runs, index = 0) {
    for (const track of this.tracks.splice(0)) track.run.free();
    this.error = attempt(() => {
      this.tracks = runs.map((settings) => new Track(maze, settings));
    });
    this.goTo(index);
  }

  /** Pauses, and goes to a step as soon as it is indexed. @param {number} index */
  goTo(index) {
    this.playing = false;
    this.goal = index;
    this.#explore(performance.now() + SLICE_MS);
    this.#settle();
  }

  /** Indexes all the rest now, for a caller that cannot wait. */
  finishIndexing() {
    if (this.complete) return;
    this.#explore(Infinity);
    this.#settle();
  }

  /** Goes to a step at once. @param {number} index */
  seek(index) {
    this.#moveBy(() => this.#seekAll(index));
  }

  /** One line or one move. @param {boolean} forward */
  step(forward) {
    const run = this.#solo;
    if (run && this.unit === "move") this.#moveBy(() => run.jump(forward, true));
    else this.seek(this.index + (forward ? 1 : -1));
  }

  /** To the next or the previous mark on the timeline. @param {boolean} forward */
  jump(forward) {
    const marks = this.tracks.flatMap((track) => track.milestones.map(([index]) => index));
    const { index } = this;
    this.goTo(
      forward
        ? Math.min(...marks.filter((mark) => mark > index))
        : Math.max(0, ...marks.filter((mark) => mark < index)),
    );
  }

  play() {
    if (this.atEnd) this.seek(0);
    this.playing = this.tracks.length > 0;
    this.goal = undefined;
    this.#stepsDue = 1;
    this.#lastTime = performance.now();
    this.#settle();
  }

  pause() {
    this.#moveBy(() => {});
  }

  /** The clock runs only while the element can be seen. @param {boolean} awake */
  setAwake(awake) {
    this.awake = awake;
    this.#lastTime = performance.now();
    this.#wind();
  }

  /** @param {() => void} move */
  #moveBy(move) {
    this.playing = false;
    this.goal = undefined;
    move();
    this.#settle();
  }

  /** @param {number} index */
  #seekAll(index) {
    for (const track of this.tracks) {
      track.run.seek(index);
      if (index > track.known) track.explore(0);
    }
  }

  /** @param {number} deadline */
  #explore(deadline) {
    for (const track of this.tracks) track.explore(deadline);
    if (this.goal === undefined) return;
    const open = this.tracks.filter((track) => !track.complete);
    const reachable = Math.min(this.goal, ...open.map((track) => track.known));
    this.#seekAll(reachable);
    if (reachable === this.goal) this.goal = undefined;
  }

  #settle() {
    if (this.atEnd) this.playing = false;
    this.#wind();
    this.#changed();
  }

  #wind() {
    cancelAnimationFrame(this.#request);
    if (this.awake && (this.playing || !this.complete))
      this.#request = requestAnimationFrame(() => this.#tick());
  }

  #tick() {
    const now = performance.now();
    // After a stall or a hidden tab, go on from here instead of catching up.
    const seconds = Math.min(now - this.#lastTime, 250) / 1000;
    this.#lastTime = now;
    if (this.playing) this.#stepsDue += this.speed === "instant" ? Infinity : seconds * Number(this.speed);
    if (this.complete && this.#stepsDue < 1) return this.#wind();
    this.#explore(now + SLICE_MS);
    this.#playDueSteps(performance.now() + SLICE_MS);
    this.#settle();
  }

  /** @param {number} deadline */
  #playDueSteps(deadline) {
    const run = this.#solo;
    while (this.playing && this.#stepsDue >= 1 && !this.atEnd) {
      const count = Math.min(Math.floor(this.#stepsDue), PLAY_CHUNK);
      this.#stepsDue -= count;
      if (run) this.playing = !run.play(count, this.unit === "move", this.breakpoints);
      else this.#seekAll(this.index + count);
      if (performance.now() > deadline) this.#stepsDue = 0;
    }
  }
}
