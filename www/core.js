// The only module that touches the wasm. It gives each binding its type and a real error.

import startWasm, * as wasm from "../target/bindings/maze_lab.js";
import { packedTexts, packedWasm } from "../target/bindings/packed.js";
import { MazeError, refusal } from "./errors.js";
import { loadLocales } from "./words.js";

/** @import { Catalog, Cell, MazeData, PackedResult, Reading, Refusal, Settings } from "./types.js" */
/** @typedef {wasm.Run} CoreRun */
/** @typedef {wasm.Experiment} CoreExperiment */

/** @type {Promise<void> | undefined} */
let starting;
/** Names, defaults and limits. Set by `init`. @type {Catalog} */
export let catalog;

export function init() {
  starting ??= start();
  return starting;
}

/** @param {string} base64 */
function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

async function start() {
  const [texts, bytes] = await Promise.all([unpack(packedTexts).text(), unpack(packedWasm).arrayBuffer()]);
  loadLocales(texts);
  try {
    await startWasm({ module_or_path: bytes });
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
