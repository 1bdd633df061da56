// The only module that touches the wasm. It gives each binding its type and a real error.

import * as wasm from "../target/bindings/maze_lab.js";
import { packed, wasmLength } from "../target/bindings/packed.js";
import { MazeError, refusal } from "./errors.js";
import { loadLocales } from "./words.js";

/** @import { Catalog, Cell, Check, MazeData, PackedResult, Reading, Refusal, Settings, Verdict } from "./types.js" */
/** @typedef {wasm.Run} CoreRun */
/** @typedef {wasm.Quiz} CoreQuiz */
/** @typedef {wasm.Experiment} CoreExperiment */

/** @type {Promise<void> | undefined} */
let starting;
/** Names, defaults and limits. Set by `init`. @type {Catalog} */
export let catalog;

export function init() {
  starting ??= start();
  return starting;
}

async function start() {
  const compressed = new Blob([Uint8Array.from(atob(packed), (character) => character.charCodeAt(0))]);
  const data = await new Response(
    compressed.stream().pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  loadLocales(new TextDecoder().decode(data.slice(wasmLength)));
  try {
    wasm.initSync({ module: await WebAssembly.compile(data.slice(0, wasmLength)) });
  } catch (error) {
    throw refusal("no-wasm", "error.no-wasm", { reason: String(error) });
  }
  catalog = wasm.catalog();
}

/**
 * @template T
 * @param {() => T} binding
 */
function call(binding) {
  if (!catalog) throw refusal("not-ready", "error.not-ready");
  try {
    return binding();
  } catch (thrown) {
    throw thrown instanceof Error ? thrown : new MazeError(/** @type {Refusal} */ (thrown));
  }
}

/** @param {Settings} settings */
const listed = (settings) =>
  Object.entries(settings)
    .flat()
    .map((text) => text.replaceAll("\n", " "))
    .join("\n");
/** @param {Cell} cell */
const pair = (cell) => Uint32Array.from(cell);

export const freshSeed = () => call(wasm.freshSeed);

/** @param {Settings} settings */
export const checkOptions = (settings) => call(() => wasm.checkOptions(listed(settings)));

/** @type {(option: string, text: string, most: number) => number} */
export const readNumber = (option, text, most) => call(() => wasm.readNumber(option, text, most));

/** Refuses a text of this many bytes before anyone reads or copies it. @param {number} bytes */
export const checkLength = (bytes) => call(() => wasm.checkLength(bytes));

/** @type {(text: string, invert?: boolean, endpoints?: string) => Reading} */
export function readMaze(text, invert = false, endpoints = "auto") {
  checkLength(text.length);
  return call(() => wasm.readMaze(text, invert, endpoints));
}

/** @type {(maze: MazeData, format: string) => string} */
export const writeMaze = (maze, format) => call(() => wasm.writeMaze(maze, format));

/** @type {(maze: MazeData, from: Cell, to: Cell, tile: number) => MazeData} */
export const paint = (maze, from, to, tile) => call(() => wasm.paint(maze, pair(from), pair(to), tile));

/** @type {(maze: MazeData, end: string, cell: Cell) => MazeData} */
export const placeEnd = (maze, end, cell) => call(() => wasm.placeEnd(maze, end === "start", pair(cell)));

/** @type {(maze: MazeData) => MazeData} */
export const clear = (maze) => call(() => wasm.clear(maze));

/** @type {(maze: MazeData) => MazeData} */
export const withGates = (maze) => call(() => wasm.withGates(maze));

/** @type {(maze: MazeData, settings: Settings) => MazeData} */
export const withEnds = (maze, settings) => call(() => wasm.withEnds(maze, listed(settings)));

/** @type {(maze: MazeData, rows: string, cols: string) => MazeData} */
export const resize = (maze, rows, cols) => call(() => wasm.resize(maze, rows, cols));

/** @type {(maze: MazeData, settings: Settings) => PackedResult} */
export const solve = (maze, settings) => call(() => wasm.solve(maze, listed(settings)));

/** @type {(maze: MazeData, settings: Settings) => CoreRun} */
export const startRun = (maze, settings) => call(() => new wasm.Run(maze, listed(settings)));

/** @type {(maze: MazeData, result: Omit<PackedResult, "path">, path: Iterable<number>) => string} */
export function transcript(maze, { algorithm, outcome, start, destination }, path) {
  const cells = Uint32Array.from([...start, ...destination, ...path]);
  return call(() => wasm.transcript(maze, algorithm, outcome, cells));
}

/** @type {(maze: MazeData) => string} */
export const mazeToLink = (maze) => call(() => wasm.mazeToLink(maze));

/** @type {(text: string, ends: Settings) => MazeData} */
export const mazeFromLink = (text, ends) => call(() => wasm.mazeFromLink(text, listed(ends)));

/** @type {(settings: Settings) => MazeData} */
export const generate = ({ kind, rows, cols, seed }) => call(() => wasm.generate(kind, rows, cols, seed));

/** With no runs, it is one from every start. @type {(maze: MazeData, settings: Settings, runs: number) => CoreExperiment} */
export const startExperiment = (maze, settings, runs) =>
  call(() => new wasm.Experiment(maze, listed(settings), runs));

/** Takes the run on to its next question. @type {(run: CoreRun) => CoreQuiz} */
export const startQuiz = (run) => new wasm.Quiz(run);

/** @type {(maze: MazeData, name: string) => Verdict} */
export const judgeChallenge = (maze, name) => call(() => wasm.judgeChallenge(maze, name));

/** @type {(maze: MazeData, settings: Settings, text: string) => Check} */
export function check(maze, settings, text) {
  checkLength(text.length);
  return call(() => wasm.check(maze, listed(settings), text));
}
