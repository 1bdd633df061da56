// The styles use nothing that the README's oldest browsers lack, by MDN's tables.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { read } from "./helpers.js";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const [, chrome, firefox, safari] = read("README.md").match(
  /Edge ([\d.]+), Firefox ([\d.]+), Safari ([\d.]+\d)/,
);

/** A browser that ignores one of these loses only a nicety. */
const NICETIES = [
  ...["field-sizing", "scrollbar-width", "scrollbar-gutter", "overflow-anchor", "forced-color-adjust"],
  ...["-webkit-tap-highlight-color"],
];

/** Support under a prefix counts, since the bundler adds it. */
function isTooNew(feature) {
  const has = ([browser, oldest]) =>
    [feature.__compat.support[browser]]
      .flat()
      .some(
        ({ version_added: since }) => Number.parseFloat(String(since).replace("≤", "")) <= Number(oldest),
      );
  return feature?.__compat !== undefined && !Object.entries({ chrome, firefox, safari }).every(has);
}

function tooNewIn(sheet) {
  // What stands in @supports has a fallback.
  const text = sheet.replace(/\/\*.*?\*\//gs, "").replace(/^@supports.*?^\}/gms, "");
  return [...text.matchAll(/^ +([a-z-]+):\s([^;{]+);/gm)].flatMap(([, name, value]) => {
    const property = css.properties[name] ?? {};
    const features = [
      property,
      ...(value.match(/[a-z-]+(?=\()/g) ?? []).map((name) => css.types[name] ?? css.types.color[name]),
      ...(value.match(/(?<=\d)[a-z]+\b/g) ?? []).map((unit) => css.types.length[unit]),
      ...(value.match(/(?<![-\w])[a-z-]+\b(?!\()/g) ?? []).map((word) => property[word]),
    ];
    return features.some(isTooNew) && !NICETIES.includes(name) ? `${name}: ${value}` : [];
  });
}

test("a function, a unit and a keyword that came later are noticed", () => {
  const later = ["--gap: round(1.4em, 1px)", "height: 1lh", "align-content: safe center"];
  const sheet = ["a {", ...[...later, "height: 100dvh"].map((line) => `  ${line};`), "}"].join("\n");
  assert.deepEqual(tooNewIn(sheet), later);
});

test("no style sheet has one", () => {
  const sheets = readdirSync("www", { recursive: true }).filter((path) => path.endsWith(".css"));
  assert.ok(sheets.length > 20);
  assert.deepEqual(
    sheets.flatMap((path) => tooNewIn(read(`www/${path}`))),
    [],
  );
});
