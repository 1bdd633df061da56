// The text of a link's fragment, and the names and values that it stands for.

import { excerpt, mazeError } from "../engine/errors.js";
import { mazeFromLink, mazeToLink } from "../engine/mazes.js";

/** @import { MazeData, Params } from "../engine/types.js" */

const VERSION = "1";

/** @param {string} version */
export function checkVersion(version = VERSION) {
  if (version !== VERSION) throw mazeError("bad-link", "error.link-version", { version: excerpt(version) });
}

/**
 * In a link a plus is a space. But whoever types a maze means walls by it, if it has no other sign
 * for a wall and the pluses do not merely stand between the cells, or if its spaces are spelt out.
 * @param {string} maze As the link has it.
 */
function meansWallsByPlus(maze) {
  const hasOtherWall = /[^SDGE0.+/|-]/i.test(maze.replaceAll("%7C", "|"));
  const partsCells = maze.split("/").every((row) => /^[^+](\+[^+])+$/.test(row));
  return maze.includes("%20") || !(hasOtherWall || partsCells);
}

/** @param {string} fragment @returns {Params} */
export function paramsOf(fragment) {
  const pairs = fragment
    .replace(/^#/, "")
    .split("&")
    .map((pair) =>
      pair.startsWith("maze=") && meansWallsByPlus(pair.slice("maze=".length))
        ? pair.replaceAll("+", "%2B")
        : pair,
    );
  return Object.fromEntries(new URLSearchParams(pairs.join("&")));
}

/** The maze that a link names, if any. @param {Params} params */
export const mazeIn = ({ maze, start, destination }) =>
  maze === undefined ? undefined : mazeFromLink(maze, start && destination ? { start, destination } : {});

/** The maze comes first and its ends next, so that a link that is cut in it lacks them. @param {Params} params @param {MazeData} [maze] */
export function fragmentWith(params, maze) {
  const rest = String(new URLSearchParams(params)).replaceAll("%2C", ",");
  return [`#v=${VERSION}`, maze && `maze=${mazeToLink(maze)}`, rest].filter(Boolean).join("&");
}
