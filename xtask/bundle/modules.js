// Writes the modules that the front end imports as "#generated/…". They are plain JavaScript, so
// the state and the models run in Node without a bundler.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { gzipAsync as zopfli } from "@gfx/zopfli";
import { Lexer } from "marked";
import { markdownOf, textsIn } from "../../www/state/lesson-texts.js";

/** @typedef {Record<string, Record<string, string>>} Locales */

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** Each file of a folder by its name. @template T @param {string} folder @param {string} ending @param {(text: string) => T} parse */
function filesIn(folder, ending, parse) {
  const names = readdirSync(folder).filter((name) => name.endsWith(ending));
  return Object.fromEntries(
    names.sort().map((name) => [basename(name, ending), parse(read(join(folder, name)))]),
  );
}

/** @param {string} name @param {string} type @param {unknown} value */
const constant = (name, type, value) =>
  `/** @type {${type}} */\nexport const ${name} = ${JSON.stringify(value)};\n`;

/** @param {string} path @param {string} level */
function optimised(path, level) {
  const output = path.replace(".wasm", ".optimised.wasm");
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  execFileSync(process.execPath, ["node_modules/binaryen/bin/wasm-opt", path, level, ...strip, "-o", output]);
  return readFileSync(output);
}

/**
 * Base64 hides the wasm's patterns from a server's gzip, so it is compressed first. Zopfli takes
 * a second or two longer than zlib, and its gzip is a twentieth smaller.
 * @param {Buffer} wasm @param {boolean} isDev
 */
const packed = async (wasm, isDev) =>
  Buffer.from(isDev ? gzipSync(wasm) : await zopfli(wasm, { numiterations: 5 })).toString("base64");

/** What a page says until its program has started, and so for good where it cannot. @param {Locales} locales */
function noticeIn(locales) {
  const paragraphs = Object.entries(locales).map(
    ([tag, texts]) => `<p lang="${tag}">${texts["loading.page"]}</p>`,
  );
  return `<div id="maze-lab-notice" style="margin: 2em; font: 15px system-ui, sans-serif"><h1>Maze Lab</h1>${paragraphs.join("")}</div>`;
}

const readLessons = () => filesIn("www/content/lessons", ".json", JSON.parse);

/** The lessons with only their English texts, and as JSON a list of those texts in every other language. */
function splitLessons() {
  /** @type {Record<string, string>[]} */
  const others = [];
  const lessons = readLessons();
  for (const texts of textsIn(lessons)) {
    const { en: _, ...rest } = texts;
    others.push(rest);
    for (const tag of Object.keys(rest)) delete texts[tag];
  }
  return { inEnglish: lessons, translations: JSON.stringify(others) };
}

/** The tokens of all that the lessons' cards can say in a language, by its Markdown. @param {string} tag */
function lexedLessons(tag) {
  const pages = Object.values(readLessons()).flatMap(({ pages }) => pages);
  const texts = pages.flatMap((page) =>
    [true, false].map((editable) => markdownOf(page, (texts) => texts[tag] ?? texts.en, editable)),
  );
  return Object.fromEntries(texts.map((text) => [text, Lexer.lex(text)]));
}

/** A token's source is in its children again, and only those are shown. @type {(key: string, value: any) => unknown} */
const withoutRepeats = (_, value) => (value?.tokens ? { ...value, raw: undefined, text: undefined } : value);

/** @template T @param {Locales} locales @param {(texts: Record<string, string>, tag: string) => T} change */
const eachOf = (locales, change) =>
  Object.fromEntries(Object.entries(locales).map(([tag, texts]) => [tag, change(texts, tag)]));

/** @param {string} folder It holds what wasm-bindgen wrote. @param {boolean} isDev */
export async function generateModules(folder, isDev) {
  const write = (/** @type {string} */ name, /** @type {string[]} */ ...lines) =>
    writeFileSync(join(folder, name), lines.join(""));
  const compiled = join(folder, "maze_lab_bg.wasm");
  const wasm = isDev ? readFileSync(compiled) : optimised(compiled, "-O3");
  const bindings = await import(pathToFileURL(resolve(folder, "maze_lab.js")).href);
  bindings.initSync({ module: wasm });
  write("catalog.js", constant("catalog", 'import("./maze_lab.js").Catalog', bindings.catalog()));

  const locales = filesIn("www/content/locales", ".json", JSON.parse);
  const notice = noticeIn(locales);
  const { inEnglish, translations } = splitLessons();
  write(
    "content.js",
    constant(
      "languages",
      "Record<string, string>",
      eachOf(locales, (texts) => texts.language),
    ),
    constant("notice", "string", notice),
    constant("lessons", "Record<string, any>", inEnglish),
    // It keeps the type that it has, so that the checker holds it against its use.
    `export const defaults = ${read("www/content/defaults.json")};\n`,
  );

  const languages = eachOf(locales, (texts, tag) =>
    JSON.stringify({ texts, lexed: lexedLessons(tag) }, withoutRepeats),
  );
  /** @type {Record<string, string>} */
  const parts = { ...languages, translations, whole: await packed(wasm, isDev) };
  if (isDev) write("starter.js", 'export * from "./maze_lab.js";');
  else parts.starter = await packed(optimised(join(folder, "starter_bg.wasm"), "-Oz"), isDev);
  const libraries = relative(folder, "www/engine/libraries.js").replaceAll(sep, "/");
  write(
    "parts.js",
    `import * as libraries from "${libraries}";\n`,
    constant("texts", "any", parts),
    "/** @type {Record<string, string> & { libraries: () => typeof libraries }} */\n",
    "export const parts = { ...texts, libraries: () => libraries };\n",
  );
  return { parts, notice };
}
