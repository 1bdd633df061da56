// The steps of a run that go into an animation. It has a timeline of its own, so the lab's stays where it is.

import { Player } from "../../state/player.js";

/** @import { Lab } from "../../state/lab.js" */

/** A longer run is shown at even gaps. */
export const MOST_FRAMES = 300;
/** Slower is dull to watch, and browsers do not keep up with faster. */
const [SHORTEST_MS, LONGEST_MS] = [60, 1000];
const PAUSE_MS = 2000;

export class Film {
  player = new Player(() => {});
  /** How many frames are behind it. */
  done = 0;
  #speed;

  /** @param {Lab} lab */
  constructor({ maze, mode, settings }) {
    this.player.unit = settings.unit;
    this.#speed = settings.speed === "instant" ? Infinity : Number(settings.speed);
    this.player.show(maze, mode.sources, 0);
  }

  /** From 0 to 1. */
  get progress() {
    const { complete, index, length } = this.player;
    return complete ? index / (length || 1) : 0;
  }

  get isOver() {
    return this.done > 0 && this.player.atEnd;
  }

  /** Does a slice of work. @returns How long the frame that it has come to is shown, if it has come to one. */
  advance() {
    const { player } = this;
    if (!player.complete) return void player.work();
    if (this.done > 0) {
      if (player.position.length < MOST_FRAMES) player.step(true);
      else
        player.seek(Math.max(player.index + 1, Math.round((player.length * this.done) / (MOST_FRAMES - 1))));
    }
    this.done += 1;
    return this.done === 1 || player.atEnd
      ? PAUSE_MS
      : Math.max(SHORTEST_MS, Math.min(LONGEST_MS, 1000 / this.#speed));
  }

  free() {
    for (const track of this.player.tracks) track.free();
  }
}
