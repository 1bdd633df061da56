// Files that are opened or dropped: a source, an input, or data that the program opens by name.

import { languageOf } from "../../engine/catalog.js";
import { excerpt, MazeError, mazeError } from "../../engine/errors.js";
import { dismiss, report } from "../../store/state.js";
import { textOfFile } from "../../ui/files.js";
import { checkLimits, checkSizes, hasLocks, plainText } from "./program.js";
import { editProgram, programOf, replaceSource, termsOf } from "./state.js";

/** @import { Lab, State } from "../../store/types.js" */

/** An online judge's samples have such names. */
const INPUT = /\.in$/i;

const OTHER_LANGUAGES = /\.(java|js|ts|cs|go|rs|kt|rb|swift|pas|ipynb|exe)$/i;

/** @param {string} name */
const isSource = (name) => languageOf("", name) !== undefined;

/** @type {(state: State, name: string, text: string) => State} */
export const setFile = (state, name, text) =>
  editProgram(state, { files: { ...programOf(state).files, [name]: text } });

/** @type {(state: State, name: string) => State} */
export function removeFile(state, name) {
  const { [name]: _, ...files } = programOf(state).files;
  return editProgram(state, { files });
}

/** @type {(state: State, texts: { name: string, text: string }[], mayBeSource: boolean) => State} */
function takeTexts(before, texts, mayBeSource) {
  // Of several sources, the others may be modules that the main one imports.
  const sources = texts.filter(
    ({ name, text }) =>
      mayBeSource && (isSource(name) || (texts.length === 1 && !/\.h(pp)?$/i.test(name) && languageOf(text))),
  );
  const source =
    sources.find(({ name, text }) => /^main\./i.test(name) || /\bmain\s*\(|__main__/.test(text)) ??
    sources[0];
  // A task's hand-in holds only the source.
  if (termsOf(before) && (texts.length > 1 || !source || hasLocks(programOf(before))))
    throw mazeError("unreadable", hasLocks(programOf(before)) ? "error.only-gaps" : "error.only-source");
  let state = source ? replaceSource(before, source.text, source.name) : before;
  for (const { name, text } of texts.filter((one) => one !== source)) {
    const isInput = INPUT.test(name) && !programOf(state).source.includes(name);
    state = isInput ? editProgram(state, { input: text }) : setFile(state, name, text);
  }
  checkLimits(programOf(state));
  return dismiss(state);
}

/** If one is refused, none is taken. @param {Lab} lab @param {File[]} files */
export async function receiveFiles({ state, dispatch }, files) {
  const mayBeSource = state.dialog?.name !== "input";
  try {
    const foreign = files.find(({ name }) => OTHER_LANGUAGES.test(name));
    if (foreign) throw mazeError("unreadable", "error.other-language", { name: excerpt(foreign.name) });
    // In UTF-16 a text is twice as long.
    for (const { name, size } of files) checkSizes(isSource(name) ? size / 2 : 0, size / 2);
    const read = async (/** @type {File} */ file) => ({
      name: file.name,
      text: plainText(await textOfFile(file, file.name)),
    });
    dispatch(takeTexts, await Promise.all(files.map(read)), mayBeSource);
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    dispatch(report, error);
  }
}
