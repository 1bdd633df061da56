// One student's answers to one lesson. The student's page and the teacher's marks both get their scores here.

import { catalog } from "../../engine/catalog.js";
import { excerpt, mazeError, resultOf } from "../../engine/errors.js";
import { outranks, readHandIn } from "../../engine/lessons.js";
import { english, withoutEmphasis } from "../../engine/translator.js";
import { mazeOfPage } from "../../store/lessons.js";
import { assignmentOf, readTeacherLesson } from "../../store/teacher-lesson.js";

/** @import * as Public from "../../maze-lab.mjs" */
/** @import { HandIn, MazeData, Score, TaskData, Translator } from "../../engine/types.js" */
/** @import { Lesson, Page } from "../../store/types.js" */

/**
 * Its maps are by page id.
 * @typedef {object} Homework
 * @property {Lesson} lesson
 * @property {string} student Empty until a name has been given.
 * @property {ReadonlyMap<string, { answer: unknown, score: Score }>} answers Each in the form of a hand-in.
 * @property {ReadonlyMap<string, any>} sketches What has been chosen or drawn, but not yet given as an answer.
 * @property {ReadonlyMap<string, Score>} kept The scores of answers that a course site had no room for.
 */

/** @typedef {Page & { task: TaskData }} TaskPage */

/** Capitals, spaces and full-width letters do not make another student. @param {string} name */
export const studentKey = (name) => name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");

/** @param {number} points */
const rounded = (points) => Math.round(points * 100) / 100;

/** @param {Lesson} lesson */
export const tasksOf = ({ pages }) => /** @type {TaskPage[]} */ (pages.filter(({ task }) => task));

/** What a list or a table calls a task. @param {Translator} translator @param {TaskPage} page */
export const taskName = ({ t, pick }, { number, title, task }) =>
  `${number}. ${pick(title) || t(`kind.${task.kind}`)}`;

/** @param {Lesson} lesson @param {string} student @returns {Homework} */
export const newHomework = (lesson, student) => ({
  lesson,
  student,
  answers: new Map(),
  sketches: new Map(),
  kept: new Map(),
});

/** The maze that this student gets on a page. @param {string} student @param {Page} page */
export function mazeFor(student, page) {
  if (!page.vary || !student) return mazeOfPage(page);
  // A run that cannot start says so on the teacher's maze.
  return (
    resultOf(() => assignmentOf(page).varied(`${studentKey(student)}\n${page.id}`).maze).value ??
    mazeOfPage(page)
  );
}

/** With no answer, it takes the page's away. @param {Homework} homework @param {Page} page @param {unknown} answer @param {MazeData} [maze] The student's, if it is at hand. @returns {Homework} */
export function withAnswer(homework, page, answer, maze) {
  const answers = new Map(homework.answers);
  if (answer === undefined || answer === null) answers.delete(page.id);
  else
    answers.set(page.id, {
      answer,
      score: assignmentOf(page, maze ?? mazeFor(homework.student, page)).score(answer),
    });
  return { ...homework, answers };
}

/** Adds the same student's work from elsewhere. Of two answers, the one that has come further stays. @param {Homework} homework @param {Record<string, unknown>} answers */
export function merged(homework, answers) {
  const given = new Map(Object.entries(answers));
  return tasksOf(homework.lesson).reduce((ours, page) => {
    const [own, answer] = [ours.answers.get(page.id), given.get(page.id)];
    if (JSON.stringify(own?.answer) === JSON.stringify(answer)) return ours;
    const theirs = withAnswer(ours, page, answer);
    return outranks(theirs.answers.get(page.id)?.score, own?.score) ? theirs : ours;
  }, homework);
}

