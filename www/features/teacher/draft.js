// The lesson that a teacher is making. Every change can be undone.

import { newId } from "../../engine/assignment.js";
import { catalog } from "../../engine/catalog.js";
import { resultOf } from "../../engine/errors.js";
import { readPage } from "../../engine/lessons.js";
import { memo } from "../../engine/memo.js";
import { field } from "../../store/state.js";
import { teacherPage } from "../../store/teacher-lesson.js";
import { mergedLesson } from "./merging.js";

/** @import { LessonData, PageData, TaskData } from "../../engine/types.js" */
/** @import { Model } from "./model.js" */
/** @import { State } from "../../store/types.js" */

/**
 * It has no `questionId` and no `earlier`. Those follow from what was handed out, and from `change`, which is
 * what the teacher has said of their edit to that. `unusedTask` is kept in case they want it back. `model` is never handed out.
 * @typedef {PageData & { change?: { kind: "correction" | "new", since: string }, unusedTask?: TaskData, model?: Model }} DraftPage
 */
/** @typedef {PageData & { edition: number }} HandedOut With the last edition of the lesson that had it. */
/** @typedef {Omit<LessonData, "pages"> & { pages: DraftPage[] }} DraftData */

/**
 * @typedef {object} Draft
 * @property {DraftData} data
 * @property {HandedOut[]} handedOut Each task as it last left the teacher's hands. Undo does not change that.
 */

/** @typedef {{ from: DraftData, to: DraftData }} Step What Undo or Redo would do. */

/** @type {Draft} */
export const EMPTY = { data: { version: catalog.formatVersion, title: "", pages: [] }, handedOut: [] };

export const draftField = field("draft", {
  ...EMPTY,
  /** What the browser keeps it under. With none, the draft that was stored last takes its place. */
  key: /** @type {string | undefined} */ (undefined),
  past: /** @type {Step[]} */ ([]),
  future: /** @type {Step[]} */ ([]),
  /** Changes with the same object here, such as typing in one field, are one step of undo. */
  gesture: /** @type {object | undefined} */ (undefined),
});

/** @type {(state: State, changes: Partial<DraftData>, gesture?: object) => State} */
export function changeDraft(state, changes, gesture) {
  const { data: before, past, key = newId(), gesture: last } = draftField.of(state);
  const data = { ...before, ...changes, id: before.id ?? newId() };
  const joined = gesture && gesture === last ? past.at(-1) : undefined;
  const step = { from: data, to: joined?.to ?? { ...before, id: data.id } };
  return draftField.set(state, {
    key,
    data,
    past: [...(joined ? past.slice(0, -1) : past), step],
    future: [],
    gesture,
  });
}

/** Undo or Redo. What another tab has changed since then stays. @type {(state: State, way: "past" | "future") => State} */
export function travelDraft(state, way) {
  const draft = draftField.of(state);
  const step = draft[way].at(-1);
  const other = way === "past" ? "future" : "past";
  if (!step) return state;
  const data = mergedLesson(step.from, step.to, draft.data);
  return draftField.set(state, {
    data,
    gesture: undefined,
    [way]: draft[way].slice(0, -1),
    [other]: [...draft[other], { from: data, to: draft.data }],
  });
}

/** One of a draft's pages as a student would get it, or why they cannot. */
export const pageOfDraft = memo((/** @type {PageData} */ data) =>
  resultOf(() => teacherPage(readPage(data), 1)),
);
