// A teacher's lesson, checked and ready to be played or marked.

import { Assignment } from "../engine/assignment.js";
import { catalog } from "../engine/catalog.js";
import { MazeError, mazeError, resultOf } from "../engine/errors.js";
import { checkBytes, fingerprintOf, isPageNumber, readLesson, tooLarge } from "../engine/lessons.js";
import { editMaze, mazeToLink } from "../engine/mazes.js";
import { memo } from "../engine/memo.js";
import { readStep } from "./change.js";
import { defaultPlace, linksIn, mazeOfPage, pageOf, placeNamed } from "./lessons.js";
import { checkNesting } from "./markdown.js";
import { isPacked, packed, unpacked } from "./packing.js";
import { checkVersion, mazeIn, paramsOf } from "./params.js";
import { defaults, HOST_NAMES, revised, withExpectations } from "./settings.js";

/** @import { LessonData, MazeData, PageData, Params, Translations, Wording } from "../engine/types.js" */
/** @import { Lesson, Page, Place } from "./lessons.js" */

export const { limits: LIMITS } = catalog;
/** A link with no seed draws one, but every student must get the same run. */
export const USUAL_SEED = "1";
/** A class's larger mazes would take long to make, and so to mark. */
const MOST_VARIED_CELLS = 64 * 64;

/**
 * What a link comes to, with nothing left to a built-in lesson or to chance. It throws at the first fault.
 * @param {Params} params
 * @param {MazeData} otherwise The maze, if the link names none.
 * @returns {Params}
 */
function settled({ v, lesson, page, maze: text, start, destination, ...rest }, otherwise) {
  checkVersion(v);
  const base = lesson === undefined ? undefined : placeNamed(lesson, page).page;
  const { step = base?.params.step, ...given } = rest;
  if (step !== undefined) readStep(step);
  for (const name of HOST_NAMES) delete given[name];
  const named = withExpectations(defaults(undefined), { ...base?.settings, ...given });
  const { settings, problem } = revised({ seed: USUAL_SEED }, named, undefined);
  if (problem) throw problem;
  const unmoved = mazeIn({ maze: text, start, destination }) ?? (base ? mazeOfPage(base) : otherwise);
  const maze = editMaze(unmoved, { ends: [{ start, destination }, Number(settings.seed)] });
  const ends = { start: maze.start.join(), destination: maze.destination.join() };
  return { maze: mazeToLink(maze), ...ends, ...settings, ...(step !== undefined && { step }) };
}

