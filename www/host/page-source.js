// The text of the scripts that hold the program. The build writes them, and so does "Download this page".

/** @typedef {Record<string, string>} Parts */

export const PART_EVENT = "maze-lab-part";
/** The program cannot begin without these words. */
const FIRST_LANGUAGE = "en";

/** @param {string} source */
const scriptTag = (source) => `<script>${source.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`;

/** An expression that runs the program at once, and so has no use for the starter. @param {string} program @param {Parts} parts */
export const wholeProgram = (program, { starter: _, ...parts }) => `(${program})(${JSON.stringify(parts)})`;

/** A script for the program and one for each part, in the order in which the first board needs them. @param {string} program @param {Parts} parts */
export function scriptTags(program, { [FIRST_LANGUAGE]: words, starter, translations, whole, ...languages }) {
  const later = Object.entries({ ...(starter && { starter }), translations, ...languages, whole }).map(
    ([name, text]) =>
      `document.dispatchEvent(new CustomEvent("${PART_EVENT}",{detail:${JSON.stringify({ [name]: text })}}))`,
  );
  const first = `var MazeLab=${wholeProgram(program, { [FIRST_LANGUAGE]: words })};`;
  return [first, ...later].map(scriptTag).join("\n");
}
