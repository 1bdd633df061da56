// The bar on top: the name, the lessons, Present and the language.

import { sameMaze } from "../cells.js";
import { h } from "../dom.js";
import { LESSONS, lessonMaze } from "../lessons.js";
import { LOCALES } from "../words.js";
import { iconButton, select, textButton } from "./controls.js";
import { openKeys } from "./keys.js";
import { notesAreShown } from "./notes.js";
import { present } from "./present.js";
import { openShare } from "./share.js";
import { tabs } from "./tabs.js";

/** @import { Lab } from "../lab.js" */

/** @param {Lab} lab */
export function header(lab) {
  const language = select(
    Object.keys(LOCALES),
    (name) => LOCALES[name].language,
    () => lab.language,
    (name) => lab.host.setAttribute("lang", name),
    { class: "language", "aria-label": lab.text("option.language") },
  );
  return h(
    "div",
    { class: "header setup", part: "header" },
    h(lab.host.hasAttribute("standalone") ? "h1" : "strong", { class: "name" }, "Maze Lab"),
    tabs(lab),
    lessonControls(lab),
    h(
      "div",
      { class: "bar actions" },
      textButton(lab, "share.title", () => openShare(lab)),
      textButton(lab, "present.enter", () => present(lab, true), { class: "roomy" }),
      language,
      iconButton(lab, "keys", () => openKeys(lab)),
    ),
  );
}

/** @param {import("../types.js").Settings} settings */
const keptAcrossLessons = ({ speed, unit, view, experiment, exercise, challenge, vs }) => ({
  speed,
  unit,
  view,
  experiment,
  exercise,
  challenge,
  vs,
});

/** @param {Lab} lab */
function lessonControls(lab) {
  const nameOf = (/** @type {string} */ lesson) => ({ word: `lesson.${lesson}.name` });
  const lessons = select(
    Object.keys(LESSONS),
    (lesson) => lab.t("lesson.choice", { name: nameOf(lesson) }),
    // Once edited it is another entry, so that choosing the lesson again puts it back.
    () => (lab.lesson && sameMaze(lab.maze, lessonMaze(lab.lesson)) ? lab.lesson : ""),
    (lesson) => lab.load({ lesson, ...keptAcrossLessons(lab.settings) }),
    { "aria-label": lab.text("lesson.label") },
    () => (lab.lesson ? lab.t("lesson.edited", { name: nameOf(lab.lesson) }) : lab.t("lesson.none")),
  );
  const toggleNotes = () => {
    lab.showsNotes = !notesAreShown(lab);
    if (lab.showsNotes && lab.lesson)
      lab.change({ view: "watch", algorithm: LESSONS[lab.lesson].settings.algorithm });
    lab.update();
    // On a phone they are further down the page.
    queueMicrotask(() => lab.root.querySelector(".notes")?.scrollIntoView({ block: "nearest" }));
  };
  return h(
    "div",
    { hidden: () => !lab.editable, class: "bar lessons" },
    lessons,
    iconButton(lab, "notes", toggleNotes, {
      "aria-pressed": () => notesAreShown(lab),
      off: () => !lab.lesson,
    }),
  );
}
