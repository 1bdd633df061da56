// The words for the verdict on a program's output.

import { OPTIONS, optionsInForce } from "./catalog.js";

/** @import { Check, Match, Translator } from "./types.js" */

/** Where more searches than this print the same, the output says little about which one it was. */
const TELLING_MATCHES = 4;

/** More than this would not be in view on a phone. */
const MOST_SENTENCES = 3;

/** The verdict, from its headline on, and what else there is to say. @param {Translator} translator @param {Check} result */
export function sentencesOf(translator, result) {
  const { headline, reasons, causes } = result;
  const all = [
    ...[headline, ...reasons.slice(0, 1), ...causes, ...reasons.slice(1)].map(translator.say),
    ...numberingNote(translator, result),
    ...matchSentences(translator, result),
  ];
  return { main: all.slice(0, MOST_SENTENCES), more: all.slice(MOST_SENTENCES) };
}

/** The verdict names cells as the board does, which may not be how the program names them. @param {Translator} translator @param {Check} result */
function numberingNote({ t, base }, { verdict, numbering }) {
  const isOther = numbering && (numbering[0] !== "row-first" || numbering[1] !== base);
  return verdict === "wrong" && isOther ? [t("check.numbering", { base })] : [];
}

/** @param {Translator} translator @param {Check} result */
function matchSentences(translator, { verdict, matches, likes }) {
  const found = matches.length > 0 ? matches : likes;
  if (found.length === 0) return [];
  const [first] = found;
  const how = settingsInWords(translator, first);
  const alike = found.filter((match) => settingsInWords(translator, match) === how).slice(0, TELLING_MATCHES);
  const others = found.filter((match) => !alike.includes(match));
  /** @param {Match[]} some */
  const named = (some) => ({
    names: new Intl.ListFormat(translator.language).format(
      some.map(({ algorithm }) => translator.t(`${algorithm}.name`)),
    ),
    count: some.length,
  });
  const sentences = [
    translator.t(found === matches ? "check.match" : "check.like", { ...named(alike), how }),
  ];
  if (verdict === "right" && others.length > 0) {
    sentences.push(
      translator.t(
        found.length > TELLING_MATCHES ? "check.many-matches" : "check.more-matches",
        named(others),
      ),
    );
  }
  return sentences;
}

/** Its order of directions, and the options that are not its usual ones. @param {Translator} translator @param {Match} match */
function settingsInWords({ t }, { algorithm, options, order }) {
  const usual = optionsInForce({ algorithm });
  const unusual = options.flatMap(([name, text]) => {
    const kind = OPTIONS.get(name)?.kind;
    if (kind === "list" || text === usual[name]) return [];
    const value = kind === "number" ? Number(text) : t(`${name}.${text}`);
    return [t("check.setting", { name: t(`option.${name}`), value })];
  });
  const inOrder = order ? t("check.in-order", { order }) : "";
  return inOrder + (unusual.length > 0 ? t("check.settings", { settings: unusual.join("; ") }) : "");
}
