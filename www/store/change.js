// The actions that change the settings, the ends or the step. Controls and attributes both come here.

import { readNumber } from "../engine/catalog.js";
import { sameMaze } from "../engine/cells.js";
import { resultOf } from "../engine/errors.js";
import { editMaze } from "../engine/mazes.js";
import { release } from "./editing.js";
import { activityOf } from "./features.js";
import {
  DISPLAY_NAMES,
  differIn,
  modeOf,
  NON_DISPLAY_NAMES,
  onlyDisplay,
  PAGE_CHOICES,
  RUN_NAMES,
  revised,
  tabOf,
} from "./settings.js";
import { dismiss, report } from "./state.js";
import {
  forgetSteps,
  goTo,
  hasTimeline,
  isOnTask,
  pause,
  remember,
  setWorkspace,
  workspaceOf,
} from "./workspace.js";

/** @import { MazeData, Params } from "../engine/types.js" */
/** @import { State } from "./state.js" */

const LAST_STEP = 2 ** 32 - 1;

/** @param {string} text */
export const readStep = (text) => (text === "end" ? Infinity : readNumber("step", text, LAST_STEP));

/** @param {number} step */
export const stepText = (step) => (step === Infinity ? "end" : String(step));

/** The maze with the ends that are named, or as it is with the error that refuses them. @param {MazeData} maze @param {Partial<Params>} params */
export function withEnds(maze, { start, destination, seed }) {
  if (start === undefined && destination === undefined) return { maze };
  const { value = maze, problem } = resultOf(() =>
    editMaze(maze, { ends: [{ start, destination }, Number(seed)] }),
  );
  return { maze: value, problem };
}

/** Goes to a step that a link or an attribute names. One that is refused shows the beginning. @param {State} state @param {string | undefined} text */
export function goToNamed(state, text) {
  if (text === undefined) return { state };
  const { value: step = 0, problem } = resultOf(() => readStep(text));
  return { state: goTo(state, step), problem };
}

/**
 * What is bad is reported, and the rest still applies.
 * @param {State} given
 * @param {Partial<Params>} wishes `undefined` puts a setting back to what the lesson's page gives it.
 * @param {boolean} [isByHand] Whether an activity that opens may choose its own opening settings.
 * @returns {State}
 */
export function change(given, wishes, isByHand = false) {
  const { step, ...named } = isOnTask(given) ? onlyDisplay(wishes) : wishes;
  const { start, destination, ...changes } = named;
  const onShow = workspaceOf(given);
  const asked = revised(onShow.settings, changes, onShow.place?.page).settings;
  const isDisplay = Object.keys(named).every((name) => DISPLAY_NAMES.includes(name));
  const isLeaving = onShow.activity ? !isDisplay : modeOf(asked) !== modeOf(onShow.settings);
  let state = isDisplay ? given : release(given);
  if (isLeaving) state = activityOf(state).leave(state);

  const before = workspaceOf(state);
  const { settings, problem } = revised(before.settings, changes, before.place?.page);
  const ends = withEnds(before.maze, { start, destination, seed: settings.seed });
  const isEdit = !sameMaze(ends.maze, before.maze);
  state = setWorkspace(isEdit ? remember(state) : state, { settings, ...(isEdit && { maze: ends.maze }) });
  if ("speed" in changes) state = { ...state, isSpeedChosen: changes.speed !== undefined };
  if (isEdit || differIn(RUN_NAMES, settings, before.settings)) state = forgetSteps(state);

  if (isLeaving) state = activityOf(state).enter(pause(state), isByHand);
  else {
    if (differIn(NON_DISPLAY_NAMES, settings, before.settings)) state = goTo(state, undefined);
    state = activityOf(state).changed(state, changes, before.settings);
    if (isEdit) state = activityOf(state).edited(state, before.maze, false);
  }
  const stepped = goToNamed(state, step);
  return report(dismiss(stepped.state), problem ?? ends.problem ?? stepped.problem);
}

/** Opens a tab as its button does. @type {(state: State, view: string) => State} */
export function openTab(state, view) {
  const { settings } = workspaceOf(state);
  if (view === tabOf(settings) && view !== settings.view) return state;
  const leavesChecker = view === "practice" && settings.exercise === "check";
  return change(state, { view, ...(leavesChecker && { exercise: PAGE_CHOICES.exercise[0] }) }, true);
}

/** Changes the options of a run. Like an edit, after the end it shows the new result at once. @type {(state: State, changes: Partial<Params>) => State} */
export const adjust = (state, changes) =>
  change(state, { ...changes, ...(hasTimeline(state) && state.isAtEnd && { step: "end" }) });
