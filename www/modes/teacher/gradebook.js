// A class's hand-ins, marked a slice at a time. Nothing of it is stored.

import { attempt, excerpt, refusal } from "../../engine/errors.js";
import { readHandIn } from "../../engine/lessons.js";
import { workUntil } from "../../engine/slices.js";
import { Homework, studentKey } from "../../state/homework.js";
import { playable, taskName } from "../../state/own-lesson.js";

/** @import { MazeError } from "../../engine/errors.js" */
/** @import { Words } from "../../engine/words.js" */
/** @import { Marks } from "../../maze-lab.mjs" */
/** @import { OwnLesson } from "../../state/own-lesson.js" */
/** @import { Draft } from "./draft.js" */

/** @typedef {{ name: string, text?: string, problem?: MazeError }} Delivery A file's text, or why it has none. */
/** @typedef {{ file: string, saved: string, homework: Homework, marks: Marks }} Entry */

export class Gradebook {
  /** The lesson that was dropped, and its file. Without one, the draft is marked. @type {{ lesson: OwnLesson, file?: string } | undefined} */
  given;
  /** @type {Delivery[]} */
  files = [];
  /** How many of them are behind it. */
  done = 0;
  /** Whether files are still being read from the disk. */
  isReading = false;
  /** The files that were not marked, and why. @type {{ name: string, problem: MazeError }[]} */
  refused = [];
  /** By student. @type {Map<string, Entry>} */
  #entries = new Map();
  /** The lesson that they were marked against. @type {OwnLesson | undefined} */
  #marked;
  #draft;
  #changed;

  /** @param {Draft} draft @param {() => void} changed */
  constructor(draft, changed) {
    this.#draft = draft;
    this.#changed = changed;
  }

  get lesson() {
    return this.given?.lesson ?? this.#draft.result.value;
  }

  /** In the order of the names. @param {string} language */
  entries(language) {
    const { compare } = new Intl.Collator(language, { numeric: true });
    return [...this.#entries.values()].sort((a, b) => compare(a.marks.student, b.marks.student));
  }

  /** For each task, the share of the students who got all of it. */
  get shares() {
    const works = [...this.#entries.values()].map(({ homework }) => homework);
    return (works[0]?.lesson.tasks ?? []).map(
      (page) => works.filter((work) => work.scoreOf(page)?.share === 1).length / works.length,
    );
  }

  /** @param {boolean} isReading */
  setReading(isReading) {
    this.isReading = isReading;
    this.#changed();
  }

  /** @param {Delivery[]} files @param {Gradebook["given"]} [given] */
  add(files, given) {
    this.given = given ?? this.given;
    this.files = [...this.files, ...files];
    this.refresh();
  }

  /** Whether the draft could be marked in place of the lesson that was given, and differs from it. */
  get hasOtherDraft() {
    const { value: draft } = this.#draft.result;
    return this.given !== undefined && draft !== undefined && draft.name !== this.given.lesson.name;
  }

  useDraft() {
    this.given = undefined;
    this.refresh();
  }

  clear() {
    this.given = this.#marked = undefined;
    this.files = [];
    this.refresh();
  }

  /** If the lesson has changed, everything is marked again. */
  refresh() {
    const { lesson } = this;
    if (!lesson || lesson.name !== this.#marked?.name) {
      this.#marked = lesson && playable(lesson);
      this.#entries.clear();
      [this.done, this.refused] = [0, []];
    }
    this.#changed();
  }

  get isBusy() {
    return this.#marked !== undefined && this.done < this.files.length;
  }

  /** @param {number} deadline */
  work(deadline) {
    workUntil(deadline, () => {
      const { name, text, problem: unread } = this.files[this.done++];
      const problem = unread ?? attempt(() => this.#mark(name, text));
      if (problem) this.refused.push({ name, problem });
      return this.isBusy;
    });
    this.#changed();
  }

  /** The byte-order mark tells Excel that it is UTF-8. @param {Words} words */
  csv(words) {
    const { t, language } = words;
    const tasks = this.#marked?.tasks.map((page) => taskName(words, page)) ?? [];
    const rows = [
      [t("marks.student"), t("marks.score"), t("marks.total"), ...tasks, t("marks.file")],
      ...this.entries(language).map(({ marks, file }) => [
        marks.student,
        marks.score,
        marks.total,
        ...marks.pages.map(({ answered, score }) => (answered ? score : "")),
        file,
      ]),
    ];
    return `\ufeff${rows.map((row) => `${row.map(csvField).join()}\r\n`).join("")}`;
  }

  /** Of one student's files, the one that was saved last counts. @param {string} file @param {string | undefined} text */
  #mark(file, text) {
    const handIn = readHandIn(text);
    const homework = Homework.of(/** @type {OwnLesson} */ (this.#marked), handIn);
    const entry = { file, saved: handIn.saved ?? "", homework, marks: homework.marks };
    const key = studentKey(handIn.student);
    const other = this.#entries.get(key);
    const [counted, passed] = other && other.saved >= entry.saved ? [other, entry] : [entry, other];
    this.#entries.set(key, counted);
    if (!passed) return;
    const values = { student: excerpt(handIn.student), file: counted.file, score: passed.marks.score };
    this.refused.push({ name: passed.file, problem: refusal("bad-hand-in", "error.repeated", values) });
  }
}

/** A spreadsheet takes a text that begins with one of these signs for a formula, unless an apostrophe comes first. @param {string | number} value */
function csvField(value) {
  if (typeof value === "number" || value === "") return value;
  // Where Excel expects semicolons it splits a line at each one, whatever quotes are around it.
  return `"${value.replace(/(^|[;\t\r\n])(?=[\s"]*[-=+@＝＋－＠])/g, "$1'").replaceAll('"', '""')}"`;
}
