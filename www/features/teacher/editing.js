// Making and changing the draft's pages.

import { newId } from "../../engine/assignment.js";
import { catalog } from "../../engine/catalog.js";
import { mazeError } from "../../engine/errors.js";
import { writeMazeFile } from "../../engine/mazes.js";
import { stepText } from "../../store/change.js";
import { activityOf } from "../../store/features.js";
import { fragmentFor, linkTo } from "../../store/link.js";
import { openLink } from "../../store/open.js";
import { paramsOf } from "../../store/params.js";
import { modeOf } from "../../store/settings.js";
import { closeDialog, openDialog } from "../../store/state.js";
import {
  canonicalLesson,
  LIMITS,
  paramsOfState,
  translationsOf,
  USUAL_SEED,
} from "../../store/teacher-lesson.js";
import { mazeOf, settingsOf, workspaceOf } from "../../store/workspace.js";
import { mazeFileFor } from "../editor/index.js";
import { TASKS } from "../homework/index.js";
import { lessonsField } from "../lessons/index.js";
import { openRunner, programFrom, programOnShow, replaceProgram } from "../runner/index.js";
import { changeDraft, draftField } from "./draft.js";
import { draftsField, noteUsed, openDraft } from "./drafts.js";
import { pageOfProgram } from "./model.js";
import { contentOf, draftOfLesson, lessonOfDraft, noteHandedOut } from "./revisions.js";
import { openTeacherBar, selectedPage, teacherField } from "./state.js";

/** @import { LessonData, Params, TaskKind, Translator } from "../../engine/types.js" */
/** @import { Lab, Lesson, State } from "../../store/types.js" */
/** @import { Draft, DraftData, DraftPage } from "./draft.js" */

/** Answers are filed under it, so it differs from that of any page in another lesson. */
const newPageId = () => newId().slice(-8);

/** @param {Translator} translator @param {Pick<DraftData, "title">} data */
export const titleOf = ({ t, pick }, { title }) => pick(translationsOf(title)) || t("teacher.untitled");

/** @param {Params} params */
const stateFrom = (params) =>
  String(new URLSearchParams(params)).replace(/%(2C|2F|3A|7E)/g, decodeURIComponent);

