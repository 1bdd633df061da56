// Joins a lab to its element: it renders the views when the state changes, and passes events on.

import { render } from "preact";
import { refusal } from "../engine/errors.js";
import { languageFor, Words } from "../engine/words.js";
import { createLab } from "../modes/models.js";
import { HostContext, WordsContext } from "../ui/context.js";
import { App } from "./app.jsx";
import { download } from "./files.js";
import { Focus } from "./focus.js";
import { receive } from "./paste.js";
import { Presses } from "./presses.js";
import { shelves } from "./storage.js";

/** @import { MazeError } from "../engine/errors.js" */

/** It fires "render" after each render, and "lang" or "theme" when the reader has chosen one. */
export class Shell extends EventTarget {
  /** Nothing is rendered while the element is out of its document. */
  isConnected = false;
  /** Whether enough of it is on screen for the keys to be meant for it. */
  hasKeys = true;
  /** The height that it had in its page before Present, which is kept free for it. */
  heightInPage = 0;
  receiveFiles = (/** @type {File[]} */ files) => receive(this.lab, files);
  presses = new Presses();
  /** Whether a render is under way for which nothing but the step has changed. */
  isOnlyStep = false;
  #words;
  /** What the next render must bring up to date. @type {"step" | "all" | undefined} */
  #due;
  #shadow;

  /** @param {HTMLElement} element @param {ShadowRoot} shadow */
  constructor(element, shadow) {
    super();
    this.element = element;
    this.#shadow = shadow;
    this.focus = new Focus(shadow);
    this.#words = new Words(languageOf(element), 0);
    this.lab = createLab(
      {
        changed: (isOnlyStep) => this.renderSoon(isOnlyStep),
        emit: (name, detail) => emit(element, name, detail),
      },
      shelves,
    );
    this.notices = this.lab.notices;
  }

  get root() {
    return /** @type {HTMLElement} */ (this.#shadow.firstElementChild);
  }

  get language() {
    return this.#words.language;
  }

  get isStandalone() {
    return this.element.hasAttribute("standalone");
  }

  /** A sandbox drops a download without a word, so there a file's text is on offer too. */
  get isSandboxed() {
    if (parent === window) return false;
    // Only a parent of the page's own origin lets it read the rules.
    const rules = frameElement?.getAttribute("sandbox");
    return origin === "null" || (typeof rules === "string" && !rules.includes("allow-downloads"));
  }

  /** @type {typeof download} */
  download = (name, content) => {
    download(name, content);
    if (this.isSandboxed) this.notices.show(refusal("unreadable", "error.sandboxed-download"));
  };

  /** Only a page that is all ours, and that fits its window, is sure not to. */
  canScroll() {
    const page = /** @type {Element} */ (this.root.querySelector(".page"));
    const isZoomed = (visualViewport?.scale ?? 1) > 1;
    return !this.isStandalone || parent !== window || isZoomed || page.scrollHeight > page.clientHeight;
  }

  /** @param {"lang" | "theme"} name @param {string} value */
  choose(name, value) {
    this.element.setAttribute(name, value);
    this.dispatchEvent(new Event(name));
  }

  /** Present: full screen, large type, board and explanation only. @param {boolean} on */
  present(on) {
    if (!this.lab.presenting) this.heightInPage = this.element.offsetHeight;
    this.lab.setPresenting(on);
    this.render();
    this.focus.giveToRun();
    if (on) this.#fillScreen();
    else {
      this.root.removeAttribute("popover");
      this.followFullScreen();
    }
  }

  async #fillScreen() {
    try {
      await this.root.requestFullscreen();
    } catch {
      // On an iPhone and in some frames the styles fill the window instead. A popover lies above all of its page.
      if (!this.lab.presenting || !this.isConnected) return;
      this.root.setAttribute("popover", "manual");
      this.root.showPopover?.();
    }
  }

  /** Present ends with full screen. And full screen ends with Present, even if it has only just begun. */
  followFullScreen() {
    if (!this.#shadow.fullscreenElement) this.lab.setPresenting(false);
    else if (!this.lab.presenting) this.element.ownerDocument.exitFullscreen().catch(() => {});
  }

  /** Asks for one render, however many changes follow in this task. */
  renderSoon(isOnlyStep = false) {
    if (!this.#due) queueMicrotask(() => this.#due && this.render(this.#due === "step"));
    this.#due = isOnlyStep && this.#due !== "all" ? "step" : "all";
  }

  render(isOnlyStep = false) {
    this.#due = undefined;
    if (!this.isConnected) return;
    const [language, { base }] = [isOnlyStep ? this.language : languageOf(this.element), this.lab];
    // New words render every view, even a throttled one, so they are made only when they differ.
    if (language !== this.#words.language || base !== this.#words.base)
      this.#words = new Words(language, base);
    const app = (
      <HostContext.Provider value={this}>
        <WordsContext.Provider value={this.#words}>
          <App shell={this} />
        </WordsContext.Provider>
        {this.lab.presenting && <div style={{ height: `${this.heightInPage}px` }} />}
      </HostContext.Provider>
    );
    this.isOnlyStep = isOnlyStep;
    this.focus.keepThrough(() => render(app, this.#shadow));
    this.isOnlyStep = false;
    this.dispatchEvent(new Event("render"));
  }
}

/** For an element that is still waiting for its maze. @param {HTMLElement} element @param {ShadowRoot} shadow */
export function showLoading(element, shadow) {
  render(
    <div class="lab">
      <p class="loading" role="status">
        {new Words(languageOf(element), 0).t("loading.maze")}
      </p>
    </div>,
    shadow,
  );
}

/** For an element whose lab cannot start at all. @param {HTMLElement} element @param {ShadowRoot} shadow @param {MazeError | Error} error */
export function showFailure(element, shadow, error) {
  const text = "describe" in error ? error.describe(new Words(languageOf(element), 0)) : String(error);
  render(
    <div class="lab">
      <p class="problem" part="error" role="alert">
        {text}
      </p>
    </div>,
    shadow,
  );
  emit(element, "maze-error", error);
}

/** @param {HTMLElement} element @param {string} name @param {unknown} detail */
function emit(element, name, detail) {
  element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

/** The nearest `lang` that we speak, else the browser's, else English. @param {Element} element */
function languageOf(element) {
  return languageFor([nearestLang(element), ...navigator.languages]);
}

/** @type {(element: Element) => string} */
function nearestLang(element) {
  const root = element.getRootNode();
  const own = element.closest("[lang]")?.getAttribute("lang");
  return own ?? ("host" in root ? nearestLang(/** @type {ShadowRoot} */ (root).host) : "");
}
