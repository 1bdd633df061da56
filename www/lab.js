// The state of one element. Views read it, and change it through these methods.

import { Maze } from "./api.js";
import { sameMaze, unpackOnDemand } from "./cells.js";
import * as core from "./core.js";
import { Editor } from "./editor.js";
import { attempt, choice } from "./errors.js";
import { Experiment } from "./experiment.js";
import { FIRST_LESSON, LESSONS, lessonMaze } from "./lessons.js";
import { Player } from "./player.js";
import {
  aboutAlgorithm,
  defaults,
  newSeed,
  openExercise,
  revised,
  runDifferences,
  runsOf,
} from "./settings.js";
import { algorithmKey, languageOf, spell, translate } from "./words.js";

/** @import { MazeError } from "./errors.js" */
/** @import { Cell, MazeData, Message, Settings, Value } from "./types.js" */
/** @import { Translate } from "./words.js" */
/** @typedef {{ lesson?: string, settings: Settings }} Setup */

export class Lab {
  maze = lessonMaze(FIRST_LESSON);
  /** Replaced whole, so that undo can keep the old one. @type {Setup} */
  setup = { settings: defaults(undefined) };
  player = new Player(() => this.#playerChanged());
  editor = new Editor(this);
  experiment = new Experiment(this);
  /** The last input that was refused. @type {MazeError | undefined} */
  problem;
  /** The cell of the table row under the pointer. @type {Cell | undefined} */
  pointed;
  showsNotes = true;
  gapsRevealed = false;
  presenting = false;
  language = "en";
  /** What a screen reader is to hear next. */
  announcement = () => "";

  /** Fires "render" whenever the views are to catch up with the state. */
  renders = new EventTarget();

  #loaded = false;
  #renderDue = false;
  /** What the host has been told. @type {{ track?: object, index: number, atEnd: boolean, error?: string }} */
  #told = { index: 0, atEnd: false };

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
  }

  get settings() {
    return this.setup.settings;
  }

  get lesson() {
    return this.setup.lesson;
  }

  get base() {
    return Number(this.settings.base);
  }

  get editable() {
    // With no tools on show, a click that is meant to give focus must not draw a wall.
    const hasTools =
      !this.host.matches("[controls=player], [controls=none]") || openExercise(this.settings) === "break";
    return hasTools && !this.host.hasAttribute("readonly");
  }

  /** Whether the open view shows a run that can be stepped. */
  get hasTimeline() {
    return ["watch", "compare", "break"].includes(openExercise(this.settings) ?? this.settings.view);
  }

  get root() {
    return /** @type {HTMLElement} */ (this.host.shadowRoot?.firstElementChild);
  }

  /** Gives the keys to the lab as a whole. */
  focus() {
    this.root.focus({ preventScroll: true });
  }

  /** @type {Translate} */
  t = (key, values) => translate(this.language, this.base, key, values);
  /** A text that follows the language. @param {string} key */
  text = (key) => () => this.t(key);
  /** The key of a text about the chosen algorithm. @param {string} part */
  about = (part) => algorithmKey(aboutAlgorithm(this.settings.algorithm), part);
  /** @param {Message} message */
  say = ({ key, values }) => this.t(key, values);
  /** @param {Value} value */
  spell = (value) => spell(value, this.language, this.base);

  /**
   * Starts afresh from a lesson or a maze. What is bad is reported, and the rest still applies.
   * @param {Settings} given
   * @param {MazeData} [maze]
   * @returns The maze, before `given` moved its ends.
   */
  load({ lesson: named, ...given }, maze) {
    const problem =
      named === undefined ? undefined : attempt(() => choice("lesson", named, Object.keys(LESSONS)));
    const lesson = (problem ? undefined : named) ?? (maze ? undefined : FIRST_LESSON);
    const next = maze ?? lessonMaze(lesson ?? FIRST_LESSON);
    const before = { maze: this.maze, setup: this.setup };
    this.maze = next;
    this.setup = { lesson, settings: { seed: newSeed(), ...defaults(lesson) } };
    this.showsNotes = true;
    this.gapsRevealed = false;
    this.player.breakpoints = 0;
    this.#apply(given, true);
    if (problem) this.report(problem);
    if (this.#loaded && !sameMaze(before.maze, this.maze)) {
      this.editor.remember(before);
      this.emit("maze-change", new Maze(this.maze));
    }
    this.#loaded = true;
    return next;
  }

