// The formats of a lesson and of a hand-in, and the checks on their shape. docs/lessons.md describes both.

import { catalog } from "../engine/catalog.js";
import { choice, excerpt, MazeError, refusal, resultOf } from "../engine/errors.js";

/** @import { Texts } from "../engine/types.js" */

/** @typedef {string | Texts} Wording One text, or one for each language. */

/**
 * @typedef {object} TaskData
 * @property {string} kind One of `TASK_KINDS`.
 * @property {number} points
 * @property {Wording[]} [choices]
 * @property {number} [answer] The index of the right choice.
 * @property {boolean} [explain] Whether a choice has the sentence and the data structure beside it.
 * @property {string} [goal] Of a route.
 * @property {string} [challenge] If it is absent, the page's state names it.
 */

/** @typedef {{ id: string, title: Wording, text: Wording, state: string, task?: TaskData, vary?: boolean, gaps?: Texts }} OwnPageData */
/** @typedef {{ version: number, title: Wording, pages: OwnPageData[] }} LessonData */
/** @typedef {{ version: number, student: string, title?: string, fingerprint?: string, saved?: string, answers: Record<string, unknown> }} HandIn */

export const VERSION = 1;
export const TASK_KINDS = ["choice", "route", "predict", "break", "program"];
export const LIMITS = {
  lessonBytes: 1_000_000,
  pages: 100,
  choices: 10,
  points: 1000,
  /** In characters: of a title, a choice or a student's name; of a page's text; and of a program's output. */
  line: 300,
  text: 10_000,
  output: 500_000,
  handInBytes: 8_000_000,
};

