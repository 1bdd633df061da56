// The text of the scripts that hold the program. The build writes them, and so does "Download this page".

/** Each is a text, but for `libraries`, which is a function or its source. @typedef {Record<string, unknown>} Parts */

export const PART_EVENT = "maze-lab-part";
/** The program cannot begin without these words. */
const FIRST_LANGUAGE = "en";

/** @param {string} source */
const scriptTag = (source) => `<script>${source.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`;

/** @param {Parts} parts */
function literal(parts) {
  const fields = Object.entries(parts).map(
    ([name, part]) => `"${name}":${name === "libraries" ? part : JSON.stringify(part)}`,
  );
  return `{${fields}}`;
}

/** An expression that runs the program at once, and so has no use for the starter. @param {string} program @param {Parts} parts */
export const wholeProgram = (program, { starter: _, ...parts }) => `(${program})(${literal(parts)})`;

/** A script for the program and one for each part, in the order in which the first board needs them. @param {string} program @param {Parts} parts */
export function scriptTags(program, parts) {
  const { [FIRST_LANGUAGE]: words, starter, translations, libraries, whole, ...languages } = parts;
  const later = Object.entries({ starter, translations, ...languages, libraries, whole })
    .filter(([, part]) => part)
    .map(
      ([name, part]) =>
        `document.dispatchEvent(new CustomEvent("${PART_EVENT}",{detail:${literal({ [name]: part })}}))`,
    );
  const first = `var MazeLab=${wholeProgram(program, { [FIRST_LANGUAGE]: words })};`;
  return [first, ...later].map(scriptTag).join("\n");
}
