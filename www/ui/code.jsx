// The pseudocode, with the line that has just run lit. A click on a line sets a breakpoint.

import { useMemo } from "preact/hooks";
import { algorithmNamed, rulesOf, runSettingsOf } from "../engine/catalog.js";
import { algorithmKey, hasText } from "../engine/words.js";
import { useWords } from "./context.js";
import { Button } from "./controls.jsx";

/** @import { Texts } from "../engine/types.js" */
/** @import { Player } from "../state/player.js" */

/** The pseudocode as the options have it. @param {Texts} settings */
export function useListing(settings) {
  const { t } = useWords();
  const { listingValues, idleLines } = useMemo(() => rulesOf(runSettingsOf(settings)), [settings]);
  const footnote = algorithmKey(algorithmNamed(settings.algorithm), "code-note");
  return {
    lines: t(`${settings.algorithm}.code`, listingValues).split("\n"),
    idleLines,
    footnote: hasText(footnote) ? t(footnote) : "",
  };
}

/** @param {{ settings: Texts, player: Player, gapAt: (line: number) => string | undefined }} props */
export function CodeCard({ settings, player, gapAt }) {
  const { t } = useWords();
  const { lines, idleLines, footnote } = useListing(settings);
  /** @param {string} text @param {number} number */
  const line = (text, number) => (
    <li>
      <Button
        aria-pressed={((player.breakpoints >> number) & 1) === 1}
        aria-current={player.track?.frame.line === number ? "step" : undefined}
        data-idle={idleLines.includes(number) || undefined}
        style={{ "--indent": text.search(/\S/) }}
        title={t("code.breakpoint")}
        onPress={() => player.toggleBreakpoint(number)}
      >
        <span class="number">{number}</span>
        <code>{gapAt(number) ? `(${gapAt(number)}) ${"_".repeat(24)}` : text.trim()}</code>
      </Button>
    </li>
  );
  return (
    <div class="card code" part="code">
      <ol aria-label={t("code.label")}>{lines.map((text, index) => line(text, index + 1))}</ol>
      {footnote && <p class="note">{footnote}</p>}
    </div>
  );
}
