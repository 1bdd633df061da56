// The Watch tab: the board beside the explanation.

import { h, unhurried } from "../dom.js";
import { codeCard } from "./code.js";
import { compassCard } from "./compass.js";
import { notesAreShown, notesCard } from "./notes.js";
import { algorithmBar } from "./options.js";
import { sentenceCard } from "./sentence.js";
import { legend, sceneOf, stage } from "./stage.js";
import { tableCard } from "./table.js";
import { toolbar } from "./toolbar.js";

/** @import { Lab } from "../lab.js" */

/** @param {Lab} lab */
export const watchView = (lab) => [
  h(
    "div",
    { class: "column left" },
    toolbar(lab),
    stage(lab, () => sceneOf(lab, lab.player.track)),
    legend(lab),
  ),
  h(
    "div",
    { class: "column right" },
    algorithmBar(lab),
    unhurried(sentenceCard(lab), lab.player.isRushed),
    unhurried(codeCard(lab), lab.player.isRushed),
    notesCard(lab),
    h(
      "div",
      { hidden: () => notesAreShown(lab), class: "data" },
      ...[compassCard, tableCard].map((card) => unhurried(card(lab), lab.player.isRushed)),
    ),
  ),
];
