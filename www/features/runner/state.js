// The student's program, its last run, and the actions on them.

import { languageOf } from "../../engine/catalog.js";
import { memo } from "../../engine/memo.js";
import { change } from "../../store/change.js";
import { modeOf } from "../../store/settings.js";
import { field } from "../../store/state.js";
import { goTo, isOnTask, placeOf, settingsOf } from "../../store/workspace.js";
import { hasLocks, NO_PROGRAM, programOfPage } from "./program.js";

/** @import { Replay, TestReport } from "../../engine/replay.js" */
/** @import { Cell, MazeData, MazeError, Params, ProgramData } from "../../engine/types.js" */
/** @import { State } from "../../store/types.js" */
/** @import { Program } from "./program.js" */

/** @typedef {{ phase: "loading" | "starting" | "running" | "reading" | "testing", done: number }} Progress `done` is a share of the packs, or a count of steps or of mazes. */

/** @typedef {{ maze: MazeData, seed: number, isReadOnly?: boolean }} TaskTerms The maze that a task's program must hold, and the seed of the others. */

/**
 * @typedef {object} Tested
 * @property {TestReport} report It has sentences once the test is over.
 * @property {Replay} own The run on the program's own maze.
 * @property {Replay} [other] The run on the maze that the report shows.
 */

const MOST_EARLIER = 20;

export const sourceField = field("source", {
  program: NO_PROGRAM,
  /** Those that others have taken the place of, from the latest. */
  earlier: /** @type {Program[]} */ ([]),
  /** Until the student chooses a language, it follows the source. */
  isLanguageChosen: false,
});

/** While a task's page is open, its program takes the place of the student's own. */
export const taskProgramField = field("taskProgram", {
  terms: /** @type {TaskTerms | undefined} */ (undefined),
  program: NO_PROGRAM,
});

export const runField = field("run", {
  /** The program as it was run. */
  ran: /** @type {Program | undefined} */ (undefined),
  replay: /** @type {Replay | undefined} */ (undefined),
  /** The test that followed that run. Either of its replays may be the one on show. */
  tested: /** @type {Tested | undefined} */ (undefined),
  /** Why the last Run could not begin. */
  problem: /** @type {MazeError | undefined} */ (undefined),
  /** The end that the next click on the board sets. */
  placing: /** @type {"start" | "destination" | undefined} */ (undefined),
  /** The line that the editor was last asked to scroll to. It is a new object each time. */
  shownLine: /** @type {{ line: number } | undefined} */ (undefined),
  /** The cell whose lines are listed. */
  cell: /** @type {Cell | undefined} */ (undefined),
});

/** The pace that the other tabs had, while a run has opened a line at a time. */
export const paceField = field("pace", { before: /** @type {Params | undefined} */ (undefined) });

/** It is apart from the run, so that it renders only the views that show it. */
export const progressField = field("progress", { progress: /** @type {Progress | undefined} */ (undefined) });

/** @param {State} state */
export const termsOf = (state) => taskProgramField.of(state).terms;

/** @param {State} state */
const holderOf = (state) => (termsOf(state) ? taskProgramField : sourceField);

/** @param {State} state */
export const programOf = (state) => holderOf(state).of(state).program;

/** It stays the same while the student types, and changes when another program is opened. @param {State} state */
export const openingOf = (state) => termsOf(state) ?? sourceField.of(state).earlier;

/** @type {(state: State, terms?: TaskTerms, program?: Program) => State} */
export const setTaskProgram = (state, terms, program = NO_PROGRAM) =>
  runField.set(taskProgramField.set(state, { terms, program }), runField.initial);

/** The maze that a test has found, while it is on the board. @param {State} state */
export function shownByTest(state) {
  const { replay, tested } = runField.of(state);
  return replay === tested?.other ? tested?.report.shown : undefined;
}

/** Puts one of a test's two runs on the board. @type {(state: State, replay: Replay) => State} */
export const showTestedRun = (state, replay) =>
  goTo(runField.set(state, { replay, cell: undefined, placing: undefined }), undefined);

