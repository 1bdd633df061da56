// One run, or two side by side, on one count of steps.

import { resultOf } from "./errors.js";
import { Track } from "./track.js";

/** @import { MazeData, MazeError, Source } from "./types.js" */

export class Runs {
  /** A run that cannot start has its error instead. @type {{ track?: Track, error?: MazeError }[]} */
  sides = [];
  /** Those that could start. @type {Track[]} */
  tracks = [];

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

  /** A run that is there already stays as it is. @param {MazeData} maze @param {Source[]} sources @returns Whether any is new. */
  show(maze, sources) {
    const kept = sources.map((source, side) => {
      const { track } = this.sides[side] ?? {};
      return track?.plays(maze, source) ? track : undefined;
    });
    if (kept.length === this.sides.length && kept.every(Boolean)) return false;
    for (const track of this.tracks) if (!kept.includes(track)) track.free();
    this.sides = sources.map((source, side) => {
      const { value: track, problem: error } = resultOf(() => kept[side] ?? new Track(maze, source));
      return { track, error };
    });
    this.tracks = this.sides.flatMap(({ track }) => track ?? []);
    return true;
  }

  /** Indexes them until the clock reads `deadline`. @param {number} deadline */
  explore(deadline) {
    for (const track of this.tracks) track.explore(deadline);
  }

  /** @param {number} index */
  seek(index) {
    for (const track of this.tracks) {
      track.seek(index);
      if (index > track.known) track.explore(0);
    }
  }

  /** Goes as near to a step as has been indexed. @param {number} goal @returns Whether it is there, or at an end before it. */
  approach(goal) {
    const reachable = Math.min(
      goal,
      ...this.tracks.filter((track) => !track.complete).map(({ known }) => known),
    );
    this.seek(reachable);
    return reachable === goal;
  }

  /** One line, or to the nearest move of any run. @param {boolean} forward @param {boolean} isByMove */
  step(forward, isByMove) {
    const { index } = this;
    if (!isByMove) return this.seek(index + (forward ? 1 : -1));
    const stops = this.tracks.map((track) => {
      // A run that ended earlier is at its last move already.
      if (track.index === index) track.stepByMove(forward);
      return track.index;
    });
    const further = stops.filter((stop) => (forward ? stop > index : stop < index));
    if (further.length > 0) this.seek(forward ? Math.min(...further) : Math.max(...further));
  }

  /** All that the views need of the present step. @param {string} unit */
  moment(unit) {
    const { sides, tracks, index, length, complete, atEnd } = this;
    const { track } = sides[0] ?? {};
    const { error } = sides.find(({ error }) => error) ?? {};
    const isByMove = unit === "move" && track?.hasBothUnits !== false;
    return { sides, tracks, track, error, index, length, complete, atEnd, isByMove };
  }

  /** Gives their memory back. They can still be used, at the cost of a replay. */
  free() {
    for (const track of this.tracks) track.free();
  }
}

/** Where it is and how far that goes, counted in the steps that the user makes. @param {ReturnType<Runs["moment"]>} moment */
export function positionOf({ tracks, index, length, isByMove }) {
  if (!isByMove) return { index, length };
  const moves = Math.max(0, ...tracks.map(({ picture }) => picture.moves));
  return { index: moves, length: Math.max(moves, ...tracks.map(({ knownMoves }) => knownMoves)) };
}

/** The step at a position that is counted in the same way. @param {ReturnType<Runs["moment"]>} moment @param {number} position */
export function stepAt(moment, position) {
  const { tracks, isByMove, complete } = moment;
  if (complete && position >= positionOf(moment).length) return Infinity;
  if (!isByMove) return position;
  const reaching = tracks.filter((track) => !track.complete || track.knownMoves >= position);
  return Math.min(...reaching.map((track) => track.stepOfMove(position)));
}
