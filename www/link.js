// The lab's state as the fragment of a link, and back.

import { attributesOf, HOST_NAMES } from "./attributes.js";
import { sameCell, sameTiles } from "./cells.js";
import * as core from "./core.js";
import { attempt, excerpt, refusal } from "./errors.js";
import { lessonMaze } from "./lessons.js";
import { defaults, openExercise } from "./settings.js";

/** @import { Lab } from "./lab.js" */
/** @import { MazeData, Settings } from "./types.js" */

const VERSION = "1";

/** All that differs from the lesson, under the names of the attributes. @param {Lab} lab */
export function stateOf({ lesson, maze, settings, player, host }) {
  const original = lesson === undefined ? undefined : lessonMaze(lesson);
  const ownMaze = original && sameTiles(maze, original) ? undefined : maze;
  /** @type {Settings} */
  const state = {};
  for (const end of /** @type {const} */ (["start", "destination"])) {
    if (ownMaze || !sameCell(maze[end], original?.[end])) state[end] = maze[end].join();
  }
  if (lesson) state.lesson = lesson;
  const usual = defaults(lesson);
  for (const [name, text] of Object.entries(settings)) if (text !== usual[name]) state[name] = text;
  // These two names open their exercise, so they are written only while it is open.
  const exercise = openExercise(settings);
  delete state.exercise;
  delete state.challenge;
  if (exercise) Object.assign(state, { exercise }, exercise === "break" && { challenge: settings.challenge });
  const step = player.goal ?? player.index;
  if (step > 0 && !(exercise === "break" && player.atEnd))
    state.step = step === Infinity ? "end" : String(step);
  return { ownMaze, state: { ...state, ...attributesOf(host, HOST_NAMES) } };
}

/** The maze comes first and its ends next, so that a link that is cut in it lacks them. @param {Lab} lab */
export function fragmentOf(lab) {
  const { ownMaze, state } = stateOf(lab);
  const rest = String(new URLSearchParams(state)).replaceAll("%2C", ",");
  return [`#v=${VERSION}`, ownMaze && `maze=${core.mazeToLink(ownMaze)}`, rest].filter(Boolean).join("&");
}

/** A damaged link gets a message, and whatever is sound in it still applies. @param {Lab} lab @param {string} fragment */
export function openFragment(lab, fragment) {
  const { v = VERSION, maze: text, ...given } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  const { start, destination } = given;
  /** @type {MazeData | undefined} */
  let maze;
  const problem = attempt(() => {
    if (v !== VERSION) throw refusal("bad-link", "error.link-version", { version: excerpt(v) });
    if (text !== undefined)
      maze = core.mazeFromLink(text, start && destination ? { start, destination } : {});
  });
  const unwanted = [...HOST_NAMES, ...(problem ? ["start", "destination", "step"] : [])];
  lab.load(Object.fromEntries(Object.entries(given).filter(([name]) => !unwanted.includes(name))), maze);
  for (const name of HOST_NAMES) {
    // `readonly` and `readonly=1` both switch it on.
    if (name in given && !["0", "false"].includes(given[name])) lab.host.setAttribute(name, given[name]);
    // The reader's own language and theme outlast a link that names none.
    else if (name !== "lang" && name !== "theme") lab.host.removeAttribute(name);
  }
  if (problem) lab.report(problem);
}
