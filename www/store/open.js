// Starting afresh from a link, a lesson's page or a maze.

import { sameMaze } from "../engine/cells.js";
import { attempt, resultOf } from "../engine/errors.js";
import { goToNamed, withEnds } from "./change.js";
import { release } from "./editing.js";
import { activityOf, features } from "./features.js";
import { fitOf, pageStepOf } from "./fit.js";
import { defaultPlace, placeNamed } from "./lessons.js";
import { checkVersion, mazeIn, paramsOf } from "./params.js";
import { defaults, HOST_NAMES, newSeed, onlyDisplay, revised, withExpectations } from "./settings.js";
import { closeDialog, dismiss, report } from "./state.js";
import { lessonNamed } from "./teacher-lesson.js";
import { forgetSteps, goTo, remember, setWorkspace, snapshotOf, workspaceOf } from "./workspace.js";

/** @import { MazeData, MazeError, Params } from "../engine/types.js" */
/** @import { Lab } from "./lab.js" */
/** @import { Place } from "./lessons.js" */
/** @import { State } from "./state.js" */
/** @import { Workspace } from "./workspace.js" */

/** @typedef {{ place?: Place, maze: MazeData, params: Params, seed: string, turnsPage: boolean, problem?: MazeError }} Opening */

/**
 * What is bad is reported, and the rest still applies.
 * @param {Lab} lab
 * @param {Params} params Settings, and perhaps a lesson and its page, the ends and the step.
 * @param {MazeData} [maze]
 * @param {boolean} [isInText] Whether a link in the page's own text asks for it.
 * @returns The maze, before `params` moved its ends.
 */
export function openParams(lab, { lesson, page, ...given }, maze, isInText) {
  const works = features.flatMap(({ shared }) => (shared && shared.name in given ? shared : []));
  const params = Object.fromEntries(
    Object.entries(given).filter(([name]) => works.every((work) => work.name !== name)),
  );
  const named = (/** @type {string | undefined} */ page) =>
    resultOf(() => placeNamed(lesson === undefined ? undefined : lessonNamed(lesson), page));
  const { value: found, problem } = lesson === undefined && page === undefined ? {} : named(page);
  // A bad page number still leaves its lesson open.
  let place =
    found ??
    (lesson === undefined ? undefined : named(undefined).value) ??
    (maze ? undefined : defaultPlace());
  return lab.batch(() => {
    for (const { prepare } of features) if (place && prepare) place = prepare(lab, place);
    // A task is marked on its page's own maze and run. Only a choice does not depend on them.
    const task = place?.page.task;
    const isFixed = task !== undefined && !(isInText && task.kind === "choice");
    const opening = {
      place,
      maze: /** @type {MazeData} */ (maze && !isFixed ? maze : place?.maze),
      params: isFixed ? onlyDisplay(params) : params,
      seed: newSeed(),
      turnsPage: page !== undefined,
      problem,
    };
    lab.dispatch(load, opening);
    for (const { name, read } of works) lab.attempt(() => lab.dispatch(read, given[name]));
    return opening.maze;
  });
}

/** Until the reader has changed something, turning a page gives Undo nothing to bring back. @param {Workspace} workspace */
const isOnlyRead = (workspace) =>
  workspace.past.length + workspace.future.length === 0 && fitOf(workspace) === "exact";

/** The lab behind a task that was opened first. @param {string} seed @returns {Workspace} */
function defaultWorkspace(seed) {
  const place = defaultPlace();
  return { maze: place.maze, place, settings: { seed, ...defaults(place.page) }, past: [], future: [] };
}

/** @type {(state: State, opening: Opening) => State} */
function load(given, { place, maze: unmoved, params: { start, destination, step, ...asked }, ...opening }) {
  const page = place?.page;
  const usual = { seed: opening.seed, ...defaults(page) };
  const { settings, problem } = revised(usual, withExpectations(usual, asked), page);
  const { maze, problem: badEnd } = withEnds(unmoved, { start, destination, seed: settings.seed });

  let state = given.workspaces[given.current] ? activityOf(given).leave(release(given)) : given;
  const { task: _, ...workspaces } = state.workspaces;
  if (page?.task) workspaces.lab ??= defaultWorkspace(opening.seed);
  state = {
    ...state,
    workspaces,
    current: page?.task ? "task" : state.home,
    tool: undefined,
    breakpoints: 0,
    isSpeedChosen: "speed" in asked,
  };
  // A dialog that was left open must not bring another maze to a task.
  if (page?.task) state = closeDialog(state);
  const before = state.workspaces[state.current];
  if (before && !sameMaze(before.maze, maze) && !(opening.turnsPage && isOnlyRead(before)))
    state = remember(state, { ...snapshotOf(state), settings: before.settings });
  state = forgetSteps(setWorkspace(state, { maze, place, settings }));

  for (const { opened } of features) state = opened?.(state) ?? state;
  state = activityOf(state).enter(state, false);
  // A step's number means nothing on a maze that the activity has put in the place of this one.
  const ownStep = step && step !== "end" && workspaceOf(state).maze !== maze ? "0" : step;
  const stepped = goToNamed(goTo(state, pageStepOf(workspaceOf(state))), ownStep);
  return report(dismiss(stepped.state), opening.problem ?? problem ?? badEnd ?? stepped.problem);
}

/**
 * A damaged link gets a message, and whatever is sound in it still applies.
 * @param {Lab} lab @param {string} fragment
 * @param {boolean} [isInText] Whether it is a link in the text of the page that it names.
 * @returns {Params} Those of `HOST_NAMES` that the link switches on, for the element to take.
 */
export function openLink(lab, fragment, isInText) {
  const params = paramsOf(fragment);
  const { v, maze: _, ...given } = params;
  const { value: maze, problem: badMaze } = resultOf(() => mazeIn(params));
  const problem = attempt(() => checkVersion(v)) ?? badMaze;
  const entries = Object.entries(given);
  const unwanted = [...HOST_NAMES, ...(problem ? ["start", "destination", "step"] : [])];
  const wanted = Object.fromEntries(entries.filter(([name]) => !unwanted.includes(name)));
  lab.batch(() => {
    openParams(lab, wanted, problem ? undefined : maze, isInText);
    lab.dispatch(report, problem);
  });
  // `readonly` and `readonly=1` both switch it on.
  return Object.fromEntries(
    entries.filter(([name, text]) => HOST_NAMES.includes(name) && !["0", "false"].includes(text)),
  );
}
