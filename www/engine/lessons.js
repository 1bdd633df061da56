// Lessons and hand-ins as the core reads them. docs/lessons.md describes both formats.

import { catalog } from "./catalog.js";
import { MazeError, mazeError } from "./errors.js";
import { call } from "./wasm.js";

/** @import { Assignment } from "./assignment.js" */
/** @import { Score, Wording } from "./types.js" */

/** @param {number} bytes */
export const tooLarge = (bytes) => mazeError("too-large", "error.file-too-large", { limit: bytes / 1e6 });

/** For a file that is not even JSON. */
export const noHandIn = () =>
  new MazeError({
    code: "bad-hand-in",
    detail: "no-hand-in",
    cause: { key: "error.no-hand-in", values: {} },
  });

/** @param {unknown} source A JSON text, or what it stands for. @param {string} code @param {number} mostBytes */
function parsed(source, code, mostBytes) {
  try {
    const text = typeof source === "string" ? source : JSON.stringify(source ?? null);
    const fits = text.length <= mostBytes && new TextEncoder().encode(text).length <= mostBytes;
    // Trimming takes a byte-order mark away too.
    if (fits) return JSON.parse(text.trim());
  } catch (error) {
    throw mazeError(code, "error.json", { reason: /** @type {Error} */ (error).message });
  }
  throw tooLarge(mostBytes);
}

/** @param {unknown} source */
export const readLesson = (source) =>
  call((wasm) => wasm.readLesson(parsed(source, "bad-lesson", catalog.limits.lessonBytes)));

/** @param {unknown} data */
export const readPage = (data) => call((wasm) => wasm.readPage(data));

/** @param {unknown} source */
export const readHandIn = (source) =>
  call((wasm) => wasm.readHandIn(parsed(source, "bad-hand-in", catalog.limits.handInBytes)));

/** What a hand-in knows its lesson by. @param {Wording} title @param {{ id: string, vary?: boolean, assignment: Assignment }[]} pages */
export function fingerprintOf(title, pages) {
  const questions = pages.flatMap(({ id, vary = false, assignment }) => assignment.question(id, vary) ?? []);
  return call((wasm) => wasm.fingerprint(title, questions));
}

/** Whether one score counts in place of another, which may be absent. @param {Score | undefined} score @param {Score | undefined} other */
export const outranks = (score, other) => call((wasm) => wasm.outranks(score, other));

/** The score of an answer that a course site had no room for. @type {(kept: Pick<Score, "share" | "standing">) => Score} */
export const keptScore = ({ share, standing }) => ({
  share,
  standing,
  basis: "kept",
  guesses: 0,
  message: { key: "score.kept", values: {} },
});
