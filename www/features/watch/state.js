// The gaps that a lesson leaves in the pseudocode, and the transcript that two dialogs show.

import { algorithmNamed } from "../../engine/catalog.js";
import { outputOf, transcribe } from "../../engine/jobs.js";
import { closeDialog, field, openDialog } from "../../store/state.js";
import { workspaceOf } from "../../store/workspace.js";

/** @import { Activity, Job, State } from "../../store/types.js" */

export const watchField = field("watch", { gapsRevealed: false });
export const transcriptField = field("transcript", { text: "", isDone: false });

/** The lines that the lesson's page hides, while its algorithm runs. @param {State} state */
export function gapsOf(state) {
  const { place, settings } = workspaceOf(state);
  return place?.page.settings.algorithm === settings.algorithm ? place.page.gaps : undefined;
}

/** @type {Partial<Activity>} */
export const watching = {
  hasTimeline: () => true,
  gapAt: (state, line) => (watchField.of(state).gapsRevealed ? undefined : gapsOf(state)?.[line]),
};

/** @type {(state: State) => State} */
export const showAnswers = (state) => openDialog(watchField.set(state, { gapsRevealed: true }), "answers");

/** The answers belong to the lesson that has just gone. @type {(state: State) => State} */
export const hideAnswers = (state) =>
  watchField.set(state.dialog?.name === "answers" ? closeDialog(state) : state, { gapsRevealed: false });

/** In cells and moves. */
const SHORT_TRANSCRIPT = 20_000;

/** @type {Job} */
export const transcriptJob = {
  inputs: ({ dialog }) =>
    dialog?.name === "transcript" || dialog?.name === "answers" ? [dialog] : undefined,
  *run({ dispatch, timeline }, isTimeUp) {
    const { track } = timeline.now;
    dispatch(transcriptField.set, transcriptField.initial);
    if (!track) return;
    // A long one waits for the next frame, since opening the dialog fills this one.
    if (track.maze.tiles.length + track.result.moves > SHORT_TRANSCRIPT) yield;
    const { maze, source } = track;
    const texts = algorithmNamed(source.settings.algorithm).isCore
      ? transcribe(maze, track.result, isTimeUp)
      : outputOf(maze, source.settings, isTimeUp);
    for (const transcript of texts) {
      dispatch(transcriptField.set, transcript);
      if (!transcript.isDone) yield;
    }
  },
};
