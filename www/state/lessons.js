// The built-in lessons of content/lessons/. A page is a few sentences and a state of the lab.

import { defaults, lessons } from "#generated/content.js";
import { badOption, choice, excerpt } from "../engine/errors.js";
import { mazeFromLink } from "../engine/mazes.js";

/** @import { MazeData, Texts } from "../engine/types.js" */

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

/** @typedef {{ title: Texts, pages: PageData[] }} Lesson */

/** In the order of the menu. @type {Map<string, Lesson>} */
const LESSONS = new Map(defaults.lessons.map((name) => [name, lessons[name]]));

/** The page that a link or an element shows when it names no lesson and no maze. */
export const DEFAULT_PAGE = defaults.lesson;

/** @param {string} fragment @returns {Texts} */
export const paramsOf = (fragment) => Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, "")));

export class Page {
  /** @type {MazeData | undefined} */
  #maze;
  #mazeText;

  /** @param {string} lesson @param {number} number From 1. @param {PageData} data @param {string} [alias] */
  constructor(lesson, number, { title, text, edit, state, gaps, aliasSettings }, alias) {
    const { maze, step, unit, speed, ...settings } = paramsOf(state);
    /** What the lab and its saved work know it by. */
    this.key = alias ?? `${lesson}/${number}`;
    /** What a link or an element knows it by. @type {Texts} */
    this.names = alias ? { lesson: alias } : { lesson, page: String(number) };
    this.lesson = lesson;
    /** @type {Texts} */
    this.lessonTitle = lessons[lesson].title;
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
    this.#mazeText = maze;
  }

  get maze() {
    this.#maze ??= mazeFromLink(this.#mazeText, {});
    return this.#maze;
  }

  /** What each link in its text changes. They are the same in every language. */
  get links() {
    return [...this.text.en.matchAll(/\]\((#[^)]*)\)/g)].map(([, fragment]) => paramsOf(fragment));
  }
}

/** Every page of every lesson, in order. */
export const PAGES = [...LESSONS].flatMap(([lesson, { pages }]) =>
  pages.map((data, index) => new Page(lesson, index + 1, data)),
);

const ALIASES = [...LESSONS].flatMap(([lesson, { pages }]) =>
  pages.flatMap((data, index) => (data.alias ? new Page(lesson, index + 1, data, data.alias) : [])),
);

const BY_KEY = new Map([...ALIASES, ...PAGES].map((page) => [page.key, page]));

/** @param {string} key */
export const pageAt = (key) => /** @type {Page} */ (BY_KEY.get(key));

/** @param {string} lesson */
export const pagesOf = (lesson) => PAGES.filter((page) => page.lesson === lesson);

/** The page that `lesson` and `page` name in a link or an element. @param {string} name @param {string | undefined} number */
export function pageNamed(name, number) {
  choice("lesson", name, [...new Set([...LESSONS.keys(), ...ALIASES.map(({ key }) => key)])]);
  const alias = ALIASES.find(({ key }) => key === name);
  const pages = pagesOf(alias?.lesson ?? name);
  const page = number === undefined ? (alias ?? pages[0]) : pages[Number(number) - 1];
  if (page) return page;
  throw badOption("error.number", "page", { value: excerpt(number ?? ""), least: 1, most: pages.length });
}
