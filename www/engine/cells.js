// Small helpers for reading the core's data.

import { memo } from "./memo.js";

/** @import { Cell, MazeData, Solution } from "./types.js" */

export const [FLOOR, WALL, MUD] = [0, 1, 2];
const LARGE_SIDE = 24;

/** The change of row and column for each direction, clockwise from north. */
export const DELTAS = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];

/** @type {(a: readonly number[] | undefined, b: readonly number[] | undefined) => boolean} */
export const sameCell = (a, b) => a?.[0] === b?.[0] && a?.[1] === b?.[1];

/** @type {(maze: MazeData, cell: Cell) => number} */
export const indexOf = (maze, [row, col]) => row * maze.cols + col;

/** @type {(maze: MazeData, cell: Cell) => boolean} */
export const contains = (maze, [row, col]) => row >= 0 && row < maze.rows && col >= 0 && col < maze.cols;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @type {(maze: MazeData, cell: Cell) => Cell} */
export const nearest = (maze, [row, col]) => [clamp(row, 0, maze.rows - 1), clamp(col, 0, maze.cols - 1)];

/** Whether the maze is large enough to want zooming. @param {MazeData} maze */
export const isLarge = ({ rows, cols }) => Math.max(rows, cols) > LARGE_SIDE;

/** A short text that stands for a maze's size and tiles: their FNV-1a hash. */
export const digestOf = memo((/** @type {MazeData} */ { rows, cols, tiles }) => {
  const hash = tiles.reduce((hash, tile) => Math.imul(hash ^ tile, 0x01000193), 0x811c9dc5);
  return `${rows}x${cols}:${hash >>> 0}`;
});

/** The same with its two ends. @param {MazeData} maze */
export const identityOf = (maze) => [digestOf(maze), maze.start, maze.destination].join(" ");

/** @type {(a: MazeData, b: MazeData) => boolean} */
export function sameTiles(a, b) {
  if (a.rows !== b.rows || a.cols !== b.cols) return false;
  const [ours, theirs] = [a.tiles, b.tiles];
  for (let index = 0; index < ours.length; index++) if (ours[index] !== theirs[index]) return false;
  return true;
}

/** @type {(a: MazeData, b: MazeData) => boolean} */
export const sameMaze = (a, b) =>
  a === b || (sameCell(a.start, b.start) && sameCell(a.destination, b.destination) && sameTiles(a, b));

/** @param {ArrayLike<number>} packed */
export function unpack(packed) {
  /** @type {Cell[]} */
  const cells = [];
  for (let index = 0; index < packed.length; index += 2) cells.push([packed[index], packed[index + 1]]);
  return cells;
}

/** @param {Solution} result */
export const unpackResult = ({ routes, ...result }) => ({
  ...result,
  path: unpack(result.path),
  ...(routes && { routes: routes.map(unpack) }),
});

/** The same, for listeners who may never read a path of a million cells. @param {Solution} result */
export function unpackOnDemand(result) {
  /** @type {ReturnType<typeof unpackResult> | undefined} */
  let unpacked;
  /** @param {"path" | "routes"} name */
  const lazily = (name) => ({
    enumerable: true,
    get() {
      unpacked ??= unpackResult(result);
      return unpacked[name];
    },
  });
  const cells = { path: lazily("path"), ...(result.routes && { routes: lazily("routes") }) };
  return Object.defineProperties({ ...result }, cells);
}
