// A student's work in the few characters that a SCORM course site keeps for them.

import { catalog } from "../../engine/catalog.js";
import { resultOf } from "../../engine/errors.js";
import { keptScore } from "../../engine/lessons.js";
import { packed, unpacked } from "../../store/packing.js";
import { LIMITS } from "../../store/teacher-lesson.js";
import { answerTo, merged, scoreOf, tasksOf } from "./homework.js";

/** @import { Lesson } from "../../store/types.js" */
/** @import { Homework } from "./homework.js" */

const MOST_CHARACTERS = 4096;

/** Each task has its score and its answer. The longest answers are left out until the rest fits. @param {Homework} homework */
export function suspendData(homework) {
  const { fingerprint } = homework.lesson;
  const entries = sortedTasks(homework.lesson).map((page) => {
    const score = scoreOf(homework, page);
    const answer = score?.basis === "kept" ? undefined : answerTo(homework, page);
    return score && { share: score.share, standing: score.standing, answer };
  });
  const lengthOf = (/** @type {(typeof entries)[number]} */ entry) =>
    JSON.stringify(entry?.answer ?? "").length;
  const longestLast = entries
    .toSorted((a, b) => lengthOf(a) - lengthOf(b))
    .filter((entry) => entry !== undefined);
  while (true) {
    const text = packed(JSON.stringify({ version: catalog.formatVersion, fingerprint, entries }));
    const longest = longestLast.pop();
    if (text.length <= MOST_CHARACTERS || !longest) return text;
    longest.answer = undefined;
  }
}

/** Data that is damaged, or is another lesson's, adds nothing. @param {Homework} homework @param {string} text */
export function resumed(homework, text) {
  const { value: json = "null" } = resultOf(() => unpacked(text, LIMITS.handInBytes));
  const { version, fingerprint, entries } = JSON.parse(json) ?? {};
  if (version !== catalog.formatVersion || fingerprint !== homework.lesson.fingerprint) return homework;
  const [answers, kept] = [new Map(), new Map(homework.kept)];
  for (const [index, { id }] of sortedTasks(homework.lesson).entries()) {
    const { answer, ...score } = entries[index] ?? {};
    if (answer !== undefined) answers.set(id, answer);
    else if (entries[index]) kept.set(id, keptScore(score));
  }
  return { ...merged(homework, Object.fromEntries(answers)), kept };
}

/** By id, since a teacher may reorder the pages without changing the fingerprint. @param {Lesson} lesson */
const sortedTasks = (lesson) => tasksOf(lesson).toSorted((a, b) => (a.id < b.id ? -1 : 1));
