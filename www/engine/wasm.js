// Starts the wasm, and turns what it throws into real errors.

import * as whole from "#generated/maze_lab.js";
import * as starter from "#generated/starter.js";
import { MazeError, refusal } from "./errors.js";
import { arrivalOf, parts } from "./parts.js";

/** @import { Refusal } from "./types.js" */

/** @type {typeof whole | undefined} */
let bindings;
/** @type {Promise<void> | undefined} */
let starting;
/** @type {(() => void) | undefined} */
let leaveStarter;

export function init() {
  starting ??= start("whole", whole).then(() => {
    bindings = whole;
    leaveStarter?.();
  });
  return starting;
}

/** Starts the small build that a page has for its first board. It can do only what the Watch tab needs. */
export async function initStarter() {
  await start("starter", starter);
  bindings ??= /** @type {typeof whole} */ (/** @type {unknown} */ (starter));
}

/** Calls this as soon as the whole build has taken over, before anything else can use it. @param {() => void} callback */
export function onLeavingStarter(callback) {
  leaveStarter = callback;
}

export const isWhole = () => bindings === whole;

/** Does at once what the starter could not do, or else as soon as it can be done. @param {() => unknown} action */
export function afterInit(action) {
  if (isWhole()) action();
  else init().then(action);
}

/** @param {string} part @param {{ initSync: (input: { module: WebAssembly.Module }) => unknown }} glue */
async function start(part, glue) {
  if (!(await arrivalOf(part))) throw refusal("no-wasm", "error.cut-page");
  const text = atob(parts[part]);
  // A loop is many times as fast here as `Uint8Array.from`.
  const compressed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) compressed[index] = text.charCodeAt(index);
  const stream = /** @type {ReadableStream} */ (new Response(compressed).body);
  const bytes = await new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  try {
    glue.initSync({ module: await WebAssembly.compile(bytes) });
  } catch (error) {
    throw refusal("no-wasm", "error.no-wasm", { reason: String(error) });
  }
}

/**
 * @template T
 * @param {(wasm: typeof whole) => T} action
 */
export function call(action) {
  if (!bindings) throw refusal("not-ready", "error.not-ready");
  try {
    return action(bindings);
  } catch (thrown) {
    throw thrown instanceof Error ? thrown : new MazeError(/** @type {Refusal} */ (thrown));
  }
}
