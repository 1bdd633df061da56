// The dialogs that ask for a size.

import { useState } from "preact/hooks";
import { catalog } from "../../engine/catalog.js";
import { attempt } from "../../engine/errors.js";
import { generateMaze } from "../../engine/mazes.js";
import { applyEdit, replaceMaze } from "../../store/editing.js";
import { newSeed } from "../../store/settings.js";
import { closeDialog } from "../../store/state.js";
import { mazeOf } from "../../store/workspace.js";
import { useLab, useTranslator } from "../../ui/context.js";
import { Button, Field, Select } from "../../ui/controls.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { editorField } from "./state.js";

/** @import { MazeError } from "../../engine/types.js" */
/** @import { State } from "../../store/types.js" */

/** @typedef {{ rows: string, cols: string }} Size */

/** @param {EventTarget | null} target @returns {target is HTMLInputElement} */
const isInput = (target) => /** @type {Element} */ (target).localName === "input";

/** So that what is typed replaces a field's number, and is not added to it. @param {FocusEvent} event */
const selectContent = ({ target }) => isInput(target) && target.select();

export const ResizeDialog = () => (
  <SizeDialog name="resize" action={(state, size) => applyEdit(state, { resize: size })} />
);

export function GenerateDialog() {
  const { t } = useTranslator();
  const { state, dispatch } = useLab();
  const [seed, setSeed] = useState(newSeed);
  const kind = editorField.of(state).generator;
  return (
    <SizeDialog
      name="generate"
      action={(state, size) => replaceMaze(state, generateMaze({ kind, seed, ...size }))}
    >
      <Field label={t("generate.kind")}>
        <Select
          values={catalog.generators}
          nameOf={(name) => t(`generate.${name}`)}
          value={kind}
          onChoose={(generator) => dispatch(editorField.set, { generator })}
        />
      </Field>
      <Field label={t("option.seed")}>
        <input
          type="number"
          min={0}
          value={seed}
          onInput={({ currentTarget }) => setSeed(currentTarget.value)}
        />
      </Field>
    </SizeDialog>
  );
}

/** @param {{ name: string, action: (state: State, size: Size) => State, children?: import("preact").ComponentChildren }} props */
function SizeDialog({ name, action, children }) {
  const { state, dispatch } = useLab();
  const maze = mazeOf(state);
  const translator = useTranslator();
  const { t } = translator;
  const [size, setSize] = useState({ rows: String(maze.rows), cols: String(maze.cols) });
  const [problem, setProblem] = useState(/** @type {MazeError | undefined} */ (undefined));
  const confirm = () => setProblem(attempt(() => dispatch((state) => closeDialog(action(state, size)))));
  /** @param {KeyboardEvent} event */
  const confirmOnEnter = (event) => {
    if (event.key !== "Enter" || !isInput(event.target)) return;
    // Or the same press would go on to the button that gets the focus back.
    event.preventDefault();
    confirm();
  };
  /** @param {keyof Size} side */
  const sideField = (side) => (
    <Field label={t(`resize.${side}`)}>
      <input
        type="number"
        min={1}
        max={catalog.maxSide}
        autofocus={side === "rows"}
        value={size[side]}
        onInput={({ currentTarget }) => setSize({ ...size, [side]: currentTarget.value })}
      />
    </Field>
  );
  return (
    <Dialog title={t(`${name}.title`)} class="small">
      <div class="fields" onKeyDown={confirmOnEnter} onFocusIn={selectContent}>
        {children}
        {sideField("rows")}
        {sideField("cols")}
      </div>
      <p role="alert" class="error">
        {problem?.describe(translator)}
      </p>
      <Button class="primary" onPress={confirm}>
        {t(`${name}.confirm`)}
      </Button>
    </Dialog>
  );
}
