// One student's answers to one lesson. The student's page and the teacher's marks both get their scores here.

import { excerpt, refusal, resultOf } from "../engine/errors.js";
import { keptScore, outranks, readHandIn } from "../engine/lessons.js";
import { english, withoutEmphasis } from "../engine/words.js";
import { VERSION } from "./lesson-file.js";
import { OwnLesson } from "./own-lesson.js";

/** @import { Assignment } from "../engine/assignment.js" */
/** @import { Answer, Cell, HandIn, Score } from "../engine/types.js" */
/** @import * as Public from "../maze-lab.mjs" */
/** @import { OwnPage, TaskPage } from "./own-lesson.js" */

/** @typedef {Pick<Score, "share" | "standing">} KeptScore */

/** Capitals, spaces and full-width letters do not make another student. @param {string} name */
export const studentKey = (name) => name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");

/** @param {number} points */
const rounded = (points) => Math.round(points * 100) / 100;

/** One of a round's answers, from the form that a hand-in has it in. @param {Cell | number} given @returns {Answer} */
export const roundAnswer = (given) => (typeof given === "number" ? { number: given } : { cell: given });

export class Homework {
  /** What has been chosen or drawn, but not yet given as an answer. @type {Map<string, any>} */
  sketches = new Map();
  /** The scores of answers that a course site had no room for. @type {Map<string, KeptScore>} */
  kept = new Map();
  /** @type {Map<OwnPage, Assignment>} */
  #assignments = new Map();
  /** @type {Map<OwnPage, { answer: unknown, score: Score }>} */
  #scores = new Map();

  /** @param {OwnLesson} lesson @param {string} student Empty until a name has been given. @param {Record<string, unknown>} answers */
  constructor(lesson, student, answers = {}) {
    /** By page id, in the form of a hand-in. It is replaced whole at each change. */
    this.answers = new Map(Object.entries(answers));
    this.lesson = lesson;
    this.student = student;
  }

  /** Throws if the hand-in belongs to another lesson. @param {OwnLesson} lesson @param {HandIn} handIn */
  static of(lesson, { student, title, fingerprint, answers }) {
    const ids = Object.keys(answers);
    const fits =
      fingerprint === undefined
        ? ids.length === 0 || lesson.tasks.some(({ id }) => ids.includes(id))
        : fingerprint === lesson.fingerprint;
    if (!fits) {
      const isNamesake = !title || Object.values(lesson.title).includes(title);
      throw refusal("bad-hand-in", isNamesake ? "error.other-tasks" : "error.other-lesson", {
        title: excerpt(title ?? ""),
      });
    }
    return new Homework(lesson, student, answers);
  }

  /** The page on this student's maze. @param {OwnPage} page */
  assignmentOf(page) {
    if (!page.vary || !this.student) return page.assignment;
    const vary = () => page.assignment.varied(`${studentKey(this.student)}\n${page.id}`);
    // A run that cannot start says so on the teacher's maze.
    const assignment = this.#assignments.get(page) ?? resultOf(vary).value ?? page.assignment;
    this.#assignments.set(page, assignment);
    return assignment;
  }

  /** Nothing if it has no answer. @param {TaskPage} page @returns {Score | undefined} */
  scoreOf(page) {
    const [judged, kept] = [this.#judged(page), this.kept.get(page.id)];
    return kept && outranks(keptScore(kept), judged) ? keptScore(kept) : judged;
  }

  /** Nothing if it has none that can be read. @param {TaskPage} page @returns {any} */
  answerTo(page) {
    return this.#judged(page)?.basis === "damaged" ? undefined : (this.answers.get(page.id) ?? undefined);
  }

  /** @param {TaskPage} page */
  pointsFor(page) {
    return rounded(page.task.points * (this.scoreOf(page)?.share ?? 0));
  }

  /** How many tasks have a whole answer, right or wrong. */
  get answered() {
    return this.lesson.tasks.filter((page) => (this.scoreOf(page)?.standing ?? "begun") !== "begun").length;
  }

  /** How many need no more work. */
  get closed() {
    return this.lesson.tasks.filter((page) => this.scoreOf(page)?.standing === "closed").length;
  }

  /**
   * How far a task has come. "sketched" is for a choice or a route that has not been given yet, and
   * "unread" for an output that could not be judged.
   * @param {TaskPage} page
   */
  standingOf(page) {
    const sketch = this.sketches.get(page.id);
    if (this.scoreOf(page)?.basis === "unread") return "unread";
    // A route that is only its start has been taken back.
    return (
      this.scoreOf(page)?.standing ?? (sketch === undefined || sketch.length === 1 ? "none" : "sketched")
    );
  }

  /** @returns {Public.Marks} */
  get marks() {
    const pages = this.lesson.tasks.map((page) => {
      const { message } = this.scoreOf(page) ?? {};
      const text = withoutEmphasis(message ? english.say(message) : english.t("score.none"));
      return {
        id: page.id,
        score: this.pointsFor(page),
        total: page.task.points,
        answered: message !== undefined,
        text,
      };
    });
    const sum = (/** @type {"score" | "total"} */ name) =>
      rounded(pages.reduce((sum, page) => sum + page[name], 0));
    return { student: this.student, score: sum("score"), total: sum("total"), pages };
  }

  /** @param {string} title @returns {HandIn} */
  handIn(title) {
    const { student, lesson, answers } = this;
    const saved = new Date().toISOString();
    return {
      version: VERSION,
      student,
      title,
      fingerprint: lesson.fingerprint,
      saved,
      answers: Object.fromEntries(answers),
    };
  }

  /** @param {TaskPage} page @param {unknown} answer */
  give(page, answer) {
    this.answers = new Map(this.answers).set(page.id, answer);
  }

  /** Adds the same student's work from elsewhere. Of two answers, the one that has come further stays. @param {Record<string, unknown>} answers */
  merge(answers) {
    const other = new Homework(this.lesson, this.student, answers);
    other.#assignments = this.#assignments;
    for (const page of this.lesson.tasks) {
      const [ours, theirs] = [this, other].map((work) => work.answers.get(page.id));
      if (JSON.stringify(ours) === JSON.stringify(theirs)) continue;
      if (outranks(other.#judged(page), this.#judged(page))) this.give(page, theirs);
    }
  }

  /** @param {TaskPage} page */
  #judged(page) {
    const answer = this.answers.get(page.id);
    if (answer === undefined || answer === null) return undefined;
    if (this.#scores.get(page)?.answer !== answer) {
      this.#scores.set(page, { answer, score: this.assignmentOf(page).score(answer) });
    }
    return this.#scores.get(page)?.score;
  }
}

/** A script marks a whole class against one text. @type {{ text: string, lesson: OwnLesson } | undefined} */
let latest;

/** Node gives a file as bytes unless it is asked for a text. @param {unknown} source */
const textOf = (source) => {
  if (source instanceof Uint8Array) return new TextDecoder().decode(source);
  return typeof source === "string" ? source : JSON.stringify(source ?? null);
};

/** @type {typeof Public.mark} */
export function mark(lesson, handIn) {
  const text = textOf(lesson);
  if (latest?.text !== text) latest = { text, lesson: new OwnLesson(text) };
  return Homework.of(latest.lesson, readHandIn(textOf(handIn))).marks;
}
