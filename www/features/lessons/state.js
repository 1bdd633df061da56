// The lesson card: turning its pages, following its links, and whether its text still fits the run.

import { optionsInForce, rulesOfTexts } from "../engine/catalog.js";
import { identityOf } from "../engine/cells.js";
import { mazeIn, PAGES, pageAt, pagesOf, paramsOf } from "./lessons.js";
import { openFragment } from "./link.js";
import { defaults, modeOf, rivalOf } from "./settings.js";

/** @import { MazeData, Texts } from "../engine/types.js" */
/** @import { Lab } from "./lab.js" */
/** @import { Page } from "./lessons.js" */

/** Once the reader has changed one of these, it stays so from page to page. */
const PREFERENCES = ["code", "speed"];

/** A text that is the same just when the runs on show are. @param {MazeData} maze @param {Texts} settings */
function runsOf(maze, settings) {
  const isPair = settings.view === "compare";
  const runs = (isPair ? [settings, rivalOf(settings)] : [settings]).map((run) => [
    run.algorithm,
    optionsInForce(run),
    rulesOfTexts(run).hasChance && run.seed,
  ]);
  return JSON.stringify([identityOf(maze), runs, isPair && settings.movement]);
}

/** The page's own state, and those that its links lead to, by the page's maze. @type {WeakMap<MazeData, { algorithm: string, runs: string }[]>} */
const described = new WeakMap();

/** @param {Lab} lab */
function statesOf({ guide: { page }, lessonMaze }) {
  if (!page || !lessonMaze) return [];
  const states =
    described.get(lessonMaze) ??
    [{}, ...page.links].map((/** @type {Texts} */ changes) => {
      /** @type {Texts} */
      const settings = { ...defaults(page.key), ...changes };
      return { algorithm: settings.algorithm, runs: runsOf(mazeIn(changes) ?? lessonMaze, settings) };
    });
  described.set(lessonMaze, states);
  return states;
}

export class Guide {
  isOpen = true;
  /** How many times the reader has opened a page. */
  openings = 0;
  /** The preferences as the last page or link set them. @type {Texts} */
  #given = {};
  #hasFollowedLink = false;
  #lab;

  /** @param {Lab} lab */
  constructor(lab) {
    this.#lab = lab;
  }

  get page() {
    const { lesson } = this.#lab;
    return lesson === undefined ? undefined : pageAt(lesson);
  }

  /** Whether the open tab is the one that the page is about. */
  get isAtHome() {
    const { page } = this;
    if (page?.task) return true;
    return page !== undefined && modeOf(defaults(page.key)) === modeOf(this.#lab.settings);
  }

  get isShown() {
    return this.#lab.isOnTask || (this.isOpen && this.isAtHome && this.#lab.shows("lesson"));
  }

  /** Whether the page describes the run on show, that run with changes, or another algorithm. */
  get fit() {
    if (this.page?.task) return "exact";
    const { maze, settings } = this.#lab;
    const states = statesOf(this.#lab);
    if (!states.some(({ algorithm }) => algorithm === settings.algorithm)) return "other-algorithm";
    const onShow = runsOf(maze, settings);
    return states.some(({ runs }) => runs === onShow) ? "exact" : "changed";
  }

  /** Whether a link in the text has led away from the page's own run. */
  get isOnDetour() {
    if (this.page?.task) return this.#hasFollowedLink;
    const lab = this.#lab;
    return this.fit === "exact" && statesOf(lab)[0].runs !== runsOf(lab.maze, lab.settings);
  }

  /** The lines that the page hides, while its algorithm runs. */
  get gaps() {
    const { page } = this;
    return page?.settings.algorithm === this.#lab.settings.algorithm ? page.gaps : undefined;
  }

  /** A released name in an element that cannot be edited has always meant one maze. */
  get canTurn() {
    return !this.page?.isAlias || this.#lab.hasTools;
  }

  /** The first page of another lesson that teaches the algorithm on show, if there is one. */
  get suggestion() {
    const { lesson } =
      PAGES.find(({ settings }) => settings.algorithm === this.#lab.settings.algorithm) ?? {};
    return lesson === this.page?.lesson ? undefined : PAGES.find((page) => page.lesson === lesson);
  }

  /** The page before or after this one. The last page of a built-in lesson leads on to the next lesson. @param {number} change */
  neighbour(change) {
    const { lesson, number, own } = this.page ?? {};
    const pages = own?.pages ?? PAGES;
    const at = pages.findIndex((page) => page.lesson === lesson && page.number === number);
    return at < 0 || !this.canTurn || (change < 0 && number === 1) ? undefined : pages[at + change];
  }

  /** @param {number} change */
  turn(change) {
    const page = this.neighbour(change);
    if (page) this.open(page);
  }

  /** Puts the lab in a page's state, and has a screen reader say which page it is. @param {Page} page */
  open(page) {
    this.openings += 1;
    this.#show(page, {});
    const [{ lessonTitle, number, title }, count] = [page, pagesOf(page.lesson).length];
    this.#lab.notices.announce(
      ({ t, pick }) => `${t("lesson.place", { lesson: pick(lessonTitle), number, count })}: ${pick(title)}`,
    );
  }

  /** A link in the text changes the page's own state, whatever the reader has done since. @param {string} fragment */
  follow(fragment) {
    if (!this.page) return;
    const { page } = this;
    const attributes = this.#show(page, paramsOf(fragment));
    this.#hasFollowedLink = fragment !== "" && this.page === page;
    if ("autoplay" in attributes) this.#lab.player.play();
    else if (!this.#lab.isOnTask) this.#lab.announceStep();
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    this.isOpen = isOpen;
    this.#lab.notices.changed();
  }

  /** Called when a lesson or a link has been opened. Nobody is shown a page that they did not ask for and that does not fit. */
  reset() {
    const { fit, page } = this;
    this.isOpen = fit === "exact" || (fit === "changed" && !page?.isAlias);
    this.#given = defaults(page?.key);
    this.#hasFollowedLink = false;
  }

  /** @param {Page} page @param {Texts} changes @returns The attributes that the changes name. */
  #show(page, changes) {
    const { settings } = this.#lab;
    const chosen = PREFERENCES.filter((name) => settings[name] !== this.#given[name]);
    const kept = Object.fromEntries(chosen.map((name) => [name, settings[name]]));
    const isElsewhere = "lesson" in changes || "page" in changes;
    // A link that names another lesson does not mean this page's number in it.
    const names = { ...("lesson" in changes ? {} : page.names), ...changes, ...kept };
    const attributes = openFragment(this.#lab, `#${new URLSearchParams(names)}`, !isElsewhere);
    this.#given = { ...this.#given, ...changes };
    this.isOpen = true;
    return attributes;
  }
}
