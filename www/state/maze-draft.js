// A maze that is being typed, pasted or opened. It stays until it is used, whatever closes its dialog.

import { attempt, MazeError } from "../engine/errors.js";
import { readMaze } from "../engine/mazes.js";

/** @import { Reading } from "../engine/types.js" */
/** @import { Notices } from "./notices.js" */
/** @typedef {{ text: string, fileName: string, invert: boolean, endpoints: string }} Input */

/** @type {Input} */
const BLANK = { text: "", fileName: "", invert: false, endpoints: "auto" };

export class MazeDraft {
  input = BLANK;
  /** @type {Reading | undefined} */
  reading;
  /** @type {MazeError | undefined} */
  problem;
  #notices;

  /** @param {Notices} notices */
  constructor(notices) {
    this.#notices = notices;
  }

  /** @param {Partial<Input>} changes */
  revise(changes) {
    this.input = { ...this.input, ...changes };
    const { text, invert, endpoints } = this.input;
    this.reading = undefined;
    this.problem = attempt(() => {
      this.reading = readMaze(text, invert, endpoints);
    });
    this.#notices.changed();
  }

  /** Takes a whole text from a paste or a file. @param {string | Promise<string>} text */
  async receive(text, fileName = "") {
    this.#show({ ...this.input, text: "", fileName });
    const waiting = this.input;
    try {
      const received = await text;
      // Something else may have been typed or dropped while the file was read.
      if (this.input !== waiting) return;
      this.revise({ text: received });
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      this.problem = error;
      this.#notices.changed();
    }
    if (this.problem) this.#notices.emit("maze-error", this.problem);
  }

  clear() {
    this.#show(BLANK);
  }

  /** @param {Input} input */
  #show(input) {
    this.input = input;
    this.reading = this.problem = undefined;
    this.#notices.changed();
  }
}
