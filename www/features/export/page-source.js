// The running program's own source, so that "Download this page" needs no request.

import { arrivedPieces } from "../../engine/packed-wasm.js";
import { classicScript, inlineScripts } from "./scripts.js";

/** The text of maze-lab.js. */
export const scriptFile = () => classicScript(String(mazeLabProgram), arrivedPieces);

/** The scripts of a page that needs no other file. */
export const scriptTags = () => inlineScripts(String(mazeLabProgram), arrivedPieces);
