// Starts the wasm, and turns what it throws into real errors.

import * as bindings from "#generated/maze_lab.js";
import { MazeError, mazeError } from "./errors.js";
import { unpackedWasm } from "./packed-wasm.js";

/** @import { ErrorData } from "./types.js" */

/** @type {Promise<void> | undefined} */
let starting;
let isReady = false;

export function init() {
  starting ??= start();
  return starting;
}

async function start() {
  try {
    bindings.initSync({ module: await WebAssembly.compileStreaming(unpackedWasm()) });
  } catch (error) {
    throw mazeError("no-wasm", "error.no-wasm", { reason: String(error) });
  }
  isReady = true;
}

/**
 * @template T
 * @param {(wasm: typeof bindings) => T} action
 */
export function call(action) {
  if (!isReady) throw mazeError("not-ready", "error.not-ready");
  try {
    return action(bindings);
  } catch (thrown) {
    throw thrown instanceof Error ? thrown : new MazeError(/** @type {ErrorData} */ (thrown));
  }
}
