// An experiment's results in words.

import { indexOf } from "../../engine/cells.js";
import { mazeOf } from "../../store/workspace.js";
import { useLab, useTranslator } from "../../ui/context.js";
import { Copyable, Dialog } from "../../ui/dialog.jsx";
import { studyOf } from "./state.js";

/** @import { Bar, Cell, MazeData, Report, Translator } from "../../engine/types.js" */
/** @import { State } from "../../store/types.js" */

const NOT_TRIED = -1;
/** What the other negative numbers of a heat map mean. @type {Record<number, string>} */
const FAILURES = { "-2": "no-path", "-3": "trapped", "-4": "gave-up" };
const MOST_LISTED = 1024;

/** @param {Translator} translator @param {Bar} bar */
export const describeBar = ({ t }, { least, most, count }) =>
  t("experiment.bar", { moves: least === most ? least : `${least}–${most}`, count });

/** @param {Translator} translator @param {State} state @param {Cell} cell */
export function describeStart({ t }, state, cell) {
  const moves = studyOf(state).heat?.[indexOf(mazeOf(state), cell)] ?? NOT_TRIED;
  if (moves === NOT_TRIED) return "";
  return moves < 0 ? t(`result.${FAILURES[moves]}`) : t("experiment.moves", { moves });
}

/** @param {Translator} translator @param {Report} report @param {Int32Array | undefined} heat @param {MazeData} maze */
export function summaryOf({ t }, { bars, trappedStarts, ...figures }, heat, maze) {
  const listed = { cells: { list: trappedStarts }, more: figures.trapped - trappedStarts.length };
  const sentences = [t("experiment.tally", figures)];
  if (figures.gaveUp > 0) sentences.push(t("experiment.gave-up", figures));
  if (figures.found > 0) sentences.push(t("experiment.lengths", figures));
  const own = heat?.[indexOf(maze, maze.start)] ?? NOT_TRIED;
  if (own >= 0) sentences.push(t("experiment.own", { cell: maze.start, moves: own }));
  if (heat && figures.trapped > 0)
    sentences.push(t(listed.more > 0 ? "experiment.trapped-more" : "experiment.trapped", listed));
  return sentences.join(" ");
}

export function ExperimentTextDialog() {
  const translator = useTranslator();
  const { state } = useLab();
  const [maze, { heat, report }] = [mazeOf(state), studyOf(state)];
  const lines = heat ? [] : (report?.bars ?? []).map((bar) => describeBar(translator, bar));
  for (let index = 0; heat && index < heat.length && lines.length < MOST_LISTED; index++) {
    /** @type {Cell} */
    const cell = [Math.floor(index / maze.cols), index % maze.cols];
    if (heat[index] !== NOT_TRIED)
      lines.push(`${translator.spell(cell)}: ${describeStart(translator, state, cell)}`);
  }
  return (
    <Dialog title={translator.t("experiment.text")}>
      <Copyable label={translator.t("export.text")} text={lines.join("\n")} rows={18} />
    </Dialog>
  );
}
