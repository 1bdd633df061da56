// What a slide says of each run on a timeline.

import { mazeScene, runScene } from "../../board/scene.jsx";
import { algorithmNamed } from "../../engine/catalog.js";
import { outcomeOf, sentenceOf } from "../../engine/sentences.js";
import { algorithmKey } from "../../engine/translator.js";
import { gapsIn, hasTimeline } from "../../store/workspace.js";
import { SHAPES } from "../../ui/structure.jsx";

/** @import { Track, Translator, Value } from "../../engine/types.js" */
/** @import { Moment, State } from "../../store/types.js" */
/** @import { Panel, Structure } from "./slide.js" */

/** No slide has room for more. */
const MOST_ENTRIES = 60;

/** @param {Translator} translator @param {Track} track @returns {Structure | undefined} */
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

/** What is drawn on each of the activity's boards. @param {State} state @param {Moment} moment */
export const scenesOf = (state, moment) =>
  hasTimeline(state) && moment.sides.length > 0
    ? moment.sides.map((_, side) => runScene(state, moment, side))
    : [mazeScene(state)];

/** @param {Translator} translator @param {State} state @param {Moment} moment @returns {Panel[]} */
export const slidePanels = (translator, state, moment) =>
  moment.sides.map(({ track, error }, side) => {
    const scene = runScene(state, moment, side);
    if (!track) return { scene, heading: "", sentence: error?.describe(translator) ?? "" };
    const sentence = `${sentenceOf(translator, track, moment.isByMove, gapsIn(state))} ${outcomeOf(translator, track)}`;
    const { recording, settings } = track.source;
    return {
      scene,
      heading: recording ? "" : translator.t(`${settings.algorithm}.name`),
      sentence,
      structure: structureOf(translator, track),
    };
  });
