// Judging an output as it changes, and playing it. The exercise and a lesson's task both build on this.

import { runSettingsOf } from "../../engine/catalog.js";
import { unpack } from "../../engine/cells.js";
import { MazeError } from "../../engine/errors.js";
import { finishCheck } from "../../engine/jobs.js";
import { sameItems } from "../../engine/memo.js";
import { awaitsEndOfStroke } from "../../store/editing.js";
import { activityOf } from "../../store/features.js";
import { field } from "../../store/state.js";
import { goTo, mazeOf } from "../../store/workspace.js";

/** @import { beginCheck } from "../../engine/jobs.js" */
/** @import { Check } from "../../engine/types.js" */
/** @import { Activity, State } from "../../store/types.js" */

/**
 * Where an output is kept, and what it is held to.
 * @typedef {object} Output
 * @property {(state: State) => string} textOf
 * @property {(state: State, text: string) => State} setText
 * @property {(state: State) => unknown} termsOf It is the same for as long as the text is judged in the same way.
 * @property {(state: State, text: string) => ReturnType<typeof beginCheck>} begin
 */

export const verdictField = field("verdict", {
  /** The maze, the text and the terms that were last judged. */
  inputs: /** @type {unknown[]} */ ([]),
  result: /** @type {Check | undefined} */ (undefined),
  /** Why the text is refused. */
  problem: /** @type {MazeError | undefined} */ (undefined),
  /** Whether a correct run is beside the program's. */
  showsBoth: false,
  /** How many whole texts have been pasted or dropped. */
  arrivals: 0,
});

/** @param {State} state @param {Output} output */
const inputsOf = (state, output) => [mazeOf(state), output.textOf(state), output.termsOf(state)];

/** @param {State} state @param {Output} output @returns {{ result?: Check, problem?: MazeError, isBusy?: boolean }} */
export function verdictOn(state, output) {
  const verdict = verdictField.of(state);
  if (sameItems(verdict.inputs, inputsOf(state, output))) return verdict;
  return { isBusy: /\S/.test(output.textOf(state)) };
}

/** @type {(state: State, output: Output, text: string) => State} */
export const setOutput = (state, output, text) =>
  verdictField.set(output.setText(state, text), { showsBoth: false });

/** Both runs open at the step where they part. @type {(state: State, showsBoth: boolean) => State} */
export const showBoth = (state, showsBoth) => goTo(verdictField.set(state, { showsBoth }), undefined);

/** The step that is printed at a place in the text, or the nearest one. @param {Check} result @param {number} place */
export function stepPrintedAt({ steps }, place) {
  const distance = (/** @type {number} */ step) =>
    Math.max(steps[2 * step] - place, place - steps[2 * step + 1], 0);
  let nearest = 0;
  for (let step = 1; step < steps.length / 2; step++) if (distance(step) < distance(nearest)) nearest = step;
  return nearest + 1;
}

/** The two cells at which the runs part, once the timeline has got there. @param {Check | undefined} result @param {number} index @param {number} side */
export function partingOf(result, index, side) {
  if (result?.wrongStep === undefined || index < result.wrongStep) return {};
  const { cells, at, correctCell } = result;
  const [wrong] = at === undefined || side > 0 ? [] : unpack(cells.subarray(2 * at, 2 * at + 2));
  return { wrong, correct: correctCell };
}

/** @type {(state: State, inputs: unknown[], result?: Check, problem?: MazeError) => State} */
function showVerdict(state, inputs, result, problem) {
  const before = verdictField.of(state);
  const showsBoth = before.showsBoth && result?.better !== undefined;
  const next = verdictField.set(state, { inputs, result, problem, showsBoth });
  // The first verdict after a reload goes on at the step that was saved.
  return before.inputs.length > 0 && result?.run ? goTo(next, undefined) : next;
}

/** Side 0 is the program's run, and side 1 the better one. @param {Output} output @returns {Partial<Activity>} */
export function checking(output) {
  const checkOf = (/** @type {State} */ state) => verdictOn(state, output).result;
  return {
    layout: (_, { tracks }) => (tracks.length > 1 ? "both" : undefined),
    hasTimeline: (state) => checkOf(state)?.run !== undefined,
    timeline: (state) => (checkOf(state)?.run ? "check" : "run"),
    firstStep(state) {
      const { run, wrongStep = Infinity } = checkOf(state) ?? {};
      return run ? wrongStep : 0;
    },
    sources(state) {
      const settings = runSettingsOf(activityOf(state).settings(state));
      const { run, better, wrongStep } = checkOf(state) ?? {};
      const marks = wrongStep === undefined || !run ? [] : [{ index: wrongStep, kind: "wrong" }];
      const beside = verdictField.of(state).showsBoth && better ? [{ settings, recording: better }] : [];
      return [{ settings, recording: run, marks }, ...beside];
    },
    overlay(state, { index }, side) {
      const result = checkOf(state);
      const ends = result && { start: result.start, destination: result.destination };
      return { ...partingOf(result, index, side), maze: { ...mazeOf(state), ...ends }, rawValues: undefined };
    },
    receive: ({ dispatch }, text) =>
      dispatch((state) =>
        verdictField.set(setOutput(state, output, text), { arrivals: verdictField.of(state).arrivals + 1 }),
      ),
    job: {
      inputs: (state) =>
        verdictOn(state, output).isBusy && !awaitsEndOfStroke(state) ? inputsOf(state, output) : undefined,
      *run({ state, dispatch }, isTimeUp) {
        const inputs = inputsOf(state, output);
        try {
          dispatch(
            showVerdict,
            inputs,
            yield* finishCheck(output.begin(state, output.textOf(state)), isTimeUp),
          );
        } catch (problem) {
          if (!(problem instanceof MazeError)) throw problem;
          dispatch(showVerdict, inputs, undefined, problem);
        }
      },
    },
  };
}
