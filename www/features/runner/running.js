// Run, Test and Stop: showing how far they have come, and putting a replay on the timeline.

import { MazeError, mazeError } from "../../engine/errors.js";
import { defaults, modeOf } from "../../store/settings.js";
import { dismiss, emit } from "../../store/state.js";
import { goTo, isOnTask, placeOf, setSettings, settingsOf } from "../../store/workspace.js";
import { replayOf, runsOf, test } from "./sessions.js";
import {
  editProgram,
  hasPageProgram,
  openingOf,
  paceField,
  programOf,
  progressField,
  runField,
  showTestedRun,
  termsOf,
} from "./state.js";
import { accountOf, inWords } from "./words.js";

/** @import { Replay, TestReport } from "../../engine/replay.js" */
/** @import { Lab, State } from "../../store/types.js" */
/** @import { Claim, Program } from "./program.js" */
/** @import { Runs } from "./sandbox.js" */
/** @import { Progress, Tested } from "./state.js" */

/** The run that is under way in each lab. @type {WeakMap<Lab, AbortController>} */
const underWay = new WeakMap();

/** @param {Lab} lab */
export const stopProgram = (lab) => underWay.get(lab)?.abort();

/** A run opens a line at a time, unless the student has chosen a pace. @type {(state: State, ran: Program, replay: Replay) => State} */
function showRun(state, ran, replay) {
  const fault = replay.overview.findings.find(({ ending }) => ending);
  const next = runField.set(state, {
    ...runField.initial,
    ran,
    replay,
    shownLine: fault && { line: fault.line },
  });
  const [settings, usual] = [settingsOf(state), defaults(placeOf(state)?.page)];
  if (termsOf(state)) return goTo(next, undefined);
  if (isOnTask(state) || modeOf(settings) !== "program") return next;
  const { unit, speed } = defaults(undefined);
  const hasOwnPace = settings.unit !== usual.unit || settings.speed !== usual.speed;
  const before = { unit: settings.unit, speed: settings.speed };
  return goTo(hasOwnPace ? next : setSettings(paceField.set(next, { before }), { unit, speed }), undefined);
}

/** @type {(state: State, tested: Tested) => State} */
function showTest(state, tested) {
  const next = runField.set(state, { tested });
  return tested.other ? showTestedRun(next, tested.other) : next;
}

/**
 * Runs the program on its own maze, and with a claim then tests it. It takes the place of a run that is under way.
 * @param {Lab} lab @param {Claim} [claim]
 * @returns {Promise<{ replay?: Replay, report?: TestReport, problem?: MazeError }>} None of them if it was stopped before its first step.
 */
export async function runProgram(lab, claim) {
  stopProgram(lab);
  const [control, program, opening] = [new AbortController(), programOf(lab.state), openingOf(lab.state)];
  const [{ signal }, seed, task] = [control, Number(settingsOf(lab.state).seed), termsOf(lab.state)];
  const maze = hasPageProgram(lab.state) ? placeOf(lab.state)?.maze : task?.maze;
  underWay.set(lab, control);
  const isLatest = () => underWay.get(lab) === control;
  const isWanted = () => isLatest() && openingOf(lab.state) === opening;
  /** @param {Progress} [progress] */
  const tell = (progress) => {
    if (isLatest()) lab.dispatch(progressField.set, { progress });
    if (!isWanted()) control.abort();
  };
  lab.timeline.pause();
  lab.dispatch((state) => dismiss(runField.set(state, { problem: undefined })));
  tell({ phase: "starting", done: 0 });
  /** @type {Runs | undefined} */
  let runs;
  try {
    if (!program.source.trim()) throw mazeError("empty", "error.no-program");
    runs = await runsOf(lab, program, seed, signal, (done) => tell({ phase: "loading", done }));
    tell({ phase: "starting", done: 0 });
    const recorded = await runs?.run({}, (done) => tell({ phase: "running", done }));
    if (!runs || !recorded || (recorded.interruption === "stop" && recorded.words.length === 0)) {
      if (isWanted()) lab.dispatch(runField.set, { problem: mazeError("stopped", "run.never-began") });
      return {};
    }
    // Reading a long trace takes a moment, so the page first shows that the run is over.
    tell({ phase: "reading", done: 0 });
    await new Promise((later) => setTimeout(later, recorded.words.length > 1e5 ? 30 : 0));
    const own = await replayOf(program, recorded, maze);
    if (isWanted()) lab.dispatch(showRun, program, own);
    if (!claim) {
      if (isWanted()) lab.announce((translator) => accountOf(translator, own));
      return { replay: own };
    }
    const tested = await test(runs, program, own, recorded, { seed, ...task, claim }, (report) => {
      tell({ phase: "testing", done: report.total });
      if (isWanted()) lab.dispatch(showTest, { report, own });
    });
    if (isWanted()) {
      lab.dispatch(showTest, tested);
      lab.announce((translator) => inWords(translator, tested.report));
    }
    return { replay: own, report: tested.report };
  } catch (problem) {
    if (!(problem instanceof MazeError)) throw problem;
    if (isWanted()) lab.dispatch((state) => emit(runField.set(state, { problem }), "maze-error", problem));
    return { problem };
  } finally {
    runs?.end();
    tell(undefined);
    // Nothing of it may report after this.
    if (isLatest()) underWay.delete(lab);
    control.abort();
  }
}

/** A task says what its program prints, whatever a caller does. @param {Lab} lab @param {Claim} claim */
export function testProgram(lab, claim) {
  if (!termsOf(lab.state)) lab.dispatch(editProgram, { claim });
  return runProgram(lab, programOf(lab.state).claim);
}

/** The student says something of the maze that the page could not tell, or told wrongly. @param {Lab} lab @param {Partial<Program>} told */
export function tellOfMaze({ state, dispatch }, told) {
  const replay = runField.of(state).replay?.told(told);
  dispatch((state) =>
    runField.set(dismiss(editProgram(state, told)), {
      replay,
      tested: undefined,
      placing: undefined,
      cell: undefined,
    }),
  );
}
