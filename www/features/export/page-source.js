// The text of the scripts that hold the program. The build passes in what it has bundled, and the
// running program gives its own source.

/** Browsers read a classic script in the host page's encoding. @param {string} source */
const inAscii = (source) =>
  source.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @param {string} source */
const scriptTag = (source) => `<script>${source.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`;

/** The text of maze-lab.js. */
export const scriptFile = (program = String(mazeLabProgram)) => inAscii(`var MazeLab=(${program})();\n`);

/** The scripts of a page that needs no other file. */
export const scriptTags = (program = String(mazeLabProgram)) => scriptTag(`var MazeLab=(${program})();`);
