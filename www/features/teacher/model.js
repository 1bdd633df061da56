// A teacher's working program, and what the students get of it. The model itself stays in the draft.

import { MazeError, mazeError } from "../../engine/errors.js";
import { mazeToLink } from "../../engine/mazes.js";
import { mazeOn } from "../../engine/replay.js";
import { isRunCurrent, programOf, runField, textsOf } from "../runner/index.js";

/** @import { Message, PageData, ProgramData, Translator } from "../../engine/types.js" */
/** @import { State } from "../../store/types.js" */
/** @import { DraftPage } from "./draft.js" */

/**
 * @typedef {object} Model
 * @property {string} source
 * @property {"whole" | "gaps" | "mend"} way Whether students write it all, fill its gaps, or get it as it is.
 * @property {number[]} hidden The lines that they do not get, counted from 0.
 * @property {number[]} given The lines that a whole program begins with: its maze, and the sizes and headers of C.
 */

/** @param {string} source */
export const linesOf = (source) => source.trimEnd().split("\n");

/** From the line that names it to the line that closes it. @param {string[]} lines @param {[number, number]} cells The lines of its first and last cell, from 1. */
function literalIn(lines, [first, last]) {
  const named = lines.findLastIndex(
    (line, index) => index < first && index >= first - 3 && line.includes("="),
  );
  const from = named < 0 ? first - 1 : named;
  const to =
    /^\s*[\]})"']+[^=]*$/.test(lines[last] ?? "") && !/[\]})]\s*;\s*$/.test(lines[last - 1])
      ? last
      : last - 1;
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** @param {Model} model @param {Model["way"]} way @returns {Model} */
export function modelFor(model, way) {
  const all = [...linesOf(model.source).keys()];
  return {
    ...model,
    way,
    hidden: way === "whole" ? all.filter((line) => !model.given.includes(line)) : [],
  };
}

/** Lines that are hidden together make one gap. @param {Translator} translator @param {Model} model @param {ProgramData["language"]} language */
export function partsOf({ t }, { source, way, hidden }, language) {
  const [lines, isHidden] = [linesOf(source), new Set(hidden)];
  if (way !== "gaps")
    return ["", `${lines.filter((_, line) => !isHidden.has(line)).join("\n")}\n`.trimStart(), ""];
  const parts = [""];
  for (const [index, line] of lines.entries()) {
    if (!isHidden.has(index)) parts[parts.length - 1] += `${line}\n`;
    else if (!isHidden.has(index - 1)) {
      const indent = lines.find((other, at) => at >= index && other.trim())?.match(/^\s*/)?.[0] ?? "";
      const comment = t("model.gap", { number: (parts.length + 1) / 2 });
      parts.push(`${indent}${language === "python" ? "pass  #" : "//"} ${comment}`, "\n");
    }
  }
  return parts;
}

/** Whether a page's program has a line that students no longer get. @param {DraftPage} page @param {PageData} other */
export function givesAway({ model, program }, other) {
  const trimmed = (text = "") => linesOf(text).map((line) => line.trim());
  const [own, given] = [model?.source, program?.parts.join("")].map((text) => new Set(trimmed(text)));
  return trimmed(other.program?.parts.join("")).some(
    (line) => line !== "" && own.has(line) && !given.has(line),
  );
}

/** For each line, its place in the source as it was. A new line has the place of the one that stood there. @param {string[]} lines @param {string[]} before */
function placesIn(lines, before) {
  let shift = 0;
  return lines.map((line, index) => {
    const [place, first] = [index + shift, before.indexOf(line)];
    // A line that comes once shows how far the lines round it have moved.
    if (first >= 0 && first === before.lastIndexOf(line)) shift = first - index;
    return before[place] === line ? place : index + shift;
  });
}

/** The ticks stay on their lines when the program is changed. @param {Model} fresh @param {Model} before @returns {Model} */
export function withTicksOf(fresh, before) {
  const [lines, old, wasHidden] = [linesOf(fresh.source), linesOf(before.source), new Set(before.hidden)];
  const hidden = placesIn(lines, old).flatMap((place, line) => {
    const isNewInWhole = fresh.way === "whole" && old[place] !== lines[line];
    return (isNewInWhole ? !fresh.given.includes(line) : wasHidden.has(place)) ? line : [];
  });
  return { ...fresh, hidden };
}

/** The program in My program as a page, with the maze that its run has shown. @param {State} state @param {Translator} translator @param {Model} [before] */
export function pageOfProgram(state, translator, before) {
  const [{ replay, tested }, program] = [runField.of(state), programOf(state)];
  const [own, { language, source, input, files, claim }] = [tested?.own ?? replay, program];
  if (!own || !isRunCurrent(state)) throw mazeError("bad-lesson", "error.run-first");
  const written = own.reader.written(textsOf(program));
  if ("reason" in written)
    throw new MazeError({ code: "bad-lesson", cause: /** @type {Message} */ (written.reason) });
  const lines = linesOf(source);
  const heading = [...lines.keys()].filter((line) =>
    /^#\s*(include|define\s+\w+\s+\d+\s*($|\/))/.test(lines[line]),
  );
  const given = [...heading, ...(written.lines ? literalIn(lines, written.lines) : [])];
  const fresh = modelFor({ source, way: "whole", hidden: [], given }, before?.way ?? "whole");
  const model = before ? withTicksOf(fresh, before) : fresh;
  const diagonals = claim?.diagonals ?? (tested?.report.diagonals || undefined);
  const maze = mazeOn(written.maze);
  return {
    model,
    program: /** @type {ProgramData} */ ({
      language,
      parts: partsOf(translator, model, language),
      input,
      files,
      prints: "route",
      ...claim,
      diagonals,
    }),
    params: {
      maze: mazeToLink(maze),
      start: maze.start.join(),
      destination: maze.destination.join(),
      view: "program",
    },
  };
}
