// Small helpers for lessons and hand-ins, which engine/lessons.js reads.

import { catalog } from "../engine/catalog.js";
import { MazeError, resultOf } from "../engine/errors.js";

/** @import { Texts, Wording } from "../engine/types.js" */

export const { formatVersion: VERSION, taskKinds: TASK_KINDS, limits: LIMITS } = catalog;

/** A maze may be JSON too, and a damaged lesson should still get a lesson's message. @param {string} text */
export const looksLikeLesson = (text) =>
  /^\s*\{/.test(text) && /"pages"\s*:/.test(text) && !looksLikeHandIn(text);

/** @param {string} text */
export const looksLikeHandIn = (text) => /^\s*\{/.test(text) && /"student"\s*:/.test(text);

/** @param {Wording} wording @returns {Texts} */
export const byLanguage = (wording) => (typeof wording === "string" ? { en: wording } : wording);

/** Runs `action`, and puts the page's number on its error. @template T @param {number} page @param {() => T} action */
export function onPage(page, action) {
  const { value, problem } = resultOf(action);
  if (problem) throw new MazeError({ ...problem, code: "bad-lesson", cause: problem.reason, page });
  return value;
}
