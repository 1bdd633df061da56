// Whose work is on show, and the task that is open.

import { hasTasks } from "../../store/lessons.js";
import { emit, field } from "../../store/state.js";
import { assignmentOf } from "../../store/teacher-lesson.js";
import { isOnTask, placeOf, setWorkspace } from "../../store/workspace.js";
import { answerTo, marksOf, scoreOf, withAnswer } from "./homework.js";

/** @import { Place, State } from "../../store/types.js" */
/** @import { Homework, TaskPage } from "./homework.js" */

export const homeworkField = field("homework", {
  /** By the lesson's fingerprint. `stored` is the work as it last went to the browser's storage. */
  lessons: /** @type {Record<string, { homework: Homework, stored: Homework }>} */ ({}),
  /** Work that a teacher tries or looks at. It is never stored. */
  trial: /** @type {{ homework: Homework, isReadOnly: boolean } | undefined} */ (undefined),
  /** Whether the browser took the work when it last changed. */
  isStored: true,
  /** Set if the marks are meant for a course site. `names` says that the site has named the student. */
  site: /** @type {{ state: "working" | "missing" | "failing", names: boolean } | undefined} */ (undefined),
});

/** The work on a lesson that has been opened, by default the one on show. @param {State} state */
export function workOn(state, lesson = placeOf(state)?.lesson) {
  const { trial, lessons } = homeworkField.of(state);
  return trial && trial.homework.lesson === lesson
    ? trial.homework
    : lessons[lesson?.fingerprint ?? ""]?.homework;
}

/** The work on show, if its lesson has tasks. @param {State} state */
export function homeworkOf(state) {
  const place = placeOf(state);
  return place && hasTasks(place.lesson) ? workOn(state) : undefined;
}

/** @type {(state: State, homework: Homework, stored?: Homework) => State} */
export function setHomework(state, homework, stored) {
  const [{ trial, lessons }, { fingerprint = "" }] = [homeworkField.of(state), homework.lesson];
  if (trial?.homework.lesson === homework.lesson && !stored)
    return homeworkField.set(state, { trial: { ...trial, homework } });
  const entry = { homework, stored: stored ?? lessons[fingerprint].stored };
  return homeworkField.set(state, { lessons: { ...lessons, [fingerprint]: entry } });
}

/** For a task's activity and view, which exist only while its page is on show. @param {State} state */
export function taskOf(state) {
  const place = /** @type {Place & { page: TaskPage }} */ (placeOf(state));
  const [{ page }, homework] = [place, /** @type {Homework} */ (workOn(state))];
  const score = scoreOf(homework, page);
  return {
    place,
    page,
    homework,
    score,
    answer: answerTo(homework, page),
    sketch: homework.sketches.get(page.id),
    /** Whether it can still be answered. */
    isOpen: !homeworkField.of(state).trial?.isReadOnly && score?.standing !== "closed",
  };
}

/** The task on show, as the core judges it. @param {State} state */
export function assignmentOnShow(state) {
  const { page, maze } = /** @type {Place} */ (placeOf(state));
  return assignmentOf(page, maze);
}

/** A task takes the place of every tab. Until the student has given a name, so does the question for it. @type {(state: State) => State} */
export function openTask(state) {
  if (!isOnTask(state)) return state;
  const { page, homework } = taskOf(state);
  return setWorkspace(state, { activity: `${homework.student ? page.task.kind : "name"}-task` });
}

/** Answers the task on show. @type {(state: State, answer: unknown) => State} */
export function give(state, answer) {
  const { page, place, homework, isOpen } = taskOf(state);
  if (!isOpen) return state;
  const next = withAnswer(homework, page, answer, place.maze);
  return emit(setHomework(state, next), "maze-marks", marksOf(next));
}

/** @type {(state: State, sketch: unknown) => State} */
export function keepSketch(state, sketch) {
  const { page, homework, isOpen } = taskOf(state);
  return isOpen
    ? setHomework(state, { ...homework, sketches: new Map(homework.sketches).set(page.id, sketch) })
    : state;
}
