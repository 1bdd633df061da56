// Where the focus goes. A pointer leaves the keys to the run, and a keyboard always has a ring in sight.

const CONTROLS = "button, summary, select, a[href]";

/** @param {Element} node */
const isInSight = (node) =>
  node.isConnected && node.getClientRects().length > 0 && getComputedStyle(node).visibility === "visible";

export class Focus {
  /** Whether a pointer, and not the Tab key, last chose where the focus is. */
  isByPointer = false;
  #shadow;

  /** @param {ShadowRoot} shadow */
  constructor(shadow) {
    this.#shadow = shadow;
  }

  /** For the root of the lab. */
  handlers = {
    onKeyUpCapture: (/** @type {KeyboardEvent} */ { key }) => {
      // The key comes up in the lab even when it brought the focus in from outside.
      if (key === "Tab") this.isByPointer = false;
    },
    // Or the arrows would change a tab or a list, when a teacher means to step.
    onClickCapture: (/** @type {Event} */ event) => this.#release(event, "button, a"),
    onChange: (/** @type {Event} */ event) => this.#release(event, "select:not([size])"),
  };

  /** Gives the keys to the run. The lab as a whole has no ring, so a keyboard gets the Play button. */
  giveToRun() {
    const root = /** @type {HTMLElement} */ (this.#shadow.firstElementChild);
    const controls = [...root.querySelectorAll(".play"), ...root.querySelectorAll(CONTROLS)];
    const target = /** @type {HTMLElement | undefined} */ (
      this.isByPointer ? root : controls.find(isInSight)
    );
    (target ?? root).focus({ preventScroll: this.isByPointer });
  }

  /** Someone who is typing keeps the focus, and finds their field again with the next letter. */
  giveToPage() {
    const focused = /** @type {HTMLElement | null} */ (this.#shadow.activeElement);
    if (!focused?.matches("dialog, dialog *, textarea, [type=text]")) focused?.blur();
  }

  /** @returns What to call after the next render. If that has removed or hidden what has the focus, the nearest control gets it. */
  note() {
    const focused = this.#shadow.activeElement;
    /** @type {Element[]} */
    const around = [];
    for (let node = focused?.parentElement; node; node = node.parentElement) around.push(node);
    return () => {
      if (!focused || around.length === 0 || isInSight(focused)) return;
      const now = this.#shadow.activeElement;
      if (now && now !== focused) return;
      const isInDialog = around.some((node) => node.matches("dialog[open]"));
      if (this.isByPointer && !isInDialog) return this.giveToRun();
      const controls = around.flatMap((node) => [...node.querySelectorAll(CONTROLS)]);
      /** @type {HTMLElement | undefined} */ (controls.find(isInSight))?.focus();
    };
  }

  /** @param {Event} event @param {string} controls */
  #release({ target, currentTarget }, controls) {
    const control = /** @type {Element} */ (target).closest(controls);
    if (!this.isByPointer || !control || control.closest("dialog")) return;
    /** @type {HTMLElement} */ (control.closest(".panel") ?? currentTarget).focus({ preventScroll: true });
  }
}
