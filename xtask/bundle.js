// Packs the wasm and the front end into one script, and writes the files that hold it.
// `cargo xtask build` and `serve` run it: node xtask/bundle.js GENERATED OUTPUT [--dev]

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { generateModules } from "./bundle/modules.js";
import { licenceNotices } from "./bundle/notices.js";

/** Every function and class that the public types declare. */
const EXPORTS = readFileSync("www/maze-lab.d.mts", "utf8").match(/(?<=^export (function|class) )\w+/gm);
const CREDIT =
  "/*! Maze Lab, MIT licence. It includes Preact (MIT, (c) 2015-present Jason Miller), marked (MIT, (c) 2018+ MarkedJS, 2011-2018 Christopher Jeffrey), fflate (MIT, (c) Arjun Barrett), gifenc (MIT, (c) 2017 Matt DesLauriers) and Rust crates: see NOTICES.txt in its package. */";

const [generated, output, flag] = process.argv.slice(2);
const isDev = flag === "--dev";

/** @type {import("esbuild").Plugin} */
const ownImports = {
  name: "own-imports",
  setup(bundler) {
    // package.json points this name at the release build's folder, and `serve` has another.
    bundler.onResolve({ filter: /^#generated\// }, ({ path }) => ({
      path: resolve(generated, path.split("/")[1]),
    }));
    // The element adopts its styles, so they are a text and not a file.
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({
        entryPoints: [path],
        bundle: true,
        minify: !isDev,
        write: false,
      });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/**
 * The whole product is one function, whose own source "Download this page" can save.
 * @param {string} assignment What receives its exports.
 * @param {"ascii" | "utf8"} charset
 */
async function program(assignment, charset) {
  const { outputFiles, metafile } = await build({
    entryPoints: ["www/index.js"],
    outfile: `${output}/maze-lab.js`,
    bundle: true,
    minify: !isDev,
    sourcemap: isDev && "inline",
    charset,
    target: "es2022",
    globalName: "api",
    banner: { js: `${assignment} = (function mazeLabProgram() {\n${CREDIT}` },
    footer: { js: "return api;\n})();" },
    plugins: [ownImports],
    metafile: true,
    write: false,
  });
  return { text: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

await generateModules(generated, isDev);
// Browsers read a classic script in the host page's encoding, so that one is pure ASCII.
const [script, inline, module] = await Promise.all([
  program("var MazeLab", "ascii"),
  program("var MazeLab", "utf8"),
  program(`export const { ${EXPORTS} }`, "utf8"),
]);
// A source map needs a script that has an address of its own.
const tag = isDev
  ? '<script src="maze-lab.js"></script>'
  : `<script>${inline.text.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`;
const page = readFileSync("index.html", "utf8").replace(/<script src=.*<\/script>/, () => tag);

mkdirSync(output, { recursive: true });
writeFileSync(`${output}/index.html`, page);
writeFileSync(`${output}/maze-lab.js`, script.text);
writeFileSync(`${output}/maze-lab.mjs`, module.text);
if (!isDev) {
  copyFileSync("www/maze-lab.d.mts", `${output}/maze-lab.d.mts`);
  writeFileSync(`${output}/NOTICES.txt`, licenceNotices(script.inputs));
  console.log(`${output}/index.html is ${gzipSync(page).length} bytes gzipped`);
}
