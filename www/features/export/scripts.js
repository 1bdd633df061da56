// The scripts that run the program. The build writes them, and so does "Download this page".
// `program` is the source of a function that takes the packed wasm, or a promise of it, and returns the API.

/** Browsers read a classic script in the host page's encoding. @param {string} source */
const inAscii = (source) =>
  source.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @param {string} source */
const scriptTag = (source) => `<script>${source.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`;

/** @param {string} program @param {string} wasm */
export const classicScript = (program, wasm) => inAscii(`var MazeLab=(${program})("${wasm}");\n`);

/**
 * The wasm has a script of its own, so that the program is parsed and run while the wasm is on its way.
 * @param {string} program @param {string} wasm
 */
export function inlineScripts(program, wasm) {
  const first = `var startMazeLab = (() => {
  let giveWasm;
  const api = (${program})(new Promise((resolve) => { giveWasm = resolve; }));
  return (wasm) => { giveWasm(wasm); return api; };
})();`;
  return `${scriptTag(first)}\n${scriptTag(`var MazeLab = startMazeLab("${wasm}");`)}`;
}
