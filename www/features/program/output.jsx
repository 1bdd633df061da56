// What the program printed. Under the keyboard it is a text field, and otherwise it shows how it was read.

import { useRef } from "preact/hooks";
import { catalog } from "../../engine/catalog.js";
import { useWords } from "../../ui/context.js";
import { Button, Select, TextInput } from "../../ui/controls.jsx";
import { MarkedText } from "../../ui/marked-text.jsx";

/** @import { CheckProgram } from "./model.js" */

/** @param {{ model: CheckProgram, children?: import("preact").ComponentChildren }} props */
export function OutputCard({ model, children }) {
  const { t } = useWords();
  const card = useRef(/** @type {HTMLDivElement | null} */ (null));
  const { text, result, lab } = model;
  const { index } = lab.player;
  const isClosed = lab.isOnTask && !lab.classwork.isOpen;
  const field = () => card.current?.querySelector("textarea");

  return (
    <div ref={card} class="card output">
      {text.trim() !== "" && !isClosed && (
        <div key="reading" class="bar">
          {/* A hand-in holds only the text, so a task reads it as the marking will. */}
          {!lab.isOnTask && <ReadAs model={model} />}
          <Button class="edit" onPress={() => field()?.focus()}>
            {t("check.edit")}
          </Button>
        </div>
      )}
      <div key="text" class="text">
        <TextInput
          label={t("check.paste")}
          text={text}
          readOnly={isClosed}
          onText={(text) => model.setText(text)}
        />
        {result?.run && (
          <MarkedText
            label={t("check.as-read")}
            text={text}
            used={result.lines}
            lit={
              index > 0 && result.steps[2 * index - 1]
                ? [...result.steps.subarray(2 * index - 2, 2 * index)]
                : undefined
            }
            onPick={(place) => model.goToText(place)}
          />
        )}
      </div>
      {result?.run && (
        <div class="foot">
          {children}
          <p class="note">{t("check.skipped")}</p>
        </div>
      )}
    </div>
  );
}

/** Each shows how the text was read, and can be set to read it another way. @param {{ model: CheckProgram }} props */
function ReadAs({ model }) {
  const { t } = useWords();
  const { reading, result } = model;
  const [axes, base] = result?.numbering ?? [];
  /** @param {string} name @param {string[]} values @param {string | undefined} found */
  const choice = (name, values, found) => (
    <Select
      label={t(`read.${name}`)}
      values={values}
      nameOf={(value) => t(`read.${name}-${value}`)}
      value={reading[name] ?? found}
      otherwise={t("read.choose")}
      onChoose={(value) => model.readAs({ ...reading, [name]: value })}
    />
  );
  const hasNumbers = axes !== undefined || "axes" in reading || "base" in reading;
  return (
    <>
      <h3>{t("read.as")}</h3>
      {choice("as", catalog.outputForms, result?.form ?? model.lab.settings.as)}
      {hasNumbers && choice("axes", catalog.axes, axes)}
      {hasNumbers && choice("base", ["0", "1"], base?.toString())}
      {Object.keys(reading).length > 0 && (
        <Button onPress={() => model.readAs({})}>{t("read.automatic")}</Button>
      )}
    </>
  );
}
