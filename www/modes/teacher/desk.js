// The teacher's desk: making a lesson out of the lab's states, trying it, and looking at students' work.

import { catalog, optionsInForce } from "../../engine/catalog.js";
import { Homework } from "../../state/homework.js";
import { VERSION } from "../../state/lesson-file.js";
import { lessonFile, paramsOf } from "../../state/lessons.js";
import { fragmentOf, openFragment } from "../../state/link.js";
import { paramsOfState, playable, USUAL_SEED } from "../../state/own-lesson.js";
import { expectedNames, expecting, modeOf } from "../../state/settings.js";
import { Draft, EMPTY, newId } from "./draft.js";
import { Gradebook } from "./gradebook.js";

/** @import { Texts } from "../../engine/types.js" */
/** @import { Words } from "../../engine/words.js" */
/** @import { Lab } from "../../state/lab.js" */
/** @import { LessonData, PageData, TaskData, TaskKind } from "../../engine/types.js" */
/** @import { OwnPage } from "../../state/own-lesson.js" */
/** @import { Shelf } from "../../state/saving.js" */

/** The kind of task that a page begins with if it is added from one of these exercises. @type {Record<string, TaskKind | undefined>} */
const KINDS_BY_MODE = { predict: "predict", break: "break", check: "program" };

/** @param {Texts} params */
const stateFrom = (params) =>
  String(new URLSearchParams(params)).replace(/%(2C|2F|3A|7E)/g, decodeURIComponent);

export class Desk {
  isOpen = false;
  /** The id of the page that was last added, shown or edited. @type {string | undefined} */
  selectedId;
  /** Whether that page's state was put in the lab to be changed. */
  isChanging = false;
  /** The answer that was replayed last. @type {{ homework: Homework, number: number } | undefined} */
  reviewed;
  /** Set while the lab is lent to a trial or to a student's work. `back` is the link to what it showed before. @type {{ kind: "trial" | "review", back: string } | undefined} */
  visit;
  #trials = 0;
  #lab;

  /** @param {Lab} lab @param {Shelf} shelf */
  constructor(lab, shelf) {
    this.#lab = lab;
    this.draft = new Draft(shelf, lab.notices.changed);
    this.gradebook = new Gradebook(this.draft, lab.notices.changed);
  }

  get selected() {
    return this.draft.data.pages.find(({ id }) => id === this.selectedId);
  }

  /** From 1, or 0 if no page is selected. */
  get selectedNumber() {
    return this.draft.data.pages.findIndex(({ id }) => id === this.selectedId) + 1;
  }

