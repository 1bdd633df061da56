// Lets Node import a feature, whose views are JSX: node --import ./tests/node/jsx.js

import { readFileSync } from "node:fs";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";
import { transformSync } from "esbuild";

if (isMainThread) register(import.meta.url);

export function load(url, context, next) {
  if (!url.endsWith(".jsx")) return next(url, context);
  const options = { loader: "jsx", jsx: "automatic", jsxImportSource: "preact" };
  return {
    format: "module",
    source: transformSync(readFileSync(new URL(url), "utf8"), options).code,
    shortCircuit: true,
  };
}
