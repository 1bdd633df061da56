// A model for each kind of task. One is made when its page is opened, and takes its answer from the homework.

import { refusal } from "../../engine/errors.js";
import { mazeFromLink, writeMaze } from "../../engine/mazes.js";
import { roundAnswer } from "../../state/homework.js";
import { LIMITS } from "../../state/lesson-file.js";
import { Mode } from "../../state/mode.js";
import { Challenge } from "../break/challenge.js";
import { CheckProgram } from "../check/model.js";
import { Predict } from "../predict/model.js";
import { Watch } from "../watch/model.js";
import { RouteTask } from "./route.js";

/** @import { Answer } from "../../engine/types.js" */

/** It stands in for any task until the student has given a name. */
export class NameTask extends Mode {
  get sources() {
    return [];
  }
}

export class ChoiceTask extends Watch {
  /** The run could answer another page's task, so it is shown only if the teacher has asked for it. */
  get hasTimeline() {
    const { isOpen, task } = this.lab.classwork;
    return !isOpen && Boolean(task.page.task.explain);
  }

  /** @returns {number | undefined} */
  get chosen() {
    const { task, sketch } = this.lab.classwork;
    return task.answer ?? sketch;
  }

  /** @param {number} index */
  choose(index) {
    if (this.lab.classwork.isOpen) this.lab.classwork.keepSketch(index);
  }

  submit() {
    if (this.chosen !== undefined) this.lab.classwork.give(this.chosen);
  }
}

export class PredictTask extends Predict {
  /** How many of the answers a replay has come to. */
  #replayed = Infinity;

  get earlierAnswers() {
    return (this.lab.classwork.task.answer ?? []).slice(0, this.#replayed).map(roundAnswer);
  }

  /** Whether the round has been taken back from its last answer. */
  get isReplaying() {
    return this.#replayed !== Infinity;
  }

  /** @param {Answer} answer */
  answer(answer) {
    const { classwork } = this.lab;
    if (!classwork.isOpen) return;
    super.answer(answer);
    classwork.give(this.answers.map((one) => ("cell" in one ? one.cell : one.number)));
  }

  /** Shows the round as it stood some answers earlier or later. @param {number} change */
  replay(change) {
    const { page, answer = [] } = this.lab.classwork.task;
    const count = Math.max(0, this.answers.length + change);
    this.#replayed = count < answer.length ? count : Infinity;
    this.reset();
    this.lab.showRuns(page.step ?? 0);
  }
}

export class BreakTask extends Challenge {
  /** The maze that was last given as the answer, or that the page opened with. */
  #given = this.lab.maze;

  enter() {
    const { editor, classwork } = this.lab;
    const { answer } = classwork.task;
    if (answer) editor.sheet.maze = mazeFromLink(answer, {});
    this.#given = editor.maze;
  }

  startAgain() {
    const { editor, classwork } = this.lab;
    editor.remember({ maze: editor.maze, lesson: editor.sheet.lesson });
    editor.sheet.maze = classwork.task.assignment.maze;
    editor.showSheet();
  }

  follow() {
    super.follow();
    this.edited();
  }

  edited() {
    const { editor, classwork } = this.lab;
    if (editor.stroke || editor.maze === this.#given) return;
    this.#given = editor.maze;
    classwork.give(writeMaze(editor.maze, "drawing").trim().replaceAll("\n", "/"));
  }
}

export class ProgramTask extends CheckProgram {
  /** @param {string} text */
  beginJob(text) {
    return this.lab.classwork.task.assignment.check(text);
  }

  enter() {
    this.text = this.lab.classwork.task.answer ?? "";
  }

  /** @param {string} text */
  setText(text) {
    const { classwork, notices } = this.lab;
    if (!classwork.isOpen) return;
    if (text.length > LIMITS.output)
      return notices.report(refusal("too-large", "error.long-output", { most: LIMITS.output }));
    notices.dismiss();
    classwork.give(text.trim() ? text : undefined);
    super.setText(text);
  }
}

export const TASK_MODELS = {
  name: NameTask,
  choice: ChoiceTask,
  route: RouteTask,
  predict: PredictTask,
  break: BreakTask,
  program: ProgramTask,
};
