// Packs the wasm and the front end into the files of dist/. `cargo xtask build` runs it.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { build } from "esbuild";

const SIZE_LIMIT = 120_000;
const EXPORTS = "init, Maze, MazeError, MazeLabElement, Run, solve, transcript";

// Base64 hides a binary's patterns from gzip, so the wasm is compressed first.
async function packWasm() {
  const [raw, small] = ["target/bindings/maze_lab_bg.wasm", "target/bindings/small.wasm"];
  const flags = [
    "-Oz",
    "--converge",
    "--one-caller-inline-max-function-size=0",
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
  ];
  execFileSync(process.execPath, ["node_modules/binaryen/bin/wasm-opt", raw, ...flags, "-o", small]);
  const packed = Buffer.from(await zopfli.gzipAsync(readFileSync(small), {})).toString("base64");
  writeFileSync("target/bindings/packed.js", `export default "${packed}";\n`);
}

/** @type {import("esbuild").Plugin} */
const stylesAsText = {
  name: "styles-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/** @type {import("esbuild").Plugin} */
const localesWithSharedKeys = {
  name: "locales-with-shared-keys",
  setup(bundler) {
    bundler.onLoad({ filter: /locales.index\.js$/ }, () => {
      const read = (/** @type {string} */ name) =>
        JSON.parse(readFileSync(`www/locales/${name}.json`, "utf8"));
      const names = readdirSync("www/locales").flatMap((file) => file.match(/^\w+(?=\.json$)/) ?? []);
      const keys = Object.keys(read("en"));
      const joined = (/** @type {string[]} */ texts) => JSON.stringify(texts.join("^"));
      const locales = names
        .map((name) => [name, read(name)])
        .map(([name, texts]) => `${name}: keyed(${joined(keys.map((key) => texts[key]))})`);
      const contents = `
        const keys = ${joined(keys)}.split("^");
        const keyed = (texts) => Object.fromEntries(texts.split("^").map((text, at) => [keys[at], text]));
        export const LOCALES = { ${locales} };`;
      return { contents };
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
    loader: { ".txt": "text", ".c": "text", ".html": "text" },
    plugins: [stylesAsText, localesWithSharedKeys],
    write: false,
  });
  return `function mazeLabProgram(){${outputFiles[0].text}return api}`;
}

await packWasm();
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

const size = gzipSync(page).length;
console.log(`dist/index.html is ${size} bytes gzipped; the limit is ${SIZE_LIMIT}`);
if (size > SIZE_LIMIT) process.exit(1);
