// The text of a listing: an algorithm's pseudocode or its program, with the gaps that a lesson leaves in it.

import { algorithmNamed, programOf, rulesOfParams } from "../engine/catalog.js";
import { memo } from "../engine/memo.js";
import { algorithmKey, hasText } from "../engine/translator.js";
import { gapsIn, mazeOf, settingsOf } from "../store/workspace.js";

/** @import { CodeLine, Params, Translator } from "../engine/types.js" */
/** @import { State } from "../store/types.js" */

/** @typedef {(line: number) => string | undefined} GapAt */
/** @typedef {{ text: string, steps: number[], names?: string[], runsIf?: boolean, isGap?: boolean }} ListedLine */
/** @typedef {{ lines: ListedLine[], footnote: string, fileName?: string }} Listing Only a program has a file's name. */

/** What goes before a gap's name in a downloaded program, so that it still compiles. @type {Params} */
const GAP_OPENINGS = { c: "// ", python: "pass  # " };

/** @param {string} gap */
const underscores = (gap) => `(${gap}) ${"_".repeat(24)}`;

/** The lines of pseudocode that can run under these options. @param {Translator} translator @param {Params} settings @param {GapAt} [gapAt] @returns {Listing} */
export function listingOf({ t }, settings, gapAt) {
  const { variant, listingValues, idleLines, diagonals } = rulesOfParams(settings);
  const notes = [algorithmKey(algorithmNamed(settings.algorithm), "code-note"), `code.${diagonals}`];
  const lines = t(variant ?? `${settings.algorithm}.code`, listingValues)
    .split("\n")
    .map((text, index) => {
      const gap = gapAt?.(index + 1);
      return { text: gap ? text.replace(/\S.*/, underscores(gap)) : text, steps: [index + 1], isGap: !!gap };
    });
  return {
    lines: lines.filter(({ steps }) => !idleLines.includes(steps[0])),
    footnote: notes
      .filter(hasText)
      .map((key) => t(key, listingValues))
      .join(" "),
  };
}

/** Empty unless a run's program numbers its cells otherwise than the board does. @param {Translator} translator @param {Params} settings */
export function countingNote({ t, base }, settings) {
  const { firstRow } = rulesOfParams(settings);
  return firstRow === base ? "" : t("code.counts-from", { program: firstRow, board: base });
}

/** The card renders far more often than its settings change. */
const chosenProgram = memo((/** @type {Params} */ settings) => programOf(settings, settings.code));

/** The part of the program that does the search, if there is one in the chosen language. @param {Translator} translator @param {Params} settings @param {GapAt} gapAt @returns {Listing | undefined} */
export function programListingOf(translator, settings, gapAt) {
  const program = chosenProgram(settings);
  if (!program) return undefined;
  const lines = withGaps(program.lines, gapAt, underscores).filter(
    ({ isListed, text }, index, all) => isListed && (text || all[index - 1].text),
  );
  return { lines, footnote: countingNote(translator, settings), fileName: program.fileName };
}

/**
 * A program in which one line stands for each stretch that a gap hides.
 * @param {CodeLine[]} lines @param {GapAt} gapAt @param {(gap: string) => string} blank
 */
function withGaps(lines, gapAt, blank) {
  /** @type {(CodeLine & ListedLine)[]} */
  const shown = [];
  for (const line of lines) {
    const [gap, last] = [gapAt(line.steps[0]), shown.at(-1)];
    if (!gap) shown.push(line);
    else if (last && gapAt(last.steps[0]) === gap) last.steps = [...last.steps, ...line.steps];
    else
      shown.push({
        ...line,
        text: line.text.replace(/\S.*/, () => blank(gap)),
        names: [],
        runsIf: undefined,
        isGap: true,
      });
  }
  return shown;
}

/** @param {CodeLine[]} lines */
export const textOfLines = (lines) => lines.map(({ text }) => `${text}\n`).join("");

/** The listing on show as a file, with the board's maze in it and its gaps left open. @param {State} state @param {Translator["t"]} t */
export function wholeProgram(state, t) {
  const settings = settingsOf(state);
  const whole = programOf(settings, settings.code, mazeOf(state));
  if (!whole) return undefined;
  const lines = withGaps(
    whole.lines,
    gapsIn(state),
    (gap) => GAP_OPENINGS[settings.code] + t(`exercise.gap-${gap}`),
  );
  return { fileName: whole.fileName, text: textOfLines(lines) };
}
