// The lessons of content/lessons.json. Their words are in the locales, under "lesson.NAME".

import { defaults, lessons, mazes } from "#generated/content.js";
import { editMaze, readMaze } from "../engine/mazes.js";

/** @import { MazeData, Texts } from "../engine/types.js" */

/**
 * @typedef {object} Lesson
 * @property {string} maze The name of a file in mazes/.
 * @property {Texts} ends
 * @property {Texts} settings
 * @property {Texts} [twist] The one thing to try.
 * @property {Record<number, string>} [gaps] The lines of pseudocode that are hidden until asked for.
 */

/** @type {Record<string, Lesson>} */
export const LESSONS = lessons;

export const FIRST_LESSON = defaults.lesson;

/** @type {Record<string, MazeData>} */
const read = {};

/** @param {string} name */
export function lessonMaze(name) {
  const { maze, ends } = LESSONS[name];
  read[name] ??= editMaze(readMaze(mazes[maze]).maze, { ends: [ends, 0] });
  return read[name];
}
