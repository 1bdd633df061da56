// All that a student needs in order to follow an algorithm by hand: its pseudocode, its options and what its words mean.

import { definitionsOf, OPTIONS } from "../engine/catalog.js";
import { MUD } from "../engine/cells.js";
import { mazeOf } from "../store/workspace.js";
import { useLab, useTranslator } from "./context.js";
import { listingOf } from "./listing.js";

/** @import { Params, Translator } from "../engine/types.js" */

/** An option with its value. @param {Translator} translator @param {[name: string, text: string]} option */
export const optionInWords = ({ t }, [name, text]) =>
  t("check.setting", {
    name: t(`option.${name}`),
    value: OPTIONS.get(name)?.kind === "choice" ? t(`${name}.${text}`) : text.replaceAll(",", ", "),
  });

/** @param {{ settings: Params, options: [name: string, text: string][], gaps?: Record<number, string> }} props */
export function Rules({ settings, options, gaps }) {
  const translator = useTranslator();
  const { lines, footnote } = listingOf(translator, settings, (line) => gaps?.[line]);
  const definitions = definitionsOf(settings, mazeOf(useLab().state).tiles.includes(MUD));
  // The listing or its note has the order of directions already, and a number that is 0 is a rule that is off.
  const stated = options.filter(([name, text]) => OPTIONS.get(name)?.kind !== "list" && text !== "0");
  return (
    <div class="rules">
      <pre>{lines.map(({ text }, index) => `${String(index + 1).padStart(2)} ${text}`).join("\n")}</pre>
      <p>{[footnote, ...stated.map((option) => `${optionInWords(translator, option)}.`)].join(" ")}</p>
      <p>{definitions.map(translator.say).join(" ")}</p>
    </div>
  );
}
