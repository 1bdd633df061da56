// One page of a lesson as the core judges it. It holds no memory in the wasm between calls.

import { freshSeed } from "./catalog.js";
import { call } from "./wasm.js";

/** @import { Assignment as Live } from "#generated/maze_lab.js" */
/** @import { Cell, MazeData, Params, ProgramData, TaskData } from "./types.js" */

/** Sixteen hexadecimal digits that stand for a text. @param {string} text */
export const digest = (text) => call((wasm) => wasm.digest(text));

/** Sixteen such digits that nothing else has. */
export const newId = () => digest(`${freshSeed()} ${freshSeed()}`);

export class Assignment {
  #settings;
  #task;
  #step;
  #program;

  /** @param {MazeData} maze @param {Params} settings All that the page has. @param {TaskData} [task] @param {number} [step] @param {ProgramData} [program] */
  constructor(maze, settings, task, step = 0, program = undefined) {
    this.#program = program;
    this.maze = maze;
    this.#settings = settings;
    this.#task = task;
    this.#step = step;
  }

  /** The same task on the maze that this key gives. @param {string} key */
  varied(key) {
    return new Assignment(
      this.#use((live) => live.varied(key)),
      this.#settings,
      this.#task,
      this.#step,
    );
  }

  /** Whether a right answer on this maze earns all the points on another. @param {MazeData} maze */
  passesOn(maze) {
    return this.#use((live) => live.passesOn(maze));
  }

  /** Why it cannot be met, is met already, or does not test what it should. */
  get flaw() {
    return this.#use((live) => live.flaw());
  }

  /** Its part in a lesson's fingerprint, if it has a task. @param {string} id @param {boolean} vary */
  substance(id, vary) {
    return this.#use((live) => live.substance(id, vary));
  }

  /** What an answer knows its question by, if it has a task. @param {boolean} vary */
  questionKey(vary) {
    return this.#use((live) => live.questionKey(vary));
  }

  /** @param {unknown} answer As a hand-in has it. */
  score(answer) {
    return this.#use((live) => live.score(answer));
  }

  /** Begins the whole verdict on an output, by the same rules as its score. It gives no answer away. @param {string} text */
  beginCheck(text) {
    return this.#use((live) => live.checking(text));
  }

  /** @param {Cell[]} route @param {Cell} cell */
  extendRoute(route, cell) {
    return this.#use((live) => live.extendRoute(route, cell));
  }

  get modelRoute() {
    return this.#use((live) => live.modelRoute());
  }

  /** @param {Cell[]} route */
  recordingOf(route) {
    return this.#use((live) => live.recordingOf(route));
  }

  /** @template T @param {(live: Live) => T} action */
  #use(action) {
    return call((wasm) => {
      const live = new wasm.Assignment(
        this.maze,
        Object.entries(this.#settings),
        this.#task,
        this.#step,
        this.#program,
      );
      try {
        return action(live);
      } finally {
        live.free();
      }
    });
  }
}
