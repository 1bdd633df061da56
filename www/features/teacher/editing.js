// Making and changing the draft's pages.

import { digest } from "../../engine/assignment.js";
import { catalog, freshSeed } from "../../engine/catalog.js";
import { mazeError } from "../../engine/errors.js";
import { stepText } from "../../store/change.js";
import { activityOf } from "../../store/features.js";
import { fragmentFor, linkTo } from "../../store/link.js";
import { openLink } from "../../store/open.js";
import { paramsOf } from "../../store/params.js";
import { modeOf } from "../../store/settings.js";
import { closeDialog, openDialog } from "../../store/state.js";
import { LIMITS, paramsOfState, USUAL_SEED } from "../../store/teacher-lesson.js";
import { settingsOf, workspaceOf } from "../../store/workspace.js";
import { TASKS } from "../homework/index.js";
import { lessonsField } from "../lessons/index.js";
import { changeDraft, draftField, setDraftAside } from "./draft.js";
import { openTeacherBar, selectedPage, teacherField } from "./state.js";

/** @import { LessonData, PageData, Params, TaskKind, Translator } from "../../engine/types.js" */
/** @import { Lab, Lesson, State } from "../../store/types.js" */

/** Answers are filed under it, so it differs from that of any page in another lesson. */
const newId = () => digest(`${freshSeed()} ${freshSeed()}`).slice(0, 8);

/** @param {Params} params */
const stateFrom = (params) =>
  String(new URLSearchParams(params)).replace(/%(2C|2F|3A|7E)/g, decodeURIComponent);

/** What the lab shows, as a page's state. It stands alone, whichever lesson the maze came from. @param {Lab} lab */
function stateOnShow({ state, timeline }) {
  const [activity, { index, goal = index, atEnd }] = [activityOf(state), timeline.now];
  const settings = activity.settings(state);
  // In these, a step is one of a student's own run.
  const hasStep = goal > 0 && !["break", "check"].includes(modeOf(settings));
  const step = stepText(atEnd ? Infinity : goal);
  const link = linkTo({ ...workspaceOf(state), settings, place: undefined }, hasStep ? { step } : {});
  const { v, ...params } = paramsOf(fragmentFor(link));
  return stateFrom({ ...params, algorithm: settings.algorithm });
}

/** Opens a page's dialog. @type {(state: State, id: string) => State} */
export const selectPage = (state, id) =>
  openDialog(teacherField.set(state, { selectedId: id, isChanging: false }), "page");

/** Changes the selected page. @type {(state: State, changes: Partial<PageData>) => State} */
export function editPage(state, changes) {
  const selected = selectedPage(state);
  if (!selected) return state;
  const pages = draftField.of(state).data.pages.with(selected.number - 1, { ...selected.data, ...changes });
  return changeDraft(state, { pages }, `${selected.data.id} ${Object.keys(changes)}`);
}

/** @type {(state: State, changes: Params) => State} */
export function editPageState(state, changes) {
  const params = Object.entries({ ...paramsOfState(selectedPage(state)?.data.state ?? ""), ...changes });
  return editPage(state, {
    state: stateFrom(Object.fromEntries(params.filter(([name]) => changes[name] !== ""))),
  });
}

/** What was entered for another kind stays in the draft, in case the teacher goes back to it. @type {(state: State, kind: TaskKind | undefined) => State} */
export function setTaskKind(state, kind) {
  const { task, state: text = "", vary } = selectedPage(state)?.data ?? {};
  const params = paramsOfState(text);
  const next = editPage(state, {
    task: kind && { points: 1, ...TASKS[kind].blank?.(params), ...task, kind },
    vary: kind !== undefined && kind !== "choice" && vary,
  });
  // There is nothing left to predict at the end of a run.
  return kind === "predict" && params.step === "end" ? editPageState(next, { step: "0" }) : next;
}

/** @param {Lab} lab */
export function addPage(lab) {
  const { pages } = draftField.of(lab.state).data;
  if (pages.length >= LIMITS.pages) throw mazeError("too-large", "error.pages", { most: LIMITS.pages });
  const page = { id: newId(), title: "", text: "", state: stateOnShow(lab) };
  const kind = catalog.taskKinds.find((kind) => TASKS[kind].exercise === modeOf(settingsOf(lab.state)));
  lab.dispatch((state) => {
    const next = selectPage(changeDraft(state, { pages: [...pages, page] }), page.id);
    return kind ? setTaskKind(next, kind) : next;
  });
}

/** Gives the selected page the maze, the settings and the step that are on show. @param {Lab} lab @param {string} id */
export function updatePage(lab, id) {
  const onShow = stateOnShow(lab);
  // It is a step of undo of its own.
  lab.dispatch((state) =>
    selectPage(editPage(draftField.set(state, { subject: "" }), { state: onShow }), id),
  );
}

/** Puts a page's state in the lab, to be changed there. @param {Lab} lab @param {PageData} page */
export function showPage(lab, { id, state }) {
  openLink(lab, stateFrom({ seed: USUAL_SEED, ...paramsOfState(state) }));
  lab.dispatch((state) =>
    teacherField.set(lessonsField.set(closeDialog(state), { isOpen: false }), {
      selectedId: id,
      isChanging: true,
    }),
  );
}

/** Makes a lesson the draft. Undo brings the old draft back. @param {Lab} lab @param {LessonData} data */
export function replaceDraft({ dispatch }, data = draftField.initial.data) {
  dispatch(openTeacherBar);
  dispatch((state) => openDialog(changeDraft(setDraftAside(state), data), "pages"));
}

/** The copy has only the teacher's language, since the others would not follow their edits. @param {Lab} lab @param {Lesson} lesson @param {Translator} translator */
export function copyBuiltIn(lab, { title, pages }, { pick }) {
  const copies = pages.map(({ title, text, edit, params, gaps }) => {
    const words = [text, edit].flatMap((part) => (part ? pick(part) : [])).join(" ");
    return { id: newId(), title: pick(title), text: words, state: stateFrom(params), ...(gaps && { gaps }) };
  });
  replaceDraft(lab, { version: catalog.formatVersion, title: pick(title), pages: copies });
}
