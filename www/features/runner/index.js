// My program: a student's own C, C++ or Python, run in a sandbox and replayed on its own maze.

import { resultOf } from "../../engine/errors.js";
import { keepable } from "../../store/saving.js";
import { outputVerdictField, replaying } from "./activity.js";
import { InputDialog } from "./input.jsx";
import { CallsDialog, FindingsDialog, OutputDialog, VerdictDialog } from "./panels.jsx";
import { NO_PROGRAM, programFrom, programFromLink, programToLink } from "./program.js";
import {
  openPageProgram,
  openRunner,
  paceField,
  programOnShow,
  progressField,
  replaceProgram,
  runField,
  sourceField,
  taskProgramField,
} from "./state.js";
import { ClaimDialog, FamiliesDialog } from "./test.jsx";
import { EditAndRun, LanguageChoice, RunnerView } from "./view.jsx";

/** @import { Feature } from "../../store/types.js" */

export { replaying } from "./activity.js";
export {
  checkLimits,
  claimFrom,
  gapsIn,
  hasLocks,
  NO_PROGRAM,
  programFrom,
  programFromHost,
  programOfPage,
} from "./program.js";
export { runProgram, stopProgram, testProgram } from "./running.js";
export { testUnseen, textsOf, untested } from "./sessions.js";
export {
  isRunCurrent,
  openRunner,
  programOf,
  programOnShow,
  replaceProgram,
  runField,
  setTaskProgram,
} from "./state.js";
export { ClaimFields } from "./test.jsx";
export { RunnerView } from "./view.jsx";
export { inWords, resultOfRun, resultOfTest } from "./words.js";

/** @typedef {import("./program.js").Claim} Claim */
/** @typedef {import("./program.js").Program} Program */

/** @param {string} json */
const storedProgram = (json) => resultOf(() => programFrom(JSON.parse(json))).value ?? [];

/** @type {Feature} */
export const runner = {
  name: "runner",
  fields: [sourceField, taskProgramField, runField, progressField, paceField, outputVerdictField],
  activities: { program: { ...replaying, View: RunnerView } },
  dialogs: {
    input: InputDialog,
    "so-far": OutputDialog,
    calls: CallsDialog,
    findings: FindingsDialog,
    verdict: VerdictDialog,
    claim: ClaimDialog,
    families: FamiliesDialog,
  },
  opened: openPageProgram,
  slots: { listing: EditAndRun, language: LanguageChoice },
  shared: {
    name: "program",
    write(state) {
      const program = programOnShow(state);
      return program && programToLink(program);
    },
    read: (state, text) => openRunner(replaceProgram(state, programFromLink(text))),
  },
  save(state) {
    const { program, earlier, isLanguageChosen } = sourceField.of(state);
    const texts = [program, ...earlier].map((one) => JSON.stringify(one));
    // As many as fit are kept, from the latest.
    while (texts.length > 0 && !keepable(texts.join(""))) texts.pop();
    return { texts, isLanguageChosen };
  },
  restore(state, { texts, isLanguageChosen }) {
    const [program = NO_PROGRAM, ...earlier] = texts.flatMap(storedProgram);
    return openPageProgram(sourceField.set(state, { program, earlier, isLanguageChosen }));
  },
};
