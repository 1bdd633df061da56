// Long work is done a slice at a time, so that the page can draw and the user can cancel.

/** With the largest `reach` and `memory`, this many steps can take several milliseconds. */
export const STEPS_PER_LOOK_AT_THE_CLOCK = 500;

/**
 * Does `piece` at least once, and then until it has no more to do or the clock reads `deadline`.
 * @param {number} deadline
 * @param {() => boolean} piece Returns whether there is more.
 * @returns Whether there is more.
 */
export function workUntil(deadline, piece) {
  while (piece()) if (performance.now() >= deadline) return true;
  return false;
}
