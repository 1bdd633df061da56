// Lessons: the card, the menu, and the turning of pages.

/** @type {Feature} */
export const lessons = {
  name: "lessons",
  fields: [lessonsField],
  slots: { notices: DrawingNotice },
  opened: resetCard,
  save: (state) => ({ isOpen: lessonsField.of(state).isOpen }),
  restore: lessonsField.set,
};
