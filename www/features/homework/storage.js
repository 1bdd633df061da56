// Homework in the browser's storage. The name lasts as long as the browser's tab, and the work lasts under the name.

import { catalog } from "../../engine/catalog.js";
import { excerpt, mazeError } from "../../engine/errors.js";
import { outranks } from "../../engine/lessons.js";
import { emit, openDialog } from "../../store/state.js";
import { LIMITS } from "../../store/teacher-lesson.js";
import { placeOf } from "../../store/workspace.js";
import { followLink } from "../lessons/index.js";
import { answersOf, handedIn, marksOf, mazeFor, merged, newHomework, studentKey } from "./homework.js";
import { homeworkField, setHomework, workOn } from "./state.js";

/** @import { HandIn } from "../../engine/types.js" */
/** @import { Lab, Lesson, Place } from "../../store/types.js" */
/** @import { Homework } from "./homework.js" */

/** @param {Lesson} lesson */
const studentKeyIn = ({ fingerprint }) => `maze-lab.student ${fingerprint}`;
/** @param {Homework} homework */
const workKey = ({ lesson, student }) => `maze-lab.homework ${lesson.fingerprint} ${studentKey(student)}`;

/** @param {Lab} lab @param {Homework} homework */
function storedWork({ storage }, homework) {
  const stored = storage.local.read(workKey(homework));
  return { answers: {}, sketches: {}, ...(stored?.version === catalog.formatVersion && stored) };
}

/** @param {Lab} lab @param {Lesson} lesson @param {string} student @param {Homework} [earlier] Their work on the lesson before it was corrected. */
function loadWork(lab, lesson, student, earlier) {
  const blank = newHomework(lesson, student);
  const { answers, sketches } = storedWork(lab, blank);
  const homework = {
    ...merged(earlier ? merged(blank, answersOf(earlier)) : blank, answers),
    sketches: earlier?.sketches ?? new Map(Object.entries(sketches)),
  };
  lab.dispatch(setHomework, homework, homework);
}

/** Finds the work on a teacher's lesson, and gives the page this student's maze. @param {Lab} lab @param {Place} place */
export function prepareHomework(lab, place) {
  const { lesson, page } = place;
  if (!lesson.data) return place;
  const known = workOn(lab.state, lesson);
  const student = known?.student ?? lab.storage.session.read(studentKeyIn(lesson)) ?? "";
  if (known?.lesson !== lesson) loadWork(lab, lesson, student, known);
  return { ...place, maze: mazeFor(student, page) };
}

/** Opens the page on show anew, since its student or their work has been replaced. @param {Lab} lab */
const showAgain = (lab) => placeOf(lab.state)?.lesson.data && followLink(lab);

/** @param {Lab} lab @param {Lesson} lesson @param {string} name Empty to sign out. */
export function signIn(lab, lesson, name) {
  const student = name.trim();
  if (student.length > LIMITS.line) throw mazeError("bad-hand-in", "error.student", { most: LIMITS.line });
  if (!homeworkField.of(lab.state).site?.names)
    lab.storage.session.write(studentKeyIn(lesson), student || undefined);
  lab.batch(() => {
    loadWork(lab, lesson, student);
    showAgain(lab);
  });
}

/** Removes a student's work from the browser. @param {Lab} lab @param {Homework} homework */
export function forgetWork(lab, homework) {
  lab.storage.local.write(workKey(homework), undefined);
  signIn(lab, homework.lesson, homeworkField.of(lab.state).site?.names ? homework.student : "");
}

/** The same student may be at work in another tab. What they have answered there since stays, unless ours has come further. @param {Lab} lab */
export function storeHomework(lab) {
  for (const { homework: ours, stored } of Object.values(homeworkField.of(lab.state).lessons)) {
    if (ours === stored) continue;
    const news = [...merged(stored, storedWork(lab, ours).answers).answers].filter(
      ([id, theirs]) =>
        theirs !== stored.answers.get(id) && !outranks(ours.answers.get(id)?.score, theirs.score),
    );
    const homework = news.length > 0 ? { ...ours, answers: new Map([...ours.answers, ...news]) } : ours;
    const isStored = lab.storage.local.write(workKey(homework), {
      version: catalog.formatVersion,
      answers: answersOf(homework),
      sketches: Object.fromEntries(homework.sketches),
    });
    lab.dispatch((state) => homeworkField.set(setHomework(state, homework, homework), { isStored }));
    if (news.length > 0) lab.dispatch(emit, "maze-marks", marksOf(homework));
    if (news.some(([id]) => id === placeOf(lab.state)?.page.id)) showAgain(lab);
  }
}

/** A student goes on with the work in their own hand-in. @param {Lab} lab @param {Lesson} lesson @param {HandIn} handIn */
export function resumeHandIn(lab, lesson, handIn) {
  const { student } = handedIn(lesson, handIn);
  if (!workOn(lab.state, lesson).student) signIn(lab, lesson, student);
  const homework = workOn(lab.state, lesson);
  if (studentKey(homework.student) !== studentKey(student))
    throw mazeError("bad-hand-in", "error.other-student", { student: excerpt(student) });
  lab.dispatch(setHomework, merged(homework, handIn.answers));
  showAgain(lab);
  lab.dispatch(openDialog, "progress");
}
