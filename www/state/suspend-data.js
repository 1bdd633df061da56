// A student's work in the few characters that a SCORM course site keeps for them.

import { resultOf } from "../engine/errors.js";
import { LIMITS, VERSION } from "./lesson-file.js";
import { packed, unpacked } from "./packing.js";

/** @import { Homework } from "./homework.js" */

const MOST_CHARACTERS = 4096;

/** Each task has its score and its answer. The longest answers are left out until the rest fits. @param {Homework} homework */
export function suspendData(homework) {
  const { fingerprint, tasks } = homework.lesson;
  const entries = sorted(tasks).map((page) => {
    const score = homework.scoreOf(page);
    const answer = score?.basis === "kept" ? undefined : homework.answerTo(page);
    return score && { share: score.share, standing: score.standing, answer };
  });
  const lengthOf = (/** @type {(typeof entries)[number]} */ entry) =>
    JSON.stringify(entry?.answer ?? "").length;
  const longestLast = entries
    .toSorted((a, b) => lengthOf(a) - lengthOf(b))
    .filter((entry) => entry !== undefined);
  while (true) {
    const text = packed(JSON.stringify({ version: VERSION, fingerprint, entries }));
    const longest = longestLast.pop();
    if (text.length <= MOST_CHARACTERS || !longest) return text;
    longest.answer = undefined;
  }
}

/** Data that is damaged, or is another lesson's, adds nothing. @param {Homework} homework @param {string} text */
export function resume(homework, text) {
  const { value: json = "null" } = resultOf(() => unpacked(text, LIMITS.handInBytes));
  const { version, fingerprint, entries } = JSON.parse(json) ?? {};
  if (version !== VERSION || fingerprint !== homework.lesson.fingerprint) return;
  for (const [index, { id }] of sorted(homework.lesson.tasks).entries()) {
    const { answer, ...score } = entries[index] ?? {};
    if (answer !== undefined) homework.merge({ [id]: answer });
    else if (entries[index]) homework.kept.set(id, score);
  }
}

/** By id, since a teacher may reorder the pages without changing the fingerprint. @param {Homework["lesson"]["tasks"]} tasks */
const sorted = (tasks) => tasks.toSorted((a, b) => (a.id < b.id ? -1 : 1));
