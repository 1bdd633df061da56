// The names that links and attributes share, their defaults, and the checks on their values.

import { defaults as builtIn } from "#generated/content.js";
import {
  algorithmNamed,
  catalog,
  checkRunSetting,
  freshSeed,
  OPTIONS,
  USUAL_VALUE,
} from "../engine/catalog.js";
import { attempt, badOption, choice } from "../engine/errors.js";

/** @import { Params } from "../engine/types.js" */
/** @import { Page } from "./lessons.js" */

/** Lines, or moves, a second. */
export const SPEEDS = ["1", "2", "4", "8", "16", "60", "1000", "30000", "instant"];
const USUAL_SPEED = "8";

/** The settings of one run. */
export const RUN_NAMES = ["algorithm", "seed", ...OPTIONS.keys()];

/** The name of a setting of the second run in Compare. @param {string} name */
export const rivalName = (name) => (name === "algorithm" ? "vs" : `vs-${name}`);

/** The settings of the page itself. The first choice of each is its default. @type {Record<string, string[]>} */
export const PAGE_CHOICES = {
  view: ["watch", "compare", "experiment", "practice", "program"],
  exercise: ["predict", "break", "check", "worksheet"],
  challenge: catalog.challenges.map(({ name }) => name),
  experiment: ["starts", "runs"],
  runs: ["10000", "100", "1000", "100000"],
  movement: ["own", ...catalog.movements],
  code: ["steps", ...catalog.languages],
  drawing: ["entries", "array", "ring", "tree"],
  base: ["0", "1"],
  values: ["off", "on"],
  answers: ["on", "off"],
  unit: ["line", "move"],
  speed: [...new Set([USUAL_SPEED, ...SPEEDS])],
};

/** The setting `expect` lists the settings of the run that bind a checked program, or is this. */
const NOTHING_EXPECTED = "none";

export const SETTING_NAMES = [
  ...RUN_NAMES,
  ...RUN_NAMES.map(rivalName),
  ...Object.keys(PAGE_CHOICES),
  "expect",
  "as",
];

/** These stay attributes of the element, where the styles and the page around it can read them. */
export const HOST_NAMES = ["controls", "readonly", "autoplay", "panels", "theme", "lang"];

/** What `panels` can list. The board is always there. */
export const PANELS = ["lesson", "legend", "sentence", "code", "compass", "structure"];

/** The panels that these attributes of the element ask for. @param {Params} attributes */
export function panelsOf({ panels, controls }) {
  if (panels !== undefined) return panels.match(/[^\s,]+/g) ?? [];
  return controls === "none" ? ["legend", "sentence"] : PANELS;
}

/** These change how a run is shown, and so leave it where it is. */
export const DISPLAY_NAMES = [
  "code",
  "drawing",
  "base",
  "values",
  "answers",
  "unit",
  "speed",
  "experiment",
  "runs",
];

export const NON_DISPLAY_NAMES = SETTING_NAMES.filter((name) => !DISPLAY_NAMES.includes(name));

/** Those of these changes that cannot give a task's answer away. @type {<T extends Partial<Params>>(changes: T) => T} */
export const onlyDisplay = (changes) =>
  /** @type {typeof changes} */ (
    Object.fromEntries(Object.entries(changes).filter(([name]) => DISPLAY_NAMES.includes(name)))
  );

/** These say where the user is, with whom they compare, and at what pace. */
const NAVIGATION_NAMES = [
  ...["view", "exercise", "challenge", "experiment", "movement", "code", "drawing", "speed", "unit"],
  ...RUN_NAMES.map(rivalName),
];

/** Those of these settings that undo leaves alone. @param {Params} settings @returns {Params} */
export const navigationOf = (settings) =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => NAVIGATION_NAMES.includes(name)));

/** @type {Params} */
const USUAL_SETTINGS = {
  algorithm: builtIn.algorithm,
  vs: builtIn.vs,
  expect: NOTHING_EXPECTED,
  ...Object.fromEntries(Object.entries(PAGE_CHOICES).map(([name, choices]) => [name, choices[0]])),
};

/** The settings that a lesson's page, or no page, begins with. @param {Page | undefined} page @returns {Params} */
export const defaults = (page) => ({ ...USUAL_SETTINGS, ...page?.settings });

