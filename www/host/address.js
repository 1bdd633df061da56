// The standalone page keeps its state in its address, and follows the address when it is changed.

import { ifAllowed } from "../engine/errors.js";
import { addressWith } from "../features/export/index.js";
import { lessonsField } from "../features/lessons/index.js";
import { fragmentOf } from "../store/link.js";
import { openLink } from "../store/open.js";
import { homeLink, restoreWork, saveWork } from "../store/saving.js";
import { HOST_NAMES } from "../store/settings.js";
import { linkNameOf } from "../store/teacher-lesson.js";
import { workspaceOf } from "../store/workspace.js";
import { upgradedWork } from "./work-version-1.js";

/** @import { Shell } from "./shell.jsx" */
/** @import { WorkVersion1 } from "./work-version-1.js" */

/** A longer link stalls the browser for a moment each time that it is written. */
const SHORT_LINK_CELLS = 10_000;
/** Safari refuses more than 100 changes of the address in 10 seconds. */
const [BURST, DELAY_MS] = [20, 300];

export class Address {
  #shell;
  /** What the element's own attributes say, which an empty fragment means. */
  #initial;
  /** The state that the address stands for. A link stays as it was typed, even a damaged one, until something changes. */
  #written;
  /** The lab's own link just after the address was opened. */
  #homeAsOpened;
  /** What that state was made of, but for its step. @type {unknown[]} */
  #writtenParts = [];
  /** The address's fragment as it was last read or written. */
  #hash = location.hash;
  /** The work at each fragment that the page has left, for Back and Forward. @type {Map<string, ReturnType<Address["save"]>>} */
  #left = new Map();
  #writtenOpenings = 0;
  #timer = 0;
  #allowance = BURST;
  #lastRender = 0;

  /** @param {Shell} shell @param {AbortSignal} signal */
  constructor(shell, signal) {
    this.#shell = shell;
    this.#initial = this.#written = fragmentOf(shell.lab);
    this.#homeAsOpened = homeLink(shell.lab);
    if (location.hash) this.#follow();
    addEventListener("hashchange", () => this.#navigate(), { signal });
    shell.addEventListener("render", () => this.#keepUp(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /**
   * The work at this address, with the link that it begins from. A typed link may leave the seed to
   * chance, and the address may not have caught up. There is no link while the page shows just its own
   * attributes, or a damaged link's message.
   */
  save() {
    const { lab } = this.#shell;
    const link = homeLink(lab);
    const isAsWritten = fragmentOf(lab) === this.#written && (!this.#hash || lab.state.problem);
    const needsNoLink = isAsWritten && lab.state.current === "lab" && link === this.#homeAsOpened;
    return { link: needsNoLink ? undefined : link, work: saveWork(lab.state) };
  }

  /** @param {ReturnType<Address["save"]>} saved */
  restore({ link, work }) {
    const { lab } = this.#shell;
    lab.batch(() => {
      if (link) this.#open(link);
      lab.dispatch(restoreWork, work);
    });
  }

  /** @param {WorkVersion1} stored */
  restoreVersion1(stored) {
    if (stored.link) this.#open(stored.link);
    this.restore(upgradedWork(this.#shell.lab, stored.work));
  }

  /** @param {string} fragment */
  #open(fragment) {
    const { lab, element } = this.#shell;
    const attributes = openLink(lab, fragment);
    for (const name of HOST_NAMES) {
      if (name in attributes) element.setAttribute(name, attributes[name]);
      // The reader's own language and theme outlast a link that names none.
      else if (name !== "lang" && name !== "theme") element.removeAttribute(name);
    }
  }

  get #parts() {
    const { workspaces, attributes } = this.#shell.lab.state;
    return [workspaces, attributes];
  }

  #navigate() {
    const earlier = this.#left.get(location.hash);
    this.#left.delete(location.hash);
    this.#left.set(this.#hash, this.save());
    this.#hash = location.hash;
    this.#follow();
    if (earlier) this.restore(earlier);
  }

  #follow() {
    this.#open(location.hash || this.#initial);
    this.#written = fragmentOf(this.#shell.lab);
    this.#homeAsOpened = homeLink(this.#shell.lab);
  }

  #keepUp() {
    const { state } = this.#shell.lab;
    const { maze, place } = workspaceOf(state);
    const now = performance.now();
    this.#allowance = Math.min(BURST, this.#allowance + (now - this.#lastRender) / DELAY_MS);
    this.#lastRender = now;
    const isOnlyStep = this.#parts.every((part, index) => part === this.#writtenParts[index]);
    // The render at the end of a stroke, or of play, comes back here.
    if (state.stroke || (state.isPlaying && isOnlyStep)) return;
    const isLong = maze.tiles.length + (place ? linkNameOf(place.lesson).length : 0) > SHORT_LINK_CELLS;
    if (!isLong && this.#allowance >= 1 && !state.isPlaying) return this.#write();
    // A long link waits for a quiet moment only if nothing but the step has changed.
    if (isLong && isOnlyStep) this.#stopTimer();
    this.#timer ||= window.setTimeout(() => this.#write(), isLong ? 2 * DELAY_MS : DELAY_MS);
  }

  #write() {
    this.#stopTimer();
    // The render at the end of the stroke will come back here.
    if (this.#shell.lab.state.stroke) return;
    const fragment = fragmentOf(this.#shell.lab);
    this.#writtenParts = this.#parts;
    const { openings } = lessonsField.of(this.#shell.lab.state);
    // Back leads to the lesson's page before. A frame leaves its host's history alone.
    const isNewEntry = openings !== this.#writtenOpenings && parent === window;
    this.#writtenOpenings = openings;
    if (fragment === this.#written) return;
    this.#allowance -= 1;
    ifAllowed(() => {
      history[isNewEntry ? "pushState" : "replaceState"](null, "", addressWith(fragment));
      this.#written = fragment;
      this.#hash = location.hash;
    });
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
