// What the algorithms say of themselves, and the step from their options' texts to typed settings.

import { catalog } from "#generated/catalog.js";
import { memo } from "./memo.js";
import { call } from "./wasm.js";

/** @import { MazeData, Params, RunSettings } from "./types.js" */

export { catalog };

/** As the value of an option, this is the algorithm's own, whatever a lesson's page gives it. */
export const USUAL_VALUE = "default";

/** Every option that some algorithm takes, by name. */
export const OPTIONS = new Map(
  catalog.algorithms.flatMap(({ options }) => options).map((option) => [option.name, option]),
);

/** @param {string} name */
export const algorithmNamed = (name) =>
  catalog.algorithms.find((algorithm) => algorithm.name === name) ?? catalog.algorithms[0];

/** Throws unless `text` is a value of this setting of a run. @param {string} name @param {string} text */
export const checkRunSetting = (name, text) => call((wasm) => wasm.checkSetting(name, text));

/** @param {string} option @param {string} text @param {number} most */
export const readNumber = (option, text, most) => call((wasm) => wasm.readNumber(option, text, most));

export const freshSeed = () => call((wasm) => wasm.freshSeed());

/**
 * The run that these checked texts ask for.
 * @param {Params} texts
 * @returns {RunSettings}
 */
export function runSettingsOf(texts) {
  const given = [...OPTIONS.values()].filter(({ name }) => texts[name] !== undefined);
  return {
    algorithm: algorithmNamed(texts.algorithm).name,
    seed: texts.seed === undefined ? undefined : Number(texts.seed),
    options: given.map(({ name, kind }) => [name, kind === "number" ? Number(texts[name]) : texts[name]]),
  };
}

/** @param {RunSettings} settings */
export const rulesOf = (settings) => call((wasm) => wasm.rulesOf(settings));

/** The same for checked params. Views ask at every step. */
export const rulesOfParams = memo((/** @type {Params} */ texts) => rulesOf(runSettingsOf(texts)));

/** The options that make a difference to a run, each with its value in force. @type {(texts: Params) => Params} */
export const optionsInForce = (texts) => Object.fromEntries(rulesOfParams(texts).options);

/** Whoever puts a first diagonal in a list means to use it, even if diagonals were off. @type {(texts: Params, name: string, list: string) => Partial<Params>} */
export function changesForList(texts, name, list) {
  const hasDiagonal = (/** @type {string} */ list) =>
    rulesOfParams({ ...texts, [name]: list, diagonals: "free" }).diagonals !== "never";
  const frees = texts.diagonals === "never" && hasDiagonal(list) && !hasDiagonal(optionsInForce(texts)[name]);
  return { [name]: list, ...(frees && { diagonals: USUAL_VALUE }) };
}

/** The run as a whole program, if it has one in that language. @param {Params} texts @param {string} language @param {MazeData} [maze] */
export const programOf = (texts, language, maze) =>
  call((wasm) => wasm.programOf(runSettingsOf(texts), language, maze));

/** The rule of movement that a comparison should begin with. @param {MazeData} maze @param {Params[]} sides */
export const movementFor = (maze, [a, b]) =>
  call((wasm) => wasm.movementFor(maze, runSettingsOf(a), runSettingsOf(b)));

/** The options to change so that a run moves by a shared rule. @type {(texts: Params, movement: string) => Params} */
export const changesForMovement = (texts, movement) =>
  Object.fromEntries(call((wasm) => wasm.changesForMovement(runSettingsOf(texts), movement)));
