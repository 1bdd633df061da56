// The store of one element: the one place where its state changes. It has no DOM.

import { batch, signal } from "@preact/signals";
import { publicMaze } from "../engine/api.js";
import { sameMaze, unpackOnDemand } from "../engine/cells.js";
import { attempt } from "../engine/errors.js";
import { outcomeOf, sentenceOf } from "../engine/sentences.js";
import { activityOf, features } from "./features.js";
import { Jobs } from "./jobs.js";
import { report, set } from "./state.js";
import { Timeline } from "./timeline.js";
import { gapsIn, hasTimeline, mazeOf } from "./workspace.js";

/** @import { MazeData, Translator } from "../engine/types.js" */
/** @import { State } from "./state.js" */
/** @import { Moment } from "./timeline.js" */

/**
 * @typedef {object} JsonStorage
 * @property {(key: string) => any} read
 * @property {(prefix: string) => string[]} keys Those that begin so.
 * @property {(key: string, value: unknown) => boolean} write `undefined` removes the key. False if it was refused.
 */

/**
 * @typedef {object} Surroundings
 * @property {{ local: JsonStorage, session: JsonStorage }} storage
 * @property {(name: string, detail: unknown) => void} emit Fires one of the element's events.
 * @property {() => void} changed
 * @property {() => URL} packFolder Only the page or its host says where that is.
 */

/** @typedef {(translator: Translator) => string} Phrase */

/** It has no workspace until something is opened. @returns {State} */
const initialState = () => ({
  workspaces: {},
  current: "lab",
  home: "lab",
  steps: {},
  isAtEnd: false,
  isPlaying: false,
  isSpeedChosen: false,
  breakpoints: 0,
  highlight: undefined,
  tool: undefined,
  stroke: undefined,
  attributes: {},
  isPresenting: false,
  dialog: undefined,
  problem: undefined,
  events: [],
  ...Object.fromEntries(
    features.flatMap(({ fields = [] }) => fields.map(({ name, initial }) => [name, initial])),
  ),
});

/**
 * The next state.
 * @template {unknown[]} Inputs
 * @param {State} state @param {(state: State, ...inputs: Inputs) => State} action @param {Inputs} inputs
 */
function update(state, action, ...inputs) {
  const next = action(state, ...inputs);
  return next.workspaces[next.current] ? activityOf(next).follow(next) : next;
}

export class Lab {
  /** Each field is a signal, so a view is rendered again only when one that it has read has changed. */
  state = /** @type {Readonly<State>} */ ({});
  /**
   * What a screen reader is to hear. One action may have news of both kinds, as an edit has of its cell
   * and of the new outcome. Each is a new object, so the same words can be said twice.
   */
  announcements = signal(/** @type {{ action?: { phrase: Phrase }, run?: { phrase: Phrase } }} */ ({}));
  #state = initialState();
  #signals = Object.entries(this.#state).map(([name, value]) => ({ name, field: signal(value) }));
  #jobs = new Jobs(this);
  #isBatching = false;
  /** What the page around it has been told. @type {{ maze?: MazeData, moment?: Moment, isMoving?: boolean }} */
  #told = {};
  #surroundings;

