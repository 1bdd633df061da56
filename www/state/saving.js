// What the parts of the lab share when they save their work as plain data.

import { mazeFromLink, mazeToLink } from "../engine/mazes.js";

/** @import { MazeData } from "../engine/types.js" */

/**
 * @typedef {object} Shelf A place for plain data.
 * @property {(key: string) => any} read
 * @property {(key: string, value: unknown) => boolean} write `undefined` removes the key. False if it was refused.
 */

/** @typedef {{ lasting: Shelf, tab: Shelf }} Shelves The second is emptied when the browser's tab is closed. */

/** A browser stores about five million characters for a site, and there may be two such texts. */
const LONGEST_KEPT = 1_500_000;

/** A text that is too long to store is left out, so that the rest of the work still fits. @param {string} text */
export const keepable = (text) => (text.length > LONGEST_KEPT ? "" : text);

/** @param {MazeData} maze */
export const saveMaze = (maze) => ({
  tiles: mazeToLink(maze),
  start: maze.start,
  destination: maze.destination,
});

/** @param {ReturnType<typeof saveMaze>} saved */
export const restoreMaze = ({ tiles, start, destination }) => mazeFromLink(tiles, { start, destination });
