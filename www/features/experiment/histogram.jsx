// The lengths of an experiment's paths, with their mean and the shortest possible marked.

import { useState } from "preact/hooks";
import { useTranslator } from "../../ui/context.js";
import { describeBar } from "./text.jsx";

/** @import { Bar, Report } from "../../engine/types.js" */

/**
 * The bars are too thin to be buttons, so the chart is one control: a click, or the arrows and Enter.
 * @param {{ report?: Report, fewest?: number, onWatch: (example: NonNullable<Bar["example"]>) => void }} props
 */
export function Histogram({ report, fewest, onWatch }) {
  const translator = useTranslator();
  const [picked, pick] = useState(-1);
  const bars = report?.bars ?? [];
  /** @param {number} index */
  const watch = (index) => {
    const example = bars[index]?.example;
    if (example) onWatch(example);
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.key === "Enter") watch(picked);
    else if (change && bars[picked + change]) pick(picked + change);
    else return;
    event.preventDefault();
  };
  return (
    <div class="histogram">
      <div
        class="chart"
        tabIndex={0}
        role="application"
        aria-label={translator.t("experiment.chart")}
        onKeyDown={onKeyDown}
      >
        {report && bars.length > 0 && (
          <Chart report={report} fewest={fewest} picked={picked} onPick={pick} onWatch={watch} />
        )}
      </div>
      <p class="note" role="status">
        {bars[picked] ? describeBar(translator, bars[picked]) : translator.t("experiment.axes")}
      </p>
    </div>
  );
}

/** @param {{ report: Report, fewest?: number, picked: number, onPick: (index: number) => void, onWatch: (index: number) => void }} props */
function Chart({ report: { bars, mean }, fewest, picked, onPick, onWatch }) {
  const { t, spell } = useTranslator();
  // The axis begins at the shortest possible, even if no run came near it.
  const from = Math.min(bars[0].least, fewest ?? Infinity);
  const span = Math.max(bars[bars.length - 1].most + 1 - from, 8);
  const tallest = Math.max(...bars.map(({ count }) => count));
  const place = (/** @type {number} */ moves) => ({ "--at": (moves - from) / span });
  const ticked = bars.filter((_, index) => index % Math.ceil(bars.length / 6) === 0);
  return (
    <>
      {[...new Set([0, Math.round(tallest / 2), tallest])].map((count) => (
        <span class="count" style={{ "--height": count / tallest }}>
          {spell(count)}
        </span>
      ))}
      {bars.map(({ least, most, count }, index) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the chart as a whole takes the keys
        <i
          style={{ ...place(least), "--width": (most + 1 - least) / span, "--height": count / tallest }}
          data-picked={picked === index || undefined}
          onPointerMove={() => onPick(index)}
          onClick={() => {
            onPick(index);
            onWatch(index);
          }}
        />
      ))}
      {ticked.map(({ least }) => (
        <small style={place(least + 0.5)}>{spell(least)}</small>
      ))}
      {fewest !== undefined && (
        <b class="fewest" style={place(fewest + 0.5)}>
          {t("experiment.fewest", { moves: fewest })}
        </b>
      )}
      <b class="mean" style={place(mean + 0.5)} data-late={mean - from > span / 2 || undefined}>
        {t("experiment.mean", { moves: mean })}
      </b>
    </>
  );
}
