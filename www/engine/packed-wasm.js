// The wasm as it is sent: gzipped, and in base64. In a page it comes after the program.

import { packedWasm as given } from "#generated/wasm.js";

/** It is here once `wasmArrival` has settled, and so before any element is ready. */
export let packedWasm = "";

export const wasmArrival = Promise.resolve(given).then((text) => {
  packedWasm = text;
});
