// The libraries that the first board can do without. They are bundled as a part of their own, so
// do not import this file: `libraries()` in parts.js gives what it exports.

// Node finds no named exports in gifenc, and a bundler finds no default object.
import * as gifenc from "gifenc";

export { deflateSync, Inflate, strFromU8, strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
export { Lexer } from "marked";

export const { applyPalette, GIFEncoder, quantize } =
  "quantize" in gifenc ? gifenc : /** @type {typeof gifenc} */ (Reflect.get(gifenc, "default"));
