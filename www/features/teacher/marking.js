// A class's hand-ins, marked a slice at a time. Nothing of it is stored.

import { attempt, excerpt, mazeError } from "../../engine/errors.js";
import { readHandIn } from "../../engine/lessons.js";
import { field } from "../../store/state.js";
import { canonicalLesson } from "../../store/teacher-lesson.js";
import { handedIn, marksOf, studentKey, taskName, tasksOf } from "../homework/index.js";
import { draftField, lessonOfDraft } from "./draft.js";

/** @import { Marks } from "../../maze-lab.mjs" */
/** @import { MazeError, Translator } from "../../engine/types.js" */
/** @import { Job, Lesson, State } from "../../store/types.js" */
/** @import { Homework } from "../homework/index.js" */

/** @typedef {{ name: string, text?: string, problem?: MazeError }} Delivery A file's text, or why it has none. */

/**
 * @typedef {object} Gradebook
 * @property {Lesson} [lesson] The one that the files were marked against.
 * @property {number} done How many of them are behind it.
 * @property {Map<string, { file: string, saved: string, homework: Homework, marks: Marks }>} entries By student.
 * @property {{ name: string, problem: MazeError }[]} refused The files that were not marked, and why.
 */

export const marksField = field("marks", {
  /** The lesson that was dropped, and its file. Without one, the draft is marked. */
  given: /** @type {{ lesson: Lesson, file?: string } | undefined} */ (undefined),
  files: /** @type {Delivery[]} */ ([]),
  /** Whether files are still being read from the disk. */
  isReading: false,
  gradebook: /** @type {Gradebook | undefined} */ (undefined),
});

/** @param {State} state */
export function draftedLesson(state) {
  const { value: lesson } = lessonOfDraft(draftField.of(state).data);
  return lesson && canonicalLesson(lesson);
}

/** If the lesson has changed, everything is marked again. @param {State} state @returns {Gradebook} */
export function gradebookOf(state) {
  const { given, gradebook } = marksField.of(state);
  const lesson = given ? canonicalLesson(given.lesson) : draftedLesson(state);
  return gradebook && gradebook.lesson === lesson
    ? gradebook
    : { lesson, done: 0, entries: new Map(), refused: [] };
}

/** Of one student's files, the one that was saved last counts. @param {Lesson} lesson @param {Gradebook} gradebook @param {Delivery} delivery */
function markFile(lesson, { entries, refused }, { name: file, text }) {
  const handIn = readHandIn(text);
  const homework = handedIn(lesson, handIn);
  const entry = { file, saved: handIn.saved ?? "", homework, marks: marksOf(homework) };
  const key = studentKey(handIn.student);
  const other = entries.get(key);
  const [counted, passed] = other && other.saved >= entry.saved ? [other, entry] : [entry, other];
  entries.set(key, counted);
  if (!passed) return;
  const values = { student: excerpt(handIn.student), file: counted.file, score: passed.marks.score };
  refused.push({ name: passed.file, problem: mazeError("bad-hand-in", "error.repeated", values) });
}

/** @type {Job} */
export const markingJob = {
  inputs(state) {
    if (state.dialog?.name !== "marks") return undefined;
    const [{ files }, { lesson, done }] = [marksField.of(state), gradebookOf(state)];
    return lesson && done < files.length ? [lesson, files] : undefined;
  },
  *run({ state, dispatch }, isTimeUp) {
    const [{ files }, { lesson }] = [marksField.of(state), gradebookOf(state)];
    while (lesson && gradebookOf(state).done < files.length) {
      yield;
      const before = gradebookOf(state);
      const gradebook = { ...before, entries: new Map(before.entries), refused: [...before.refused] };
      do {
        const file = files[gradebook.done++];
        const problem = file.problem ?? attempt(() => markFile(lesson, gradebook, file));
        if (problem) gradebook.refused.push({ name: file.name, problem });
      } while (gradebook.done < files.length && !isTimeUp());
      dispatch(marksField.set, { gradebook });
    }
  },
};

/** In the order of the names. @param {Gradebook} gradebook @param {string} language */
export function sortedEntries({ entries }, language) {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return [...entries.values()].sort((a, b) => compare(a.marks.student, b.marks.student));
}

/** The byte-order mark tells Excel that it is UTF-8. @param {Translator} translator @param {Gradebook} gradebook */
export function marksCsv(translator, gradebook) {
  const { t, language } = translator;
  const tasks = gradebook.lesson ? tasksOf(gradebook.lesson).map((page) => taskName(translator, page)) : [];
  const rows = [
    [t("marks.student"), t("marks.score"), t("marks.total"), ...tasks, t("marks.file")],
    ...sortedEntries(gradebook, language).map(({ marks, file }) => [
      marks.student,
      marks.score,
      marks.total,
      ...marks.pages.map(({ answered, score }) => (answered ? score : "")),
      file,
    ]),
  ];
  return `\ufeff${rows.map((row) => `${row.map(csvField).join()}\r\n`).join("")}`;
}

/** A spreadsheet takes a text that begins with one of these signs for a formula, unless an apostrophe comes first. @param {string | number} value */
function csvField(value) {
  if (typeof value === "number" || value === "") return value;
  // Where Excel expects semicolons it splits a line at each one, whatever quotes are around it.
  return `"${value.replace(/(^|[;\t\r\n])(?=[\s"]*[-=+@＝＋－＠])/g, "$1'").replaceAll('"', '""')}"`;
}
