// What the build and the page must agree on about the built-in lessons' texts.

/** Every text of these lessons, always in the same order, so that the translations can arrive apart. @type {(lessons: Record<string, any>) => Record<string, string>[]} */
export const textsIn = (lessons) =>
  Object.values(lessons)
    .flatMap((lesson) => [lesson, ...lesson.pages])
    .flatMap(({ title, text, edit }) => [title, text, edit].filter(Boolean));

/** @typedef {Record<string, string>} Texts */

/** What a page's card says. @param {{ text: Texts, edit?: Texts }} page @param {(texts: Texts) => string} pick @param {boolean} editable */
export const markdownOf = ({ text, edit }, pick, editable) =>
  editable && edit ? `${pick(text)} ${pick(edit)}` : pick(text);
