// A maze that is being typed, pasted or opened. It stays until it is used, whatever closes its dialog.

import { attempt, MazeError } from "../engine/errors.js";
import { previewMaze } from "../engine/mazes.js";

/** @import { Meaning, Preview, ReadChoices, Remedy } from "../engine/types.js" */
/** @import { Notices } from "./notices.js" */
/** @typedef {ReadChoices & { text: string, fileName: string, swapEnds: boolean }} Input */

/** @type {Input} */
const BLANK = { text: "", fileName: "", invert: false, endpoints: "auto", symbols: [], swapEnds: false };
/** @type {Preview} */
const UNREAD = { mazes: [], key: [], used: [], warnings: [] };
/** @type {Record<string, Meaning>} */
const OPPOSITES = { wall: "floor", floor: "wall" };

export class MazeDraft {
  input = BLANK;
  preview = UNREAD;
  /** @type {MazeError | undefined} */
  problem;
  #notices;

  /** @param {Notices} notices */
  constructor(notices) {
    this.#notices = notices;
  }

  get reading() {
    return this.preview.reading;
  }

  /** Whether the text is refused only until one of its mazes is picked. */
  get awaitsPick() {
    return this.problem?.detail === "several-mazes";
  }

  /** Whether the text is refused only until the user says what its `x` stands for. */
  get awaitsAxis() {
    return this.problem?.detail === "x-or-y";
  }

  /** @param {Partial<Input>} changes */
  revise(changes) {
    this.input = { ...this.input, ...changes };
    const { text, fileName, swapEnds, ...choices } = this.input;
    this.preview = UNREAD;
    this.problem = attempt(() => {
      this.preview = previewMaze(text, choices, swapEnds);
      if (this.preview.error) throw new MazeError(this.preview.error);
    });
    this.#notices.changed();
  }

  /** @param {string} symbol @param {Meaning} meaning */
  define(symbol, meaning) {
    this.revise({
      symbols: [...this.input.symbols.filter(([other]) => other !== symbol), [symbol, meaning]],
    });
  }

  /** `invert` leaves the user's own meanings alone, so they are swapped with it. */
  swapWalls() {
    const { invert, symbols } = this.input;
    this.revise({
      invert: !invert,
      symbols: symbols.map(([symbol, meaning]) => [symbol, OPPOSITES[meaning] ?? meaning]),
    });
  }

  /** Does what a warning offers. @param {Remedy} remedy */
  mend(remedy) {
    if (typeof remedy === "object") {
      const others = this.input.blankEdges?.filter(({ side }) => side !== remedy.edge.side) ?? [];
      this.revise({ blankEdges: [...others, remedy.edge] });
    } else if (remedy === "swap-walls") this.swapWalls();
    else if (remedy === "x-is-row") this.revise({ xAxis: "row" });
    else if (remedy === "x-is-column") this.revise({ xAxis: "column" });
    else if (remedy === "swap-ends") this.revise({ swapEnds: !this.input.swapEnds });
    else this.revise({ endpoints: "corners" });
  }

  /** Takes a whole text from a paste or a file. @param {string | Promise<string>} text */
  async receive(text, fileName = "") {
    // How an earlier text was to be read says nothing about this one, unless it is the same file, mended.
    const isSameFile = fileName !== "" && fileName === this.input.fileName;
    const keepsChoices = isSameFile || (this.input.text === "" && this.input.fileName === "");
    this.#show({ ...(keepsChoices ? this.input : BLANK), text: "", fileName });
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
    this.preview = UNREAD;
    this.problem = undefined;
    this.#notices.changed();
  }
}
