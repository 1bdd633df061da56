// Lessons: the card, the menu, and the turning of pages.

import { DrawingNotice } from "./card.jsx";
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
  slots: { notices: DrawingNotice },
  opened: resetCard,
  save: (state) => ({ isOpen: lessonsField.of(state).isOpen && state.home === "lab" }),
  restore: lessonsField.set,
};
