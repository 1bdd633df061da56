// The order of directions: a compass to click, and a field to type the list in.

import { useState } from "preact/hooks";
import { checkRunSetting } from "../engine/catalog.js";
import { attempt } from "../engine/errors.js";
import { useTranslator } from "./context.js";
import { Button, IconButton } from "./controls.jsx";

/** @import { MazeError } from "../engine/types.js" */

/** The directions in the reading order of a 3×3 grid. */
const ROSE = [7, 0, 1, 6, undefined, 2, 5, 4, 3];
/** As a list spells them, clockwise from north. */
const NAMES = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/** @param {{ name: string, label: string, value: string, onChoose: (list: string) => void }} props */
export function DirectionsField({ name, label, value, onChoose }) {
  const translator = useTranslator();
  const { t } = translator;
  // A run needs a direction, so an emptied or a mistyped list stays here while the last good one runs.
  const [held, setDraft] = useState(
    /** @type {{ over: string, text: string, problem?: MazeError } | undefined} */ (undefined),
  );
  const draft = held?.over === value ? held : undefined;
  const order = draft?.text === "" ? [] : value.split(",");

  /** @param {string} text */
  const choose = (text) => {
    const problem = text ? attempt(() => checkRunSetting(name, text)) : undefined;
    setDraft(problem || !text ? { over: value, text, problem } : undefined);
    if (text && !problem) onChoose(text);
  };
  /** @param {number} direction */
  const point = (direction) => {
    const [entry, place] = [NAMES[direction], order.indexOf(NAMES[direction]) + 1];
    const toggled = place ? order.filter((other) => other !== entry) : [...order, entry];
    const way = { word: `way.${entry.toLowerCase()}` };
    return (
      <Button
        aria-pressed={place > 0}
        title={t(place ? "directions.listed" : "directions.unlisted", { way, place })}
        onPress={() => choose(toggled.join())}
      >
        <small>{t(`short.${direction}`)}</small> <b>{place || "+"}</b>
      </Button>
    );
  };
  return (
    <fieldset class="order-field">
      <legend>{label}</legend>
      <div class="points">
        {ROSE.map((direction) =>
          direction === undefined ? <IconButton name="empty" onPress={() => choose("")} /> : point(direction),
        )}
      </div>
      <input
        type="text"
        aria-label={t("directions.typed")}
        aria-invalid={Boolean(draft?.problem)}
        autocapitalize="characters"
        spellcheck={false}
        value={draft?.text ?? value}
        onInput={({ currentTarget }) => setDraft({ over: value, text: currentTarget.value })}
        onChange={({ currentTarget }) => choose(currentTarget.value.trim())}
      />
      <p class={draft?.problem ? "note error" : "note"} role="status">
        {draft?.problem?.describe(translator) ??
          t(order.length > 0 ? "directions.hint" : "directions.hint-empty")}
      </p>
    </fieldset>
  );
}
