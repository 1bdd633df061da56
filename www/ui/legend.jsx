// What the symbols on the board mean.

import { algorithmNamed } from "../engine/catalog.js";
import { algorithmKey, hasText } from "../engine/words.js";
import { useWords } from "./context.js";
import { Icon } from "./icons.jsx";

/** An algorithm's legend has those of these that it has a text for. */
const SYMBOLS = [
  ...["trail", "hand", "visited", "frontier", "dead-end", "untried", "chosen"],
  ...["blocked", "remembered", "range", "stair", "lap"],
];

/** @param {{ algorithm: string }} props */
export function Legend({ algorithm }) {
  const { t } = useWords();
  const keyOf = (/** @type {string} */ symbol) => algorithmKey(algorithmNamed(algorithm), `legend.${symbol}`);
  return (
    <ul class="legend" part="legend">
      {SYMBOLS.filter((symbol) => hasText(keyOf(symbol))).map((symbol) => (
        <li key={symbol}>
          <Icon name={symbol} />
          {t(keyOf(symbol))}
        </li>
      ))}
    </ul>
  );
}
