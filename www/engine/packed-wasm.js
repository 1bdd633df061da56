// The wasm as it is sent: gzipped, in base64, and in pieces. In a page they arrive after the program.

import { wasmPieces } from "#generated/wasm.js";

/** All of them are here before any element is ready. @type {string[]} */
export const arrivedPieces = [];

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  // A loop is many times as fast here as `Uint8Array.from`.
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Each piece is unpacked as it arrives, so that little is left to do after the last. */
export function unpackedWasm() {
  const gzipped = new ReadableStream({
    async start(output) {
      for await (const piece of wasmPieces) {
        arrivedPieces.push(piece);
        output.enqueue(bytesOf(piece));
      }
      output.close();
    },
  });
  const headers = { "content-type": "application/wasm" };
  return new Response(gzipped.pipeThrough(new DecompressionStream("gzip")), { headers });
}
