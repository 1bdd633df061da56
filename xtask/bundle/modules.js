// Writes the modules that the front end imports as "#generated/…". They are plain JavaScript, so
// the state and the models run in Node without a bundler.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { gzipAsync as zopfli } from "@gfx/zopfli";
import { loadingNotice } from "./loading-notice.js";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** Each file of a folder by its name. @template T @param {string} folder @param {string} ending @param {(text: string) => T} parse */
function filesIn(folder, ending, parse) {
  const names = readdirSync(folder).filter((name) => name.endsWith(ending));
  return Object.fromEntries(
    names.sort().map((name) => [basename(name, ending), parse(read(join(folder, name)))]),
  );
}

const GAP_MARKS = /^ *\/\/ begin gap\n|\n *\/\/ end gap$/m;

/** A built-in page names its program's file, in which comments mark any gaps. @param {string} json */
const lessonWithPrograms = (json) =>
  JSON.parse(json, (name, value) => {
    if (name !== "program") return value;
    const { file, ...claim } = value;
    const parts = read(join("www/content/programs", file)).split(GAP_MARKS);
    const language = file.endsWith(".py") ? "python" : "c";
    return { language, parts: parts.length > 1 ? parts : ["", ...parts, ""], input: "", files: {}, ...claim };
  });

/** @param {string} name @param {string} type @param {unknown} value */
const constant = (name, type, value) =>
  `/** @type {${type}} */\nexport const ${name} = ${JSON.stringify(value)};\n`;

/** @param {string} path */
function optimised(path) {
  const output = path.replace(".wasm", ".optimised.wasm");
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  // Functions that stay apart, and lie beside those like them, compress better.
  const layout = ["--one-caller-inline-max-function-size=200", "--reorder-functions-by-name"];
  execFileSync(process.execPath, [
    "node_modules/binaryen/bin/wasm-opt",
    path,
    "-O3",
    ...layout,
    ...strip,
    "-o",
    output,
  ]);
  return readFileSync(output);
}

/**
 * Base64 hides the wasm's patterns from a server's gzip, so it is compressed first. Zopfli takes
 * a second or two longer than zlib, and its gzip is a twentieth smaller.
 * @param {Buffer} wasm @param {boolean} isDev
 */
const packed = async (wasm, isDev) =>
  Buffer.from(isDev ? gzipSync(wasm) : await zopfli(wasm, { numiterations: 5 })).toString("base64");

/** Base64 can be cut after any four characters. */
const PIECES = /.{1,32000}/g;

/** @param {string} folder It holds what wasm-bindgen wrote. @param {boolean} isDev */
export async function generateModules(folder, isDev) {
  const write = (/** @type {string} */ name, /** @type {string[]} */ ...lines) =>
    writeFileSync(join(folder, name), lines.join(""));
  const compiled = join(folder, "maze_lab_bg.wasm");
  const wasm = isDev ? readFileSync(compiled) : optimised(compiled);
  const bindings = await import(pathToFileURL(resolve(folder, "maze_lab.js")).href);
  bindings.initSync({ module: wasm });
  write("catalog.js", constant("catalog", 'import("./maze_lab.js").Catalog', bindings.catalog()));

  const locales = filesIn("www/content/locales", ".json", JSON.parse);
  const notice = loadingNotice(locales);
  // The keys are sent once, since gzip cannot see as far back as the language before. As JSON, a
  // language's texts cost nothing until it is shown.
  const keys = Object.keys(locales.en);
  const unparsed = Object.entries(locales).map(([tag, texts]) => [
    tag,
    { name: texts.language, json: JSON.stringify(keys.map((key) => texts[key])) },
  ]);
  write(
    "content.js",
    constant("textKeys", "string[]", keys),
    constant("locales", "Record<string, { name: string, json: string }>", Object.fromEntries(unparsed)),
    constant("notice", "string", notice),
    constant("lessons", "Record<string, any>", filesIn("www/content/lessons", ".json", lessonWithPrograms)),
    // It keeps the type that it has, so that the checker holds it against its use.
    `export const defaults = ${read("www/content/defaults.json")};\n`,
  );
  const wasmPieces = (await packed(wasm, isDev)).match(PIECES) ?? [];
  write("wasm.js", constant("wasmPieces", "(string | Promise<string>)[]", wasmPieces));
  return { notice, wasmPieces };
}
