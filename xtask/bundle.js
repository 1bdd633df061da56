// Packs the wasm and the front end into the files of dist/. `cargo xtask build` runs it.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { build } from "esbuild";
import { minify } from "terser";

const EXPORTS = "init, Maze, MazeError, MazeLabElement, Run, solve, transcript";

function smallWasm() {
  const [raw, small] = ["target/bindings/maze_lab_bg.wasm", "target/bindings/small.wasm"];
  const flags = [
    "-Oz",
    "--converge",
    "--one-caller-inline-max-function-size=0",
    "--low-memory-unused",
    "--zero-filled-memory",
  ];
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  execFileSync(process.execPath, [
    "node_modules/binaryen/bin/wasm-opt",
    raw,
    ...flags,
    ...strip,
    "-o",
    small,
  ]);
  return readFileSync(small);
}

/** The keys once, then each language's texts in the same order. `loadLocales` in www/words.js reads it. */
function texts() {
  const read = (/** @type {string} */ name) => JSON.parse(readFileSync(`www/locales/${name}.json`, "utf8"));
  const keys = Object.keys(read("en"));
  const languages = readdirSync("www/locales").map((file) => {
    const name = file.replace(".json", "");
    const words = read(name);
    return [name, ...keys.map((key) => words[key])];
  });
  return [keys, ...languages].map((list) => list.join("^")).join("^^");
}

// Base64 hides patterns from gzip, so the data is compressed first, and harder than a server would.
// The wasm ends with the keys that it says, so the texts follow it in the same stream.
async function packData() {
  const wasm = smallWasm();
  const data = await zopfli.gzipAsync(Buffer.concat([wasm, Buffer.from(texts())]), { numiterations: 30 });
  const module = `export const packed = "${Buffer.from(data).toString("base64")}", wasmLength = ${wasm.length};\n`;
  writeFileSync("target/bindings/packed.js", module);
}

/** @type {import("esbuild").Plugin} */
const filesAsText = {
  name: "files-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
    // Of the example program the page shows only the two gaps.
    bundler.onLoad({ filter: /\.c$/ }, ({ path }) => {
      const gaps = [...readFileSync(path, "utf8").matchAll(/\/\* \((\w)\) \*\/\r?\n(.*?)\s*\/\* end/gs)];
      return {
        contents: JSON.stringify(Object.fromEntries(gaps.map((match) => match.slice(1)))),
        loader: "json",
      };
    });
  },
};

/** The whole product as one function, whose own source "Download this page" can save. */
async function program() {
  const { outputFiles } = await build({
    entryPoints: ["www/index.js"],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: "es2022",
    globalName: "api",
    loader: { ".txt": "text" },
    plugins: [filesAsText],
    write: false,
  });
  // Terser's second pass saves another kilobyte.
  const { code } = await minify(`function mazeLabProgram(){${outputFiles[0].text}return api}`, {
    compress: { passes: 3 },
  });
  return String(code);
}

await packData();
const source = await program();
// Browsers read a classic script in the host page's encoding, so that one is pure ASCII.
const ascii = source.replace(/[\u0080-\uffff]/g, (unit) => {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
});
const page = readFileSync("index.html", "utf8").replace(
  /<script src=.*<\/script>/,
  () => `<script>var MazeLab=(${source.replaceAll("<!--", "\\x3c!--")})()</script>`,
);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/index.html", page);
writeFileSync("dist/maze-lab.js", `var MazeLab=(${ascii})();\n`);
writeFileSync("dist/maze-lab.mjs", `export const { ${EXPORTS} } = (${source})();\n`);
copyFileSync("www/maze-lab.d.mts", "dist/maze-lab.d.mts");

console.log(`dist/index.html is ${gzipSync(page).length} bytes gzipped`);
