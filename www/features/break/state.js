// Break it works on the student's own maze. Where it needs another, that is in the workspace "challenge",
// which no other tab shows.

import { identityOf, sameMaze } from "../../engine/cells.js";
import { setMaze } from "../../store/editing.js";
import { defaultPlace } from "../../store/lessons.js";
import { restoreMaze, saveMaze } from "../../store/saving.js";
import { emit, field } from "../../store/state.js";
import {
  hasLessonMaze,
  mazeOf,
  remember,
  settingsOf,
  setWorkspace,
  showWorkspace,
  workspaceOf,
} from "../../store/workspace.js";
import { challengeVerdict } from "./challenge.js";

/** @import { Activity, State, WorkspaceName } from "../../store/types.js" */

export const breakField = field("break", {
  /** If the last visit ended in the challenge's workspace, the identity that the student's own maze had. */
  leftWith: /** @type {string | undefined} */ (undefined),
});

/** It meets no challenge. */
const freshMaze = () => defaultPlace().maze;

/** Shows the challenge's workspace, with a fresh maze. @type {(state: State, isUndoable?: boolean) => State} */
export function startAgain(state, isUndoable = true) {
  const [maze, { current }] = [freshMaze(), state];
  if (sameMaze(maze, mazeOf(state))) return state;
  const made = state.workspaces.challenge
    ? state
    : setWorkspace(state, { maze, settings: settingsOf(state) }, "challenge");
  const fresh = setMaze(showWorkspace(made, "challenge"), maze);
  return current !== "challenge" && isUndoable ? remember(fresh, { workspace: current }) : fresh;
}

/** @type {(state: State) => State} */
export const showOwnMaze = (state) => remember(showWorkspace(state, state.home), { workspace: "challenge" });

/** A lesson's maze that has no route, or meets the goal already, leaves the student nothing to do. @type {(state: State) => State} */
function replaceUnfitMaze(state) {
  const { value: verdict } = challengeVerdict(state);
  const isUnfit = verdict?.correct || verdict?.state === "no-route";
  return isUnfit && hasLessonMaze(workspaceOf(state)) ? startAgain(state, false) : state;
}

/** Goes back to the challenge's maze. If the student has another of their own by now, that is left to Undo. @type {(state: State) => State} */
function enter(state) {
  const [{ leftWith }, { challenge }] = [breakField.of(state), state.workspaces];
  if (!challenge || leftWith === undefined) return replaceUnfitMaze(state);
  if (leftWith === identityOf(mazeOf(state))) return showWorkspace(state, "challenge");
  const hasWork = !sameMaze(challenge.maze, freshMaze());
  return replaceUnfitMaze(hasWork ? remember(state, { workspace: "challenge" }) : state);
}

/** In another tab, Undo must never lead to the challenge's maze. @type {(state: State) => State} */
function leave(given) {
  const isInChallenge = given.current === "challenge";
  let state = isInChallenge ? showWorkspace(given, given.home) : given;
  for (const name of /** @type {WorkspaceName[]} */ (Object.keys(state.workspaces))) {
    const { past, future } = workspaceOf(state, name);
    const [pastEdits, futureEdits] = [past, future].map((all) =>
      all.filter((snapshot) => "maze" in snapshot),
    );
    state = setWorkspace(state, { past: pastEdits, future: futureEdits }, name);
  }
  return breakField.set(state, { leftWith: isInChallenge ? identityOf(mazeOf(state)) : undefined });
}

/** After a link or a lesson, the next visit begins on the student's maze, whatever that is. @type {(state: State) => State} */
export const forgetLeaving = (state) =>
  state.home === "lab" ? breakField.set(state, { leftWith: breakField.of(state).leftWith && "" }) : state;

/** @type {Partial<Activity>} */
export const breaking = {
  enter,
  leave,
  changed: (state, _, before) =>
    before.challenge === settingsOf(state).challenge ? state : replaceUnfitMaze(state),
  edited(state, before) {
    // Only an edit that turns an unsolved maze into a solved one is the student's work.
    if (!challengeVerdict(state).value?.correct || challengeVerdict(state, before).value?.correct)
      return state;
    const { challenge } = settingsOf(state);
    return emit(state, "maze-score", { exercise: "break", challenge, score: 1, total: 1 });
  },
};

/** @param {State} state */
export function saveChallenge(state) {
  const { challenge } = state.workspaces;
  const isOnShow = state.current === "challenge" && state.home === "lab";
  return { maze: challenge && saveMaze(challenge.maze), isOnShow, ...breakField.of(state) };
}

/** @type {(state: State, saved: ReturnType<typeof saveChallenge>) => State} */
export function restoreChallenge(state, { maze, isOnShow = false, leftWith }) {
  if (!maze) return state;
  const challenge = { maze: restoreMaze(maze), settings: settingsOf(state), past: [], future: [] };
  const next = breakField.set(setWorkspace(state, challenge, "challenge"), { leftWith });
  // Opening the link may have chosen the other of the two.
  return isOnShow === (state.current === "challenge")
    ? next
    : showWorkspace(next, isOnShow ? "challenge" : "lab");
}
