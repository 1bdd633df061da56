// Talks to the SCORM 1.2 course site that launched the page: who the student is, their work, and their mark.

import { newId } from "../../engine/assignment.js";
import { ifAllowed } from "../../engine/errors.js";
import { placeOf } from "../../store/workspace.js";
import { openPage } from "../lessons/index.js";
import { noteSent, resumeAttempt } from "./attempts.js";
import { merged, newHomework } from "./homework.js";
import { isJudged, originOf, tasksOf } from "./judging.js";
import { countAnswered, marksOf, totalOnSite } from "./marks.js";
import { homeworkField, setHomework, setSite, workOn } from "./state.js";
import { readSuspendData, suspendData } from "./suspend-data.js";

/** @import { Lab, Lesson } from "../../store/types.js" */
/** @import { Homework } from "./homework.js" */

/** @typedef {Record<string, (...values: string[]) => unknown>} Api */

/** Typing changes the work at every key, and each commit is a request to the site. */
const QUIET_MS = 1500;

/** As SCORM writes a length of time. @param {number} milliseconds */
function timespan(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** @param {Homework} homework */
const hasAnswers = ({ lesson, answers }) => [...answers.values()].some((given) => originOf(lesson, given));

export class CourseSite {
  #lab;
  #lesson;
  #api;
  #isOnline;
  #began = performance.now();
  /** Until the site's own record has been read, to send anything could replace a better mark. Nor is a review or a preview sent. */
  #isSending = false;
  /** Whether the site's record is one that this lesson cannot read. It stays until there is an answer to put in its place. */
  #hasForeignRecord = false;
  #isComplete = false;
  /** What was last sent, or is waiting to be. @type {{ answers?: unknown, number?: number, summary?: string }} */
  #seen = {};
  #serial = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Lab} lab @param {Lesson} lesson @param {Api} api @param {{ address: string, isOnline: () => boolean }} browser */
  constructor(lab, lesson, api, { address, isOnline }) {
    this.#lab = lab;
    this.#lesson = lesson;
    this.#api = api;
    this.#isOnline = isOnline;
    if (!ifAllowed(() => lab.batch(() => this.#launch(address)))) lab.dispatch(setSite, { state: "failing" });
  }

  get #homework() {
    return workOn(this.#lab.state, this.#lesson);
  }

  get #site() {
    return homeworkField.of(this.#lab.state).site;
  }

  get #pageNumber() {
    const place = placeOf(this.#lab.state);
    return place?.lesson === this.#lesson ? place.page.number : undefined;
  }

  /** @param {string} address */
  #launch(address) {
    const [lab, lesson] = [this.#lab, this.#lesson];
    this.#do("LMSInitialize", "");
    const student = this.#get("cmi.core.student_id").trim() || this.#get("cmi.core.student_name").trim();
    if (!student) throw new Error("The site names no student.");
    const [status, text, place, raw] = [
      "cmi.core.lesson_status",
      "cmi.suspend_data",
      "cmi.core.lesson_location",
      "cmi.core.score.raw",
    ].map((name) => this.#get(name));
    // A site need not know of modes.
    const mode = this.#api.LMSGetValue("cmi.core.lesson_mode");
    const record = mode === "browse" ? undefined : readSuspendData(lesson, text);
    const fromSite = merged(newHomework(lesson, student, record?.attempt ?? newId()), record?.answers ?? []);
    if (mode === "review" || mode === "browse") {
      lab.dispatch(homeworkField.set, { trial: { homework: fromSite, isReadOnly: mode === "review" } });
      lab.dispatch(setSite, { state: mode, names: true });
      // Moodle takes a status that was never set for "completed".
      if (["", "not attempted"].includes(status)) this.#api.LMSSetValue("cmi.core.lesson_status", "browsed");
    } else {
      const { homework, offer } = resumeAttempt(lab, fromSite, record?.attempt !== undefined, address);
      this.#hasForeignRecord = text !== "" && Number(raw) > 0 && !hasAnswers(fromSite);
      this.#isComplete = ["completed", "passed", "failed"].includes(status);
      this.#isSending = true;
      const floor = this.#hasForeignRecord ? Number(raw) : record?.floor;
      lab.dispatch(setSite, { state: "working", names: true, floor, offer });
      lab.dispatch(setHomework, homework, newHomework(lesson, student));
    }
    openPage(lab, lesson, lesson.pages[Number(place) - 1]?.number);
  }

  /** After each change. The first sends everything, and so whatever the site has lost. */
  keepUp() {
    const [homework, number, seen] = [this.#homework, this.#pageNumber, this.#seen];
    // This runs after every frame of play.
    if (!this.#isSending || (homework.answers === seen.answers && number === seen.number)) return;
    if (!isJudged(homework)) return;
    const summary = [marksOf(homework).score, countAnswered(homework)].join();
    this.#seen = { answers: homework.answers, number, summary };
    if (summary !== seen.summary || number !== seen.number) this.send();
    else this.#timer ??= setTimeout(() => this.send(), QUIET_MS);
  }

  /** Sends what is waiting, or was refused. */
  flush() {
    if (this.#timer || this.#site?.state !== "working" || this.#seen.answers !== this.#homework.answers)
      this.send();
  }

  send() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#isSending || (this.#hasForeignRecord && !hasAnswers(this.#homework))) return;
    // Moodle would answer "true", and never send these values again.
    if (!this.#isOnline()) return this.#lab.dispatch(setSite, { state: "offline" });
    const isSent = ifAllowed(() => {
      for (const [name, value] of Object.entries(this.#values())) this.#do("LMSSetValue", name, value);
      this.#setTime();
      this.#do("LMSCommit", "");
    });
    noteSent(this.#lab, this.#homework, isSent);
    this.#lab.dispatch(setSite, { state: isSent ? "working" : "failing" });
  }

  finish() {
    // Moodle would take a visit that has told it nothing for a completed one.
    if (!this.#site?.names) return;
    this.flush();
    ifAllowed(() => {
      if (this.#isSending) {
        this.#api.LMSSetValue("cmi.core.exit", "suspend");
        this.#setTime();
      }
      this.#do("LMSFinish", "");
    });
  }

  #values() {
    const [homework, number, floor] = [this.#homework, this.#pageNumber, this.#site?.floor];
    const [tasks, total, { score, pages }] = [
      tasksOf(this.#lesson).length,
      totalOnSite(this.#lesson),
      marksOf(homework),
    ];
    this.#isComplete ||= tasks > 0 ? countAnswered(homework) === tasks : number === this.#lesson.pages.length;
    const hasScore = total > 0 && pages.some(({ answered }) => answered);
    return {
      "cmi.core.lesson_status": this.#isComplete ? "completed" : "incomplete",
      "cmi.core.exit": "suspend",
      ...(hasScore && {
        "cmi.core.score.min": "0",
        "cmi.core.score.max": "100",
        "cmi.core.score.raw": String(Math.max(floor ?? 0, Math.round((10_000 * score) / total) / 100)),
      }),
      "cmi.suspend_data": suspendData(homework, floor, ++this.#serial),
      ...(number && { "cmi.core.lesson_location": String(number) }),
    };
  }

  /** A site that refuses the time can still take the mark. */
  #setTime() {
    this.#api.LMSSetValue("cmi.core.session_time", timespan(performance.now() - this.#began));
  }

  /** @param {string} name @param {string[]} values */
  #do(name, ...values) {
    if (String(this.#api[name](...values)) !== "true") throw new Error(`${name} failed.`);
  }

  /** @param {string} name */
  #get(name) {
    const value = this.#api.LMSGetValue(name);
    if (Number(this.#api.LMSGetLastError()) !== 0) throw new Error(`${name} cannot be read.`);
    return String(value ?? "");
  }
}
