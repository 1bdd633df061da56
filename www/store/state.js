// The state of one element. It is plain data that is never changed in place: an action returns the next state.

/** @import { Cell, Cells, MazeData, MazeError, Params } from "../engine/types.js" */
/** @import { Workspace, WorkspaceName } from "./workspace.js" */

/** @typedef {"wall" | "mud" | "start" | "destination" | "pan"} Tool */

/**
 * Each feature adds its own fields to these.
 * @typedef {object} State
 * @property {{ [Name in WorkspaceName]?: Workspace }} workspaces
 * @property {WorkspaceName} current The workspace on show.
 * @property {"lab" | "trial"} home The workspace that a link or a lesson's page opens in.
 * @property {Record<string, Record<string, number | undefined>>} steps By workspace, and then by timeline. They are apart from the workspaces, so that a step renders only the views that show it.
 * @property {boolean} isAtEnd What the timeline last reported of the step on show.
 * @property {boolean} isPlaying
 * @property {boolean} isSpeedChosen Whether the user, a link or an attribute has named the speed.
 * @property {number} breakpoints Bit n stops play at line n.
 * @property {{ cell?: Cell, route?: { place: number, cells?: Cells } } | undefined} highlight What the user has singled out at this step.
 * @property {Tool | undefined} tool Until one is chosen, a finger that moves on the board means to scroll.
 * @property {{ before: MazeData, end?: "start" | "destination", tile: number, step: number } | undefined} stroke
 * @property {Params} attributes Those of `HOST_NAMES` that the element has.
 * @property {boolean} isPresenting
 * @property {{ name: string, number: number } | undefined} dialog The number tells one opening from the next.
 * @property {MazeError | undefined} problem The last input that was refused.
 * @property {{ name: string, detail: unknown }[]} events Those that the element has yet to fire.
 */

/**
 * A feature's own part of the state.
 * @template {object} Value
 * @param {string} name @param {Value} initial
 */
export const field = (name, initial) => ({
  name,
  initial,
  /** @type {(state: State) => Value} */
  of: (state) => Reflect.get(state, name),
  /** @type {(state: State, changes: Partial<Value>) => State} */
  set: (state, changes) => ({ ...state, [name]: { ...Reflect.get(state, name), ...changes } }),
});

/** @type {(state: State, changes: Partial<State>) => State} */
export const set = (state, changes) => ({ ...state, ...changes });

/** Has the element fire one of its events. @type {(state: State, name: string, detail: unknown) => State} */
export const emit = (state, name, detail) => ({ ...state, events: [...state.events, { name, detail }] });

/** Tells the user and the page around the lab of an error, if there is one. @type {(state: State, problem: MazeError | undefined) => State} */
export const report = (state, problem) =>
  problem ? emit({ ...state, problem }, "maze-error", problem) : state;

/** @type {(state: State) => State} */
export const dismiss = (state) => ({ ...state, problem: undefined });

/** @type {(state: State, name: string) => State} */
export const openDialog = (state, name) => ({
  ...state,
  dialog: { name, number: (state.dialog?.number ?? 0) + 1 },
});

/** @type {(state: State) => State} */
export const closeDialog = (state) => ({ ...state, dialog: undefined });
