// The build takes the translations out of the built-in lessons, so that they can arrive after the first board.

/** Every text of these lessons, always in the same order. @type {(lessons: Record<string, any>) => Record<string, string>[]} */
export const textsIn = (lessons) =>
  Object.values(lessons)
    .flatMap((lesson) => [lesson, ...lesson.pages])
    .flatMap(({ title, text, edit }) => [title, text, edit].filter(Boolean));