/** A whole address will do for a fragment. @param {string} state */
export const paramsOfState = (state) => paramsOf(state.trim().replace(/^[^#=]*(\?[^#]*)?#/, ""));

/** @param {Wording} wording @returns {Translations} */
export const translationsOf = (wording) => (typeof wording === "string" ? { en: wording } : wording);

/** A maze may be JSON too, and a damaged lesson should still get a lesson's message. @param {string} text */
export const looksLikeLesson = (text) =>
  /^\s*\{/.test(text) && /"pages"\s*:/.test(text) && !looksLikeHandIn(text);

/** A lesson may have a page whose id is "student". @param {string} text */
export const looksLikeHandIn = (text) =>
  /^\s*\{/.test(text) && /"student"\s*:/.test(text) && !/"version1"\s*:\s*\{/.test(text);

/** A page as the core judges it. @param {Page} page */
export const assignmentOf = (page, maze = mazeOfPage(page)) =>
  new Assignment(maze, defaults(page), page.task, page.step, page.program);

/** Throws at its first fault. @param {PageData} data @param {number} number @returns {Page} */
export function teacherPage({ state, title, text, earlier = [], ...parts }, number) {
  const { task, vary } = parts;
  const named = { ...paramsOfState(state), ...(task?.challenge && { challenge: task.challenge }) };
  const params = settled(named, defaultPlace().maze);
  if (task?.kind === "break" && !params.challenge) throw mazeError("bad-lesson", "error.no-challenge");
  if (task && !catalog.kindsWithStep.includes(task.kind)) delete params.step;
  if (task) params.view = defaults(undefined).view;
  else if (parts.program) params.view = "program";
  const page = pageOf({ ...parts, number, title: translationsOf(title), text: translationsOf(text) }, params);
  if (vary && mazeOfPage(page).tiles.length > MOST_VARIED_CELLS)
    throw mazeError("bad-lesson", "error.too-large-to-vary", { most: MOST_VARIED_CELLS });
  for (const words of Object.values(page.text)) checkNesting(words);
  for (const link of linksIn(page)) settled(link, mazeOfPage(page));
  if (!task) return page;
  const question = assignmentOf(page).questionKey(Boolean(vary));
  return { ...page, question, earlier: earlier.map((version) => teacherPage(version, number)) };
}

/** The text of a lesson's file, which is the longest of the forms in which it is handed out. @param {LessonData | undefined} data */
export const lessonFile = (data) => `${JSON.stringify(data, null, 2)}\n`;

/** The key of each task's question, by the id of its page. @param {Page[]} tasks */
export const questionKeys = (tasks) =>
  Object.fromEntries(tasks.map(({ id, question = "" }) => [id, question]));

/** A file may lack an id, and version 1 lacks what its hand-ins will be known by once it has been corrected. @param {LessonData} data @param {Page[]} pages */
function identityOf({ version, id, title, version1 }, pages) {
  const tasks = pages.flatMap((page) => (page.task ? { ...page, assignment: assignmentOf(page) } : []));
  const unnumbered = () => tasks.map((task) => (isPageNumber(task.id) ? { ...task, id: "" } : task));
  return {
    id: id ?? fingerprintOf(title, unnumbered()),
    version1:
      version === 1 ? { fingerprint: fingerprintOf(title, tasks), questions: questionKeys(tasks) } : version1,
  };
}

/** @param {unknown} source A lesson file's text, or what it stands for. @returns {Lesson} */
export function readTeacherLesson(source) {
  const given = readLesson(source);
  const pages = given.pages.map((page, index) => {
    const { value, problem } = resultOf(() => teacherPage(page, index + 1));
    if (problem)
      throw new MazeError({ ...problem, code: "bad-lesson", cause: problem.reason, page: index + 1 });
    return value;
  });
  const [{ edition = 1, title }, { id, version1 }] = [given, identityOf(given, pages)];
  const data = {
    version: catalog.formatVersion,
    id,
    edition,
    title,
    pages: given.pages,
    ...(version1 && { version1 }),
  };
  // Whatever is read here can be handed out, and must then open.
  checkBytes(lessonFile(data), LIMITS.lessonBytes);
  return { id, edition, data, pages, title: translationsOf(title) };
}

/** The teachers' lessons that have been opened, by their names, so that each is read only once. @type {Map<string, Lesson>} */
const opened = new Map();

/** What a link or an element calls a lesson. For a teacher's, that is all of it, packed. */
export const linkNameOf = memo((/** @type {Lesson} */ lesson) => {
  const name = lesson.name ?? packed(JSON.stringify(lesson.data));
  if (lesson.data && !opened.has(name)) opened.set(name, lesson);
  return name;
});

/** The one object that stands for all that are equal to this lesson. @param {Lesson} lesson */
export const canonicalLesson = (lesson) => opened.get(linkNameOf(lesson)) ?? lesson;

/** @param {string} text */
export function unpackedLesson(text) {
  const json = unpacked(text, LIMITS.lessonBytes);
  if (json === undefined) throw tooLarge(LIMITS.lessonBytes);
  return canonicalLesson(readTeacherLesson(json));
}

/** A teacher's lesson, or else the name as it is. @param {string} name */
export const lessonNamed = (name) => (isPacked(name) ? (opened.get(name) ?? unpackedLesson(name)) : name);

/** What a link or an element calls a page. @param {Pick<Place, "lesson" | "page">} place @returns {Params} */
export const namesOf = ({ lesson, page }) =>
  page.shortName ? { lesson: page.shortName } : { lesson: linkNameOf(lesson), page: String(page.number) };
