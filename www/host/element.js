// <maze-lab>: its life cycle and its public members. The state is in store/.

import { checkIndex, dataOf, publicMaze } from "../engine/api.js";
import { unpackResult } from "../engine/cells.js";
import { MazeError, resultOf } from "../engine/errors.js";
import { readMaze } from "../engine/mazes.js";
import { init } from "../engine/wasm.js";
import { prepareMarkdown } from "../features/lessons/index.js";
import {
  checkLimits,
  claimFrom,
  NO_PROGRAM,
  openRunner,
  programFromHost,
  programOf,
  replaceProgram,
  resultOfRun,
  resultOfTest,
  runProgram,
  stopProgram,
  testProgram,
  untested,
} from "../features/runner/index.js";
import { stopTesting } from "../features/teacher/index.js";
import { change } from "../store/change.js";
import { release, replaceMaze } from "../store/editing.js";
import { openParams } from "../store/open.js";
import { HOST_NAMES } from "../store/settings.js";
import { closeDialog, dismiss, emit, report, set } from "../store/state.js";
import { isOnTask, mazeOf } from "../store/workspace.js";
import {
  attributesOf,
  checkHostAttributes,
  LAB_NAMES,
  MIRRORED,
  mirrorAttributes,
  SOURCE_NAMES,
} from "./attributes.js";
import { contentOfElement } from "./content.js";
import { attachPage } from "./page.js";
import { Shell, showFailure, showLoading } from "./shell.jsx";
import { adoptStyles, checkBrowser, settleAfterMove } from "./support.js";
import { runClock, watchSurroundings } from "./surroundings.js";

/** @import { Maze } from "../engine/api.js" */
/** @import { MazeData } from "../engine/types.js" */
/** @import { Lab } from "../store/types.js" */

/** @param {Maze | string} maze */
const dataOfGiven = (maze) => (typeof maze === "string" ? readMaze(maze).maze : dataOf(maze));

// In Node there is no HTMLElement, and the module must still load.
export class MazeLabElement extends /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object) {
  static observedAttributes = [...SOURCE_NAMES, ...LAB_NAMES, ...HOST_NAMES];

  #root = this.attachShadow({ mode: "open" });
  /** @type {Shell | undefined} */
  #shell;
  /** @type {AbortController | undefined} */
  #connection;
  /** The load that is under way. A later one takes its place. @type {object | undefined} */
  #loading;
  /** @type {Promise<void> | undefined} */
  #ready;
  /** The maze as it was loaded, whose ends come back when their attributes go. @type {MazeData | undefined} */
  #loadedMaze;
  /** A maze that was set while the element was loading. It takes the place of the one that is read. @type {Maze | string | undefined} */
  #givenMaze;
  /** The same for a program. @type {ReturnType<typeof programFromHost> | undefined} */
  #givenProgram;
  /** Why the last program was refused, so that a call to run it does not run the one before. @type {MazeError | undefined} */
  #programProblem;
  /** Attributes that are set together come one by one, and a later one must not undo the step. @type {string | undefined} */
  #stepJustSet;

