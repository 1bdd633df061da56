// Break it: goals that a student meets by editing the maze.

import { catalog, runSettingsOf } from "../../engine/catalog.js";
import { attempt } from "../../engine/errors.js";
import { judgeChallenge } from "../../engine/mazes.js";
import { Mode } from "../../state/mode.js";
import { Loan } from "./loan.js";

/** @import { MazeError } from "../../engine/errors.js" */
/** @import { MazeData, Verdict } from "../../engine/types.js" */

export class BreakIt extends Mode {
  needsTools = true;
  /** @type {{ maze: MazeData, challenge: string, verdict?: Verdict, problem?: MazeError } | undefined} */
  judged;
  #loan = new Loan(this.lab.editor);

  get hasTimeline() {
    return true;
  }

  /** A challenge is about how its run ends. */
  get firstStep() {
    return Infinity;
  }

  get bookmark() {
    return "break";
  }

  get sources() {
    const { algorithm, options } = this.#challenge;
    return [{ settings: runSettingsOf({ algorithm, ...Object.fromEntries(options) }) }];
  }

  get countsCost() {
    return this.#challenge.countsCost;
  }

  get #challenge() {
    return (
      catalog.challenges.find(({ name }) => name === this.lab.settings.challenge) ?? catalog.challenges[0]
    );
  }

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
    const { maze, settings } = this.lab;
    const isNewChallenge = this.judged?.challenge !== settings.challenge;
    if (!isNewChallenge && this.judged?.maze === maze) return;
    this.judged = this.#judge(maze);
    const { verdict } = this.judged;
    const isUnfit = verdict?.correct || verdict?.message.key === "challenge.no-route";
    if (isNewChallenge && isUnfit && this.lab.showsLessonMaze) this.#loan.lend(false);
  }

  /** @param {MazeData} before @param {boolean} isNewMaze */
  edited(before, isNewMaze) {
    // A maze that is opened or generated here is as much the student's as in any other tab.
    if (isNewMaze) this.#loan.handOver();
    // Only an edit that turns an unsolved maze into a solved one is the student's work.
    if (!this.judged?.verdict?.correct || this.#judge(before).verdict?.correct) return;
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
}
