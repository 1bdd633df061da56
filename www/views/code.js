// The pseudocode, with the line that has just run lit. A click on a line sets a breakpoint.

import { h, rebuilt } from "../dom.js";
import { optionOf } from "../settings.js";
import { hasText } from "../words.js";
import { button } from "./controls.js";
import { gapAt } from "./sentence.js";

/** @import { Lab } from "../lab.js" */
/** @import { Settings } from "../types.js" */

/** The pseudocode as the options have it. @param {Lab} lab @param {Settings} settings */
export function listingOf(lab, settings) {
  const hand = optionOf(settings, "hand");
  return lab.t(`${settings.algorithm}.code`, {
    hand: { word: `side.${hand}` },
    other: { word: `side.${hand === "right" ? "left" : "right"}` },
    pick: { word: `code.${optionOf(settings, "order")}` },
  });
}

/** @param {Lab} lab */
export function codeCard(lab) {
  const { player } = lab;
  /** @param {string} text @param {number} index */
  const line = (text, index) => {
    const number = index + 1;
    const toggle = () => {
      player.breakpoints ^= 1 << number;
      lab.update();
    };
    const code = () => {
      const gap = gapAt(lab, number);
      return gap ? `(${gap}) ${"_".repeat(24)}` : text.trim();
    };
    const properties = {
      "aria-pressed": () => ((player.breakpoints >> number) & 1) === 1,
      "aria-current": () => player.track?.frame.line === number && "step",
      "data-idle": () => Boolean(player.track?.constants.idleLines.includes(number)),
      "--indent": text.search(/\S/),
      title: lab.text("code.breakpoint"),
    };
    return h(
      "li",
      {},
      button(lab, toggle, properties, h("span", { class: "number" }, String(number)), h("code", {}, code)),
    );
  };
  const footnote = () => lab.about("code-note");
  return h(
    "div",
    { class: "card code", part: "code" },
    rebuilt(
      h("ol", { "aria-label": lab.text("code.label") }),
      () => listingOf(lab, lab.settings),
      (listing) => listing.split("\n").map(line),
    ),
    h("p", { hidden: () => !hasText(footnote()), class: "note" }, () => lab.t(footnote())),
  );
}
