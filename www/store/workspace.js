// A workspace is a maze with its settings, its steps and its undo. None is ever lent to another's use.

import { runSettingsOf } from "../engine/catalog.js";
import { identityOf, sameMaze } from "../engine/cells.js";
import { activityOf } from "./features.js";
import { navigationOf, panelsOf } from "./settings.js";

/** @import { Cell, MazeData, Params } from "../engine/types.js" */
/** @import { Place } from "./lessons.js" */
/** @import { State } from "./state.js" */

/** @typedef {"lab" | "challenge" | "sample" | "task" | "trial"} WorkspaceName */

/**
 * @typedef {object} Workspace
 * @property {MazeData} maze
 * @property {Params} settings
 * @property {Place} [place] The lesson's page that the maze came from.
 * @property {string} [activity] If it is given, it takes the place of every tab.
 * @property {Snapshot[]} past
 * @property {Snapshot[]} future
 */

/**
 * A step of undo. It has the settings only if a lesson or a link replaced them. One that names a workspace
 * changes nothing, and only puts that one on show.
 * @typedef {{ maze: MazeData, place?: Place, step: number, settings?: Params } | { workspace: WorkspaceName }} Snapshot
 */

const UNDO_BYTES = 64 << 20;

/** @type {(state: State, name?: WorkspaceName) => Workspace} */
export const workspaceOf = (state, name = state.current) => /** @type {Workspace} */ (state.workspaces[name]);
/** @param {State} state */
export const mazeOf = (state) => workspaceOf(state).maze;
/** @param {State} state */
export const settingsOf = (state) => workspaceOf(state).settings;
/** @param {State} state */
export const placeOf = (state) => workspaceOf(state).place;
/** The number of the first row and column. @param {State} state */
export const baseOf = (state) => Number(activityOf(state).settings(state).base);
/** @param {State} state */
export const isOnTask = (state) => state.current === "task";
/** @param {State} state */
export const hasTimeline = (state) => activityOf(state).hasTimeline(state);
/** The letter of the gap that hides a line of pseudocode, if any. @param {State} state */
export const gapsIn = (state) => (/** @type {number} */ line) => activityOf(state).gapAt(state, line);
/** @param {State} state @param {string} panel One of `PANELS`. */
export const shows = (state, panel) => panelsOf(state.attributes).includes(panel);

/** A short text that is the same just when the maze and the run are. @param {State} state */
export const runIdentityOf = (state) =>
  JSON.stringify([identityOf(mazeOf(state)), runSettingsOf(settingsOf(state))]);

/** Whether the board has a lesson's maze, unedited. @param {Workspace} workspace */
export const hasLessonMaze = ({ maze, place }) => place !== undefined && sameMaze(maze, place.maze);

/** Whether the element's attributes let the reader change the maze. @param {State} state */
export function hasTools(state) {
  const { controls, readonly } = state.attributes;
  const isPlayer = controls === "player" || controls === "none";
  return readonly === undefined && (!isPlayer || activityOf(state).needsTools);
}

/** With no tools on show, a click that is meant to give focus or to point must not draw a wall. @param {State} state */
export const isEditable = (state) => (activityOf(state).canEdit ?? hasTools)(state) && !state.isPresenting;

/** @type {(state: State, changes: Partial<Workspace>, name?: WorkspaceName) => State} */
export function setWorkspace(state, changes, name = state.current) {
  const before = state.workspaces[name];
  const workspace = /** @type {Workspace} */ ({ past: [], future: [], ...before, ...changes });
  const keepsAlgorithm =
    name !== state.current || workspace.settings.algorithm === before?.settings.algorithm;
  return {
    ...state,
    workspaces: { ...state.workspaces, [name]: workspace },
    breakpoints: keepsAlgorithm ? state.breakpoints : 0,
  };
}

/** @type {(state: State, changes: Params) => State} */
export const setSettings = (state, changes) =>
  setWorkspace(state, { settings: { ...settingsOf(state), ...changes } });

