// The runtime for C and C++. A compiled program can reach nothing but its imports, so one Worker serves many runs.

// biome-ignore-all assist/source/organizeImports: worker.js must replace `fetch` before clang is loaded
import { files, serve } from "../worker.js";
import { runLLVM } from "@yowasp/clang";
import * as tracer from "#generated/maze_lab_tracer.js";
import { compile, sourceName } from "./compile.js";
import { systemFor } from "./system.js";

/** @import { Opening, Order } from "../protocol.js" */

/** @type {WebAssembly.Memory | undefined} */
let memory;
let view = new DataView(new ArrayBuffer(0));

/** @param {number} address */
function peek(address) {
  try {
    return view.getUint32(address, true);
  } catch {
    // The memory has grown, or the address lies outside it.
    view = new DataView(memory?.buffer ?? view.buffer);
    return address + 4 <= view.byteLength ? view.getUint32(address, true) : 0;
  }
}

/** @param {number} address @param {Uint8Array} bytes */
const poke = (address, bytes) => memory && new Uint8Array(memory.buffer).set(bytes, address);

/** A test runs one program many times, with other data. @type {{ key: string, log: string, module?: WebAssembly.Module } | undefined} */
let built;

/** @param {Order} order */
async function build(order) {
  const { language, source, files, isBare } = order;
  const isCode = (/** @type {string[]} */ [name]) => /\.(h|hh|hpp|c|cc|cpp|inc)$/i.test(name);
  const key = JSON.stringify([language, source, Object.entries(files).filter(isCode), isBare]);
  if (order.mostSteps && built?.key === key) return built;
  built = undefined;
  const { log, made } = await compile(order);
  const module = made && (await WebAssembly.compile(new Uint8Array(isBare ? made : tracer.prepare(made))));
  built = { key, log, module };
  return built;
}

/** @param {Order} order @param {WebAssembly.Module} module @param {tracer.InitOutput} hooks */
async function execute(order, module, hooks) {
  if (!order.isBare) tracer.begin(order.mostSteps);
  for (const { step, grid, copies } of order.overwrites ?? [])
    tracer.overwrite(step, grid, Uint32Array.from(copies));
  const halt = () => {
    throw new WebAssembly.RuntimeError("halted");
  };
  const system = systemFor(order, {
    ...tracer,
    output: (stream, bytes) => !order.isBare && tracer.output(stream, bytes) && halt(),
    stored: tracer.library_store,
  });
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: system.wasiImport,
    tracer: {
      .../** @type {Record<string, any>} */ (hooks),
      seed: () => order.seed,
      outOfBounds(/** @type {number} */ report, /** @type {number} */ index) {
        if (tracer.outOfBounds(report, index, order.source)) halt();
      },
    },
  });
  memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  view = new DataView(memory.buffer);
  try {
    tracer.finish(
      system.start(/** @type {Parameters<typeof system.start>[0]} */ (/** @type {unknown} */ (instance))),
    );
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    tracer.finish(0, error.message);
  }
}

/** @param {Opening} opening */
export const start = (opening) =>
  serve(opening, async ({ send }) => {
    Object.assign(globalThis, { tracerHost: { peek, poke, send } });
    const hooks = await tracer.default({ module_or_path: files["tracer.wasm"] });
    await runLLVM(undefined, {}, { fetchProgress() {} });
    return async (/** @type {Order} */ order) => {
      const { log, module } = await build(order);
      tracer.sendMessages(log, sourceName(order.language), order.source);
      if (module) await execute(order, module, hooks);
    };
  });
