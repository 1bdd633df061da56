// What the lab tells the user, a screen reader and the page around it.

import { attempt } from "../engine/errors.js";

/** @import { MazeError } from "../engine/errors.js" */
/** @import { Words } from "../engine/words.js" */

/**
 * @typedef {object} Listener
 * @property {(isOnlyStep?: boolean) => void} changed The views are out of date. If only the step has changed, and not to or from an end of the run, most of them are not.
 * @property {(name: string, detail: unknown) => void} emit One of the element's events.
 */

export class Notices {
  /** The last input that was refused. @type {MazeError | undefined} */
  problem;
  /**
   * What a screen reader is to hear. One action may have news of both kinds, as an edit has of its cell
   * and of the new outcome. Each is a new object, so the same words can be said twice.
   * @type {Record<"action" | "run", { phrase: (words: Words) => string } | undefined>}
   */
  announcements = { action: undefined, run: undefined };

  /** @param {Listener} listener */
  constructor({ changed, emit }) {
    this.changed = changed;
    this.emit = emit;
  }

  /** Runs an action, and shows the error that refuses it. @param {() => unknown} action */
  attempt(action) {
    this.report(attempt(action));
  }

  /** @param {MazeError | undefined} error */
  report(error) {
    if (!error) return;
    this.show(error);
    this.emit("maze-error", error);
  }

  /** Tells the user alone, of something that may not have gone wrong at all. @param {MazeError} doubt */
  show(doubt) {
    this.problem = doubt;
    this.changed();
  }

  dismiss() {
    this.problem = undefined;
    this.changed();
  }

  /** @param {(words: Words) => string} phrase @param {"action" | "run"} [about] */
  announce(phrase, about = "action") {
    this.announcements = { ...this.announcements, [about]: { phrase } };
    this.changed(about === "run");
  }
}