/** Puts another workspace on show, in the same tab. @type {(state: State, name: WorkspaceName) => State} */
export const showWorkspace = (state, name) =>
  pause({ ...setWorkspace(state, { settings: settingsOf(state) }, name), current: name });

/** The step that the open activity was sent to. @param {State} state */
export function stepOf(state) {
  const activity = activityOf(state);
  return state.steps[state.current]?.[activity.timeline(state)] ?? activity.firstStep(state);
}

/** The step to come back to. The end stays the end, even of another run. @param {State} state */
export const bookmarkOf = (state) => (state.isAtEnd ? Infinity : stepOf(state));

/** @type {(state: State) => State} */
export const pause = (state) => ({ ...state, isPlaying: false, highlight: undefined });

/** Pauses at a step, or with none at the activity's first. @type {(state: State, step: number | undefined) => State} */
export function goTo(state, step) {
  const steps = { ...state.steps[state.current], [activityOf(state).timeline(state)]: step };
  return { ...pause(state), isAtEnd: false, steps: { ...state.steps, [state.current]: steps } };
}

/** Singles a cell out on the board, until the next step. @type {(state: State, cell: Cell | undefined) => State} */
export const pointAt = (state, cell) => ({ ...state, highlight: { ...state.highlight, cell } });

/** @type {(state: State, line: number) => State} */
export const toggleBreakpoint = (state, line) => ({ ...state, breakpoints: state.breakpoints ^ (1 << line) });

/** For a maze or a run that has changed. @type {(state: State) => State} */
export const forgetSteps = (state) => ({ ...pause(state), steps: { ...state.steps, [state.current]: {} } });

/** Puts a maze on the board, with its run at this step. @type {(state: State, changes: Partial<Workspace>, step: number) => State} */
export function showMaze(state, changes, step) {
  const next = forgetSteps({ ...setWorkspace(state, changes), problem: undefined });
  const [before, after] = [state, next].map((one) => activityOf(one).timeline(one));
  return before === after ? goTo(next, step) : next;
}

/** @param {State} state */
export const snapshotOf = (state) => ({
  maze: mazeOf(state),
  place: placeOf(state),
  step: bookmarkOf(state),
});

/** Makes the state before some change a step of undo. @type {(state: State, snapshot?: Snapshot) => State} */
export function remember(state, snapshot = snapshotOf(state)) {
  const { maze, past } = workspaceOf(state);
  const most = Math.floor(UNDO_BYTES / ("maze" in snapshot ? snapshot.maze : maze).tiles.length);
  return setWorkspace(state, { past: [...past, snapshot].slice(-most), future: [] });
}

/** @type {(state: State) => State} */
export const forgetUndo = (state) => setWorkspace(state, { past: [], future: [] });

/** Puts a snapshot back. It leaves the user in their tab, and at their pace. @type {(state: State, snapshot: Snapshot) => State} */
function showSnapshot(state, snapshot) {
  if ("workspace" in snapshot) return showWorkspace(state, snapshot.workspace);
  const { maze, place, step, settings = settingsOf(state) } = snapshot;
  const kept = navigationOf(settingsOf(state));
  return showMaze(state, { maze, place, settings: { ...settings, ...kept } }, step);
}

/** Undo or Redo. @type {(state: State, from: "past" | "future") => State} */
export function travel(state, from) {
  const [snapshots, to] = [workspaceOf(state)[from], from === "past" ? "future" : "past"];
  const snapshot = snapshots.at(-1);
  if (!snapshot) return state;
  const wayBack =
    "workspace" in snapshot
      ? { workspace: state.current }
      : { ...snapshotOf(state), settings: snapshot.settings && settingsOf(state) };
  const next = showSnapshot(setWorkspace(state, { [from]: snapshots.slice(0, -1) }), snapshot);
  return setWorkspace(next, { [to]: [...workspaceOf(next)[/** @type {typeof from} */ (to)], wayBack] });
}
