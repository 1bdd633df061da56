// <maze-lab>: its life cycle and its public members. The state is in lab.js.

import { checkIndex, dataOf, Maze } from "./api.js";
import {
  attributesOf,
  checkHostAttributes,
  HOST_NAMES,
  LAB_NAMES,
  MIRRORED,
  mirrorAttributes,
  SOURCE_NAMES,
} from "./attributes.js";
import { unpackResult } from "./cells.js";
import * as core from "./core.js";
import { h, refresh } from "./dom.js";
import { MazeError } from "./errors.js";
import { mazeOfElement } from "./files.js";
import { Lab } from "./lab.js";
import { attachPage } from "./page.js";
import styles from "./style/index.css";
import { watchSurroundings } from "./surroundings.js";
import { app } from "./views/app.js";
import { languageOf, translate } from "./words.js";

/** @import { MazeData } from "./types.js" */

/** @type {CSSStyleSheet | undefined} */
let sheet;

// In Node there is no HTMLElement, and the module must still load.
export class MazeLabElement extends /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object) {
  static observedAttributes = [...SOURCE_NAMES, ...LAB_NAMES, ...HOST_NAMES];

  #root = this.attachShadow({ mode: "open" });
  /** @type {Lab | undefined} */
  #lab;
  /** @type {AbortController | undefined} */
  #connection;
  /** The load that is under way. A later one takes its place. @type {object | undefined} */
  #loading;
  /** @type {Promise<void> | undefined} */
  #ready;
  /** The maze as it was loaded, whose ends come back when their attributes go. @type {MazeData | undefined} */
  #loadedMaze;

  constructor() {
    super();
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
    }
    this.#root.adoptedStyleSheets = [sheet];
    new MutationObserver(() => this.#ready && this.#load()).observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  }

  connectedCallback() {
    // A property that was set before the script loaded would hide ours.
    for (const name of [...MIRRORED, "maze"].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (this.#lab) this.#connect(this.#lab);
    else if (!this.#ready) this.#load();
  }

  disconnectedCallback() {
    this.#connection?.abort();
    this.#connection = undefined;
  }

  /** @param {string} name @param {string | null} _old @param {string | null} text */
  attributeChangedCallback(name, _old, text) {
    const lab = this.#loading ? undefined : this.#lab;
    if (SOURCE_NAMES.includes(name)) {
      if (this.#ready) this.#load(name === "lesson" && !this.hasAttribute("src") && !this.textContent.trim());
    } else if (lab && LAB_NAMES.includes(name)) {
      const end = name === "start" || name === "destination" ? this.#loadedMaze?.[name].join() : undefined;
      lab.change({ [name]: text ?? end });
    } else if (lab) {
      if (lab.problem?.reason.values.option === name) lab.problem = undefined;
      lab.attempt(() => checkHostAttributes(this));
      if (name === "autoplay" && text !== null) lab.player.play();
      lab.update();
    }
  }

  get ready() {
    return this.#ready ?? this.#load();
  }

  play() {
    this.#whenReady((lab) => lab.player.play());
  }

  pause() {
    this.#whenReady((lab) => lab.player.pause());
  }

  step() {
    return this.#moveBy(1);
  }

  back() {
    return this.#moveBy(-1);
  }

  /** @param {number} index */
  seek(index) {
    checkIndex(index);
    this.#whenReady((lab) => lab.player.seek(index));
  }

  get index() {
    return this.#lab?.player.index ?? 0;
  }

  get length() {
    this.#lab?.player.finishIndexing();
    return this.#lab?.player.length ?? 0;
  }

  get result() {
    const track = this.#lab?.player.track;
    return track && unpackResult(track.result);
  }

  /** @returns {Maze | undefined} */
  get maze() {
    return this.#lab && new Maze(this.#lab.maze);
  }

  /** @param {Maze | string} maze */
  set maze(maze) {
    this.#whenReady((lab) =>
      lab.attempt(() =>
        lab.editor.replace(typeof maze === "string" ? core.readMaze(maze).maze : dataOf(maze), true),
      ),
    );
  }

  /** @param {number} change */
  #moveBy(change) {
    const before = this.index;
    this.#whenReady(({ player }) => player.seek(player.index + change));
    return this.index !== before;
  }

  /** @param {(lab: Lab) => void} action */
  #whenReady(action) {
    if (this.#lab && !this.#loading) action(this.#lab);
    else
      this.ready.then(
        () => this.#whenReady(action),
        () => {},
      );
  }

  /** @param {boolean} atOnce There is no text to wait for. */
  #load(atOnce = false) {
    this.#ready = this.#readAndShow(atOnce && Boolean(this.#lab));
    // A failure is on show already; only a caller who awaits it needs to hear of it again.
    this.#ready.catch(() => {});
    return this.#ready;
  }

  /** @param {boolean} atOnce @returns {Promise<void>} */
  async #readAndShow(atOnce) {
    const loading = {};
    this.#loading = loading;
    if (atOnce) return this.#show();
    await core.init().catch((error) => this.#fail(error));
    const read = await mazeOfElement(this).catch((error) =>
      error instanceof MazeError ? error : Promise.reject(error),
    );
    if (this.#loading !== loading) return this.#ready;
    if (read instanceof MazeError) this.#show(undefined, read);
    else this.#show(read);
  }

  /** @param {MazeData} [maze] @param {MazeError} [problem] */
  #show(maze, problem) {
    this.#loading = undefined;
    // A maze that is refused leaves the one on show as it is.
    if (this.#lab && problem) return this.#lab.report(problem);
    const lab = this.#lab ?? new Lab(this);
    if (!this.#lab) this.#root.replaceChildren(app(lab));
    this.#lab = lab;
    this.#loadedMaze = lab.load(attributesOf(this, ["lesson", ...LAB_NAMES]), maze);
    lab.attempt(() => checkHostAttributes(this));
    if (problem) lab.report(problem);
    if (this.isConnected) this.#connect(lab);
    if (this.hasAttribute("autoplay") && !lab.problem) lab.player.play();
  }

  /** @param {Lab} lab */
  #connect(lab) {
    if (this.#connection) return;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    lab.renders.addEventListener("render", () => refresh(lab.root), { signal });
    watchSurroundings(lab, signal);
    if (this.hasAttribute("standalone")) attachPage(lab, signal);
    lab.update();
  }

  /** @param {unknown} error */
  #fail(error) {
    const language = languageOf(this);
    const text =
      error instanceof MazeError
        ? error.describe((key, values) => translate(language, 0, key, values))
        : String(error);
    this.#root.replaceChildren(
      h("div", { class: "lab" }, h("p", { class: "problem", part: "error", role: "alert" }, text)),
    );
    this.dispatchEvent(new CustomEvent("maze-error", { detail: error, bubbles: true, composed: true }));
    throw error;
  }
}

if (globalThis.HTMLElement) mirrorAttributes(MazeLabElement.prototype);
