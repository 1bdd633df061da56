// Cuts a line of one of our own listings into the pieces that My program's editor would colour. That editor
// has a whole parser, but it comes in a pack, and these few lines use only a little of each language.

/** @typedef {Record<string, RegExp>} Grammar The pattern of each of the editor's `tok-` classes. The first that fits counts. */

const NUMBER = /\b\d+u?\b/;

/** @type {Record<string, Grammar>} */
export const GRAMMARS = {
  c: {
    comment: /\/\/.*/,
    string: /"[^"]*"/,
    keyword: /\b(?:if|else|for|while|return|continue|const)\b/,
    typeName: /\b(?:int|bool|void|Cell|Entry)\b/,
    bool: /\b(?:true|false)\b/,
    number: NUMBER,
  },
  python: {
    keyword: /\b(?:def|if|else|for|while|return|continue|global|in|is|not|and|or|None)\b|\*(?=\w)/,
    bool: /\b(?:True|False)\b/,
    number: NUMBER,
  },
};

/** Pseudocode has its keyword at one end of the line. @param {string} keywords With commas between them. @returns {Grammar} */
export function pseudocodeGrammar(keywords) {
  const any = `(?:${keywords.replaceAll(",", "|")})`;
  return { keyword: new RegExp(`^${any}|${any}$`), bool: GRAMMARS.python.bool };
}

/** @param {string} line @param {Grammar} grammar @returns {{ text: string, kind?: string }[]} */
export function tokensOf(line, grammar) {
  const kinds = Object.keys(grammar);
  const anyToken = new RegExp(kinds.map((kind) => `(${grammar[kind].source})`).join("|"));
  // Each plain stretch is followed by a place for each kind, of which one is filled.
  const tokens = line
    .split(anyToken)
    .map((text, at) => ({ text, kind: kinds[(at % (kinds.length + 1)) - 1] }));
  return tokens.filter(({ text }) => text);
}