  /**
   * Changes some settings, the ends or the step. `undefined` puts a setting back to its default.
   * @param {Record<string, string | undefined>} changes
   */
  change(changes) {
    const before = this.maze;
    this.#apply(changes, false);
    if (sameMaze(before, this.maze)) return;
    this.editor.remember({ maze: before });
    this.emit("maze-change", new Maze(this.maze));
  }

  /** @param {Record<string, string | undefined>} changes @param {boolean} afresh */
  #apply({ start, destination, step, ...changes }, afresh) {
    const { settings, problems } = revised(this.setup, changes);
    const ends = { ...(start !== undefined && { start }), ...(destination !== undefined && { destination }) };
    const before = this.maze;
    let index = 0;
    problems.push(
      attempt(() => {
        if (Object.keys(ends).length > 0) this.maze = core.withEnds(before, { ...ends, seed: settings.seed });
      }),
      attempt(() => {
        // A challenge is about how its run ends.
        const atEnd = step === "end" || (step === undefined && openExercise(settings) === "break");
        index = atEnd ? Infinity : core.readNumber("step", step ?? "0", 2 ** 32 - 1);
      }),
    );
    const differing = runDifferences(this.settings, settings);
    if (differing.includes("algorithm")) this.player.breakpoints = 0;
    // A look at another tab does not lose one's place. An exercise has a beginning of its own.
    const isGlance = String(differing) === "view" && !openExercise(settings) && !openExercise(this.settings);
    if (isGlance && step === undefined && this.maze === before) index = this.player.index;
    this.setup = { ...this.setup, settings };
    this.problem = undefined;
    if (afresh || differing.length > 0 || this.maze !== before) this.restart(index);
    else if (step !== undefined) this.player.goTo(index);
    this.update();
    const problem = problems.find(Boolean);
    if (problem) this.report(problem);
  }

  /** @param {MazeData} maze @param {number} index The step to show. */
  showMaze(maze, index, withRun = true) {
    this.maze = maze;
    this.problem = undefined;
    if (withRun) this.restart(index);
    else this.player.restart(maze, []);
    this.emit("maze-change", new Maze(maze));
  }

  restart(index = 0) {
    this.pointed = undefined;
    this.player.restart(this.maze, runsOf(this.settings), index);
  }

  /** Runs an action, and shows the error that refuses it. @param {() => unknown} action */
  attempt(action) {
    const problem = attempt(action);
    if (problem) this.report(problem);
  }

  /** @param {MazeError} error */
  report(error) {
    this.problem = error;
    this.update();
    this.emit("maze-error", error);
  }

  /** @param {() => string} words */
  announce(words) {
    this.announcement = words;
    this.update();
  }

  /** @param {string} name @param {unknown} detail */
  emit(name, detail) {
    this.host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  /** Asks for one render, however many changes follow in this task. */
  update() {
    Object.assign(this.player, { speed: this.settings.speed, unit: this.settings.unit });
    if (this.#renderDue) return;
    this.#renderDue = true;
    queueMicrotask(() => {
      this.#renderDue = false;
      this.language = languageOf(this.host);
      this.renders.dispatchEvent(new Event("render"));
    });
  }

  #playerChanged() {
    const { track, index, atEnd, error } = this.player;
    const told = this.#told;
    this.#told = { track, index, atEnd, error: error?.message };
    this.update();
    if (error && error.message !== told.error) this.emit("maze-error", error);
    if (index !== told.index) {
      // Before the first step the data panels are empty, so the notes have their place.
      this.showsNotes = index === 0;
      this.pointed = undefined;
      this.emit("maze-step", { index });
    }
    // A listener may have changed the run by now.
    if (track && track === this.player.track && atEnd && !(told.atEnd && told.track === track)) {
      this.emit("maze-finish", unpackOnDemand(track.result));
    }
  }
}
