// What this browser knows of a student's attempts at a course site.
//
// A site that has no record of work may have lost it, or may have begun a new attempt, and Moodle answers "true"
// either way. So stored work goes into another attempt by itself only if the site is known not to have it. Else the student is asked.

import { merged, newHomework } from "./homework.js";
import { studentKey } from "./names.js";
import { homeworkField, setSite, workOn } from "./state.js";
import { addAnswers, withStoredWork } from "./storage.js";
import { readVersion1Work, version1Key } from "./stored-work.js";

/** @import { Lab, Lesson } from "../../store/types.js" */
/** @import { Homework } from "./homework.js" */

/**
 * @typedef {object} Attempt
 * @property {"unsent" | "sent" | "seen"} [state] "sent" is the site's word on the last commit. "seen" says that a later launch found it there.
 * @property {string} [address] Of the page. Two activities that use one zip differ in it.
 * @property {number} [settled] Its answers from before this time have been taken over or turned down.
 */

/** Work that was done with no site, or with format version 1. */
const NO_ATTEMPT = "";

/** @param {Homework} homework */
const attemptsKey = ({ lesson, student }) => `maze-lab.attempts ${lesson.id} ${studentKey(student)}`;

/** @param {Lab} lab @param {Homework} homework @returns {Record<string, Attempt>} */
const attemptsOf = ({ storage }, homework) => storage.local.read(attemptsKey(homework)) ?? {};

/** @param {Lab} lab @param {Homework} homework @param {Attempt} changes */
function noteAttempt(lab, homework, changes, id = homework.attempt ?? NO_ATTEMPT) {
  const attempts = attemptsOf(lab, homework);
  lab.storage.local.write(attemptsKey(homework), { ...attempts, [id]: { ...attempts[id], ...changes } });
}

/** @param {Lab} lab @param {Homework} homework @param {boolean} isSent */
export function noteSent(lab, homework, isSent) {
  if (attemptsOf(lab, homework)[homework.attempt ?? NO_ATTEMPT]?.state !== "seen")
    noteAttempt(lab, homework, { state: isSent ? "sent" : "unsent" });
}

/** The other work in this browser that the site may never have had, oldest first. @param {Lab} lab @param {Homework} homework @param {string} address */
function strayWork(lab, homework, address) {
  const [{ lesson, student }, { local }] = [homework, lab.storage];
  /** @type {[string, Attempt][]} */
  const all = Object.entries({ [NO_ATTEMPT]: {}, ...attemptsOf(lab, homework) });
  const isVersion1Unsent =
    readVersion1Work(local, homework).answers.length > 0 && !local.read(version1Key("sent", homework));
  return all
    .flatMap(([attempt, { state, address: own, settled = 0 }]) => {
      if (attempt === homework.attempt || state === "seen") return [];
      const answers = [
        ...withStoredWork(lab, newHomework(lesson, student, attempt || undefined)).answers.values(),
      ];
      const time = Math.max(-1, ...answers.map(({ time }) => time));
      const isUnsent = attempt === NO_ATTEMPT ? isVersion1Unsent : state === "unsent" && own === address;
      return time < settled ? [] : { attempt, answers, time, isUnsent };
    })
    .sort((a, b) => a.time - b.time);
}

/**
 * The work at a launch, with what the browser has of it, and other work that the student may want.
 * @param {Lab} lab @param {Homework} fromSite @param {boolean} isKnown Whether the site's record names the attempt. @param {string} address
 */
export function resumeAttempt(lab, fromSite, isKnown, address) {
  let homework = withStoredWork(lab, fromSite);
  noteAttempt(lab, homework, { state: isKnown ? "seen" : "unsent", address });
  let offer;
  for (const { attempt, answers, time, isUnsent } of strayWork(lab, homework, address)) {
    const both = merged(homework, answers);
    if (isUnsent && !isKnown) {
      homework = both;
      noteAttempt(lab, homework, { settled: time + 1 }, attempt);
    } else if (both.answers !== homework.answers) offer = { attempt, answers };
  }
  return { homework, offer };
}

/** @param {Lab} lab @param {Lesson} lesson @param {boolean} isWanted */
export function settleOffer(lab, lesson, isWanted) {
  const { offer } = homeworkField.of(lab.state).site ?? {};
  if (!offer) return;
  const settled = Math.max(...offer.answers.map(({ time }) => time)) + 1;
  if (isWanted) addAnswers(lab, lesson, offer.answers);
  noteAttempt(lab, workOn(lab.state, lesson), { settled }, offer.attempt);
  lab.dispatch(setSite, { offer: undefined });
}
