// Break it never replaces the student's maze. Where it needs another, it sets theirs aside and lends
// one, and the other tabs get theirs back. Each of the two mazes has its own undo.

import { identityOf, sameMaze } from "../../engine/cells.js";
import { newSheet } from "../../state/editor.js";
import { FIRST_LESSON, lessonMaze } from "../../state/lessons.js";
import { restoreMaze, saveMaze } from "../../state/saving.js";

/** @import { MazeData } from "../../engine/types.js" */
/** @import { Editor, Sheet } from "../../state/editor.js" */

/** It meets no challenge. */
const freshMaze = () => lessonMaze(FIRST_LESSON);

export class Loan {
  /** Whether the maze on the board is the lent one. */
  isOnBoard = false;
  /** Whichever of the two is not on the board, while there is a loan. @type {Sheet | undefined} */
  #aside;
  /** The identity of the maze that the lent one stands in for. @type {string | undefined} */
  #standsFor;
  /** The lent maze of a loan that ended on this visit. @type {MazeData | undefined} */
  #lastLent;
  #editor;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** Puts a fresh lent maze on the board. @param {boolean} isUndoable Whether Undo gives back what was there. */
  lend(isUndoable) {
    const [editor, maze] = [this.#editor, freshMaze()];
    if (sameMaze(maze, editor.maze)) return;
    const undoTo = isUndoable ? editor.maze : this.#lastLent;
    if (!this.isOnBoard) {
      this.#standsFor = identityOf(editor.maze);
      this.#aside = newSheet(maze);
      this.#swap();
    }
    if (undoTo) editor.remember({ maze: undoTo });
    editor.sheet.maze = maze;
    editor.showSheet();
  }

  /** Brings the lent maze back on the board, unless the student has another maze by now. */
  resume() {
    if (this.#standsFor === identityOf(this.#editor.maze)) this.#swap();
    else this.end();
  }

  /** Puts the student's maze back on the board. */
  suspend() {
    this.#lastLent = undefined;
    if (this.isOnBoard) this.#swap();
  }

  /** The work on a lent maze is not thrown away: it becomes a step of undo. */
  end() {
    this.suspend();
    const lent = this.#aside?.maze;
    this.#lastLent = lent && !sameMaze(lent, freshMaze()) ? lent : undefined;
    if (this.#lastLent) this.#editor.remember({ maze: this.#lastLent });
    this.#aside = this.#standsFor = undefined;
  }

  /** Makes the maze on the board the student's own. The one that was set aside is further back in its undo. */
  handOver() {
    if (!this.isOnBoard || !this.#aside) return;
    const { maze, lesson, past } = this.#aside;
    this.#editor.sheet.past.unshift(...past, { maze, lesson });
    this.isOnBoard = false;
    this.#aside = this.#standsFor = undefined;
  }

  /** The next visit ends the loan, whatever the student's maze is then. */
  expire() {
    this.#standsFor = undefined;
  }

  save() {
    const [aside, { isOnBoard }] = [this.#aside, this];
    return (
      aside && { maze: saveMaze(aside.maze), lesson: aside.lesson, isOnBoard, standsFor: this.#standsFor }
    );
  }

  /** @param {NonNullable<ReturnType<Loan["save"]>>} saved */
  restore({ maze, lesson, isOnBoard, standsFor }) {
    this.#aside = newSheet(restoreMaze(maze), lesson);
    this.isOnBoard = isOnBoard;
    this.#standsFor = standsFor;
  }

  #swap() {
    if (!this.#aside) return;
    [this.#editor.sheet, this.#aside] = [this.#aside, this.#editor.sheet];
    this.isOnBoard = !this.isOnBoard;
  }
}
