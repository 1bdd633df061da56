// The six lessons. Their words are in the locales, under "lesson.NAME".

import diagonals from "../mazes/diagonals.txt";
import gates from "../mazes/gates.txt";
import island from "../mazes/island.txt";
import * as core from "./core.js";

/** @import { Settings } from "./types.js" */

/**
 * @typedef {object} Lesson
 * @property {string} text The maze.
 * @property {Settings} ends
 * @property {Settings} settings
 * @property {Settings} [twist] The one thing to try.
 * @property {Record<number, string>} [gaps] The lines of pseudocode that are hidden until asked for.
 */

const follower = { algorithm: "wall-follower", seed: "1" };
const stacker = {
  text: diagonals,
  ends: { start: "0,0", destination: "4,5" },
  settings: { algorithm: "backtracker", seed: "41", base: "1" },
};

/** @type {Record<string, Lesson>} */
export const LESSONS = {
  gates: {
    text: gates,
    ends: { start: "6,9", destination: "2,0" },
    settings: follower,
    twist: { hand: "left" },
  },
  shortcut: {
    text: island,
    ends: { start: "8,0", destination: "3,3" },
    settings: follower,
    twist: { reach: "0", memory: "0" },
  },
  circles: {
    text: gates,
    ends: { start: "6,5", destination: "2,0" },
    settings: follower,
    twist: { memory: "0" },
  },
  island: {
    text: island,
    ends: { start: "2,5", destination: "8,0" },
    settings: follower,
    twist: { memory: "20" },
  },
  backtracking: { ...stacker, twist: { order: "clockwise" } },
  exercise: { ...stacker, gaps: { 4: "A", 6: "B", 7: "B", 8: "B" } },
};

export const FIRST_LESSON = "gates";

/** @type {Record<string, import("./types.js").MazeData>} */
const mazes = {};

/** @param {string} name */
export function lessonMaze(name) {
  mazes[name] ??= core.withEnds(core.readMaze(LESSONS[name].text).maze, LESSONS[name].ends);
  return mazes[name];
}
