// Talks to the SCORM 1.2 course site that launched the page: who the student is, their work, and their mark.

import { ifAllowed } from "../../engine/errors.js";
import { placeOf } from "../../store/workspace.js";
import { openPage } from "../lessons/index.js";
import { countAnswered, marksOf, studentKey, tasksOf } from "./homework.js";
import { homeworkField, setHomework, workOn } from "./state.js";
import { forgetWork, signIn } from "./storage.js";
import { resumed, suspendData } from "./suspend-data.js";

/** @import { Lab, Lesson } from "../../store/types.js" */

/** @typedef {Record<string, (...values: string[]) => unknown>} Api */

/** Typing changes the work at every key, and each commit is a request to the site. */
const QUIET_MS = 1500;

/** @param {Window | null} frame @returns {Window[]} It, and the frames around it. */
const ancestry = (frame) => (frame ? [frame, ...(frame.parent === frame ? [] : ancestry(frame.parent))] : []);

function findApi() {
  const frames = ancestry(window);
  /** @type {Api | undefined} */
  let api;
  for (const frame of [...frames, ...frames.flatMap(({ opener }) => ancestry(opener))]) {
    // A frame from another site may not be looked into.
    ifAllowed(() => {
      api ??= Reflect.get(frame, "API");
    });
  }
  return api;
}

export class CourseSite {
  #lab;
  #lesson;
  #api = findApi();
  /** Until the site's own record has been read, to send anything could replace a better mark. */
  #hasRead = false;
  #isComplete = false;
  /** What was last sent, or is waiting to be. @type {{ answers?: unknown, page?: unknown, summary?: string }} */
  #seen = {};
  #timer = 0;

  /** @param {Lab} lab @param {Lesson} lesson @param {EventTarget} shell It fires "render" after each change. @param {AbortSignal} signal */
  constructor(lab, lesson, shell, signal) {
    this.#lab = lab;
    this.#lesson = lesson;
    lab.dispatch(homeworkField.set, { site: { state: "missing", names: false } });
    if (!this.#api) return;
    this.#try(() => this.#launch());
    if (!this.#hasRead) return;
    shell.addEventListener("render", () => this.#keepUp(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && this.#timer && this.#send(), {
      signal,
    });
    addEventListener("pagehide", () => this.#finish(), { signal });
  }

  get #homework() {
    return workOn(this.#lab.state, this.#lesson);
  }

  get #site() {
    return homeworkField.of(this.#lab.state).site;
  }

  /** Where the browser notes that the site has all of this student's work. */
  get #sentKey() {
    return `maze-lab.sent ${this.#lesson.fingerprint} ${studentKey(this.#homework.student)}`;
  }

  #launch() {
    const [lab, lesson] = [this.#lab, this.#lesson];
    this.#do("LMSInitialize", "");
    const student = this.#get("cmi.core.student_id").trim() || this.#get("cmi.core.student_name").trim();
    lab.dispatch(homeworkField.set, { site: { state: "working", names: student !== "" } });
    if (student) signIn(lab, lesson, student);
    const [status, suspended, place] = [
      "cmi.core.lesson_status",
      "cmi.suspend_data",
      "cmi.core.lesson_location",
    ].map((name) => this.#get(name));
    this.#hasRead = student !== "";
    if (!student) throw new Error("The site names no student.");
    // If the site had the work and now has none, it has granted a new attempt.
    if (!suspended && this.#lab.storage.local.read(this.#sentKey)) forgetWork(lab, this.#homework);
    lab.dispatch(setHomework, resumed(this.#homework, suspended));
    this.#isComplete = ["completed", "passed", "failed"].includes(status);
    openPage(lab, lesson, lesson.pages[Number(place) - 1]?.number);
  }

  #keepUp() {
    const [homework, page] = [this.#homework, placeOf(this.#lab.state)?.page];
    const seen = this.#seen;
    // This runs after every frame of play.
    if (homework.answers === seen.answers && page === seen.page) return;
    const summary = [marksOf(homework).score, countAnswered(homework)].join();
    this.#seen = { answers: homework.answers, page, summary };
    if (summary !== seen.summary || page !== seen.page) return this.#send();
    this.#lab.storage.local.write(this.#sentKey, undefined);
    this.#timer ||= window.setTimeout(() => this.#send(), QUIET_MS);
  }

  #send() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const [homework, tasks, { pages }] = [this.#homework, tasksOf(this.#lesson), this.#lesson];
    const page = pages.find((page) => page === placeOf(this.#lab.state)?.page);
    const { score, total, pages: marks } = marksOf(homework);
    this.#isComplete ||= tasks.length > 0 ? countAnswered(homework) === tasks.length : page === pages.at(-1);
    const hasScore = total > 0 && marks.some(({ answered }) => answered);
    const values = {
      // Moodle takes a status that was never set for "completed".
      "cmi.core.lesson_status": this.#isComplete ? "completed" : "incomplete",
      "cmi.core.exit": "suspend",
      ...(hasScore && {
        "cmi.core.score.min": "0",
        "cmi.core.score.max": "100",
        "cmi.core.score.raw": String(Math.round((10_000 * score) / total) / 100),
      }),
      "cmi.suspend_data": suspendData(homework),
      ...(page && { "cmi.core.lesson_location": String(page.number) }),
    };
    const isSent = this.#try(() => {
      for (const [name, value] of Object.entries(values)) this.#do("LMSSetValue", name, value);
      this.#do("LMSCommit", "");
    });
    this.#lab.storage.local.write(this.#sentKey, isSent || undefined);
  }

  #finish() {
    if (this.#timer || this.#site?.state === "failing") this.#send();
    this.#try(() => this.#do("LMSFinish", ""));
  }

  /** Whatever goes wrong in the site's code, the student is told and the page goes on. @param {() => void} talk */
  #try(talk) {
    const isDone = ifAllowed(talk);
    const site = {
      state: isDone ? /** @type {const} */ ("working") : /** @type {const} */ ("failing"),
      names: Boolean(this.#site?.names),
    };
    this.#lab.dispatch(homeworkField.set, { site });
    return isDone;
  }

  /** @param {string} name @param {string[]} values */
  #do(name, ...values) {
    if (String(this.#api?.[name](...values)) !== "true") throw new Error(`${name} failed.`);
  }

  /** @param {string} name */
  #get(name) {
    const value = this.#api?.LMSGetValue(name);
    if (Number(this.#api?.LMSGetLastError()) !== 0) throw new Error(`${name} cannot be read.`);
    return String(value ?? "");
  }
}
