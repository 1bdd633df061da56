// The one error type. It keeps its cause as a key and values, so that the page can translate it.

import { english, hasText } from "./translator.js";

/** @import { ErrorData, Translator, Values } from "./types.js" */

const BY_SYMBOLS = " In Maze.parse, the key is the option “symbols”.";
/** How a program does what the page has a control for. @type {Record<string, string>} */
const FOR_PROGRAMS = {
  "error.several-mazes": " In Maze.parse, use the option “pick”.",
  "error.x-or-y": " For Maze.parse, add lines such as start=2,0 and destination=0,3, with the row first.",
  "error.unknown-symbol": BY_SYMBOLS,
  "error.second-wall": BY_SYMBOLS,
  "error.duplicate-marker": BY_SYMBOLS,
};

export class MazeError extends Error {
  name = "MazeError";

  /** @param {Omit<ErrorData, "code"> & { code: string }} data The front end has some codes of its own. */
  constructor({ code, cause, line, column, detail, page }) {
    super();
    this.code = code;
    this.reason = cause;
    this.line = line;
    this.column = column;
    this.detail = detail;
    this.page = page;
    this.message = this.describe(english) + (FOR_PROGRAMS[cause.key] ?? "");
  }

  /** @param {Translator} translator */
  describe({ t }) {
    const { line, column = 1, page } = this;
    const { key, values } = this.reason;
    // A number can be typed into a field, where the user never sees the name that a link gives it.
    const subject = `number.${values.option}`;
    const cause = t(
      key,
      key === "error.number" && hasText(subject) ? { ...values, option: t(subject) } : values,
    );
    const placed = line ? t("error.at", { line, column, cause }) : cause;
    return page ? t("error.on-page", { page, cause: placed }) : placed;
  }
}

/** @type {(code: string, key: string, values?: Values) => MazeError} */
export const mazeError = (code, key, values = {}) => new MazeError({ code, cause: { key, values } });

/** Users' own text, cut to a length that fits in a sentence. @param {string} text */
export const excerpt = (text) => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** @type {(key: string, option: string, values?: Values) => MazeError} */
export const badOption = (key, option, values) =>
  mazeError("bad-option", key, { option: excerpt(option), ...values });

/** `text`, if it is one of the choices. @type {(option: string, text: string, choices: readonly string[]) => string} */
export function choice(option, text, choices) {
  if (choices.includes(text)) return text;
  throw badOption("error.choice", option, { value: excerpt(text), choices: choices.join(", ") });
}

/**
 * What `make` gives, or else the `MazeError` that refuses it.
 * @template T
 * @param {() => T} make
 * @returns {{ value: T, problem?: undefined } | { value?: undefined, problem: MazeError }}
 */
export function resultOf(make) {
  try {
    return { value: make() };
  } catch (problem) {
    if (problem instanceof MazeError) return { problem };
    throw problem;
  }
}

/** A browser or a course site may refuse anything, and the page works without it. @param {() => void} action @returns Whether it was done. */
export function ifAllowed(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/** Runs `action`, and hands back the `MazeError` that refuses it, if any. @param {() => unknown} action */
export const attempt = (action) => resultOf(action).problem;
