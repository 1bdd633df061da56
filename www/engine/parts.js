// The bulk of the program: each language's texts, the lessons' translations, some libraries, and the builds
// of the wasm. A script has them all from the start. A page has them after its program, and they arrive one by one.

import { parts } from "#generated/parts.js";

export { parts };

/** @type {ReturnType<typeof parts.libraries> | undefined} */
let loaded;

/** They arrive before the whole wasm, so they are here once `init()` is done. */
export function libraries() {
  loaded ??= parts.libraries();
  return loaded;
}

/** Who waits for which part. @type {Map<(hasArrived: boolean) => void, string>} */
const waiting = new Map();
let hasEnded = "whole" in parts;

/** Whether the part is here, once it has come or the page has ended without it. @param {string} name @returns {Promise<boolean>} */
export function arrivalOf(name) {
  return new Promise((resolve) => {
    waiting.set(resolve, name);
    tellWaiting();
  });
}

/** @param {Record<string, string>} more */
export function addParts(more) {
  Object.assign(parts, more);
  tellWaiting();
}

export function endParts() {
  hasEnded = true;
  tellWaiting();
}

function tellWaiting() {
  for (const [resolve, name] of waiting) {
    if (!(name in parts || hasEnded)) continue;
    resolve(name in parts);
    waiting.delete(resolve);
  }
}