/** What the lab shows, as a page's state. It stands alone, whichever lesson the maze came from. @param {Lab} lab */
function stateOnShow({ state, timeline }) {
  const [activity, { index, goal = index, atEnd }] = [activityOf(state), timeline.now];
  /** @type {Params} */
  const settings = { ...activity.settings(state), speed: timeline.speed };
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

/** Changes the selected page. @type {(state: State, changes: Partial<DraftPage>, gesture?: object) => State} */
export function editPage(state, changes, gesture) {
  const selected = selectedPage(state);
  if (!selected) return state;
  const { change, ...edited } = { ...selected.data, ...changes };
  const isDecided =
    change &&
    ((state.dialog && teacherField.of(state).decidedIn === state.dialog) ||
      contentOf(edited) === contentOf(selected.data));
  const pages = draftField
    .of(state)
    .data.pages.with(selected.number - 1, isDecided ? { ...edited, change } : edited);
  return changeDraft(state, { pages }, gesture);
}

/** @type {(state: State, text: string) => State} */
export function setTaskPoints(state, text) {
  const [task, points] = [selectedPage(state)?.data.task, Number(text)];
  if (text === "" || !(points >= 0 && points <= LIMITS.points))
    throw mazeError("bad-lesson", "error.points", { most: LIMITS.points });
  return task ? editPage(state, { task: { ...task, points } }) : state;
}

/** @type {(state: State, changes: Params, gesture?: object) => State} */
export function editPageState(state, changes, gesture) {
  const params = Object.entries({ ...paramsOfState(selectedPage(state)?.data.state ?? ""), ...changes });
  const kept = params.filter(([name]) => changes[name] !== "");
  return editPage(state, { state: stateFrom(Object.fromEntries(kept)) }, gesture);
}

/** What was entered for another kind stays in the draft, in case the teacher goes back to it. @type {(state: State, kind: TaskKind | undefined, gesture?: object) => State} */
export function setTaskKind(state, kind, gesture = {}) {
  const { unusedTask, task = unusedTask, state: text = "", vary } = selectedPage(state)?.data ?? {};
  const params = paramsOfState(text);
  const changes = {
    task: kind && { points: 1, ...TASKS[kind].blank?.(params), ...task, kind },
    unusedTask: kind ? undefined : task,
    vary: kind !== undefined && !TASKS[kind].isSameForAll && vary,
  };
  const next = editPage(state, changes, gesture);
  // There is nothing left to predict at the end of a run.
  return kind === "predict" && params.step === "end" ? editPageState(next, { step: "0" }, gesture) : next;
}

/** @param {Lab} lab @param {Translator} translator */
export function addPage(lab, translator) {
  const { pages } = draftField.of(lab.state).data;
  if (pages.length >= LIMITS.pages) throw mazeError("too-large", "error.pages", { most: LIMITS.pages });
  const content = programPage(lab.state, translator) ?? {
    state: stateOnShow(lab),
    mazeFile: mazeFileFor(lab.state, mazeOf(lab.state)),
  };
  const [page, gesture] = [{ id: newPageId(), title: "", text: "", ...content }, {}];
  const kind =
    "program" in page
      ? "code"
      : catalog.taskKinds.find((kind) => TASKS[kind].exercise === modeOf(settingsOf(lab.state)));
  lab.dispatch((state) => {
    const next = selectPage(changeDraft(state, { pages: [...pages, page] }, gesture), page.id);
    return kind ? setTaskKind(next, kind, gesture) : next;
  });
}

/** Nothing unless a program is on show. @param {State} state @param {Translator} translator @param {DraftPage} [before] */
function programPage(state, translator, before) {
  if (!programOnShow(state)) return undefined;
  const { params, ...parts } = pageOfProgram(state, translator, before?.model);
  return { ...parts, state: stateFrom(params) };
}

/** Gives the selected page the maze, the settings and the step that are on show. @param {Lab} lab @param {Translator} translator @param {string} id */
export function updatePage(lab, translator, id) {
  const { state } = lab;
  const withProgram = programPage(state, translator, selectedPage(state)?.data);
  if (withProgram) return lab.dispatch((state) => selectPage(editPage(state, withProgram), id));
  const { state: text = "", mazeFile: known } = selectedPage(state)?.data ?? {};
  const before = paramsOfState(text);
  // What a program is held to is ticked in the page's dialog. Only the checker has it in the lab.
  const { expect, as } = modeOf(settingsOf(state)) === "check" ? {} : before;
  /** @type {Params} */
  const params = { ...paramsOfState(stateOnShow(lab)), ...(expect && { expect }), ...(as && { as }) };
  const hasSameEnds = params.start === before.start && params.destination === before.destination;
  const stillFits = known && hasSameEnds && writeMazeFile(mazeOf(state), known);
  const mazeFile = mazeFileFor(state, mazeOf(state)) ?? (stillFits ? known : undefined);
  lab.dispatch((state) => selectPage(editPage(state, { state: stateFrom(params), mazeFile }), id));
}

/** Puts a page's state in the lab, to be changed there. @param {Lab} lab @param {DraftPage} page */
export function showPage(lab, { id, state, program, model }) {
  openLink(lab, stateFrom({ seed: USUAL_SEED, ...paramsOfState(state) }));
  if (program) {
    const source = model?.source ?? program.parts.join("");
    lab.dispatch((state) =>
      replaceProgram(
        openRunner(state),
        programFrom({ ...program, parts: undefined, source, claim: program }),
      ),
    );
  }
  lab.dispatch((state) =>
    teacherField.set(lessonsField.set(closeDialog(state), { isOpen: false }), {
      selectedId: id,
      isChanging: true,
    }),
  );
}

/** The draft that was open stays in the list. @param {Lab} lab @param {Draft} draft @param {string} [key] Of one that is in the list. */
export function editDraft(lab, draft, key) {
  const { dispatch } = lab;
  if (key) noteUsed(lab, key);
  dispatch(openTeacherBar);
  dispatch((state) => openDialog(openDraft(state, draft, key), "pages"));
}

/** A lesson that differs from its draft is opened beside that, so neither is lost. @param {Lab} lab @param {Lesson} lesson */
export function editLesson(lab, lesson) {
  const [open, { others }] = [draftField.of(lab.state), draftsField.of(lab.state)];
  const known = [open, ...others].find(
    (draft) => draft.data.id === lesson.id && lessonOfDraft(draft).value === canonicalLesson(lesson),
  );
  if (known === open) lab.dispatch((state) => openDialog(noteHandedOut(openTeacherBar(state)), "pages"));
  else editDraft(lab, known ?? draftOfLesson(/** @type {LessonData} */ (lesson.data)), known?.key);
}

/** @param {Lab} lab @param {DraftData["title"]} title @param {DraftPage[]} pages */
function beginLesson(lab, title, pages) {
  const copies = pages.map(({ change, ...page }) => ({ ...page, id: newPageId() }));
  editDraft(lab, {
    data: { version: catalog.formatVersion, id: newId(), title, pages: copies },
    handedOut: [],
  });
}

/** No answer to the draft counts for its copy. @param {Lab} lab @param {Translator} translator */
export function saveAsNewLesson(lab, translator) {
  const { data } = draftField.of(lab.state);
  const title = translator.t("pages.copy-of", { title: titleOf(translator, data) }).slice(0, LIMITS.line);
  beginLesson(
    lab,
    typeof data.title === "string" ? title : { ...data.title, [translator.language]: title },
    data.pages,
  );
}

/** The copy has only the teacher's language, since the others would not follow their edits. @param {Lab} lab @param {Lesson} lesson @param {Translator} translator */
export function copyBuiltIn(lab, { title, pages }, { pick }) {
  const copies = pages.map(({ id, title, text, edit, params, gaps, program, homework }) => {
    const words = [homework?.text ?? text, edit].flatMap((part) => (part ? pick(part) : [])).join(" ");
    const state = homework?.state ?? stateFrom(params);
    return {
      id,
      title: pick(title),
      text: words,
      state,
      ...(gaps && { gaps }),
      ...(program && (homework?.task.kind ?? "code") === "code" && { program }),
      ...(homework && { task: homework.task }),
    };
  });
  beginLesson(lab, pick(title), copies);
}
