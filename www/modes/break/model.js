// Break it: goals that a student meets by editing the maze.

import { Challenge } from "./challenge.js";
import { Loan } from "./loan.js";

/** @import { MazeData } from "../../engine/types.js" */

export class BreakIt extends Challenge {
  #loan = new Loan(this.lab.editor);

  get isLending() {
    return this.#loan.isOnBoard;
  }

  startAgain() {
    this.#loan.lend(true);
  }

  takeOwnMazeBack() {
    this.#loan.giveBack();
  }

  enter() {
    this.judged = undefined;
    this.#loan.resume();
  }

  leave() {
    this.#loan.suspend();
  }

  reset() {
    this.#loan.expire();
  }

  follow() {
    const isNewChallenge = this.judged?.challenge !== this.lab.settings.challenge;
    super.follow();
    const { verdict } = this.judged ?? {};
    const isUnfit = verdict?.correct || verdict?.state === "no-route";
    if (isNewChallenge && isUnfit && this.lab.showsLessonMaze) this.#loan.lend(false);
  }

  /** @param {MazeData} before @param {boolean} isNewMaze */
  edited(before, isNewMaze) {
    // A maze that is opened or generated here is as much the student's as in any other tab.
    if (isNewMaze) this.#loan.handOver();
    // Only an edit that turns an unsolved maze into a solved one is the student's work.
    if (!this.judged?.verdict?.correct || this.judge(before).verdict?.correct) return;
    this.lab.notices.emit("maze-score", {
      exercise: "break",
      challenge: this.judged.challenge,
      score: 1,
      total: 1,
    });
  }

  save() {
    return this.#loan.save();
  }

  /** @param {Parameters<Loan["restore"]>[0]} saved */
  restore(saved) {
    this.#loan.restore(saved);
  }
}
