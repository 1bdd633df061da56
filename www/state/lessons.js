// The pages of every lesson: those of content/lessons/, and those of teachers' that have been opened.
// A page is a few sentences and a state of the lab.

import { defaults, lessons } from "#generated/content.js";
import { badOption, choice, excerpt } from "../engine/errors.js";
import { mazeFromLink } from "../engine/mazes.js";

/** @import { MazeData, Texts } from "../engine/types.js" */
/** @import { TaskData } from "../engine/types.js" */
/** @import { OwnLesson } from "./own-lesson.js" */

/**
 * A page as its file has it. Titles and texts are by language.
 * @typedef {object} PageData
 * @property {Texts} title
 * @property {Texts} text Markdown. A link to a fragment changes some of `state`.
 * @property {Texts} [edit] More text, which asks for an edit. It is left out where the maze cannot be edited.
 * @property {string} state A link's fragment.
 * @property {string} [alias] A released `lesson` name that opens this page.
 * @property {Texts} [aliasSettings] Those in which that name differs from the page.
 * @property {Record<number, string>} [gaps] The lines of pseudocode that are hidden until asked for.
 */

/** In the order of the menu. @type {Map<string, { title: Texts, pages: PageData[] }>} */
const LESSONS = new Map(defaults.lessons.map((name) => [name, lessons[name]]));

/** The page that a link or an element shows when it names no lesson and no maze. */
export const DEFAULT_PAGE = defaults.lesson;

/**
 * In a link a plus is a space. But whoever types a maze means walls by it, if it has no other sign
 * for a wall and the pluses do not merely stand between the cells, or if its spaces are spelt out.
 * @param {string} maze As the link has it.
 */
function meansWallsByPlus(maze) {
  const hasOtherWall = /[^SDGE0.+/|-]/i.test(maze.replaceAll("%7C", "|"));
  const partsCells = maze.split("/").every((row) => /^[^+](\+[^+])+$/.test(row));
  return maze.includes("%20") || !(hasOtherWall || partsCells);
}

/** @param {string} fragment @returns {Texts} */
export function paramsOf(fragment) {
  const pairs = fragment
    .replace(/^#/, "")
    .split("&")
    .map((pair) =>
      pair.startsWith("maze=") && meansWallsByPlus(pair.slice("maze=".length))
        ? pair.replaceAll("+", "%2B")
        : pair,
    );
  return Object.fromEntries(new URLSearchParams(pairs.join("&")));
}

/** The maze that a link names, if any. @param {Texts} params */
export const mazeIn = ({ maze, start, destination }) =>
  maze === undefined ? undefined : mazeFromLink(maze, start && destination ? { start, destination } : {});

export class Page {
  /** @type {TaskData | undefined} */
  task;
  /** The teacher's lesson that it is in, if it is not built in. @type {OwnLesson | undefined} */
  own;
  /** @type {MazeData | undefined} */
  #maze;
  #params;

  /** @param {string} lesson @param {number} number From 1. @param {PageData} data @param {string} [alias] */
  constructor(lesson, number, { title, text, edit, state, gaps, aliasSettings }, alias) {
    this.#params = paramsOf(state);
    const { maze, start, destination, step, unit, speed, ...settings } = this.#params;
    /** What the lab and its saved work know it by. */
    this.key = alias ?? `${lesson}/${number}`;
    this.lesson = lesson;
    this.number = number;
    this.title = title;
    this.text = text;
    this.edit = edit;
    this.gaps = gaps;
    this.isAlias = alias !== undefined;
    // A released name plays at the element's usual pace, as it always has.
    /** @type {Texts} */
    this.settings = alias
      ? { ...settings, ...aliasSettings }
      : { ...settings, ...(unit && { unit }), ...(speed && { speed }) };
    /** The step that it opens at, if it names one. */
    this.step = step === undefined ? undefined : step === "end" ? Infinity : Number(step);
  }

  /** What a link or an element knows it by. @returns {Texts} */
  get names() {
    return this.isAlias
      ? { lesson: this.key }
      : { lesson: this.own?.packed ?? this.lesson, page: String(this.number) };
  }

  /** @returns {Texts} */
  get lessonTitle() {
    return this.own?.title ?? lessonFile(this.lesson).title;
  }

  get maze() {
    this.#maze ??= /** @type {MazeData} */ (mazeIn(this.#params));
    return this.#maze;
  }

  /** What each link in its text changes. */
  get links() {
    const fragments = Object.values(this.text).flatMap((text) => text.match(/(?<=\]\()#[^)\s]*/g) ?? []);
    return [...new Set(fragments)].map(paramsOf);
  }
}

/** Every built-in page, in order. */
export const PAGES = [...LESSONS].flatMap(([lesson, { pages }]) =>
  pages.map((data, index) => new Page(lesson, index + 1, data)),
);

const ALIASES = [...LESSONS].flatMap(([lesson, { pages }]) =>
  pages.flatMap((data, index) => (data.alias ? new Page(lesson, index + 1, data, data.alias) : [])),
);

const BY_KEY = new Map([...ALIASES, ...PAGES].map((page) => [page.key, page]));

/** @type {Map<string, Page[]>} */
const ownPages = new Map();

/** Lets every lab find a teacher's pages. A lesson's name is a digest of all of it, so two never clash. @param {OwnLesson} lesson */
export function register({ name, pages }) {
  ownPages.set(name, pages);
  for (const page of pages) BY_KEY.set(page.key, page);
}

/** @param {string} key */
export const pageAt = (key) => /** @type {Page} */ (BY_KEY.get(key));

/** A built-in lesson as its file has it. @param {string} name @returns {{ title: Texts, pages: PageData[] }} */
export const lessonFile = (name) => lessons[name];

/** @param {string} lesson */
export const pagesOf = (lesson) => ownPages.get(lesson) ?? PAGES.filter((page) => page.lesson === lesson);

/** The page that `lesson` and `page` name in a link or an element. @param {string} name @param {string | undefined} number */
export function pageNamed(name, number) {
  if (!ownPages.has(name))
    choice("lesson", name, [...new Set([...LESSONS.keys(), ...ALIASES.map(({ key }) => key)])]);
  const alias = ALIASES.find(({ key }) => key === name);
  const pages = pagesOf(alias?.lesson ?? name);
  const page = number === undefined ? (alias ?? pages[0]) : pages[Number(number) - 1];
  if (page) return page;
  throw badOption("error.number", "page", { value: excerpt(number ?? ""), least: 1, most: pages.length });
}
