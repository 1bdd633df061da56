// What every runtime does in its Worker: unpack its files, start, and run each order.
// A runtime imports this first, since some libraries take hold of `fetch` when they are loaded.

import { unzipped } from "../www/engine/unzipping.js";

/** @import { Opening, Order, Report } from "./protocol.js" */

/** @typedef {(words: Int32Array, steps: number) => void} Send */
/** @typedef {{ seed: number, send: Send, giveUp: () => void }} Line The way back to the page. `giveUp` ends a run and its Worker. */

/** @type {Record<string, Uint8Array<ArrayBuffer>>} */
export const files = {};

// The sandbox has no network. The libraries ask for their files by name, and get them from the pack.
globalThis.fetch = async (address) => {
  const bytes = files[String(address).replace(/.*\//, "")];
  if (!bytes) throw new TypeError("There is no network here.");
  return new Response(bytes, { headers: { "content-type": "application/wasm" } });
};

/** @param {string} name */
export const textOf = (name) => new TextDecoder().decode(files[name]);

/** @param {Opening} opening @param {(line: Line) => Promise<(order: Order) => unknown>} startRuntime */
export async function serve({ packs, seed, port }, startRuntime) {
  /** @param {Report} report */
  const tell = (report) => port.postMessage(report);
  /** @param {unknown} error */
  const fail = (error) => tell({ kind: "failed", reason: String(error) });
  try {
    for (const pack of packs) {
      const bytes = new Uint8Array(await unzipped(pack.pieces).arrayBuffer());
      let at = 0;
      for (const [name, length] of pack.files) {
        files[name] = bytes.subarray(at, at + length);
        at += length;
      }
    }
    const run = await startRuntime({
      seed,
      giveUp: () => tell({ kind: "done", isSpent: true }),
      send: (words, steps) => tell({ kind: "trace", words, steps }),
    });
    port.onmessage = async ({ data }) => {
      try {
        await run(data);
        tell({ kind: "done" });
      } catch (error) {
        fail(error);
      }
    };
    tell({ kind: "ready" });
  } catch (error) {
    fail(error);
  }
}
