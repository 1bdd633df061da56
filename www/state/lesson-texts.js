// What the build and the page must agree on about the built-in lessons' texts.

/** @import { Texts } from "../engine/types.js" */

/** Every text of these lessons, always in the same order, so that the translations can arrive apart. @type {(lessons: Record<string, any>) => Texts[]} */
export const textsIn = (lessons) =>
  Object.values(lessons)
    .flatMap((lesson) => [lesson, ...lesson.pages])
    .flatMap(({ title, text, edit }) => [title, text, edit].filter(Boolean));

/** What a page's card says. @param {{ text: Texts, edit?: Texts }} page @param {(texts: Texts) => string} pick @param {boolean} editable */
export const markdownOf = ({ text, edit }, pick, editable) =>
  editable && edit ? `${pick(text)} ${pick(edit)}` : pick(text);
