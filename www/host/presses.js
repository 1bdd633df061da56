// Presses that are not meant for whatever lies under them.

/** A second tap this soon and this near, in pixels, is the second half of a double tap. */
const [DOUBLE_TAP_MS, DOUBLE_TAP_DISTANCE] = [350, 20];

export class Presses {
  /** Whether the latest press only closes a menu, is the second half of a double tap, or is a second finger. */
  isSpent = false;
  /** @type {PointerEvent | undefined} */
  #last;
  /** A browser's own list closes before the page hears of the press that closed it. */
  #isListOpen = false;

  /** @param {PointerEvent & { currentTarget: Element }} event */
  note(event) {
    const last = this.#last;
    // A mouse's clicks are counted by the browser, but an iPhone does not count taps.
    const isSecondTap =
      event.pointerType !== "mouse" &&
      last !== undefined &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP_DISTANCE;
    const closesMenu = this.#isListOpen || event.currentTarget.querySelector(".menu[open]") !== null;
    this.isSpent = closesMenu || isSecondTap || !event.isPrimary;
    this.#isListOpen = /** @type {Element} */ (event.target).matches("select:not([size], dialog *)");
    this.#last = event;
  }

  /** A choice, or a key, closes a list. */
  noteListClosed() {
    this.#isListOpen = false;
  }
}