/** A maze may be JSON too, and a damaged lesson should still get a lesson's message. @param {string} text */
export const looksLikeLesson = (text) =>
  /^\s*\{/.test(text) && /"pages"\s*:/.test(text) && !looksLikeHandIn(text);

/** @param {string} text */
export const looksLikeHandIn = (text) => /^\s*\{/.test(text) && /"student"\s*:/.test(text);

/** @param {Wording} wording @returns {Texts} */
export const byLanguage = (wording) => (typeof wording === "string" ? { en: wording } : wording);

/** @param {number} bytes */
export const tooLarge = (bytes) => refusal("too-large", "error.file-too-large", { limit: bytes / 1e6 });

/** Runs `action`, and puts the page's number on its error. @template T @param {number} page @param {() => T} action */
export function onPage(page, action) {
  const { value, problem } = resultOf(action);
  if (problem) throw new MazeError({ ...problem, code: "bad-lesson", cause: problem.reason, page });
  return value;
}

/** @param {unknown} value @returns {value is Record<string, any>} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(value: unknown, least: number, most: number) => boolean} */
const isWithin = (value, least, most) => typeof value === "number" && value >= least && value <= most;

/** @param {unknown} holds @param {string} key @param {import("../engine/types.js").Values} [values] */
function demand(holds, key, values, code = "bad-lesson") {
  if (!holds) throw refusal(code, key, values);
}

/** @param {unknown} source A JSON text, or what it stands for. @param {string} code @param {number} mostBytes @param {string} field One that such a file always has. */
function parsed(source, code, mostBytes, field) {
  const text = typeof source === "string" ? source : JSON.stringify(source ?? null);
  if (text.length > mostBytes || new TextEncoder().encode(text).length > mostBytes) throw tooLarge(mostBytes);
  let data;
  try {
    // Trimming takes a byte-order mark away too.
    data = JSON.parse(text.trim());
  } catch (error) {
    throw refusal(code, "error.json", { reason: /** @type {Error} */ (error).message });
  }
  demand(
    isObject(data) && field in data,
    code === "bad-lesson" ? "error.no-lesson" : "error.no-hand-in",
    {},
    code,
  );
  demand("version" in data, "error.no-version", {}, code);
  demand(
    data.version === VERSION,
    "error.file-version",
    { version: excerpt(JSON.stringify(data.version)) },
    code,
  );
  return data;
}

/** @param {string} field @param {unknown} value @param {number} most @returns {Wording} */
function readWording(field, value = "", most = LIMITS.line) {
  const wording = typeof value === "number" ? String(value) : value;
  const texts = isObject(wording) ? Object.values(wording) : [wording];
  const holds = texts.length > 0 && texts.every((text) => typeof text === "string" && text.length <= most);
  demand(holds, "error.field-text", { field, most });
  return /** @type {Wording} */ (wording);
}

/** @param {string} field @param {unknown} value */
function readFlag(field, value = false) {
  demand(typeof value === "boolean", "error.field-flag", { field });
  return value ? { [field]: true } : {};
}

/** @param {unknown} task @returns {TaskData} */
function readTask(task) {
  if (!isObject(task)) throw refusal("bad-lesson", "error.field-object", { field: "task" });
  const { points = 1, choices, answer, goal = "any", challenge } = task;
  const kind = choice("kind", String(task.kind), TASK_KINDS);
  demand(isWithin(points, 0, LIMITS.points), "error.points", { most: LIMITS.points });
  if (kind === "route") return { kind, points, goal: choice("goal", String(goal), catalog.routeGoals) };
  if (kind === "break" && challenge !== undefined) return { kind, points, challenge: String(challenge) };
  if (kind !== "choice") return { kind, points };
  demand(Array.isArray(choices) && isWithin(choices.length, 2, LIMITS.choices), "error.choices", {
    most: LIMITS.choices,
  });
  const last = choices.length - 1;
  demand(Number.isInteger(answer) && isWithin(answer, 0, last), "error.answer", { last });
  const wordings = choices.map((/** @type {unknown} */ text) => readWording("choices", text));
  return { kind, points, choices: wordings, answer, ...readFlag("explain", task.explain) };
}

/** @param {unknown} page @param {number} number @returns {OwnPageData} */
export function readPage(page, number) {
  if (!isObject(page)) throw refusal("bad-lesson", "error.field-object", { field: "pages" });
  const { id = number, state = "", task, gaps } = page;
  const isId = ["string", "number"].includes(typeof id) && String(id).length <= LIMITS.line;
  demand(isId, "error.field-text", { field: "id", most: LIMITS.line });
  demand(typeof state === "string", "error.field-text", { field: "state", most: LIMITS.lessonBytes });
  const isGap = (/** @type {unknown} */ letter) => letter === "A" || letter === "B";
  demand(gaps === undefined || (isObject(gaps) && Object.values(gaps).every(isGap)), "error.gaps");
  return {
    id: String(id),
    title: readWording("title", page.title),
    text: readWording("text", page.text, LIMITS.text),
    state,
    ...(task !== undefined && task !== null && { task: readTask(task) }),
    ...readFlag("vary", page.vary ?? task?.vary),
    ...(gaps && { gaps }),
  };
}

/** Fields that it does not know are left out. @param {unknown} source @returns {LessonData} */
export function readLesson(source) {
  const { title, pages } = parsed(source, "bad-lesson", LIMITS.lessonBytes, "pages");
  demand(Array.isArray(pages) && isWithin(pages.length, 1, LIMITS.pages), "error.pages", {
    most: LIMITS.pages,
  });
  const ids = new Set();
  const readOne = (/** @type {unknown} */ given, /** @type {number} */ index) =>
    onPage(index + 1, () => {
      const page = readPage(given, index + 1);
      demand(!ids.has(page.id), "error.same-id", { id: excerpt(page.id) });
      ids.add(page.id);
      return page;
    });
  return { version: VERSION, title: readWording("title", title), pages: pages.map(readOne) };
}

/** Whatever else it states, such as a score, is left out. @param {unknown} source @returns {HandIn} */
export function readHandIn(source) {
  const code = "bad-hand-in";
  const { student, title, fingerprint, saved, answers } = parsed(source, code, LIMITS.handInBytes, "answers");
  const name = ["string", "number"].includes(typeof student) ? String(student).trim() : "";
  demand(isWithin(name.length, 1, LIMITS.line), "error.student", { most: LIMITS.line }, code);
  // This sign stands for bytes that are not UTF-8. Another name would mean other mazes.
  demand(!name.includes("\ufffd"), "error.encoding", {}, code);
  demand(isObject(answers), "error.field-object", { field: "answers" }, code);
  const textOf = (/** @type {unknown} */ value) =>
    typeof value === "string" ? value : JSON.stringify(value ?? undefined);
  return {
    version: VERSION,
    student: name,
    title: textOf(title),
    fingerprint: textOf(fingerprint),
    saved: textOf(saved),
    answers,
  };
}
