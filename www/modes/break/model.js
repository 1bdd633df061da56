// Break it: goals that a student meets by editing the maze. It never replaces the student's maze.
// Where it needs another, it sets theirs aside and lends one, and the other tabs get theirs back.

import { catalog, runSettingsOf } from "../../engine/catalog.js";
import { sameMaze } from "../../engine/cells.js";
import { attempt } from "../../engine/errors.js";
import { judgeChallenge } from "../../engine/mazes.js";
import { newSheet } from "../../state/editor.js";
import { FIRST_LESSON, lessonMaze } from "../../state/lessons.js";
import { Mode } from "../../state/mode.js";
import { restoreMaze, saveMaze } from "../../state/saving.js";

/** @import { MazeError } from "../../engine/errors.js" */
/** @import { MazeData, Verdict } from "../../engine/types.js" */
/** @import { Sheet } from "../../state/editor.js" */

export class BreakIt extends Mode {
  hasTimeline = true;
  needsTools = true;
  /** A challenge is about how its run ends. */
  firstStep = Infinity;
  bookmark = "break";
  /** Whether the maze on the board is the lent one. */
  isLending = false;
  /** @type {{ maze: MazeData, challenge: string, verdict?: Verdict, problem?: MazeError } | undefined} */
  judged;
  /** Whichever of the student's maze and the lent one is not on the board. @type {Sheet | undefined} */
  #aside;
  /** A lent maze that the student neither asked for nor edited is not kept. */
  #isLoanWanted = false;

  get sources() {
    const challenges = catalog.challenges.filter(({ name }) => name === this.lab.settings.challenge);
    return challenges.map(({ algorithm, options }) => ({
      settings: runSettingsOf({ algorithm, ...Object.fromEntries(options) }),
    }));
  }

  startAgain() {
    this.#lendFreshMaze();
    this.#isLoanWanted = this.isLending;
  }

  /** Puts the student's own maze back on the board. Undo there brings the lent one back. */
  takeOwnMazeBack() {
    this.leave();
    this.#endLoan();
    this.lab.editor.showSheet();
  }

  /** @param {boolean} afresh */
  enter(afresh) {
    this.judged = undefined;
    if (!this.#aside) return;
    if (afresh) this.#endLoan();
    else this.#swap();
  }

  leave() {
    if (!this.isLending) return;
    this.#swap();
    if (!this.#isLoanWanted) this.#aside = undefined;
  }

  follow() {
    const { maze, settings, showsLessonMaze } = this.lab;
    const isNewChallenge = this.judged?.challenge !== settings.challenge;
    if (!isNewChallenge && this.judged?.maze === maze) return;
    this.judged = this.#judge(maze);
    const { verdict } = this.judged;
    const isUnfit = verdict?.correct || verdict?.message.key === "challenge.no-route";
    if (isNewChallenge && showsLessonMaze && isUnfit) {
      this.#lendFreshMaze();
      this.#isLoanWanted = false;
    }
  }

  /** Only an edit that turns an unsolved maze into a solved one is the student's work. @param {MazeData} before */
  edited(before) {
    this.#isLoanWanted = this.isLending;
    if (!this.judged?.verdict?.correct || this.#judge(before).verdict?.correct) return;
    this.lab.notices.emit("maze-score", {
      exercise: "break",
      challenge: this.judged.challenge,
      score: 1,
      total: 1,
    });
  }

  save() {
    const [aside, { isLending }] = [this.#aside, this];
    return (
      aside && {
        maze: saveMaze(aside.maze),
        lesson: aside.lesson,
        isLending,
        isLoanWanted: this.#isLoanWanted,
      }
    );
  }

  /** @param {NonNullable<ReturnType<BreakIt["save"]>>} saved */
  restore({ maze, lesson, isLending, isLoanWanted }) {
    this.#aside = newSheet(restoreMaze(maze), lesson);
    this.isLending = isLending;
    this.#isLoanWanted = isLoanWanted;
  }

  /** @param {MazeData} maze */
  #judge(maze) {
    const { challenge } = this.lab.settings;
    /** @type {Verdict | undefined} */
    let verdict;
    const problem = attempt(() => {
      verdict = judgeChallenge(maze, challenge);
    });
    return { maze, challenge, verdict, problem };
  }

  #lendFreshMaze() {
    const { editor, maze, lesson } = this.lab;
    const fresh = lessonMaze(FIRST_LESSON);
    if (!this.isLending && !sameMaze(maze, fresh)) {
      this.#aside = newSheet(maze, lesson);
      this.#swap();
    }
    editor.replace(fresh);
  }

  /** The work on a lent maze is not thrown away: it becomes a step of undo. */
  #endLoan() {
    if (this.#aside) this.lab.editor.remember({ maze: this.#aside.maze });
    this.#aside = undefined;
  }

  #swap() {
    const { editor } = this.lab;
    if (!this.#aside) return;
    [editor.sheet, this.#aside] = [this.#aside, editor.sheet];
    this.isLending = !this.isLending;
  }
}
