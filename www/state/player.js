// The timeline: where the runs are, and the playing and indexing of them, a slice at a time.

import { attempt } from "../engine/errors.js";
import { Track } from "../engine/track.js";

/** @import { MazeError } from "../engine/errors.js" */
/** @import { Source } from "../engine/track.js" */
/** @import { Cell, Cells, MazeData } from "../engine/types.js" */
/** @typedef {{ place: number, cells: Cells | undefined }} Route */

/** Lines, or moves, a second. */
export const SPEEDS = ["1", "2", "4", "8", "16", "60", "1000", "30000", "instant"];
export const USUAL_SPEED = "8";
const SLICE_MS = 6;
/** Someone who has asked for a far step is waiting for the indexing, so it gets more of each frame. */
const SEEKING_SLICE_MS = 16;
const PLAY_CHUNK = 250;
const STALL_MS = 250;

export class Player {
  /** One run, or two side by side. One that cannot start has its error instead. @type {{ track?: Track, error?: MazeError }[]} */
  sides = [];
  /** The runs that could start. @type {Track[]} */
  tracks = [];
  playing = false;
  speed = USUAL_SPEED;
  unit = "line";
  /** Bit n stops play at line n. */
  breakpoints = 0;
  /** A step that was asked for before the runs were indexed that far. @type {number | undefined} */
  goal;

  /** What the user has singled out at one step. @type {{ index: number, track?: Track, cell?: Cell, route?: Route }} */
  #singledOut = { index: 0 };
  #hasJumped = false;
  #lastTime = 0;
  #stepsDue = 0;
  #changed;
  #isHeld;

  /** @param {() => void} changed @param {() => boolean} [isHeld] Whether a task forbids playing and seeking. */
  constructor(changed, isHeld = () => false) {
    this.#changed = changed;
    this.#isHeld = isHeld;
  }

  /** @returns {Track | undefined} */
  get track() {
    return this.sides[0]?.track;
  }

  get error() {
    return this.sides.find(({ error }) => error)?.error;
  }

  /** Whether a step is a whole move. A recorded run has no lines, and so only one kind of step. */
  get isByMove() {
    return this.unit === "move" && !this.track?.source.recording;
  }

  /** Where it is and how far that goes, counted in the steps that the user makes. */
  get position() {
    if (!this.isByMove) return { index: this.index, length: this.length };
    const index = Math.max(0, ...this.tracks.map(({ picture }) => picture.moves));
    return { index, length: Math.max(index, ...this.tracks.map(({ knownMoves }) => knownMoves)) };
  }

  /** The step to come back to. The end stays the end, even of another run. */
  get bookmark() {
    return this.goal ?? (this.atEnd ? Infinity : this.index);
  }

  get index() {
    return Math.max(0, ...this.tracks.map((track) => track.index));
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

  /** Whether it plays a step or more in every frame, which is too fast to read. */
  get isRushed() {
    return this.playing && !(Number(this.speed) < 60);
  }

  /** Whether the step on show came slowly enough after the one before for the eye to follow what changed. */
  get isStepwise() {
    return !this.#hasJumped && !this.isRushed;
  }

  get isBusy() {
    return this.playing || this.#isUnsettled;
  }

  /** Whether there is more to index, or a goal still to go to. */
  get #isUnsettled() {
    return !this.complete || this.goal !== undefined;
  }

