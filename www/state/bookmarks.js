// The step at which each kind of tab was left, so that a look at another tab does not lose it.

import { identityOf } from "../engine/cells.js";

/** @import { MazeData } from "../engine/types.js" */
/** @import { Mode } from "./mode.js" */
/** @import { Player } from "./player.js" */

/** A short text that is the same just when the maze and the mode's first run are. @param {MazeData} maze @param {Mode} mode */
export const subjectOf = (maze, mode) => JSON.stringify([identityOf(maze), mode.sources[0].settings]);

export class Bookmarks {
  /** @type {Record<string, { subject: string, step: number | "end" }>} */
  steps = {};

  /** @param {MazeData} maze @param {Mode} mode @param {Player} player */
  leave(maze, mode, { goal, index, atEnd }) {
    // Compare's timeline may be longer than this one, which then only stopped short of the bookmark.
    const step = Math.max(goal ?? index, atEnd ? (this.#find(maze, mode) ?? 0) : 0);
    this.steps[mode.bookmark] = { subject: subjectOf(maze, mode), step: step === Infinity ? "end" : step };
  }

  /** The step to open a mode at. @param {MazeData} maze @param {Mode} mode */
  stepFor(maze, mode) {
    return this.#find(maze, mode) ?? mode.firstStep;
  }

  /** @param {MazeData} maze @param {Mode} mode */
  #find(maze, mode) {
    const { subject, step } = this.steps[mode.bookmark] ?? {};
    if (subject !== subjectOf(maze, mode)) return undefined;
    return step === "end" ? Infinity : step;
  }
}
