// The state as the fragment of a link. open.js reads one.

import { USUAL_VALUE } from "../engine/catalog.js";
import { sameCell, sameTiles } from "../engine/cells.js";
import { stepText } from "./change.js";
import { activityOf, features } from "./features.js";
import { pageStepOf } from "./fit.js";
import { fragmentWith } from "./params.js";
import { defaults, modeOf } from "./settings.js";
import { namesOf } from "./teacher-lesson.js";
import { workspaceOf } from "./workspace.js";

/** @import { MazeData, Params } from "../engine/types.js" */
/** @import { Lab } from "./lab.js" */
/** @import { Workspace } from "./workspace.js" */

/** @typedef {{ ownMaze?: MazeData, params: Params }} Link */

/** All that differs from the lesson's page, under the names of the attributes. @param {Workspace} workspace @param {Params} more @returns {Link} */
export function linkTo({ maze, settings, place }, more) {
  const ownMaze = place && sameTiles(maze, place.maze) ? undefined : maze;
  /** @type {Params} */
  const params = {};
  for (const end of /** @type {const} */ (["start", "destination"])) {
    if (ownMaze || !sameCell(maze[end], place?.maze[end])) params[end] = maze[end].join();
  }
  if (place) Object.assign(params, namesOf(place));
  const usual = defaults(place?.page);
  for (const name of Object.keys({ ...settings, ...usual }))
    if (settings[name] !== usual[name]) params[name] = settings[name] ?? USUAL_VALUE;
  // These two names open their exercise, so they are written only while it is open.
  delete params.exercise;
  delete params.challenge;
  if (settings.view === "practice") params.exercise = settings.exercise;
  delete params.expect;
  // Left out, it would be taken from the settings that the link names.
  if (modeOf(settings) === "check") params.expect = settings.expect;
  if (modeOf(settings) === "break") params.challenge = settings.challenge;
  return { ownMaze, params: { ...params, ...more } };
}

/** The link to what is on show. @param {Lab} lab @returns {Link} */
export function linkOf({ state, timeline }) {
  const [workspace, activity] = [workspaceOf(state), activityOf(state)];
  // A student's work on a task stays out of the address, where the next student would find it.
  if (workspace.place?.page.task) return { params: { ...namesOf(workspace.place), ...state.attributes } };
  const { index, goal: step = index, atEnd, tracks } = timeline.now;
  const first = pageStepOf(workspace) ?? activity.firstStep(state);
  const isImplied = step === first || (first === Infinity && atEnd) || tracks.length === 0;
  // A speed in a link counts as chosen, so it must be the one in force.
  const namesSpeed =
    state.isSpeedChosen || workspace.settings.speed !== defaults(workspace.place?.page).speed;
  return linkTo(
    { ...workspace, settings: activity.settings(state) },
    {
      ...(namesSpeed && { speed: timeline.speed }),
      ...(!isImplied && { step: stepText(step) }),
      ...state.attributes,
    },
  );
}

/** The same, with the work that only Share gives away. @param {Lab} lab @returns {Link} */
export function sharedLinkOf(lab) {
  const { ownMaze, params } = linkOf(lab);
  for (const { shared } of features) {
    const text = shared?.write(lab.state);
    if (!shared || !text) continue;
    params[shared.name] = text;
    // Its reader has nothing to step through until it has been run or judged.
    delete params.step;
  }
  return { ownMaze, params };
}

/** @param {Link} link */
export const fragmentFor = ({ params, ownMaze }) => fragmentWith(params, ownMaze);

/** @param {Lab} lab */
export const fragmentOf = (lab) => fragmentFor(linkOf(lab));
