// What the lab asks of a mode's model. A model overrides only what it needs.

import { algorithmNamed, runSettingsOf } from "../engine/catalog.js";

/** @import { Source } from "../engine/track.js" */
/** @import { MazeData, Texts } from "../engine/types.js" */
/** @import { Lab } from "./lab.js" */

export class Mode {
  /** Whether its maze can be edited even where the element shows no other controls. */
  needsTools = false;
  /** Whether a run's setting that is changed while it is open binds the program that is checked. */
  expectsWhatIsNamed = false;

  /** Whether a text that is pasted or dropped is for it, and not a maze. */
  takesTexts = false;

  /** @param {Lab} lab */
  constructor(lab) {
    this.lab = lab;
  }

  /** Whether its runs can be stepped and played. */
  get hasTimeline() {
    return false;
  }

  /** The step that a new run shows first. */
  get firstStep() {
    return 0;
  }

  /** Modes with the same bookmark open at the step where the last of them was left. */
  get bookmark() {
    return "shared";
  }

  /** The settings that it takes when the user opens it. A link or an attribute gives its own. @returns {Partial<Texts> | undefined} */
  get opening() {
    return undefined;
  }

  /** The runs that are on the timeline while it is open. @returns {Source[]} */
  get sources() {
    return [{ settings: runSettingsOf(this.lab.settings) }];
  }

  /** Whether mud can make a difference to it. */
  get countsCost() {
    return this.sources.some(({ settings }) => algorithmNamed(settings.algorithm).countsCost);
  }

  /** Whether it has long work under way. */
  get isBusy() {
    return false;
  }

  /** Does that work until the clock reads `_deadline`. @param {number} _deadline */
  work(_deadline) {}

  /** Called before its runs start. */
  enter() {}

  /** Called before another mode, or a lesson or a link, is opened. */
  leave() {}

  /** Called on every mode, open or not, when a lesson or a link is opened. */
  reset() {}

  /** Called while it is open, after any change of the maze, the settings or the step. */
  follow() {}

  /**
   * Called when an edit is finished. Undo and Redo are not edits.
   * @param {MazeData} _before
   * @param {boolean} _isNewMaze Whether it put a whole other maze on the board.
   */
  edited(_before, _isNewMaze) {}

  /** Takes a whole text from a paste or a file. @param {string | Promise<string>} _text */
  async receive(_text) {}

  /** The letter of the gap that hides this line of pseudocode, if any. @param {number} _line @returns {string | undefined} */
  gapAt(_line) {
    return undefined;
  }

  /** Its work as plain data, apart from what the link holds. @returns {unknown} */
  save() {
    return undefined;
  }

  /** Takes back what `save` gave, once the link has been opened. @param {any} _saved */
  restore(_saved) {}

  /** Gives its memory in the wasm back, and loses no work by it. */
  free() {}
}
