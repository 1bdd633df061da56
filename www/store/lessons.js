// Lessons and their pages. A page is a few sentences and a state of the lab.

import { defaults, lessons } from "#generated/content.js";
import { badOption, choice, excerpt } from "../engine/errors.js";
import { memo } from "../engine/memo.js";
import { mazeIn, paramsOf } from "./params.js";

/** @import { LessonData, MazeData, MazeFile, Params, ProgramData, TaskData, Translations } from "../engine/types.js" */

/**
 * @typedef {object} Page
 * @property {string} id
 * @property {number} number From 1.
 * @property {Translations} title
 * @property {Translations} text Markdown. A link to a fragment changes some of the page's state.
 * @property {Translations} [edit] More text, which asks for an edit. It is left out where the maze cannot be edited.
 * @property {Record<number, string>} [gaps] The lines of pseudocode that are hidden until asked for.
 * @property {ProgramData} [program] It is opened in My program, or is what a task is about.
 * @property {TaskData} [task]
 * @property {{ task: TaskData, state?: string, text?: Translations }} [homework] What a teacher's copy of a built-in page has instead.
 * @property {string} [question] The key by which an answer knows the task's question.
 * @property {Page[]} [earlier] The other forms in which the task has been handed out.
 * @property {MazeFile} [mazeFile]
 * @property {boolean} [vary] Whether each student gets another maze.
 * @property {Params} params Its state, as a link has it.
 * @property {Params} settings Those among them.
 * @property {number} [step]
 * @property {string} [shortName] The name that opened it, if that is one of `defaults.shortNames`.
 */

/** @typedef {{ title: Translations, pages: Page[], name?: string, id?: string, edition?: number, data?: LessonData }} Lesson A built-in one has a name, and a teacher's has the other three. */
/** @typedef {{ lesson: Lesson, page: Page, maze: MazeData }} Place A page that is open. The maze may be this student's own. */

/** @type {(parts: Omit<Page, "params" | "settings">, params: Params) => Page} */
export function pageOf(parts, params) {
  const { maze, start, destination, step, ...settings } = params;
  return { ...parts, params, settings, ...(step && { step: step === "end" ? Infinity : Number(step) }) };
}

/** In the order of the menu. @type {Lesson[]} */
export const LESSONS = defaults.lessons.map((name) => ({
  name,
  title: lessons[name].title,
  pages: lessons[name].pages.map((/** @type {any} */ { state, ...parts }, /** @type {number} */ index) =>
    pageOf({ ...parts, id: String(index + 1), number: index + 1 }, paramsOf(state)),
  ),
}));

/** A name that stands for one page, with the settings in which it differs. @type {Record<string, { lesson: string, page: number, settings?: Params }>} */
const SHORT_NAMES = defaults.shortNames;
const NAMES = [...new Set([...defaults.lessons, ...Object.keys(SHORT_NAMES)])];

export const mazeOfPage = memo((/** @type {Page} */ { params }) => /** @type {MazeData} */ (mazeIn(params)));

/** @param {Lesson} lesson */
export const hasTasks = ({ pages }) => pages.some(({ task }) => task);

/** What each link in a page's text changes. @param {Page} page */
export function linksIn({ text }) {
  const fragments = Object.values(text).flatMap((text) => text.match(/(?<=\]\()#[^)\s]*/g) ?? []);
  return [...new Set(fragments)].map(paramsOf);
}

/**
 * The page that `lesson` and `page` name in a link or an element.
 * @param {Lesson | string | undefined} named A teacher's lesson, or a built-in name.
 * @param {string | undefined} number
 * @returns {Place}
 */
export function placeNamed(named = defaults.lesson, number) {
  const shortName = typeof named === "string" ? choice("lesson", named, NAMES) : "";
  const short = SHORT_NAMES[shortName];
  const lesson =
    LESSONS.find(({ name }) => name === (short?.lesson ?? named)) ?? /** @type {Lesson} */ (named);
  const page = lesson.pages[Number(number ?? short?.page ?? 1) - 1];
  const values = { value: excerpt(number ?? ""), least: 1, most: lesson.pages.length };
  if (!page) throw badOption("error.number", "page", values);
  const maze = mazeOfPage(page);
  if (!short || number !== undefined) return { lesson, page, maze };
  // A short name plays at the element's usual pace.
  const { unit, speed, ...settings } = page.settings;
  return { lesson, page: { ...page, shortName, settings: { ...settings, ...short.settings } }, maze };
}

/** The page that a link or an element shows when it names no lesson and no maze. */
export const defaultPlace = () => placeNamed(undefined, undefined);
