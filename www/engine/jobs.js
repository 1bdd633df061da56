// Work that may take long. Each is a generator that yields when its time is up, and frees its memory when
// it ends or is dropped.

import { checkLength } from "./mazes.js";
import { STEPS_PER_LOOK_AT_THE_CLOCK } from "./slices.js";
import { call } from "./wasm.js";

/** @import { Checking, Output, Transcript } from "#generated/maze_lab.js" */
/** @import { Cell, Check, Design, Expectations, MazeData, RunSettings } from "./types.js" */

/** @typedef {{ algorithm: string, outcome: string, start: Cell, destination: Cell, path: ArrayLike<number> }} Printable */

const never = () => false;

/** @param {MazeData} maze @param {string} text @param {Expectations} expectations */
export function beginCheck(maze, text, expectations) {
  checkLength(text.length);
  return call((wasm) => new wasm.Checking(maze, text, expectations));
}

/** Throws if the text holds too much. @param {Checking} checking @returns {Generator<undefined, Check>} */
export function* finishCheck(checking, isTimeUp = never) {
  try {
    while (true) {
      const result = call(() => checking.advance());
      if (result) return result;
      if (isTimeUp()) yield;
    }
  } finally {
    checking.free();
  }
}

/** The classic programs' printout of a result. @param {MazeData} maze @param {Printable} result */
export function transcribe(maze, { algorithm, outcome, start, destination, path }, isTimeUp = never) {
  const printed = { algorithm, outcome, start, destination, path: new Uint32Array(path) };
  return joinPieces((wasm) => new wasm.Transcript(maze, printed), isTimeUp);
}

/** What the program of any other run prints. @param {MazeData} maze @param {RunSettings} settings @param {() => boolean} isTimeUp */
export const outputOf = (maze, settings, isTimeUp) =>
  joinPieces((wasm) => new wasm.Output(maze, settings), isTimeUp);

/** Yields the text so far, and last all of it. @param {Parameters<typeof call<Output | Transcript>>[0]} begin @param {() => boolean} isTimeUp */
function* joinPieces(begin, isTimeUp) {
  const pieces = call(begin);
  let text = "";
  try {
    for (let piece = pieces.nextPiece(); piece !== undefined; piece = pieces.nextPiece()) {
      text += piece;
      if (isTimeUp()) yield { text, isDone: false };
    }
  } finally {
    pieces.free();
  }
  yield { text, isDone: true };
}

/** @typedef {{ maze: MazeData, settings: RunSettings, design: Design, scores: Int32Array }} Plan `scores` has a number for each run that was made before. */

/** @param {Plan} plan */
const beginExperiment = ({ maze, settings, design, scores }) =>
  call((wasm) => new wasm.Experiment(maze, settings, design, scores));

/** Yields the results so far: first of the runs that were made before, and last of all of them. @param {Plan} plan @param {() => boolean} isTimeUp */
export function* runExperiment(plan, isTimeUp) {
  const experiment = beginExperiment(plan);
  try {
    const variesStart = plan.design === "everyStart";
    // Each start has a shortest path of its own, so there is one only if the start is fixed.
    const fewest = variesStart ? undefined : experiment.fewestMoves();
    const results = () => ({
      fewest,
      scores: experiment.scores(),
      report: experiment.report(),
      /** Each cell's moves, or a negative code. */
      heat: variesStart ? experiment.heat() : undefined,
    });
    yield results();
    while (experiment.advance(STEPS_PER_LOOK_AT_THE_CLOCK)) if (isTimeUp()) yield results();
    yield results();
  } finally {
    experiment.free();
  }
}

/** @param {Plan} plan @param {number} base */
export function experimentCsv(plan, base) {
  const experiment = beginExperiment(plan);
  const csv = experiment.csv(base);
  experiment.free();
  return csv;
}