/** Throws if the hand-in belongs to another lesson. @param {Lesson} lesson @param {HandIn} handIn */
export function handedIn(lesson, { student, title, fingerprint, answers }) {
  const [tasks, given] = [tasksOf(lesson), new Map(Object.entries(answers))];
  const fits =
    fingerprint === undefined
      ? given.size === 0 || tasks.some(({ id }) => given.has(id))
      : fingerprint === lesson.fingerprint;
  if (!fits) {
    const isNamesake = !title || Object.values(lesson.title).includes(title);
    const key = isNamesake ? "error.other-tasks" : "error.other-lesson";
    throw mazeError("bad-hand-in", key, { title: excerpt(title ?? "") });
  }
  return tasks.reduce(
    (homework, page) => withAnswer(homework, page, given.get(page.id)),
    newHomework(lesson, student),
  );
}

/** Nothing if it has no answer. @param {Homework} homework @param {Page} page */
export function scoreOf({ answers, kept }, { id }) {
  const judged = answers.get(id)?.score;
  return kept.has(id) && outranks(kept.get(id), judged) ? kept.get(id) : judged;
}

/** Nothing if it has none that can be read. @param {Homework} homework @param {Page} page @returns {any} */
export function answerTo({ answers }, { id }) {
  const { answer, score } = answers.get(id) ?? {};
  return score?.basis === "damaged" ? undefined : answer;
}

/** @param {Homework} homework */
export const answersOf = ({ answers }) =>
  Object.fromEntries([...answers].map(([id, { answer }]) => [id, answer]));

/** @param {Homework} homework @param {TaskPage} page */
export const pointsFor = (homework, page) =>
  rounded(page.task.points * (scoreOf(homework, page)?.share ?? 0));

/** How many tasks have a whole answer, right or wrong. @param {Homework} homework */
export const countAnswered = (homework) =>
  tasksOf(homework.lesson).filter((page) => (scoreOf(homework, page)?.standing ?? "begun") !== "begun")
    .length;

/**
 * How far a task has come. "sketched" is for a choice or a route that has not been given yet, and
 * "unread" for an output that could not be judged.
 * @param {Homework} homework @param {Page} page
 */
export function standingOf(homework, page) {
  const [score, sketch] = [scoreOf(homework, page), homework.sketches.get(page.id)];
  if (score) return score.basis === "unread" ? "unread" : score.standing;
  // A route that is only its start has been taken back.
  const isTakenBack = page.task?.kind === "route" && sketch?.length === 1;
  return sketch === undefined || isTakenBack ? "none" : "sketched";
}

/** @param {Homework} homework @returns {Public.Marks} */
export function marksOf(homework) {
  const pages = tasksOf(homework.lesson).map((page) => {
    const { message } = scoreOf(homework, page) ?? {};
    const text = withoutEmphasis(message ? english.say(message) : english.t("score.none"));
    return {
      id: page.id,
      score: pointsFor(homework, page),
      total: page.task.points,
      answered: message !== undefined,
      text,
    };
  });
  const sum = (/** @type {"score" | "total"} */ name) =>
    rounded(pages.reduce((sum, page) => sum + page[name], 0));
  return { student: homework.student, score: sum("score"), total: sum("total"), pages };
}

/** @param {Homework} homework @param {string} title @returns {HandIn} */
export const handInOf = (homework, title) => ({
  version: catalog.formatVersion,
  student: homework.student,
  title,
  fingerprint: homework.lesson.fingerprint,
  saved: new Date().toISOString(),
  answers: answersOf(homework),
});

/** A script marks a whole class against one text. @type {{ text: string, lesson: Lesson } | undefined} */
let latest;

/** Node gives a file as bytes unless it is asked for a text. @param {unknown} source */
const textOf = (source) => {
  if (source instanceof Uint8Array) return new TextDecoder().decode(source);
  return typeof source === "string" ? source : JSON.stringify(source ?? null);
};

/** @type {typeof Public.mark} */
export function mark(lesson, handIn) {
  const text = textOf(lesson);
  if (latest?.text !== text) latest = { text, lesson: readTeacherLesson(text) };
  return marksOf(handedIn(latest.lesson, readHandIn(textOf(handIn))));
}
