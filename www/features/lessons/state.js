// The lesson card: turning its pages, following its links, and the drawing that a page replaces.

import { sameMaze } from "../../engine/cells.js";
import { setMaze } from "../../store/editing.js";
import { fitOf, hasPageRun, hasPageTab, isDescribedMaze } from "../../store/fit.js";
import { hasTasks, LESSONS } from "../../store/lessons.js";
import { openLink } from "../../store/open.js";
import { paramsOf } from "../../store/params.js";
import { defaults } from "../../store/settings.js";
import { field } from "../../store/state.js";
import { linkNameOf, namesOf } from "../../store/teacher-lesson.js";
import {
  hasTools,
  isEditable,
  isOnTask,
  placeOf,
  settingsOf,
  shows,
  workspaceOf,
} from "../../store/workspace.js";

/** @import { MazeData, Params } from "../../engine/types.js" */
/** @import { Lab, Lesson, State } from "../../store/types.js" */

/** Once the reader has changed one of these, it stays so from page to page. */
const PREFERENCES = ["code", "drawing", "speed"];

export const lessonsField = field("lessons", {
  isOpen: true,
  /** How many times the reader has opened a page. */
  openings: 0,
  /** The preferences as the last page or link set them. */
  given: /** @type {Params} */ ({}),
  hasFollowedLink: false,
  /** The teacher's lesson that was opened last. It stays in the menu. */
  latest: /** @type {Lesson | undefined} */ (undefined),
  /** The reader's own maze that a page replaced last. It stays, since Undo or Back can take it off the board again. */
  drawing: /** @type {MazeData | undefined} */ (undefined),
});

/** @param {State} state */
export const isLessonShown = (state) =>
  isOnTask(state) ||
  (lessonsField.of(state).isOpen && hasPageTab(workspaceOf(state)) && shows(state, "lesson"));

/** Whether a link in the text has led away from the page's own run. @param {State} state */
export function isOnDetour(state) {
  const workspace = workspaceOf(state);
  return isOnTask(state)
    ? lessonsField.of(state).hasFollowedLink
    : fitOf(workspace) === "exact" && !hasPageRun(workspace);
}

/** A short name in an element that cannot be edited means one maze. @param {State} state */
export const canTurn = (state) => !placeOf(state)?.page.shortName || hasTools(state);

/** The answers to the gaps may be what a homework asks for, so no other lesson shows them once one has been opened. @param {State} state @param {Lesson} lesson */
export function offersAnswers(state, lesson) {
  const { latest } = lessonsField.of(state);
  if (lesson.data) return !lesson.pages.some(({ task, gaps }) => task && gaps);
  return !(latest && hasTasks(latest));
}

/** Another lesson that teaches the algorithm on show, if there is one. @param {State} state */
export function suggestedLesson(state) {
  const { algorithm } = settingsOf(state);
  const lesson = LESSONS.find(({ pages }) => pages.some(({ settings }) => settings.algorithm === algorithm));
  return lesson === placeOf(state)?.lesson ? undefined : lesson;
}

/** The page before or after this one. The last page of a built-in lesson leads on to the next lesson. @param {State} state @param {number} by */
export function neighbourOf(state, by) {
  const place = placeOf(state);
  if (!place || !canTurn(state)) return undefined;
  const [{ lesson }, number] = [place, place.page.number + by];
  if (lesson.pages[number - 1]) return { lesson, number };
  const next = by > 0 && lesson.name && LESSONS[LESSONS.indexOf(lesson) + 1];
  return next ? { lesson: next, number: 1 } : undefined;
}

/** Nobody is shown a page that they did not ask for and that does not fit. @type {(state: State) => State} */
export function resetCard(state) {
  const [fit, place] = [fitOf(workspaceOf(state)), placeOf(state)];
  return lessonsField.set(state, {
    isOpen: fit === "exact" || (fit === "changed" && !place?.page.shortName),
    given: defaults(place?.page),
    hasFollowedLink: false,
    ...(place?.lesson.data && state.home === "lab" && { latest: place.lesson }),
  });
}

/** @param {Lab} lab @param {Params} names Of the page. @param {Params} changes @returns The attributes that the changes name. */
function show(lab, names, changes) {
  const { state, dispatch } = lab;
  const [settings, { given, drawing: offered }] = [settingsOf(state), lessonsField.of(state)];
  const kept = PREFERENCES.filter((name) => settings[name] !== given[name]).map((name) => [
    name,
    settings[name],
  ]);
  const isElsewhere = "lesson" in changes || "page" in changes;
  // A link that names another lesson does not mean this page's number in it.
  const params = { ...("lesson" in changes ? {} : names), ...changes, ...Object.fromEntries(kept) };
  const before = workspaceOf(state, "lab");
  return lab.batch(() => {
    const attributes = openLink(lab, `#${new URLSearchParams(params)}`, !isElsewhere);
    const isReplaced = !sameMaze(before.maze, workspaceOf(state, "lab").maze);
    dispatch(lessonsField.set, {
      isOpen: true,
      given: { ...lessonsField.of(state).given, ...changes },
      hasFollowedLink: !isElsewhere && Object.keys(changes).length > 0,
      drawing: isReplaced && !isDescribedMaze(before) ? before.maze : offered,
    });
    return attributes;
  });
}

/** Puts the lab in a page's state, and has a screen reader say which page it is. @param {Lab} lab @param {Lesson} lesson @param {number} number */
export function openPage(lab, lesson, number = 1) {
  lab.batch(() => {
    show(lab, { lesson: linkNameOf(lesson), page: String(number) }, {});
    lab.dispatch(lessonsField.set, { openings: lessonsField.of(lab.state).openings + 1 });
  });
  const [{ title }, count] = [lesson.pages[number - 1], lesson.pages.length];
  lab.announce(
    ({ t, pick }) => `${t("lesson.place", { lesson: pick(lesson.title), number, count })}: ${pick(title)}`,
  );
}

/** @param {Lab} lab @param {number} by */
export function turnPage(lab, by) {
  const neighbour = neighbourOf(lab.state, by);
  if (neighbour) openPage(lab, neighbour.lesson, neighbour.number);
}

/** A link in the text changes the page's own state, whatever the reader has done since. With none, the page opens anew. @param {Lab} lab */
export function followLink(lab, fragment = "") {
  const place = placeOf(lab.state);
  if (!place) return;
  if ("autoplay" in show(lab, namesOf(place), paramsOf(fragment))) lab.timeline.play();
  else if (!isOnTask(lab.state)) lab.announceStep();
}

/** Opens the page anew. What the reader asks to undo is not offered back. @param {Lab} lab */
export function undoChanges(lab) {
  const { drawing } = lessonsField.of(lab.state);
  lab.batch(() => {
    followLink(lab);
    lab.dispatch(lessonsField.set, { drawing });
  });
}

/** @param {State} state */
export function offersDrawing(state) {
  const { drawing } = lessonsField.of(state);
  const isAway = drawing !== undefined && !sameMaze(drawing, workspaceOf(state).maze);
  return isAway && state.current === "lab" && isEditable(state);
}

/** Puts the reader's maze on the board, and stays on the page. @type {(state: State) => State} */
export function bringDrawingBack(state) {
  const { drawing } = lessonsField.of(state);
  return drawing ? setMaze(state, drawing) : state;
}