  constructor() {
    super();
    new MutationObserver(() => this.#ready && this.#load()).observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  }

  connectedCallback() {
    // A property that was set before the script loaded would hide ours.
    for (const name of [...MIRRORED, "step", "maze", "program"].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (this.#shell) this.#connect(this.#shell);
    else if (!this.#ready) this.#load();
  }

  adoptedCallback() {
    if (this.#root.firstChild) settleAfterMove(this.#root);
  }

  disconnectedCallback() {
    this.#connection?.abort();
    this.#connection = undefined;
    if (!this.#shell) return;
    const { lab } = this.#shell;
    lab.dispatch((state) => closeDialog(release(state)));
    lab.timeline.pause();
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      stopProgram(lab);
      stopTesting(lab);
      lab.free();
    });
  }

  /** @param {string} name @param {string | null} _old @param {string | null} text */
  attributeChangedCallback(name, _old, text) {
    const lab = this.#loading ? undefined : this.#lab;
    if (SOURCE_NAMES.includes(name)) {
      if (this.#ready) this.#load(name !== "src" && !this.hasAttribute("src") && !this.textContent.trim());
    } else if (lab && LAB_NAMES.includes(name)) {
      this.#changeLab(lab, name, text);
    } else if (this.#lab && HOST_NAMES.includes(name)) {
      if (this.#lab.state.problem?.reason.values.option === name) this.#lab.dispatch(dismiss);
      this.#readHostAttributes(this.#lab);
      if (name === "autoplay" && text !== null) lab?.timeline.play();
    }
  }

  get ready() {
    return this.#ready ?? this.#load();
  }

  play() {
    this.#whenReady((lab) => lab.timeline.play());
  }

  pause() {
    this.#whenReady((lab) => lab.timeline.pause());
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
    this.#whenReady((lab) => lab.timeline.seek(index));
  }

  get index() {
    return this.#lab?.timeline.now.index ?? 0;
  }

  get length() {
    this.#lab?.timeline.finishIndexing();
    return this.#lab?.timeline.now.length ?? 0;
  }

  get result() {
    const track = this.#lab?.timeline.now.track;
    return track && !track.source.replay ? unpackResult(track.result) : undefined;
  }

  /** @returns {Maze | undefined} */
  get maze() {
    return this.#lab && publicMaze(mazeOf(this.#lab.state));
  }

  /** @param {Maze | string} maze */
  set maze(maze) {
    // React and Vue set it so when it is taken out of a template.
    if (maze === undefined || maze === null) return;
    if (this.#loading || !this.#lab) {
      this.#givenMaze = maze;
      if (!this.#ready) this.#load();
      return;
    }
    this.#whenReady((lab) =>
      lab.attempt(() => {
        this.#loadedMaze = dataOfGiven(maze);
        // Another maze ends a task.
        if (isOnTask(lab.state)) openParams(lab, {}, this.#loadedMaze);
        else lab.dispatch(replaceMaze, this.#loadedMaze);
      }),
    );
  }

  get program() {
    const program = this.#givenProgram ?? (this.#lab && programOf(this.#lab.state));
    return program?.source ? structuredClone(program) : null;
  }

  /** It opens the tab, and runs nothing. @param {object | null} given */
  set program(given) {
    const { value: program = NO_PROGRAM, problem } = resultOf(() => {
      const program = given ? programFromHost(given) : NO_PROGRAM;
      checkLimits(program);
      return program;
    });
    this.#programProblem = problem;
    if (!problem) this.#givenProgram = program;
    this.#whenReady(({ dispatch }) => {
      if (problem) return dispatch(report, problem);
      this.#givenProgram = undefined;
      dispatch((state) => replaceProgram(given ? openRunner(state) : state, program));
    });
  }

  async runProgram() {
    const { replay, problem } = await runProgram(await this.#openRunner());
    if (problem) throw problem;
    return resultOfRun(this.#translator, replay);
  }

  /** @param {object} claim */
  async testProgram(claim) {
    await this.ready;
    const checked = claimFrom(claim);
    const { report = untested("stop"), problem } = await testProgram(await this.#openRunner(), checked);
    if (problem) throw problem;
    return resultOfTest(this.#translator, report);
  }

  async #openRunner() {
    await this.ready;
    /** @type {Lab} */
    const lab = await new Promise((resolve) => this.#whenReady(resolve));
    const refusal = this.#programProblem;
    this.#programProblem = undefined;
    if (refusal) throw refusal;
    lab.dispatch(openRunner);
    return lab;
  }

  get #translator() {
    return /** @type {Shell} */ (this.#shell).translator.value;
  }

  get #lab() {
    return this.#shell?.lab;
  }

  /** @param {Lab} lab @param {string} name @param {string | null} text */
  #changeLab(lab, name, text) {
    if (name === "step") {
      // An app that keeps the step in its state hands each one back, and that must not stop play.
      if (lab.state.isPlaying && text === String(this.index)) return;
      this.#stepJustSet = text ?? undefined;
      queueMicrotask(() => {
        this.#stepJustSet = undefined;
      });
    }
    const end = name === "start" || name === "destination" ? this.#loadedMaze?.[name].join() : undefined;
    lab.dispatch(change, { step: this.#stepJustSet, [name]: text ?? end });
  }

  /** @param {number} steps */
  #moveBy(steps) {
    const before = this.index;
    this.#whenReady(({ timeline }) => timeline.seek(this.index + steps));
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
    await this.#start();
    const read = await contentOfElement(this).catch((error) =>
      error instanceof MazeError ? error : Promise.reject(error),
    );
    if (this.#loading !== loading) return this.#ready;
    const given = this.#givenMaze;
    this.#givenMaze = undefined;
    const { value: maze, problem } = resultOf(() => (given === undefined ? undefined : dataOfGiven(given)));
    if (read instanceof MazeError && !maze) this.#show({}, read);
    else this.#show({ ...read, ...(maze && { maze }) }, problem);
    if (maze) this.#lab?.dispatch(emit, "maze-change", this.maze);
  }

  /** Starts the wasm. */
  async #start() {
    try {
      checkBrowser();
      adoptStyles(this.#root);
      if (!this.#shell && this.hasAttribute("src")) showLoading(this, this.#root);
      if (this.hasAttribute("standalone")) prepareMarkdown();
      await init();
    } catch (error) {
      showFailure(this, this.#root, /** @type {Error} */ (error));
      throw error;
    } finally {
      document.getElementById("maze-lab-notice")?.remove();
    }
  }

  /** @param {{ maze?: MazeData, lesson?: string }} content @param {MazeError} [problem] */
  #show({ maze, lesson } = {}, problem) {
    this.#loading = undefined;
    // A maze that is refused leaves the one on show as it is.
    if (this.#lab && problem) return this.#lab.dispatch(report, problem);
    this.#shell ??= new Shell(this, this.#root);
    const { lab } = this.#shell;
    const params = {
      ...attributesOf(this, ["lesson", "page", "program", "output", ...LAB_NAMES]),
      ...(lesson && { lesson }),
    };
    lab.batch(() => {
      this.#loadedMaze = openParams(lab, params, maze);
      this.#readHostAttributes(lab);
      lab.dispatch(report, problem);
    });
    if (this.isConnected) this.#connect(this.#shell);
    else lab.free();
    if (this.hasAttribute("autoplay") && !lab.state.problem) lab.timeline.play();
  }

  /** @param {Lab} lab */
  #readHostAttributes(lab) {
    lab.dispatch(set, { attributes: attributesOf(this, HOST_NAMES) });
    lab.attempt(() => checkHostAttributes(this));
  }

  /** @param {Shell} shell */
  #connect(shell) {
    if (this.#connection) return;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    runClock(shell, signal);
    if (shell.isStandalone) attachPage(shell, signal);
    shell.mount();
    watchSurroundings(shell, signal);
  }
}

if (globalThis.HTMLElement) mirrorAttributes(MazeLabElement.prototype);
