// A teacher's lesson in the lab: whose work is on show, where it is stored, and the task that is open.

import { refusal } from "../engine/errors.js";
import { newSheet } from "./editor.js";
import { Homework, studentKey } from "./homework.js";
import { LIMITS, VERSION } from "./lesson-file.js";

/** @import { Texts } from "../engine/types.js" */
/** @import { Sheet } from "./editor.js" */
/** @import { Lab } from "./lab.js" */
/** @import { Page } from "./lessons.js" */
/** @import { Mode } from "./mode.js" */
/** @import { OwnLesson, OwnPage, TaskPage } from "./own-lesson.js" */
/** @import { Shelves } from "./saving.js" */

/** @param {OwnLesson} lesson */
const studentPlace = ({ fingerprint }) => `maze-lab.student ${fingerprint}`;
/** @param {Homework} homework */
const workPlace = ({ lesson, student }) => `maze-lab.homework ${lesson.fingerprint} ${studentKey(student)}`;

export class Classwork {
  /** A model for each kind of task, and one called "name" that asks for the student's. @type {Record<string, new (lab: Lab) => Mode>} */
  models = {};
  /** The model of the task on show. @type {Mode | undefined} */
  mode;
  /** The teacher's lesson that was opened last. @type {OwnLesson | undefined} */
  lesson;
  /** Work that a teacher tries or looks at. It is never stored. @type {{ homework: Homework, isReadOnly: boolean } | undefined} */
  lent;
  /** Whether the browser took the work when it last changed. */
  isStored = true;
  /** Set if the marks are meant for a course site. `names` says that the site has named the student. @type {{ state: "working" | "missing" | "failing", names: boolean } | undefined} */
  site;
  /** @type {Map<OwnLesson, Homework>} */
  #homeworks = new Map();
  /** A task has a sheet of its own, so that Undo never takes its maze to a tab that would solve it. @type {{ sheet: Sheet, settings: Texts } | undefined} */
  #aside;
  #lab;
  #shelves;

  /** @param {Lab} lab @param {Shelves} shelves */
  constructor(lab, shelves) {
    this.#lab = lab;
    this.#shelves = shelves;
  }

  /** The work on the lesson whose page is on show, if that lesson has tasks. */
  get homework() {
    const { own } = this.#lab.guide.page ?? {};
    return own?.tasks.length ? this.homeworkOf(own) : undefined;
  }

  /** For a task's model and view, which exist only while their page is on show. */
  get task() {
    const page = /** @type {TaskPage} */ (this.#lab.guide.page);
    const homework = /** @type {Homework} */ (this.homework);
    return {
      page,
      homework,
      assignment: homework.assignmentOf(page),
      answer: homework.answerTo(page),
      score: homework.scoreOf(page),
    };
  }

  /** Whether the task on show can still be answered. */
  get isOpen() {
    return this.mode !== undefined && !this.lent?.isReadOnly && this.task.score?.standing !== "closed";
  }

  /** The name lasts as long as the browser's tab, and the work lasts under the name. @param {OwnLesson} lesson */
  homeworkOf(lesson) {
    if (this.lent?.homework.lesson === lesson) return this.lent.homework;
    return (
      this.#homeworks.get(lesson) ?? this.#begin(lesson, this.#shelves.tab.read(studentPlace(lesson)) ?? "")
    );
  }

  /** @param {Page} page */
  mazeOf(page) {
    return page.own ? this.homeworkOf(page.own).assignmentOf(/** @type {OwnPage} */ (page)).maze : page.maze;
  }

  /** Called before a page is put on the board. @param {Page} page */
  enterPage({ own, task }) {
    const { editor, settings } = this.#lab;
    if (own && own !== this.lent?.homework.lesson) [this.lesson, this.lent] = [own, undefined];
    if (!own || !task) return;
    this.#aside = { sheet: editor.sheet, settings };
    editor.sheet = newSheet(editor.maze);
    this.mode = new this.models[this.homeworkOf(own).student ? task.kind : "name"](this.#lab);
  }

  /** Puts back what was on the board before the task. @returns Its settings. */
  leavePage() {
    const aside = this.#aside;
    this.mode?.free();
    this.mode = this.#aside = undefined;
    if (aside) this.#lab.editor.sheet = aside.sheet;
    return aside?.settings;
  }

  /** @param {OwnLesson} lesson @param {string} name Empty to sign out. */
  signIn(lesson, name) {
    const student = name.trim();
    if (student.length > LIMITS.line) throw refusal("bad-hand-in", "error.student", { most: LIMITS.line });
    if (!this.site?.names) this.#shelves.tab.write(studentPlace(lesson), student || undefined);
    this.#begin(lesson, student);
    this.showAgain();
  }

  /** Removes a student's work from the browser. @param {Homework} homework */
  forget(homework) {
    this.#shelves.lasting.write(workPlace(homework), undefined);
    this.signIn(homework.lesson, this.site?.names ? homework.student : "");
  }

  /** Answers the task on show. @param {unknown} answer */
  give(answer) {
    if (!this.isOpen || this.#catchesUp()) return;
    const { page, homework } = this.task;
    homework.give(page, answer);
    this.#store(homework);
    this.#lab.notices.emit("maze-marks", homework.marks);
  }

  /** What has been chosen or drawn for the task on show, but not yet given as its answer. */
  get sketch() {
    const { page, homework } = this.task;
    return homework.sketches.get(page.id);
  }

  /** @param {unknown} sketch */
  keepSketch(sketch) {
    if (this.#catchesUp()) return;
    const { page, homework } = this.task;
    homework.sketches.set(page.id, sketch);
    this.#store(homework);
  }

  /** Adds the same student's answers from another computer. @param {Homework} homework @param {Record<string, unknown>} answers */
  add(homework, answers) {
    homework.merge(this.#stored(homework).answers);
    homework.merge(answers);
    this.#store(homework);
    this.showAgain();
  }

  /** @param {Homework} homework */
  #store(homework) {
    if (homework !== this.lent?.homework) {
      const [answers, sketches] = [homework.answers, homework.sketches].map((map) => Object.fromEntries(map));
      this.isStored = this.#shelves.lasting.write(workPlace(homework), {
        version: VERSION,
        answers,
        sketches,
      });
    }
    this.#lab.notices.changed();
  }

  /** Opens the page on show anew, since its student or their work has been replaced. */
  showAgain() {
    const { guide, notices } = this.#lab;
    if (guide.page?.own) guide.follow("");
    notices.changed();
  }

  /** The same student may be at work in another tab. @returns Whether that has come further with the task on show. */
  #catchesUp() {
    const { page, homework, answer } = this.task;
    if (!this.lent) homework.merge(this.#stored(homework).answers);
    const isBehind = homework.answerTo(page) !== answer;
    if (isBehind) this.showAgain();
    return isBehind;
  }

  /** @param {OwnLesson} lesson @param {string} student */
  #begin(lesson, student) {
    const homework = new Homework(lesson, student);
    const { answers, sketches } = this.#stored(homework);
    homework.merge(answers);
    homework.sketches = new Map(Object.entries(sketches));
    this.#homeworks.set(lesson, homework);
    return homework;
  }

  /** @param {Homework} homework */
  #stored(homework) {
    const stored = this.#shelves.lasting.read(workPlace(homework));
    return { answers: {}, sketches: {}, ...(stored?.version === VERSION && stored) };
  }
}
