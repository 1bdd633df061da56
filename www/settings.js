// The names that links and attributes share, their defaults, and the checks on their values.

import * as core from "./core.js";
import { attempt, badOption, choice } from "./errors.js";
import { LESSONS } from "./lessons.js";
import { SPEEDS, USUAL_SPEED } from "./player.js";

/** @import { Settings } from "./types.js" */

export const RUN_NAMES = ["algorithm", "seed", "diagonals", "reach", "memory", "hand", "order", "dice"];

/** The settings of the page itself. The first choice of each is its default. @type {Record<string, string[]>} */
export const PAGE_CHOICES = {
  view: ["watch", "compare", "experiment", "practice"],
  exercise: ["predict", "break", "check", "worksheet"],
  experiment: ["starts", "runs"],
  runs: ["10000", "100", "1000", "100000"],
  base: ["0", "1"],
  values: ["off", "on"],
  unit: ["line", "move"],
  speed: [...new Set([USUAL_SPEED, ...SPEEDS])],
};

/** These change how a run is shown, and so leave it where it is. */
const DISPLAY_NAMES = ["base", "values", "unit", "speed", "experiment", "runs"];

/** The second run of a comparison has the same settings under these names. */
const RIVAL_NAMES = RUN_NAMES.map((name) => (name === "algorithm" ? "vs" : `vs-${name}`));

export const SETTING_NAMES = [...RUN_NAMES, ...RIVAL_NAMES, "challenge", ...Object.keys(PAGE_CHOICES)];

/** The settings that a lesson, or no lesson, begins with. @type {(lesson: string | undefined) => Settings} */
export const defaults = (lesson) => ({
  algorithm: "wall-follower",
  vs: "bfs",
  challenge: core.catalog.challenges[0].name,
  ...Object.fromEntries(Object.entries(PAGE_CHOICES).map(([name, choices]) => [name, choices[0]])),
  ...(lesson && LESSONS[lesson].settings),
});

/** @param {string} name @param {string} text */
function checkSetting(name, text) {
  if (RUN_NAMES.includes(name)) core.checkOptions({ [name]: text });
  else if (RIVAL_NAMES.includes(name)) core.checkOptions({ [RUN_NAMES[RIVAL_NAMES.indexOf(name)]]: text });
  else if (name === "challenge")
    choice(
      name,
      text,
      core.catalog.challenges.map((known) => known.name),
    );
  else if (Object.hasOwn(PAGE_CHOICES, name)) choice(name, text, PAGE_CHOICES[name]);
  else throw badOption("error.unknown-option", name);
}

/** @type {(settings: Settings, names: string[]) => Settings} */
const runUnder = (settings, names) =>
  Object.fromEntries(
    names.flatMap((name, index) => (name in settings ? [[RUN_NAMES[index], settings[name]]] : [])),
  );

/** The part of the settings that a run takes. @param {Settings} settings */
export const runSettings = (settings) => runUnder(settings, RUN_NAMES);

/** @type {(settings: Settings) => Settings} */
export const rivalSettings = (settings) => ({ seed: settings.seed, ...runUnder(settings, RIVAL_NAMES) });

/** The exercise that is open, if any. @param {Settings} settings */
export const openExercise = ({ view, exercise }) => (view === "practice" ? exercise : undefined);

/** The runs that the open view shows. @type {(settings: Settings) => Settings[]} */
export function runsOf(settings) {
  if (settings.view === "compare") return [runSettings(settings), rivalSettings(settings)];
  if (openExercise(settings) !== "break") return [runSettings(settings)];
  return core.catalog.challenges.filter(({ name }) => name === settings.challenge).map(runSettings);
}

/** To name a challenge or an exercise is to open it. @type {(changes: Record<string, string | undefined>) => Settings} */
const implied = ({ challenge, exercise }) => ({
  ...((challenge || exercise) && { view: "practice" }),
  ...(challenge && { exercise: "break" }),
});

/**
 * The settings after some changes, and the errors of those that were refused.
 * @param {{ lesson?: string, settings: Settings }} setup
 * @param {Record<string, string | undefined>} changes `undefined` puts a setting back to its default.
 */
export function revised({ lesson, settings: { ...settings } }, changes) {
  /** @type {Settings} */
  const usual = { seed: settings.seed, ...defaults(lesson) };
  const problems = Object.entries({ ...implied(changes), ...changes }).map(([name, given]) =>
    attempt(() => {
      const text = given?.trim() ?? usual[name];
      if (text === undefined) return delete settings[name];
      checkSetting(name, text);
      settings[name] = text;
    }),
  );
  return { settings, problems };
}

/** The settings that differ and call for a new run. @type {(a: Settings, b: Settings) => string[]} */
export const runDifferences = (a, b) =>
  SETTING_NAMES.filter((name) => !DISPLAY_NAMES.includes(name) && a[name] !== b[name]);

/** @param {string} algorithm */
export function aboutAlgorithm(algorithm) {
  const { algorithms } = core.catalog;
  return algorithms.find(({ name }) => name === algorithm) ?? algorithms[0];
}

/** An option's value in force. @type {(run: Settings, name: string) => string} */
export const optionOf = (run, name) => run[name] ?? String(aboutAlgorithm(run.algorithm).defaults[name]);

/** Short enough to read out to a class. */
export const newSeed = () => String(core.freshSeed() % 10_000);