/** Nothing while the editor is empty, or another tab is open. @param {State} state */
export const programOnShow = (state) =>
  modeOf(settingsOf(state)) === "program" && programOf(state).source ? programOf(state) : undefined;

/** Whether the lines of the last run are still those of the editor. @param {State} state */
export const isRunCurrent = (state) => runField.of(state).ran?.source === programOf(state).source;

/** @type {(state: State, changes: Partial<Program>) => State} */
export const editProgram = (state, changes) =>
  holderOf(state).set(state, { program: { ...programOf(state), ...changes } });

/** @type {(state: State, parts: string[]) => State} */
export const editParts = (state, parts) =>
  termsOf(state)?.isReadOnly ? state : editProgram(state, { parts, source: parts.join("") });

/** @type {(state: State, source: string) => State} */
export function editSource(state, source) {
  const { program, isLanguageChosen } = sourceField.of(state);
  if (programOf(state).parts) return hasLocks(programOf(state)) ? state : editParts(state, ["", source, ""]);
  return editProgram(state, {
    source,
    language: (!isLanguageChosen && languageOf(source)) || program.language,
  });
}

/** @type {(state: State, language: Program["language"]) => State} */
export const chooseLanguage = (state, language) =>
  sourceField.set(editProgram(state, { language }), { isLanguageChosen: true });

/** @type {(state: State, program: Program, earlier: Program[]) => State} */
function showProgram(state, program, earlier) {
  const others = earlier.filter(({ source }) => source.trim() !== "" && source !== program.source);
  const next = sourceField.set(state, {
    program,
    earlier: others.slice(0, MOST_EARLIER),
    isLanguageChosen: true,
  });
  return termsOf(state) ? next : runField.set(next, runField.initial);
}

/** The program that was there can be brought back. @type {(state: State, program: Program) => State} */
export const replaceProgram = (state, program) =>
  showProgram(state, program, [sourceField.of(state).program, ...sourceField.of(state).earlier]);

/** That of the lesson's page that is open, as the page gives it. @param {State} state */
export function pageProgramOf(state) {
  const { program } = placeOf(state)?.page ?? {};
  return program && !isOnTask(state) ? givenBy(program) : undefined;
}

const givenBy = memo((/** @type {ProgramData} */ data) => programOfPage(data));

/** Whether the editor has that program, or what the student has made of it. @param {State} state */
export function hasPageProgram(state) {
  const given = pageProgramOf(state);
  return given !== undefined && given.origin === programOf(state).origin;
}

/** A student who comes back to a page goes on with what they had made of its program. @type {(state: State) => State} */
export function openPageProgram(state) {
  const [given, { program, earlier }] = [pageProgramOf(state), sourceField.of(state)];
  if (!given || given.origin === program.origin) return state;
  return replaceProgram(state, earlier.find(({ origin }) => origin === given.origin) ?? given);
}

/** Goes round the earlier programs, and so comes back to this one. @type {(state: State) => State} */
export function showEarlier(state) {
  const {
    program,
    earlier: [latest, ...rest],
  } = sourceField.of(state);
  return showProgram(state, latest, [...rest, program]);
}

/** Another program for the same input and files. @type {(state: State, source: string, name?: string) => State} */
export function replaceSource(state, source, name) {
  if (termsOf(state) || (hasPageProgram(state) && !hasLocks(programOf(state))))
    return editSource(state, source);
  const [{ language, input, files }, { isLanguageChosen }] = [programOf(state), sourceField.of(state)];
  const shown = languageOf(source, name) ?? language;
  // Much C++ looks just like C, so a student's word counts for more there.
  const keepsChoice = name === undefined && isLanguageChosen && language === "cpp" && shown !== "python";
  const next = replaceProgram(state, { language: keepsChoice ? language : shown, source, input, files });
  return sourceField.set(next, { isLanguageChosen: keepsChoice || name !== undefined });
}

/** @type {(state: State) => State} */
export const openRunner = (state) => change(state, { view: "program" });
