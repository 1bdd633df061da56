// Going through students' answers to one task after another, each in a replay, and deciding about them.

import { field } from "../../store/state.js";
import { placeOf } from "../../store/workspace.js";
import { runProgram } from "../runner/index.js";
import { decide, decisionsOf, scoreKey } from "./decisions.js";
import { cellOf } from "./roster.js";
import { beginTrial } from "./state.js";

/** @import { Lab, State } from "../../store/types.js" */
/** @import { Homework, TaskPage } from "../homework/index.js" */
/** @import { Decision } from "./decisions.js" */
/** @import { Cell, Row } from "./roster.js" */

/** @typedef {{ row: Row, cell: Cell }} Item */

export const reviewField = field("review", {
  /** It stays as it began, so that Previous finds an answer that has been decided. */
  queue: /** @type {Item[]} */ ([]),
  index: 0,
});

/** Task by task, and within each in the order of the table. @param {Row[]} rows @param {(cell: Cell) => boolean} isWanted @returns {Item[]} */
export const itemsOf = (rows, isWanted) =>
  rows
    .flatMap((row) => row.cells.filter(isWanted).map((cell) => ({ row, cell })))
    .sort((a, b) => a.cell.page.number - b.cell.page.number);

/** @param {Lab} lab @param {Item[]} queue @param {number} index */
export function review(lab, queue, index) {
  const { row, cell } = queue[index];
  lab.batch(() => {
    lab.dispatch(reviewField.set, { queue, index });
    beginTrial(lab, /** @type {Homework} */ (row.file.homework), cell.page.number, true);
  });
  if (cell.mark.answer?.version.program && cell.mark.doubt !== "damaged") runProgram(lab);
}

/** The teacher may have turned to another of the student's pages. Nothing if that has no task. @param {State} state @returns {Item | undefined} */
export function itemOnShow(state) {
  const [{ queue, index }, place] = [reviewField.of(state), placeOf(state)];
  const { row } = queue[index];
  const { lesson } = /** @type {Homework} */ (row.file.homework);
  if (place?.lesson !== lesson || !place.page.task) return undefined;
  const page = /** @type {TaskPage} */ (lesson.pages[place.page.number - 1]);
  return { row, cell: cellOf(decisionsOf(state, lesson.id), row, page) };
}

/** @param {State} state @param {Item[]} items @param {(cell: Cell) => Partial<Decision>} changesOf */
function decideAll(state, items, changesOf) {
  return decide(
    state,
    items[0]?.row.file.homework?.lesson.id,
    items.map(({ row, cell }) => [
      scoreKey(row.file, cell.page, cell.mark),
      { ...cell.decision, ...changesOf(cell), hadNamesake: row.hasNamesake },
    ]),
  );
}

/** @type {(state: State, changes: Partial<Decision>) => State} */
export function decideOnShow(state, changes) {
  const item = itemOnShow(state);
  return item ? decideAll(state, [item], () => changes) : state;
}

/** What an answer that is in doubt has earned, if it could be judged. @param {Cell} cell */
export const earnedShare = ({ mark: { answer, doubt } }) =>
  doubt && answer?.score.basis === "judged" ? answer.score.share : undefined;

/** @type {(state: State, items: Item[], shareOf: (cell: Cell) => number | undefined) => State} */
export const giveAll = (state, items, shareOf) =>
  decideAll(state, items, (cell) => ({ share: shareOf(cell) }));
