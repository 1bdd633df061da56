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
 * The run that these checked params ask for.
 * @param {Params} params
 * @returns {RunSettings}
 */
export function runSettingsOf(params) {
  const given = [...OPTIONS.values()].filter(({ name }) => params[name] !== undefined);
  return {
    algorithm: algorithmNamed(params.algorithm).name,
    seed: params.seed === undefined ? undefined : Number(params.seed),
    options: given.map(({ name, kind }) => [name, kind === "number" ? Number(params[name]) : params[name]]),
  };
}

/** @param {RunSettings} settings */
export const rulesOf = (settings) => call((wasm) => wasm.rulesOf(settings));

/** The same for checked params. Views ask at every step. */
export const rulesOfParams = memo((/** @type {Params} */ params) => rulesOf(runSettingsOf(params)));

/** The options that make a difference to a run, each with its value in force. @type {(params: Params) => Params} */
export const optionsInForce = (params) => Object.fromEntries(rulesOfParams(params).options);

/** What someone who follows the run by hand must know besides its pseudocode. @param {Params} params @param {boolean} hasMud */
export const definitionsOf = (params, hasMud) =>
  call((wasm) => wasm.definitionsOf(runSettingsOf(params), hasMud));

/** Whoever puts a first diagonal in a list means to use it, even if diagonals were off. @type {(params: Params, name: string, list: string) => Partial<Params>} */
export function changesForList(params, name, list) {
  const hasDiagonal = (/** @type {string} */ list) =>
    rulesOfParams({ ...params, [name]: list, diagonals: "free" }).diagonals !== "never";
  const frees =
    params.diagonals === "never" && hasDiagonal(list) && !hasDiagonal(optionsInForce(params)[name]);
  return { [name]: list, ...(frees && { diagonals: USUAL_VALUE }) };
}

/** The algorithm and the options that a checked program is held to. */
export const expectedOf = memo((/** @type {Params} */ settings) =>
  Object.fromEntries(call((wasm) => wasm.bindingOf(Object.entries(settings)))),
);

/** A preset is a whole run: the options that it does not name go back to the algorithm's own. @param {Params} preset @returns {Params} */
export const changesForPreset = (preset) => ({
  ...Object.fromEntries(algorithmNamed(preset.algorithm).options.map(({ name }) => [name, USUAL_VALUE])),
  ...preset,
});

/** The run as a whole program, if it has one in that language. Where the board shows −1 for a mark, it writes that. @param {Params} params @param {string} language @param {MazeData} [maze] */
export const programOf = (params, language, maze) =>
  call((wasm) => wasm.programOf(runSettingsOf(params), language, params.values === "on", maze));

/** The rule of movement that a comparison should begin with. @param {MazeData} maze @param {Params[]} sides */
export const movementFor = (maze, [a, b]) =>
  call((wasm) => wasm.movementFor(maze, runSettingsOf(a), runSettingsOf(b)));

/** The options to change so that a run moves by a shared rule. @type {(params: Params, movement: string) => Params} */
export const changesForMovement = (params, movement) =>
  Object.fromEntries(call((wasm) => wasm.changesForMovement(runSettingsOf(params), movement)));

/** The language of a student's program, if its text or the name of its file shows that. @param {string} source */
export const languageOf = (source, fileName = "") => call((wasm) => wasm.languageOf(source, fileName));
