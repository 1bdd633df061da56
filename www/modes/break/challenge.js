// A challenge's run and its verdict on the maze. Break it and a lesson's task both build on this.

import { catalog, runSettingsOf } from "../../engine/catalog.js";
import { resultOf } from "../../engine/errors.js";
import { judgeChallenge } from "../../engine/mazes.js";
import { Mode } from "../../state/mode.js";

/** @import { MazeError } from "../../engine/errors.js" */
/** @import { ChallengeVerdict, MazeData, Texts } from "../../engine/types.js" */

export class Challenge extends Mode {
  needsTools = true;
  /** @type {{ maze: MazeData, challenge: string, verdict?: ChallengeVerdict, problem?: MazeError } | undefined} */
  judged;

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

  /** Those of the run to break. @returns {Texts} */
  get settings() {
    const { algorithm, options } = this.#challenge;
    return { algorithm, ...Object.fromEntries(options) };
  }

  get sources() {
    return [{ settings: runSettingsOf(this.settings) }];
  }

  get countsCost() {
    return this.#challenge.countsCost;
  }

  get #challenge() {
    return (
      catalog.challenges.find(({ name }) => name === this.lab.settings.challenge) ?? catalog.challenges[0]
    );
  }

  follow() {
    const { maze, settings } = this.lab;
    if (this.judged?.challenge !== settings.challenge || this.judged.maze !== maze)
      this.judged = this.judge(maze);
  }

  /** @param {MazeData} maze */
  judge(maze) {
    const { challenge } = this.lab.settings;
    const { value: verdict, problem } = resultOf(() => judgeChallenge(maze, challenge));
    return { maze, challenge, verdict, problem };
  }
}