  open() {
    this.endVisit();
    this.draft.load();
    this.isOpen = true;
    // A task cannot be changed in the lab, so it is no place to make a page from.
    if (this.#lab.isOnTask) this.#lab.load({});
    this.#lab.guide.setOpen(false);
  }

  close() {
    this.endVisit();
    this.isOpen = false;
    this.#lab.notices.changed();
  }

  openMarks() {
    if (this.isOpen) this.endVisit();
    else this.open();
    this.gradebook.refresh();
    this.#lab.dialogs.open("marks");
  }

  addPage() {
    const kind = KINDS_BY_MODE[modeOf(this.#lab.settings)];
    const id = this.draft.add({ title: "", text: "", state: this.#stateOnShow });
    this.editPage(id);
    if (kind) this.setKind(kind);
  }

  /** Gives the selected page the maze, the settings and the step that are on show. */
  updatePage() {
    if (!this.selectedId) return;
    this.draft.change({
      pages: this.draft.data.pages.map((page) =>
        page === this.selected ? { ...page, state: this.#stateOnShow } : page,
      ),
    });
    this.editPage(this.selectedId);
  }

  /** @param {string} id */
  editPage(id) {
    [this.selectedId, this.isChanging] = [id, false];
    this.#lab.dialogs.open("page");
  }

  /** Puts a page's state in the lab, to be changed there. @param {PageData} page */
  showPage({ id, state }) {
    [this.selectedId, this.isChanging] = [id, true];
    this.#lab.dialogs.close();
    openFragment(this.#lab, stateFrom({ seed: USUAL_SEED, ...paramsOfState(state) }));
    this.#lab.guide.setOpen(false);
  }

  /** @param {Partial<PageData>} changes To the selected page. */
  edit(changes) {
    if (this.selectedId) this.draft.edit(this.selectedId, changes);
  }

  /** @param {Partial<TaskData>} changes */
  editTask(changes) {
    const { task } = this.selected ?? {};
    if (task) this.edit({ task: { ...task, ...changes } });
  }

  /** @param {Texts} changes An empty text takes its name out. */
  editState(changes) {
    const params = Object.entries({ ...paramsOfState(this.selected?.state ?? ""), ...changes });
    this.edit({ state: stateFrom(Object.fromEntries(params.filter(([name]) => changes[name] !== ""))) });
  }

  /** What was entered for another kind stays in the draft, in case the teacher goes back to it. @param {TaskKind | undefined} kind */
  setKind(kind) {
    const { task, state = "", vary } = this.selected ?? {};
    const { challenge = catalog.challenges[0].name, step } = paramsOfState(state);
    /** @type {Omit<TaskData, "kind">} */
    const usual = { points: 1, choices: ["", ""], answer: 0, goal: "shortest", challenge };
    this.edit({
      task: kind ? { ...usual, ...task, kind } : undefined,
      vary: kind !== undefined && kind !== "choice" && vary,
    });
    // There is nothing left to predict at the end of a run.
    if (kind === "predict" && step === "end") this.editState({ step: "0" });
  }

  /** @param {number} index */
  removeChoice(index) {
    const { choices = [], answer = 0 } = this.selected?.task ?? {};
    this.editTask({
      choices: choices.toSpliced(index, 1),
      answer: answer === index ? 0 : answer - Number(answer > index),
    });
  }

  /** Says whether a program is held to the algorithm, or to one of its options. @param {OwnPage} page @param {string} name @param {boolean} binds */
  bind({ allSettings }, name, binds) {
    const others = expectedNames(allSettings).filter((other) => other !== name);
    const value = optionsInForce(allSettings)[name] ?? allSettings[name];
    this.editState(binds ? { [name]: value, ...expecting([...others, name]) } : expecting(others));
  }

  /** Makes a lesson the draft. Undo brings the old draft back. @param {LessonData} data */
  replaceDraft(data = EMPTY) {
    if (!this.isOpen || this.visit) this.open();
    this.draft.replace(data);
    this.#lab.dialogs.open("pages");
  }

  /** The copy has only the teacher's language, since the others would not follow their edits. @param {string} name @param {Words} words */
  copyBuiltIn(name, { pick }) {
    const { title, pages } = lessonFile(name);
    const copies = pages.map(({ title, text, edit, state, gaps }) => {
      const words = [text, edit].flatMap((part) => (part ? pick(part) : [])).join(" ");
      return { id: newId(), title: pick(title), text: words, state, ...(gaps && { gaps }) };
    });
    this.replaceDraft({ version: VERSION, title: pick(title), pages: copies });
  }

  /** Each trial is another student's, so that a maze that varies is seen to. @param {Words} words @param {number} [number] Of the page to begin on. */
  tryAsStudent({ t }, number = 1) {
    const { value: lesson, problem } = this.draft.result;
    if (!lesson) throw problem;
    const student = t("desk.trial-student", { number: ++this.#trials });
    this.#visit("trial", new Homework(playable(lesson), student), number);
  }

  /** @param {Homework} homework @param {number} number */
  review(homework, number) {
    this.reviewed = { homework, number };
    this.#visit("review", homework, number);
  }

  endVisit() {
    const { visit } = this;
    const lab = this.#lab;
    if (!visit) return;
    this.visit = undefined;
    openFragment(lab, visit.back);
    lab.classwork.lent = undefined;
    lab.classwork.showAgain();
    if (!lab.guide.page?.own) lab.guide.setOpen(false);
  }

  get isBusy() {
    return this.gradebook.isBusy;
  }

  /** @param {number} deadline */
  work(deadline) {
    this.gradebook.work(deadline);
  }

  save() {
    return this.isOpen ? { selectedId: this.selectedId, back: this.visit?.back } : undefined;
  }

  /** A trial does not outlast a reload. @param {NonNullable<ReturnType<Desk["save"]>>} saved */
  restore({ selectedId, back }) {
    if (this.isOpen) return;
    this.selectedId = selectedId;
    if (back) openFragment(this.#lab, back);
    this.#lab.classwork.lesson = this.#lab.guide.page?.own;
    this.open();
  }

  /** It stands alone, whichever lesson the maze came from. */
  get #stateOnShow() {
    const { maze, settings, player, mode } = this.#lab;
    // In these, a step is one of a student's own run.
    const hasOwnStep = ["break", "check"].includes(modeOf(settings));
    const openingStep = hasOwnStep ? (player.goal ?? player.index) : mode.firstStep;
    const alone = { lesson: undefined, lessonMaze: undefined, hostAttributes: {} };
    const { v, ...params } = paramsOf(fragmentOf({ ...alone, maze, settings, player, openingStep }));
    const step = params.step && player.atEnd ? "end" : params.step;
    return stateFrom({ ...params, algorithm: settings.algorithm, ...(step && { step }) });
  }

  /** @param {"trial" | "review"} kind @param {Homework} homework @param {number} number */
  #visit(kind, homework, number) {
    const lab = this.#lab;
    this.visit = { kind, back: this.visit?.back ?? fragmentOf(lab) };
    lab.dialogs.close();
    lab.classwork.lent = { homework, isReadOnly: kind === "review" };
    lab.guide.open(homework.lesson.pages[number - 1]);
  }
}