/** The second run's settings, under the names of the first. A link with one seed gives it to both. @param {Params} settings @returns {Params} */
export function rivalOf(settings) {
  const own = RUN_NAMES.filter((name) => rivalName(name) in settings);
  return { seed: settings.seed, ...Object.fromEntries(own.map((name) => [name, settings[rivalName(name)]])) };
}

/** The settings of the run that a checked program is held to. @param {Params} settings */
export const expectedNames = (settings) =>
  RUN_NAMES.filter((name) => settings.expect.split(",").includes(name));

/** The algorithm that a checked program is meant to be, if any. @param {Params} settings */
export const expectedAlgorithm = (settings) =>
  expectedNames(settings).includes("algorithm") ? algorithmNamed(settings.algorithm) : undefined;

/** The names of the options that it could be held to. @param {Params} settings */
export const bindableNames = (settings) =>
  expectedAlgorithm(settings)?.options.map(({ name }) => name) ?? catalog.anySearchOptions;

/** The change that holds a checked program to just these. @param {string[]} names */
export const expecting = (names) => ({ expect: names.join() || NOTHING_EXPECTED });

/**
 * To name an algorithm or an option is to expect it. Every link has a seed, so that says nothing.
 * @param {Params} before @param {Partial<Params>} changes
 * @returns {Partial<Params>}
 */
export function withExpectations(before, changes) {
  const isExpected = (/** @type {string} */ name) =>
    name in changes ? changes[name] !== undefined : expectedNames(before).includes(name);
  return { ...expecting(RUN_NAMES.filter((name) => name !== "seed" && isExpected(name))), ...changes };
}

/** The name of the mode that is open: a tab, or an exercise of the Practice tab. @param {Params} settings */
export const modeOf = ({ view, exercise }) => (view === "practice" ? exercise : view);

/** The checker is an exercise in links and lessons, and stands in the tab My program. @param {Params} settings */
export const tabOf = (settings) => (modeOf(settings) === "check" ? "program" : settings.view);

/** The setting of a run that this names, for either side. @param {string} name */
const runNameOf = (name) => RUN_NAMES.find((runName) => name === runName || name === rivalName(runName));

/** @param {string} name @param {string} text */
function isUsualValue(name, text) {
  const option = OPTIONS.get(runNameOf(name) ?? "");
  return text === USUAL_VALUE && option && !(option.kind === "choice" && option.choices.includes(text));
}

/** @param {string} name @param {string} text */
function checkSetting(name, text) {
  const runName = runNameOf(name);
  if (runName) checkRunSetting(runName, text);
  else if (name === "expect")
    for (const part of text.split(",")) choice(name, part, [NOTHING_EXPECTED, ...RUN_NAMES]);
  else if (name === "as") choice(name, text, catalog.outputForms);
  else if (Object.hasOwn(PAGE_CHOICES, name)) choice(name, text, PAGE_CHOICES[name]);
  else throw badOption("error.unknown-option", name);
}

/** To name a challenge or an exercise is to open it. @type {(changes: Partial<Params>) => Params} */
const implied = ({ challenge, exercise }) => ({
  ...((challenge || exercise) && { view: "practice" }),
  ...(challenge && { exercise: "break" }),
});

/**
 * The settings after some changes, and the error of the first that was refused.
 * @param {Params} before
 * @param {Partial<Params>} changes `undefined` puts a setting back to what the page gives it.
 * @param {Page | undefined} page
 */
export function revised(before, changes, page) {
  const settings = { ...before };
  /** @type {Params} */
  const usual = { seed: settings.seed, ...defaults(page) };
  const problems = Object.entries({ ...implied(changes), ...changes }).map(([name, given]) =>
    attempt(() => {
      const text = given?.trim() ?? usual[name];
      if (text === undefined || isUsualValue(name, text)) return delete settings[name];
      checkSetting(name, text);
      settings[name] = text;
    }),
  );
  return { settings, problem: problems.find(Boolean) };
}

/** @type {(names: string[], a: Params, b: Params) => boolean} */
export const differIn = (names, a, b) => names.some((name) => a[name] !== b[name]);

/** Short enough to read out to a class. */
export const newSeed = () => String(freshSeed() % 10_000);
