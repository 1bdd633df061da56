// The replay on the timeline and on the board, and the checker's verdict on what the program printed.

import { runSettingsOf } from "../../engine/catalog.js";
import { MazeError } from "../../engine/errors.js";
import { beginCheck, finishCheck } from "../../engine/jobs.js";
import { memo } from "../../engine/memo.js";
import { field } from "../../store/state.js";
import { setSettings, settingsOf } from "../../store/workspace.js";
import { receiveFiles } from "./files.js";
import { plainText } from "./program.js";
import { paceField, programOf, replaceSource, runField, shownByTest } from "./state.js";
import { knownMaze } from "./words.js";

/** @import { Replay, ReplayPicture } from "../../engine/replay.js" */
/** @import { Check, Params } from "../../engine/types.js" */
/** @import { Activity, Job, Moment, State } from "../../store/types.js" */

export const outputVerdictField = field("outputVerdict", {
  replay: /** @type {Replay | undefined} */ (undefined),
  result: /** @type {Check | undefined} */ (undefined),
});

/** @param {State} state */
export function verdictOf(state) {
  const [{ replay, result }, run] = [outputVerdictField.of(state), runField.of(state)];
  // The checker takes any route, so its word is not enough for a program that must print a shortest one.
  const isTooKind = result?.verdict === "right" && programOf(state).claim?.prints === "shortest";
  return replay === run.replay && !run.tested && !isTooKind ? result : undefined;
}

/** @type {Job} */
const judging = {
  inputs(state) {
    const { replay, tested } = runField.of(state);
    // A test has a verdict of its own.
    const isToJudge =
      !tested &&
      replay?.overview.ending === "finished" &&
      knownMaze(replay) &&
      /\S/.test(replay.overview.output);
    return isToJudge && outputVerdictField.of(state).replay !== replay ? [replay] : undefined;
  },
  *run({ state, dispatch }, isTimeUp) {
    const { replay } = runField.of(state);
    const maze = replay && knownMaze(replay);
    if (!maze) return;
    try {
      const result = yield* finishCheck(beginCheck(maze, replay.overview.output, []), isTimeUp);
      dispatch(outputVerdictField.set, { replay, result });
    } catch (problem) {
      if (!(problem instanceof MazeError)) throw problem;
      dispatch(outputVerdictField.set, { replay, result: undefined });
    }
  },
};

/** What the step on show holds. @param {Moment} moment */
export const replayMoment = ({ track }) =>
  track?.source.replay && /** @type {ReplayPicture} */ (track.picture).moment;

const sourceOf = memo((/** @type {Replay} */ replay) => ({
  // Every run on the timeline has settings. These make its counter speak of moves.
  settings: runSettingsOf({ algorithm: "backtracker", seed: "0" }),
  replay,
  marks: replay.overview.findings
    .filter(({ step }) => step > 0)
    .map(({ step }) => ({ index: step, kind: "wrong" })),
}));

/** Cells have the numbers that the program gives them. */
const fromZero = memo((/** @type {Params} */ settings) => ({ ...settings, base: "0" }));

/** @type {Partial<Activity>} */
export const replaying = {
  settings: (state) => fromZero(settingsOf(state)),
  hasTimeline: () => true,
  timeline: () => "program",
  countsCost: () => false,
  canEdit: () => false,
  leave: (state) => paceField.set(setSettings(state, paceField.of(state).before ?? {}), paceField.initial),
  sources(state) {
    const { replay } = runField.of(state);
    return replay?.overview.steps ? [sourceOf(replay)] : [];
  },
  // A run that went wrong opens where it did.
  firstStep: (state) =>
    shownByTest(state)?.step ?? (runField.of(state).replay?.overview.ending === "finished" ? 0 : Infinity),
  overlay(state, moment) {
    const [{ replay, cell }, shown] = [runField.of(state), replayMoment(moment)];
    if (!replay?.maze) return { frame: undefined, marks: undefined };
    const { start, destination } = replay.overview.board ?? {};
    return {
      ...{ maze: replay.maze, ends: { start, destination }, rawValues: undefined, reads: shown?.reads },
      ...(!shown?.cell && { frame: undefined }),
      rightRoute: shownByTest(state)?.route,
      pointed: state.highlight?.cell ?? cell,
    };
  },
  receive: ({ dispatch }, text) => dispatch(replaceSource, plainText(text)),
  receiveFiles,
  job: judging,
};
