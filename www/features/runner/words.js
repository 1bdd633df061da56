// A run in words, for the page and for a host.

import { publicMaze } from "../../engine/api.js";
import { FLOOR, indexOf } from "../../engine/cells.js";
import { mazeOn } from "../../engine/replay.js";
import { withoutEmphasis } from "../../engine/translator.js";

/** @import { Finding, Replay, TestReport } from "../../engine/replay.js" */
/** @import { Cell, Message, Translator } from "../../engine/types.js" */

/** @param {Translator} translator @param {Finding | TestReport} told */
export const inWords = ({ say }, { sentences }) =>
  sentences.map((sentence) => say(/** @type {Message} */ (sentence))).join(" ");

/** A program may finish after one of these without having done its work. */
const CUTS_SHORT = ["input", "file", "exit"];

/** How it ended. @param {Translator} translator @param {Replay} replay */
export function accountOf(translator, { overview: { ending, steps, findings } }) {
  const headline = translator.t(`ending.${ending}`, { steps });
  const told = findings.find(({ kind, ending }) => ending || CUTS_SHORT.includes(kind));
  return told ? `${headline} ${inWords(translator, told)}` : headline;
}

/** The maze that its output can be judged on. @param {Replay} replay */
export function knownMaze({ maze, overview: { board } }) {
  const isOpen = (/** @type {Cell | undefined} */ end) => end && maze?.tiles[indexOf(maze, end)] === FLOOR;
  return isOpen(board?.start) && isOpen(board?.destination) && board?.isInverted !== undefined
    ? maze
    : undefined;
}

/** What `runProgram()` gives. @param {Translator} translator @param {Replay | undefined} replay */
export function resultOfRun(translator, replay) {
  if (!replay) {
    const text = withoutEmphasis(translator.t("ending.stopped", { steps: 0 }));
    return { ending: "stopped", output: "", steps: 0, marked: [], findings: [], text };
  }
  const [{ ending, line, output, steps, findings, board }, maze] = [replay.overview, knownMaze(replay)];
  return {
    ...{ ending, output, steps, ...(line && { line }), ...(maze && { maze: publicMaze(maze) }) },
    marked: structuredClone(board?.marked ?? []),
    findings: findings.map((finding) => {
      const { kind, line, step } = finding;
      return { kind, line, step, text: withoutEmphasis(inWords(translator, finding)) };
    }),
    text: withoutEmphasis(accountOf(translator, replay)),
  };
}

/** What `testProgram()` gives. @param {Translator} translator @param {TestReport} report */
export function resultOfTest(translator, report) {
  const { verdict, passed, total, shown } = report;
  const text = withoutEmphasis(inWords(translator, report));
  return { verdict, passed, total, ...(shown && { maze: publicMaze(mazeOn(shown.maze)) }), text };
}
