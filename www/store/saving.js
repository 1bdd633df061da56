// The work that outlasts a reload, as JSON: a link to the lab's own workspace, and all that no link holds.

import { mazeFromLink, mazeToLink } from "../engine/mazes.js";
import { activityOf, features } from "./features.js";
import { fragmentFor, fragmentOf, linkTo } from "./link.js";
import { revised } from "./settings.js";
import { isOnTask, settingsOf, setWorkspace, workspaceOf } from "./workspace.js";

/** @import { MazeData } from "../engine/types.js" */
/** @import { Lab } from "./lab.js" */
/** @import { State } from "./state.js" */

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

/** @template From, To @param {Record<string, Record<string, From>>} steps @param {(step: From) => To} convert */
const mapSteps = (steps, convert) =>
  Object.fromEntries(
    Object.entries(steps).map(([workspace, own]) => [
      workspace,
      Object.fromEntries(Object.entries(own).map(([timeline, step]) => [timeline, convert(step)])),
    ]),
  );

/** The link that saved work begins from. A task is opened by its own, and a teacher's trial does not outlast a reload. @param {Lab} lab */
export function homeLink(lab) {
  const { state } = lab;
  if (isOnTask(state) && state.home === "lab") return fragmentOf(lab);
  const home = workspaceOf(activityOf(state).leave(state), "lab");
  return fragmentFor(linkTo(home, state.attributes));
}

/** @param {State} state */
export function saveWork(state) {
  const { exercise, challenge, expect } =
    state.home === "lab" ? settingsOf(state) : workspaceOf(state, "lab").settings;
  return {
    // A link names these only while they are open.
    practice: { exercise, challenge, expect },
    tool: state.tool,
    breakpoints: state.breakpoints,
    isSpeedChosen: state.isSpeedChosen,
    steps: mapSteps(state.steps, (step) => (step === Infinity ? "end" : step)),
    features: Object.fromEntries(features.map(({ name, save }) => [name, save?.(state)])),
  };
}

/** Takes back what `saveWork` gave. The link that went with it must be open. @type {(state: State, saved: ReturnType<typeof saveWork>) => State} */
export function restoreWork(opened, saved) {
  const own = settingsOf(opened);
  const { settings } = revised(own, { ...saved.practice, view: own.view }, undefined);
  let state = setWorkspace(opened, { settings });
  for (const { name, restore } of features)
    if (restore && saved.features[name]) state = restore(state, saved.features[name]);
  const steps = mapSteps(saved.steps, (step) => (step === "end" ? Infinity : step));
  const { tool, breakpoints, isSpeedChosen = state.isSpeedChosen } = saved;
  return { ...state, tool, breakpoints, isSpeedChosen, steps: { ...state.steps, ...steps } };
}
