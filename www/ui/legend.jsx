// What the symbols on the board mean. It lists only those that this run draws.

import { algorithmNamed } from "../engine/catalog.js";
import { MUD } from "../engine/cells.js";
import { algorithmKey, hasText } from "../engine/translator.js";
import { hasTimeline, shows } from "../store/workspace.js";
import { useLab, useTranslator } from "./context.js";
import { Icon } from "./icons.jsx";

/** An algorithm's legend has those of these that it has a text for. */
const SYMBOLS = [
  ...["trail", "hand", "look", "visited", "frontier", "dead-end", "untried", "chosen"],
  ...["blocked", "match", "remembered", "range", "stair", "lap"],
];
/** These are drawn only after a step with such a mark on the timeline. @type {Record<string, string>} */
const MILESTONES = { "dead-end": "pop", lap: "loop" };
/** These are gone again by the end of a move. */
const WITHIN_A_MOVE = ["chosen", "blocked"];

/** @param {{ side?: number }} props */
export function Legend({ side = 0 }) {
  const { t } = useTranslator();
  const { state, timeline } = useLab();
  const { sides, isByMove } = timeline.outline;
  const { track } = sides[side] ?? {};
  if (!shows(state, "legend")) return null;
  if (!track) return <ul class="legend" part="legend" />;
  const algorithm = algorithmNamed(track.source.settings.algorithm);
  const keyOf = (/** @type {string} */ symbol) => algorithmKey(algorithm, `legend.${symbol}`);
  const isDrawn = (/** @type {string} */ symbol) =>
    hasText(keyOf(symbol)) &&
    !track.rules.idleSymbols.includes(symbol) &&
    !(isByMove && WITHIN_A_MOVE.includes(symbol)) &&
    // Predict draws no staircase, since that would be its answer.
    (symbol !== "stair" || hasTimeline(state)) &&
    (!(symbol in MILESTONES) || track.milestones.some(({ kind }) => kind === MILESTONES[symbol]));
  const entries = SYMBOLS.filter(isDrawn).map((symbol) => [symbol, keyOf(symbol)]);
  if (track.maze.tiles.includes(MUD)) entries.push(["mud", "legend.mud"]);
  return (
    <ul class="legend" part="legend">
      {entries.map(([symbol, key]) => (
        <li key={symbol}>
          <Icon name={symbol} />
          {t(key)}
        </li>
      ))}
    </ul>
  );
}
