// Lessons: the card, the menu, and the turning of pages.

import { restoreMaze, saveMaze } from "../../store/saving.js";
import { lessonsField, resetCard } from "./state.js";

/** @import { Feature } from "../../store/types.js" */

export { LessonCard } from "./card.jsx";
export { prepareMarkdown } from "./markdown.jsx";
export { LessonsMenu } from "./menu.jsx";
export { followLink, isLessonShown, lessonsField, openPage, turnPage } from "./state.js";
export { WordingInput } from "./wording.jsx";

/** @type {Feature} */
export const lessons = {
  name: "lessons",
  fields: [lessonsField],
  opened: resetCard,
  save(state) {
    const { isOpen, drawing } = lessonsField.of(state);
    return { isOpen: isOpen && state.home === "lab", drawing: drawing && saveMaze(drawing) };
  },
  restore: (state, { isOpen, drawing }) =>
    lessonsField.set(state, { isOpen, ...(drawing && { drawing: restoreMaze(drawing) }) }),
};
