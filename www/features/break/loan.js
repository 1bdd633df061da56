// Break it never replaces the student's maze. Where it needs another, it sets theirs aside and lends
// one, and the other tabs get theirs back. Each of the two mazes has its own undo.

import { identityOf, sameMaze } from "../../engine/cells.js";
import { newSheet } from "../../state/editor.js";
import { DEFAULT_PAGE, pageAt } from "../../state/lessons.js";
import { restoreMaze, saveMaze } from "../../state/saving.js";

/** @import { Editor, Sheet } from "../../state/editor.js" */

/** It meets no challenge. */
const freshMaze = () => pageAt(DEFAULT_PAGE).maze;

/** No maze has this identity. */
const EXPIRED = "expired";

export class Loan {
  /** Whether the maze on the board is the lent one. */
  isOnBoard = false;
  /** Whichever of the two is not on the board, once a maze has been lent. @type {Sheet | undefined} */
  #aside;
  /** If the last visit ended on the lent maze, the identity of the student's own. @type {string | undefined} */
  #standsFor;
  #editor;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** Puts a fresh lent maze on the board. @param {boolean} isUndoable Whether Undo goes back to the student's maze. */
  lend(isUndoable) {
    const [editor, maze] = [this.#editor, freshMaze()];
    if (sameMaze(maze, editor.maze)) return;
    const wasOnBoard = this.isOnBoard;
    this.#aside ??= newSheet(maze);
    if (!wasOnBoard) this.#swap();
    if (!sameMaze(maze, editor.maze)) editor.remember({ maze: editor.maze });
    if (!wasOnBoard && isUndoable) this.#letUndoSwap();
    editor.sheet.maze = maze;
    editor.showSheet();
  }

  /** Puts the student's maze on the board, and lets Undo go back to the lent one. */
  giveBack() {
    this.#swap();
    this.#letUndoSwap();
    this.#editor.showSheet();
  }

  /** Brings the lent maze back on the board. If the student has another maze by now, that is left to Undo. */
  resume() {
    if (!this.#aside || !this.#standsFor) return;
    if (this.#standsFor === identityOf(this.#editor.maze)) this.#swap();
    else if (!sameMaze(this.#aside.maze, freshMaze())) this.#letUndoSwap();
  }

  /** Leaves the student's maze on the board, with an undo that never leads to the lent one. */
  suspend() {
    this.#forgetSwaps();
    this.#standsFor = undefined;
    if (!this.isOnBoard) return;
    this.#swap();
    this.#standsFor = identityOf(this.#editor.maze);
  }

  /** Makes the maze on the board the student's own. The one that was set aside is further back in its undo. */
  handOver() {
    if (!this.isOnBoard || !this.#aside) return;
    this.#forgetSwaps();
    const { maze, lesson, past } = this.#aside;
    this.#editor.sheet.past.unshift(...past, { maze, lesson });
    this.isOnBoard = false;
    this.#aside = undefined;
  }

  /** The next visit begins on the student's maze, whatever that is then. */
  expire() {
    this.#standsFor &&= EXPIRED;
  }

  save() {
    const [aside, { isOnBoard }] = [this.#aside, this];
    return (
      aside && { maze: saveMaze(aside.maze), lesson: aside.lesson, isOnBoard, standsFor: this.#standsFor }
    );
  }

  /** @param {NonNullable<ReturnType<Loan["save"]>>} saved */
  restore({ maze, lesson, isOnBoard, standsFor }) {
    // The link's maze was the one on the board, even if opening the link has lent another.
    if (this.isOnBoard) this.giveBack();
    this.#forgetSwaps();
    // After a reload, a teacher's lesson is known only if the link has it.
    this.#aside = newSheet(restoreMaze(maze), lesson && pageAt(lesson)?.key);
    this.isOnBoard = isOnBoard;
    this.#standsFor = standsFor;
  }

  #swap() {
    if (!this.#aside) return;
    [this.#editor.sheet, this.#aside] = [this.#aside, this.#editor.sheet];
    this.isOnBoard = !this.isOnBoard;
  }

  #letUndoSwap() {
    this.#editor.remember({ maze: this.#editor.maze, swapSheets: () => this.#swap() });
  }

  #forgetSwaps() {
    for (const sheet of this.#aside ? [this.#editor.sheet, this.#aside] : []) {
      sheet.past = sheet.past.filter(({ swapSheets }) => !swapSheets);
      sheet.future = sheet.future.filter(({ swapSheets }) => !swapSheets);
    }
  }
}
