// What the algorithms say of themselves, and the step from their options' texts to typed settings.

import { catalog } from "#generated/catalog.js";
import { call } from "./wasm.js";

/** @import { RunSettings, Texts } from "./types.js" */

export { catalog };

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

/** An option's value in force. @param {Texts} run @param {string} name */
export const optionOf = (run, name) =>
  run[name] ?? algorithmNamed(run.algorithm).options.find((option) => option.name === name)?.default;

/**
 * The run that these checked texts ask for.
 * @param {Texts} texts
 * @returns {RunSettings}
 */
export function runSettingsOf(texts) {
  const given = [...OPTIONS.values()].filter(({ name }) => name in texts);
  return {
    algorithm: algorithmNamed(texts.algorithm).name,
    seed: texts.seed === undefined ? undefined : Number(texts.seed),
    options: given.map(({ name, kind }) => [name, kind === "number" ? Number(texts[name]) : texts[name]]),
  };
}

/** @param {RunSettings} settings */
export const rulesOf = (settings) => call((wasm) => wasm.rulesOf(settings));
