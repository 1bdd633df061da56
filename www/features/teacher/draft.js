// The lesson that a teacher is making. Every change can be undone, and is stored at once.

import { catalog } from "../../engine/catalog.js";
import { resultOf } from "../../engine/errors.js";
import { readPage } from "../../engine/lessons.js";
import { memo } from "../../engine/memo.js";
import { field } from "../../store/state.js";
import { readTeacherLesson, teacherPage } from "../../store/teacher-lesson.js";

/** @import { LessonData, PageData } from "../../engine/types.js" */
/** @import { Lab, State } from "../../store/types.js" */

const DRAFT_KEY = "maze-lab.draft";
/** The draft that another lesson last took the place of. Undo finds it even after a reload. */
const EARLIER_KEY = "maze-lab.earlier-draft";

/** @type {LessonData} */
const EMPTY = { version: catalog.formatVersion, title: "", pages: [] };

export const draftField = field("draft", {
  data: EMPTY,
  past: /** @type {LessonData[]} */ ([]),
  future: /** @type {LessonData[]} */ ([]),
  /** What the last change was about. More of the same, such as typing, is one step of undo. */
  subject: "",
  /** As it last went to the browser's storage, and whether that took it. */
  stored: EMPTY,
  isStored: true,
  /** Whether the stored draft, which another tab may have changed, is to be read again. */
  isDue: false,
  /** A draft that has been replaced, until it is stored. */
  replaced: /** @type {LessonData | undefined} */ (undefined),
});

/** @type {(state: State, changes: Partial<LessonData>, subject?: string) => State} */
export function changeDraft(state, changes, subject = "") {
  const draft = draftField.of(state);
  const past = subject && subject === draft.subject ? draft.past : [...draft.past, draft.data];
  return draftField.set(state, { data: { ...draft.data, ...changes }, past, future: [], subject });
}

/** @type {(state: State) => State} */
export function setDraftAside(state) {
  const { data } = draftField.of(state);
  return data.pages.length > 0 ? draftField.set(state, { replaced: data }) : state;
}

/** Undo or Redo. @type {(state: State, from: "past" | "future") => State} */
export function travelDraft(state, from) {
  const draft = draftField.of(state);
  const to = from === "past" ? "future" : "past";
  const data = draft[from].at(-1);
  if (!data) return state;
  const isSameLesson = data.pages.some(({ id }) => draft.data.pages.some((page) => page.id === id));
  const changes = { data, subject: "", [from]: draft[from].slice(0, -1), [to]: [...draft[to], draft.data] };
  return draftField.set(isSameLesson ? state : setDraftAside(state), changes);
}

/** @param {Lab} lab */
function readDraft({ state, dispatch, storage: { local } }) {
  const [{ data, past, isStored }, stored] = [draftField.of(state), local.read(DRAFT_KEY)];
  dispatch(draftField.set, { isDue: false });
  if (!isStored || stored?.version !== EMPTY.version || JSON.stringify(stored) === JSON.stringify(data))
    return;
  const earlier = data === EMPTY ? local.read(EARLIER_KEY) : data;
  dispatch(draftField.set, {
    data: stored,
    stored,
    past: earlier?.version === EMPTY.version ? [...past, earlier] : past,
  });
}

/** @param {Lab} lab */
export function storeDraft(lab) {
  const { data, stored, replaced, isDue } = draftField.of(lab.state);
  if (data !== stored) {
    if (replaced) lab.storage.local.write(EARLIER_KEY, replaced);
    lab.dispatch(draftField.set, {
      stored: data,
      replaced: undefined,
      isStored: lab.storage.local.write(DRAFT_KEY, data),
    });
  }
  if (isDue) readDraft(lab);
}

/** The lesson that a draft makes, or why it makes none. */
export const lessonOfDraft = memo((/** @type {LessonData} */ data) =>
  resultOf(() => readTeacherLesson(data)),
);

/** The same for one of its pages. */
export const pageOfDraft = memo((/** @type {PageData} */ data) =>
  resultOf(() => teacherPage(readPage(data), 1)),
);
