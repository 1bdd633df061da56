// The locales, and what turns them into sentences.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { locales, textKeys } from "#generated/content.js";
import { catalog, OPTIONS } from "../../www/engine/catalog.js";
import { LANGUAGES, languageFor, Translator } from "../../www/engine/translator.js";
import { open, read } from "./helpers.js";

const FOLDER = "www/content/locales";
const en = JSON.parse(read(`${FOLDER}/en.json`));

/** What each text in quotes, in these files, would be as a key. */
function keysIn(folder, pattern) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(rs|jsx?)$/.test(file));
  return files.flatMap((file) => read(`${folder}/${file}`).match(pattern) ?? []);
}

test("every file of locales/ is a language, with every key and placeholder", () => {
  const shape = (key, text) => [
    [...new Set(text.match(/(?<=\{)\w+/g))].sort(),
    key.endsWith(".code") ? text.match(/^ */gm) : text.split("**").length % 2,
  ];
  assert.deepEqual(
    LANGUAGES.map((language) => `${language}.json`),
    readdirSync(FOLDER).sort(),
  );
  for (const language of LANGUAGES) {
    const texts = JSON.parse(read(`${FOLDER}/${language}.json`));
    assert.deepEqual(
      Object.keys(en).filter((key) => !(key in texts)),
      [],
      `${language}.json lacks these keys`,
    );
    assert.deepEqual(Object.keys(texts), Object.keys(en), language);
    for (const key in en)
      assert.deepEqual(shape(key, texts[key]), shape(key, en[key]), `${language}: ${key}`);
  }
});

const FROM_PROGRAMS = ["java.lang.", "java.util.", "np.int", "stdbool.h", "at.row", "at.col", "at.dv"];

test("every key that the core or a view can say has words", () => {
  const core = ["src", "runtimes/replay/src"].flatMap((folder) =>
    keysIn(folder, /(?<=")[a-z][a-z-]+\.[a-z][a-z.-]*(?=")/g),
  );
  const views = keysIn("www", /(?<=\bt\(")[^"]+|(?<=")error\.[a-z-]+/g);
  assert.ok(core.length > 80 && views.length > 80);
  assert.deepEqual(
    [...core, ...views].filter((key) => !(key in en) && !FROM_PROGRAMS.includes(key)),
    [],
  );
});

test("each part of a verdict is one sentence, so that three of them are three", () => {
  const ofVerdicts = keysIn("src/practice/check", /(?<=")[a-z]+\.[a-z][a-z-]*(?=")/g).filter(
    (key) => key in en,
  );
  assert.ok(ofVerdicts.length > 80);
  for (const language of LANGUAGES) {
    const texts = JSON.parse(read(`${FOLDER}/${language}.json`));
    assert.deepEqual(
      ofVerdicts.filter((key) => /[.?!] |[。？！]./.test(texts[key])),
      [],
      language,
    );
  }
});

test("every option and version that an algorithm declares has its words and its public type", () => {
  const versions = catalog.algorithms.flatMap(({ versions }) => versions.map(([name]) => `version.${name}`));
  const presets = catalog.algorithms.flatMap(({ presets }) => presets.map(([name]) => `preset.${name}`));
  const groups = catalog.algorithms.map(({ group }) => `group.${group}`);
  const options = [...OPTIONS.values()].flatMap(({ name, kind, choices = [] }) => [
    `option.${name}`,
    ...choices.map((choice) => `${name}.${choice}`),
    ...(kind === "number" ? [`number.${name}`] : []),
  ]);
  assert.deepEqual(
    [...versions, ...presets, ...groups, ...options].filter((key) => !(key in en)),
    [],
  );
  const types = read("www/maze-lab.d.mts");
  for (const { name } of catalog.algorithms)
    assert.ok(types.includes(`| "${name}"`), `Algorithm lacks ${name}`);
  for (const name of OPTIONS.keys()) {
    assert.match(types, new RegExp(`^  ${name}\\?: `, "m"), `Options lacks ${name}`);
    assert.match(types, new RegExp(`^  ${name}: .*null;`, "m"), `MazeLabElement lacks ${name}`);
  }
});

test("a new language has its own plurals and numbers, and English where it lacks a key", () => {
  const polish = { "experiment.moves": "{moves} {moves|ruch|ruchy|ruchów|ruchu}" };
  locales.pl = { json: JSON.stringify(textKeys.map((key) => polish[key])) };
  const { t } = new Translator("pl", 1);
  const counted = [1, 3, 5, 1.5].map((moves) => t("experiment.moves", { moves }));
  assert.deepEqual(counted, ["1 ruch", "3 ruchy", "5 ruchów", "1,5 ruchu"]);
  assert.equal(t("wall-follower.table", { count: 3 }), "Memory · 3 moves");
  assert.equal(
    t("error.on-wall", { end: { word: "end.start" }, cell: [0, 2] }),
    "The start (1,\u00a03) is on a wall.",
  );
  delete locales.pl;
});

test("the first language that we speak is chosen, with or without its region", () => {
  const chosen = [["", "fr", "zh_CN", "ko"], ["KO"], ["fr", "constructor"]].map(languageFor);
  assert.deepEqual(chosen, ["zh", "ko", "en"]);
});

test("a refused number is named in the reader's language", () => {
  for (const name of ["memory", "reach", "seed", "vs-memory"]) {
    const { problem } = open(`${name}=-1`).state;
    for (const language of ["zh", "ko"])
      assert.doesNotMatch(problem.describe(new Translator(language, 0)), /[a-z]/);
  }
});