  /** @param {Surroundings} surroundings */
  constructor(surroundings) {
    for (const { name, field } of this.#signals)
      Object.defineProperty(this.state, name, { get: () => field.value, enumerable: true });
    this.#surroundings = surroundings;
    this.storage = surroundings.storage;
    this.packFolder = surroundings.packFolder;
    this.timeline = new Timeline(this);
  }

  /** @type {<Inputs extends unknown[]>(action: (state: State, ...inputs: Inputs) => State, ...inputs: Inputs) => void} */
  dispatch = (action, ...inputs) =>
    this.batch(() => {
      this.#state = update(this.#state, action, ...inputs);
      for (const { name, field } of this.#signals) field.value = Reflect.get(this.#state, name);
    });

  /** Makes several actions one change: runs, storage, views and events follow only its end. @type {<T>(work: () => T) => T} */
  batch = (work) => {
    if (this.#isBatching) return work();
    this.#isBatching = true;
    try {
      return batch(() => {
        try {
          return work();
        } finally {
          this.#settle();
        }
      });
    } finally {
      this.#isBatching = false;
      this.#tell();
    }
  };

  /** Does something for the user, and shows the error that refuses it. @param {() => unknown} command */
  attempt = (command) => {
    const problem = attempt(command);
    if (problem) this.dispatch(report, problem);
  };

  /** @param {Phrase} phrase @param {"action" | "run"} [about] */
  announce = (phrase, about = "action") => {
    this.announcements.value = { ...this.announcements.peek(), [about]: { phrase } };
  };

  /** Has a screen reader say the step on show. */
  announceStep = () => {
    this.announce((translator) => {
      const { sides, isByMove } = this.timeline.now;
      const texts = sides.flatMap(({ track, error }) =>
        track
          ? [sentenceOf(translator, track, isByMove, gapsIn(this.state)), outcomeOf(translator, track)]
          : error?.describe(translator),
      );
      return texts.join(" ");
    }, "run");
  };

  /** Whether `work` should be called in the next frame. */
  get isBusy() {
    return this.timeline.isBusy || this.#jobs.isBusy;
  }

  /** For how many milliseconds that can wait. */
  get rest() {
    return this.#jobs.isBusy ? 0 : this.timeline.rest;
  }

  /** Gives a slice of time to each thing that is under way. */
  work() {
    this.batch(() => {
      if (this.timeline.isBusy) this.timeline.work();
      this.#jobs.work();
    });
  }

  /** Takes in what another tab may have stored. */
  refresh = () =>
    this.batch(() => {
      for (const { refresh } of features) refresh?.(this);
    });

  /** Gives all its memory in the wasm back. The next action takes up its work again. */
  free() {
    this.timeline.free();
    this.#jobs.free();
  }

  /** What follows the state may report back with actions of its own. */
  #settle() {
    for (let settled; settled !== this.#state && this.#state.workspaces[this.#state.current]; ) {
      settled = this.#state;
      for (const { persist } of features) persist?.(this);
      this.#jobs.follow();
      this.timeline.follow();
    }
  }

  #tell() {
    const { state, timeline } = this;
    if (!state.workspaces[state.current]) return;
    const { emit, changed } = this.#surroundings;
    const [{ events }, moment, maze] = [state, timeline.now, mazeOf(state)];
    // Clearing them tells of everything else.
    if (events.length > 0) this.dispatch(set, { events: [] });
    else {
      const { track, tracks, index, atEnd, error } = moment;
      const [told, isMoving] = [this.#told, state.isPlaying || moment.goal !== undefined];
      const before = told.moment;
      this.#told = { maze, moment, isMoving };
      changed();
      const isNewRun = track !== before?.track || tracks.at(-1) !== before?.tracks.at(-1);
      const isNewError = error && error.message !== before?.error?.message;
      const hasNewOutcome = ((isNewRun && atEnd) || isNewError) && hasTimeline(state);
      // Play itself is silent. Its end, a breakpoint, and the outcome after a change are read out.
      if ((told.isMoving && !isMoving) || hasNewOutcome) this.announceStep();
      if (isNewError) emit("maze-error", error);
      if (index !== (before?.index ?? 0)) emit("maze-step", { index });
      // A listener may have changed the run by now.
      const hasJustEnded =
        track === timeline.now.track && atEnd && !(before?.atEnd && before.track === track);
      if (track && hasJustEnded && track.isSolver) emit("maze-finish", unpackOnDemand(track.result));
      if (told.maze && !sameMaze(told.maze, maze)) emit("maze-change", publicMaze(maze));
    }
    for (const { name, detail } of events) emit(name, detail);
  }
}
