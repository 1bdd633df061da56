// What a slide says of each run on a timeline.

import { algorithmNamed } from "../../engine/catalog.js";
import { algorithmKey } from "../../engine/words.js";
import { outcomeOf, sentenceOf } from "../../state/sentences.js";
import { SHAPES } from "../../ui/structure.jsx";

/** @import { Scene } from "../../board/draw.js" */
/** @import { Panel, Structure } from "../../board/slide.js" */
/** @import { Track } from "../../engine/track.js" */
/** @import { Value } from "../../engine/types.js" */
/** @import { Words } from "../../engine/words.js" */
/** @import { Lab } from "../../state/lab.js" */
/** @import { Player } from "../../state/player.js" */

/** No slide has room for more. */
const MOST_ENTRIES = 60;

/** @param {Words} words @param {Track} track @returns {Structure | undefined} */
function structureOf({ t, spell }, track) {
  const algorithm = algorithmNamed(track.source.settings.algorithm);
  const container = track.source.recording?.container;
  const kind = container ? SHAPES[container] : track.rules.hasStructure && algorithm.structure;
  if (!kind) return undefined;
  const { entries: count, columns } = track.frame;
  /** @param {Value} value @param {number} column */
  const labelled = (value, column) =>
    spell(value) &&
    (Array.isArray(value) ? spell(value) : `${t(`column.${columns[column]}`)} ${spell(value)}`);
  return {
    title: t(container ? `held.${container}` : algorithmKey(algorithm, "table"), { count }),
    end: kind === "table" ? "" : t(kind === "fifo" ? "slide.front-first" : "slide.top-first"),
    entries: track.rows(0, MOST_ENTRIES).map(({ cell, values, lit }, place) => ({
      name: spell(cell),
      text: values.map(labelled).filter(Boolean).join("  ·  "),
      isLit: lit || track.picture.commentary.litRows.includes(place),
    })),
    rest: (shown) => (shown < count ? t("structure.more", { count: count - shown }) : ""),
    isUpright: kind !== "fifo",
  };
}

/** @param {Words} words @param {Lab} lab @param {Player} player @param {Scene[]} scenes One for each side. @returns {Panel[]} */
export const panelsOf = (words, { mode }, { sides, isByMove }, scenes) =>
  sides.map(({ track, error }, side) => {
    const scene = scenes[side];
    if (!track) return { scene, heading: "", sentence: error?.describe(words) ?? "" };
    const sentence = `${sentenceOf(words, track, isByMove, (line) => mode.gapAt(line))} ${outcomeOf(words, track)}`;
    const { recording, settings } = track.source;
    return {
      scene,
      heading: recording ? "" : words.t(`${settings.algorithm}.name`),
      sentence,
      structure: structureOf(words, track),
    };
  });
