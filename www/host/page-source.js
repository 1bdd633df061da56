// The running program's own source, so that "Download this page" needs no request.

import { packedWasm } from "#generated/wasm.js";
import { classicScript, inlineScripts } from "./scripts.js";

/** It is here before any element is ready. */
let wasm = "";
Promise.resolve(packedWasm).then((text) => {
  wasm = text;
});

/** The text of maze-lab.js. */
export const scriptFile = () => classicScript(String(mazeLabProgram), wasm);

/** The scripts of a page that needs no other file. */
export const scriptTags = () => inlineScripts(String(mazeLabProgram), wasm);
