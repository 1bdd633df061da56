// The invariants of docs/architecture.md that can be read off the source.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { catalog, OPTIONS } from "../../www/engine/catalog.js";

// From the lowest up. Those on one line may import each other.
const RUST_LAYERS = [
  ["error", "geometry", "message", "named", "rng"],
  ["maze"],
  ["text"],
  ["timeline"],
  ["solvers"],
  ["comparison", "experiment", "generate", "options", "program", "run", "transcript"],
  ["practice"],
  ["wasm"],
];
const WEB_LAYERS = [["engine"], ["state"], ["ui", "board"], ["modes"], ["host"], ["index.js"]];

function sources(folder, pattern) {
  const paths = readdirSync(folder, { recursive: true }).map((path) => path.replaceAll("\\", "/"));
  return paths
    .filter((path) => pattern.test(path))
    .map((path) => ({ path, text: readFileSync(`${folder}/${path}`, "utf8") }));
}

const rust = sources("src", /(?<!^lib)\.rs$/).map(({ path, text }) => ({
  path,
  text: text.replace(/\/\/.*/g, ""),
}));
const web = sources("www", /\.jsx?$/);
const levelOf = (layers, name) => layers.findIndex((layer) => layer.includes(name));

/** The files that it imports, for their types too, from the root of www/. */
function importsOf({ path, text }) {
  const specifiers = text.match(/(?<=(from |import\()")[.#][^"]+/g) ?? [];
  return specifiers.map((name) => (name.startsWith("#") ? name : posix.join(posix.dirname(path), name)));
}

/** Fails with each match, and the file that it is in. */
function assertNone(files, pattern) {
  assert.ok(files.length > 0);
  assert.deepEqual(
    files.flatMap(({ path, text }) => text.match(pattern)?.map((found) => `${path}: ${found}`) ?? []),
    [],
  );
}

test("a Rust module imports only from its own layer or a lower one, and never through the crate's root", () => {
  const wrong = rust.flatMap(({ path, text }) => {
    const level = levelOf(RUST_LAYERS, path.split(/[/.]/)[0]);
    assert.notEqual(level, -1, `${path} is in no layer`);
    const names = [...text.matchAll(/crate::(\w+|\{[^}]*\})/g)].flatMap(([, names]) => names.match(/\w+/g));
    const isAllowed = (name) => levelOf(RUST_LAYERS.slice(0, level + 1), name) !== -1;
    return names.filter((name) => !isAllowed(name)).map((name) => `${path}: ${name}`);
  });
  assert.deepEqual(wrong, []);
});

test("the front end's imports run one way", () => {
  const wrong = web.flatMap((file) => {
    const level = levelOf(WEB_LAYERS, file.path.split("/")[0]);
    assert.notEqual(level, -1, `${file.path} is in no layer`);
    const upward = importsOf(file).filter((target) => levelOf(WEB_LAYERS, target.split("/")[0]) > level);
    return upward.map((target) => `${file.path}: ${target}`);
  });
  assert.deepEqual(wrong, []);
});

test("only the engine touches the wasm", () => {
  assertNone(
    web.filter(({ path }) => !path.startsWith("engine/")),
    /#generated\/(maze_lab|wasm)|\bcall\(|engine\/handle/g,
  );
});

test("the engine, the state and the models have no DOM", () => {
  const files = web.filter(({ path }) => /^(engine|state)\/|^modes\/.*\.js$/.test(path));
  assertNone(
    files,
    /"preact|\.jsx"|\b(document|window|location|navigator|\w+Storage)\.|requestAnimationFrame|setTimeout/g,
  );
});

// One such rule has the browser work out the style of the whole lab again at every step.
test("no style uses :has()", () => {
  const users = sources("www", /\.css$/).filter(({ text }) => text.includes(":has("));
  assert.deepEqual(
    users.map(({ path }) => path),
    [],
  );
});

test("no view assigns to the state", () => {
  const views = web.filter(({ path }) => path.endsWith(".jsx") || path.startsWith("board/"));
  assertNone(views, /\b(lab|model|player|editor|dialogs|draft|notices|track)(\.\w+)+ [-+^|&?]*= /g);
});

test("the shared controls and the board do not know the lab", () => {
  assertNone(
    web.filter(({ path }) => /^(ui|board)\//.test(path)),
    /state\/(lab|mode)\.js|\blab\.\w/g,
  );
});

test("the front end and the checker name no algorithm, and the front end no option but the rule of movement", () => {
  const names = [...catalog.algorithms.map(({ name }) => name), ...OPTIONS.keys()];
  // The board has a colour called "memory", and the legend a symbol called "hand".
  const files = web.filter(({ path }) => !/^board\/|^ui\/legend/.test(path));
  const forbidden = names.filter((name) => name !== "diagonals").join("|");
  // An icon may share its name with an option, as "first" would.
  assertNone(files, new RegExp(`(?<!<Icon(Button)? name=)"(${forbidden})"`, "g"));
  assertNone(
    rust.filter(({ path }) => /^(practice\/(check|quiz)|wasm|timeline|transcript)/.test(path)),
    /(Algorithm|Method)::[A-Z][a-zS]\w*/g,
  );
});
