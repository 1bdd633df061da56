// The pasted output in a link or an attribute, with the way that it is read.

import { mazeError, resultOf } from "../../engine/errors.js";
import { memo } from "../../engine/memo.js";
import { change } from "../../store/change.js";
import { packed, unpacked } from "../../store/packing.js";
import { modeOf } from "../../store/settings.js";
import { isOnTask, settingsOf } from "../../store/workspace.js";
import { setOutput } from "./checking.js";
import { ownOutput, programField } from "./state.js";

/** @import { Feature, State } from "../../store/types.js" */

/** Twice the longest text that the checker reads. */
const MOST_BYTES = 16 << 20;
const READING_NAMES = ["as", "axes", "base"];

/** A task's output is a student's answer, and is never shared. @param {State} state */
export const hasOutputOnShow = (state) =>
  modeOf(settingsOf(state)) === "check" && !isOnTask(state) && /\S/.test(ownOutput.textOf(state));

/** The first line says how the rest is read. Share asks several times, and an output can be megabytes long. */
const toLink = memo((/** @type {typeof programField.initial} */ { text, reading }) =>
  packed(`${new URLSearchParams(reading)}\n${text}`),
);

/** @type {(state: State, link: string) => State} */
function readOutput(state, link) {
  const { value: whole = "" } = resultOf(() => unpacked(link, MOST_BYTES));
  const end = whole.indexOf("\n");
  if (end < 0) throw mazeError("bad-link", "error.cut-output");
  const choices = [...new URLSearchParams(whole.slice(0, end))].filter(([name]) =>
    READING_NAMES.includes(name),
  );
  const inChecker = modeOf(settingsOf(state)) === "check" ? state : change(state, { exercise: "check" });
  const next = programField.set(inChecker, { reading: Object.fromEntries(choices) });
  return setOutput(next, ownOutput, whole.slice(end + 1));
}

/** @type {Feature["shared"]} */
export const sharedOutput = {
  name: "output",
  write: (state) => (hasOutputOnShow(state) ? toLink(programField.of(state)) : undefined),
  read: readOutput,
};
