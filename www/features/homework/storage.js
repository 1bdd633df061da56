// Signing in, and keeping the work on show the same as the work that is stored, which other tabs change too.
// The name lasts as long as the browser's tab, and the work lasts under the name.

import { excerpt, mazeError } from "../../engine/errors.js";
import { emit, openDialog } from "../../store/state.js";
import { LIMITS } from "../../store/teacher-lesson.js";
import { placeOf } from "../../store/workspace.js";
import { followLink } from "../lessons/index.js";
import { takeCode } from "./code.js";
import { handedIn, misfitOf } from "./hand-in.js";
import { merged, newHomework, sameAnswer, sameEntries } from "./homework.js";
import { mazeFor, originOf, slotOf } from "./judging.js";
import { markOf, marksOf, versionToWorkOn } from "./marks.js";
import { studentKey } from "./names.js";
import { homeworkField, setHomework, workOn } from "./state.js";
import { readVersion1Work, readWork, removeWork, writeWork } from "./stored-work.js";

/** @import { HandIn } from "../../engine/types.js" */
/** @import { Lab, Lesson, Place } from "../../store/types.js" */
/** @import { Given, Homework } from "./homework.js" */

/** @param {string | undefined} id */
const nameKey = (id) => `maze-lab.student ${id}`;

/** `homework`, with all that the browser has of the same work. @param {Lab} lab @param {Homework} homework */
export function withStoredWork({ storage: { local } }, homework) {
  const all = [readWork(local, homework) ?? [], homework.attempt ? [] : readVersion1Work(local, homework)];
  return all.flat().reduce((work, { answers, sketches }) => merged(work, answers, sketches), homework);
}

/** @param {Lab} lab @param {Homework} homework */
function loadWork(lab, homework) {
  const loaded = withStoredWork(lab, homework);
  lab.dispatch(setHomework, loaded, loaded);
}

/** Finds the work on a teacher's lesson, and gives the page the version and the maze that this student has. @param {Lab} lab @param {Place} place */
export function prepareHomework(lab, place) {
  const [{ lesson }, { session }] = [place, lab.storage];
  if (!lesson.data) return place;
  const known = workOn(lab.state, lesson);
  if (known?.lesson !== lesson) {
    const student =
      session.read(nameKey(lesson.id)) ?? session.read(nameKey(lesson.data.version1?.fingerprint));
    loadWork(lab, known ? { ...known, lesson } : newHomework(lesson, student ?? ""));
  }
  const [homework, { trial }] = [workOn(lab.state, lesson), homeworkField.of(lab.state)];
  const answered = trial?.isReadOnly ? markOf(homework, place.page).answer?.version : undefined;
  const page = answered ?? versionToWorkOn(homework, place.page);
  return { lesson, page, maze: mazeFor(homework.student, page) };
}

/** Opens the page on show anew, since its student or their work has been replaced. @param {Lab} lab */
const showAgain = (lab) => placeOf(lab.state)?.lesson.data && followLink(lab);

/** @param {Lab} lab @param {Lesson} lesson @param {string} name Empty to sign out. */
export function signIn(lab, lesson, name) {
  const student = name.trim();
  if (student.length > LIMITS.line) throw mazeError("bad-hand-in", "error.student", { most: LIMITS.line });
  lab.storage.session.write(nameKey(lesson.data?.version1?.fingerprint), undefined);
  lab.storage.session.write(nameKey(lesson.id), student || undefined);
  lab.batch(() => {
    loadWork(lab, newHomework(lesson, student));
    showAgain(lab);
  });
}

/** Removes a student's work from the browser. @param {Lab} lab @param {Homework} homework */
export function forgetWork(lab, homework) {
  removeWork(lab.storage.local, homework);
  signIn(lab, homework.lesson, "");
}

/** What has been read before keeps its object, and so its score. @param {Given[]} entries @param {ReadonlyMap<string, Given>[]} known */
const recognised = (entries, known) =>
  entries.map(
    (entry) =>
      known
        .map((one) => one.get(slotOf(entry)))
        .find((own) => own?.time === entry.time && sameAnswer(own, entry)) ?? entry,
  );

/** @type {(a: Homework, b: Homework) => boolean} */
const sameWork = (a, b) => sameEntries(a.answers, b.answers) && sameEntries(a.sketches, b.sketches);

/** Of two tabs that close one task, the one that stored its answer first has used the try. @param {Lab} lab @param {Homework} ours @param {Homework} stored */
function reconcile(lab, ours, stored) {
  const record = readWork(lab.storage.local, ours);
  // Work that another tab has removed comes back only if the student goes on with it here.
  if (!record && ours === stored) return;
  const theirs = merged(
    newHomework(ours.lesson, ours.student, ours.attempt),
    recognised(record?.answers ?? [], [ours.answers, stored.answers]),
    recognised(record?.sketches ?? [], [ours.sketches, stored.sketches]),
  );
  const both = merged(theirs, ours.answers.values(), ours.sketches.values());
  const homework = sameWork(both, ours) ? ours : both;
  if (!sameWork(both, theirs))
    lab.dispatch(homeworkField.set, { isStored: writeWork(lab.storage.local, homework) });
  if (homework !== stored) lab.dispatch(setHomework, homework, homework);
  const news = [...homework.answers].filter(([slot, given]) => given !== ours.answers.get(slot));
  const place = placeOf(lab.state);
  const onShow = place && workOn(lab.state) === homework ? place.page.number : 0;
  if (news.length > 0) lab.dispatch(emit, "maze-marks", marksOf(homework));
  if (news.some(([, given]) => originOf(homework.lesson, given)?.page.number === onShow)) showAgain(lab);
}

/** @param {Lab} lab */
export function storeHomework(lab) {
  for (const { homework, stored } of Object.values(homeworkField.of(lab.state).lessons))
    if (homework !== stored) reconcile(lab, homework, stored);
}

/** @param {Lab} lab */
export function refreshHomework(lab) {
  for (const { homework, stored } of Object.values(homeworkField.of(lab.state).lessons))
    reconcile(lab, homework, stored);
}

/** Adds answers to the work on a lesson. @param {Lab} lab @param {Lesson} lesson @param {Iterable<Given>} answers */
export function addAnswers(lab, lesson, answers) {
  lab.batch(() => {
    lab.dispatch(setHomework, merged(workOn(lab.state, lesson), answers));
    showAgain(lab);
  });
}

/** A student goes on with the work in their own hand-in. @param {Lab} lab @param {Lesson} lesson @param {HandIn} handIn */
export function resumeHandIn(lab, lesson, handIn) {
  const [misfit, { student }] = [misfitOf(lesson, handIn), handIn];
  if (misfit) throw misfit;
  if (homeworkField.of(lab.state).trial?.isReadOnly) return;
  if (!workOn(lab.state, lesson).student) signIn(lab, lesson, student);
  if (studentKey(workOn(lab.state, lesson).student) !== studentKey(student))
    throw mazeError("bad-hand-in", "error.other-student", { student: excerpt(student) });
  const [homework, rest] = takeCode(workOn(lab.state, lesson), [
    ...handedIn(lesson, handIn).answers.values(),
  ]);
  lab.batch(() => {
    lab.dispatch(setHomework, homework);
    addAnswers(lab, lesson, rest);
  });
  lab.dispatch(openDialog, "progress");
}
