// The runtime for Python. A program can reach this Worker's JavaScript, so each Worker runs only one program.

// biome-ignore-all assist/source/organizeImports: worker.js must replace `fetch` before Pyodide is loaded
import { files, serve, textOf } from "../worker.js";
import { loadPyodide } from "pyodide";
// @ts-expect-error: the package has no types for this file
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** @import { Opening, Order } from "../protocol.js" */

const MOST_BYTES = 256 << 20;
const PAGE_BYTES = 1 << 16;
/** Our modules are not in the program's folder, so that its own files cannot hide them. */
const FOLDER = "/tracer";

/** Python then raises a MemoryError. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/** @param {Opening} opening */
export const start = (opening) =>
  serve(opening, async ({ seed, send, giveUp }) => {
    limitMemory();
    const python = await loadPyodide({
      indexURL: "https://pack.invalid/",
      createPyodideModule,
      lockFileContents: textOf("pyodide-lock.json"),
      env: { PYTHONHASHSEED: String(seed) },
    });
    python.FS.mkdirTree(FOLDER);
    for (const name of Object.keys(files).filter((name) => name.endsWith(".py")))
      python.FS.writeFile(`${FOLDER}/${name}`, files[name]);
    const run = python.runPython(`import sys; sys.path.append("${FOLDER}"); from running import run; run`);
    /** @type {(bytes: import("pyodide/ffi").PyBuffer, steps: number) => void} */
    const sendBytes = (bytes, steps) => send(new Int32Array(bytes.toJs().buffer), steps);
    return (/** @type {Order} */ order) =>
      order.isBare ? python.runPython(order.source) : run(JSON.stringify(order), sendBytes, giveUp);
  });