  /** For how many milliseconds `work` would have nothing to do. */
  get rest() {
    if (this.#isUnsettled || this.isRushed) return 0;
    const untilDue = (1000 * (1 - this.#stepsDue)) / Number(this.speed);
    return Math.min(untilDue, STALL_MS / 2) - (performance.now() - this.#lastTime);
  }

  /** The cell of the entry under the pointer. The next step takes it away. */
  get pointed() {
    return this.#stillSingledOut?.cell;
  }

  /** The route that was chosen from the list of those found. The next step takes it away too. */
  get shownRoute() {
    return this.#stillSingledOut?.route;
  }

  get #stillSingledOut() {
    const { track, index } = this.#singledOut;
    return track === this.track && index === this.index ? this.#singledOut : undefined;
  }

  /** Two runs share a count of lines; their breakpoints would drift apart. */
  get #solo() {
    return this.tracks.length === 1 ? this.tracks[0] : undefined;
  }

  /** Puts these runs on the timeline. One that is there already keeps its index. @param {MazeData} maze @param {Source[]} sources @param {number} index */
  show(maze, sources, index) {
    const kept = sources.map((source, side) => {
      const { track } = this.sides[side] ?? {};
      return track?.plays(maze, source) ? track : undefined;
    });
    for (const track of this.tracks) if (!kept.includes(track)) track.free();
    this.sides = sources.map((source, side) => {
      let track = kept[side];
      const error = attempt(() => {
        track ??= new Track(maze, source);
      });
      return { track, error };
    });
    this.tracks = this.sides.flatMap(({ track }) => track ?? []);
    this.goTo(index);
  }

  /** Pauses, and goes to a step as soon as it is indexed. @param {number} index */
  goTo(index) {
    this.playing = false;
    this.#hasJumped = true;
    this.goal = index;
    this.#explore(performance.now() + SLICE_MS);
    this.#approachGoal();
    this.#settle();
  }

  /** Indexes all the rest now, for a caller that cannot wait. */
  finishIndexing() {
    if (!this.#isUnsettled) return;
    this.#explore(Infinity);
    this.#approachGoal();
    this.#settle();
  }

  /** Goes to a step at once. @param {number} index */
  seek(index) {
    if (!this.#isHeld()) this.#moveBy(() => this.#seekAll(index));
  }

  /** One line or one move. @param {boolean} forward */
  step(forward) {
    if (this.isByMove) this.#moveBy(() => this.#stepByMove(forward));
    else this.seek(this.index + (forward ? 1 : -1));
  }

  /** To the next or the previous mark on the timeline. @param {boolean} forward */
  jump(forward) {
    const marks = this.tracks.flatMap((track) => track.milestones.map(({ index }) => index));
    const { index } = this;
    this.goTo(
      forward
        ? Math.min(...marks.filter((mark) => mark > index))
        : Math.max(0, ...marks.filter((mark) => mark < index)),
    );
  }

  play() {
    if (this.#isHeld()) return;
    if (this.atEnd) this.seek(0);
    this.playing = this.tracks.length > 0;
    this.#hasJumped = false;
    this.goal = undefined;
    this.#stepsDue = 1;
    this.resetClock();
    this.#settle();
  }

  pause() {
    this.#moveBy(() => {});
  }

  /** @param {number} line */
  toggleBreakpoint(line) {
    this.breakpoints ^= 1 << line;
    this.#changed();
  }

  /** @param {Cell | undefined} cell */
  point(cell) {
    this.#singledOut = { ...this.#stillSingledOut, cell, track: this.track, index: this.index };
    this.#changed();
  }

  /** Pauses, and draws one of the routes that have been found. @param {number} place */
  showRoute(place) {
    const { track, index } = this;
    this.#singledOut = { route: { place, cells: track?.route(place) }, track, index };
    this.pause();
  }

  /** Time in which `work` was not called does not count as time played. */
  resetClock() {
    this.#lastTime = performance.now();
  }

  /** One frame's worth of indexing and playing. */
  work() {
    const now = performance.now();
    // After a stall or a hidden tab, go on from here instead of catching up.
    const seconds = Math.min(now - this.#lastTime, STALL_MS) / 1000;
    this.#lastTime = now;
    if (this.playing) this.#stepsDue += this.speed === "instant" ? Infinity : seconds * Number(this.speed);
    if (!this.#isUnsettled && this.#stepsDue < 1) return;
    const wasComplete = this.complete;
    this.#explore(now + (this.goal === undefined ? SLICE_MS : SEEKING_SLICE_MS));
    // Showing the end of a large run takes as long as a slice, so it does not share a frame with the last one.
    if (this.complete === wasComplete) this.#approachGoal();
    this.#playDueSteps(performance.now() + SLICE_MS);
    this.#settle();
  }

  /** @param {() => void} move */
  #moveBy(move) {
    this.playing = this.#hasJumped = false;
    this.goal = undefined;
    move();
    this.#settle();
  }

  /** @param {number} index */
  #seekAll(index) {
    for (const track of this.tracks) {
      track.seek(index);
      if (index > track.known) track.explore(0);
    }
  }

  /** Goes to the nearest move of any run, so that two runs stay on one count of lines. @param {boolean} forward */
  #stepByMove(forward) {
    const { index } = this;
    const stops = this.tracks.map((track) => {
      // A run that ended earlier is at its last move already.
      if (track.index === index) track.stepByMove(forward);
      return track.index;
    });
    const further = stops.filter((stop) => (forward ? stop > index : stop < index));
    if (further.length > 0) this.#seekAll(forward ? Math.min(...further) : Math.max(...further));
  }

  /** @param {number} deadline */
  #explore(deadline) {
    for (const track of this.tracks) track.explore(deadline);
  }

  #approachGoal() {
    if (this.goal === undefined) return;
    const open = this.tracks.filter((track) => !track.complete);
    const reachable = Math.min(this.goal, ...open.map((track) => track.known));
    this.#seekAll(reachable);
    if (reachable === this.goal) this.goal = undefined;
  }

  #settle() {
    if (this.atEnd) this.playing = false;
    this.#changed();
  }

  /** @param {number} deadline */
  #playDueSteps(deadline) {
    const solo = this.#solo;
    while (this.playing && this.#stepsDue >= 1 && !this.atEnd) {
      const count = Math.min(Math.floor(this.#stepsDue), PLAY_CHUNK);
      this.#stepsDue -= count;
      if (solo) this.playing = !solo.play(count, this.isByMove, this.breakpoints);
      // Finding the nearer of two moves takes a replay, which many steps a frame have no time or need for.
      else if (this.isByMove && Number(this.speed) <= 60)
        for (let move = 0; move < count; move++) this.#stepByMove(true);
      else this.#seekAll(this.index + count);
      if (performance.now() > deadline) this.#stepsDue = 0;
    }
  }
}
