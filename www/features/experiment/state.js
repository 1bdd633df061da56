// An experiment's results. They stay for as long as they fit the maze and the settings.

import { rulesOfParams, runSettingsOf } from "../../engine/catalog.js";
import { digestOf } from "../../engine/cells.js";
import { MazeError } from "../../engine/errors.js";
import { runExperiment } from "../../engine/jobs.js";
import { field } from "../../store/state.js";
import { mazeOf, settingsOf, workspaceOf } from "../../store/workspace.js";

/** @import { Plan } from "../../engine/jobs.js" */
/** @import { Report } from "../../engine/types.js" */
/** @import { Job, State } from "../../store/types.js" */

/**
 * @typedef {object} Study
 * @property {string} subject All that its results depend on.
 * @property {boolean} isRunning
 * @property {Int32Array} scores A number for each run so far. The rest follows from them.
 * @property {Report} [report]
 * @property {Int32Array} [heat]
 * @property {number} [fewest]
 * @property {{ secondsLeft: number, isLowerBound: boolean }} [estimate] Until one run has ended, the time can only be longer.
 */

/** On a larger maze an experiment can take minutes, so it waits to be asked. */
const AUTOMATIC_CELLS = 2500;
/** Runs are timed for this long before the rest is estimated. */
const TIMING_MS = 250;
/** The page draws between two slices of work, so a wait is longer than the work in it. */
const WAIT_PER_WORK = 1.5;

export const experimentField = field("experiment", {
  /** The latest of each kind. */
  studies: /** @type {Record<string, Study>} */ ({}),
});

/** @param {State} state */
export const variesStart = (state) => settingsOf(state).experiment === "starts";

/** @param {State} state @returns {Study} */
export function studyOf(state) {
  const { maze, settings } = workspaceOf(state);
  const run = runSettingsOf(settings);
  // What the experiment varies is left out.
  const fixed = variesStart(state) ? [run] : [{ ...run, seed: undefined }, maze.start, settings.runs];
  const subject = JSON.stringify([digestOf(maze), maze.destination, ...fixed]);
  const study = experimentField.of(state).studies[settings.experiment];
  const isRunning = maze.tiles.length <= AUTOMATIC_CELLS;
  return study?.subject === subject ? study : { subject, isRunning, scores: new Int32Array() };
}

/** @type {(state: State, changes: Partial<Study>) => State} */
function setStudy(state, changes) {
  const { studies } = experimentField.of(state);
  return experimentField.set(state, {
    studies: { ...studies, [settingsOf(state).experiment]: { ...studyOf(state), ...changes } },
  });
}

/** @param {Study} study */
export const isUnfinished = ({ report }) =>
  report !== undefined && report.done > 0 && report.done < report.total;

/** One that was cancelled goes on, and one that has ended begins again. @type {(state: State) => State} */
export function startStudy(state) {
  const blank = { scores: new Int32Array(), report: undefined, heat: undefined };
  return setStudy(state, { isRunning: true, ...(!isUnfinished(studyOf(state)) && blank) });
}

/** @type {(state: State) => State} */
export const cancelStudy = (state) => setStudy(state, { isRunning: false });

/** @param {State} state @returns {Plan} */
export const planOf = (state) => ({
  maze: mazeOf(state),
  settings: runSettingsOf(settingsOf(state)),
  design: variesStart(state) ? "everyStart" : { manyRuns: Number(settingsOf(state).runs) },
  scores: studyOf(state).scores,
});

/** Makes the runs, or before the start only times the first few. @type {Job["run"]} */
function* makeRuns({ state, dispatch }, isTimeUp) {
  const [{ isRunning }, plan] = [studyOf(state), planOf(state)];
  const isTrial = !isRunning && plan.scores.length === 0;
  // Then only the first is made.
  const areRunsAlike = !variesStart(state) && !rulesOfParams(settingsOf(state)).hasChance;
  if (plan.scores.length === 0) yield;
  let [workMs, began] = [0, performance.now()];
  for (const results of runExperiment(plan, isTimeUp)) {
    workMs += performance.now() - began;
    const { done, total } = results.report;
    const [made, left] = [done - plan.scores.length, areRunsAlike ? Number(done === 0) : total - done];
    const secondsLeft = (WAIT_PER_WORK * workMs * left) / Math.max(1, made) / 1000;
    const isTimed = workMs > TIMING_MS || done === total;
    const estimate = isTimed ? { estimate: { secondsLeft, isLowerBound: made === 0 } } : {};
    dispatch(
      setStudy,
      isTrial ? estimate : { ...results, ...estimate, isRunning: isRunning && done < total },
    );
    yield;
    began = performance.now();
  }
}

/** @type {Job} */
export const experimentJob = {
  inputs(state) {
    if (state.stroke) return undefined;
    const { isRunning, scores, report, estimate } = studyOf(state);
    const lacksFigures = scores.length > 0 ? !report : !estimate;
    return isRunning || lacksFigures ? [workspaceOf(state), isRunning] : undefined;
  },
  *run(lab, isTimeUp) {
    try {
      yield* makeRuns(lab, isTimeUp);
    } catch (error) {
      // A run that cannot start has its error on the timeline.
      if (!(error instanceof MazeError)) throw error;
    }
  },
};

/** @param {State} state */
export const saveStudies = (state) =>
  Object.entries(experimentField.of(state).studies).map(([kind, { subject, isRunning, scores }]) => ({
    kind,
    subject,
    isRunning,
    scores: [...scores],
  }));

/** @type {(state: State, saved: ReturnType<typeof saveStudies>) => State} */
export function restoreStudies(state, saved) {
  const studies = saved.map(({ kind, scores, ...study }) => [
    kind,
    { ...study, scores: Int32Array.from(scores) },
  ]);
  return experimentField.set(state, { studies: Object.fromEntries(studies) });
}
