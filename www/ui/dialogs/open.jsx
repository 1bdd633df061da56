// Opening, dropping or pasting a maze. Nothing changes until its preview is accepted.

import { useRef } from "preact/hooks";
import { BoardView, useBoard } from "../../board/view.jsx";
import { useWords } from "../context.js";
import { Button, Checkbox, Field, Select } from "../controls.jsx";
import { Dialog } from "./dialog.jsx";

/** @import { Reading } from "../../engine/types.js" */
/** @import { Words } from "../../engine/words.js" */
/** @import { Dialogs } from "../../state/dialogs.js" */
/** @import { Editor } from "../../state/editor.js" */

/** A longer text would stall the text field, so it is read without being shown. */
export const LONGEST_SHOWN = 100_000;

/** @param {{ dialogs: Dialogs, editor: Editor, onFile: (file: File) => void }} props */
export function OpenDialog({ dialogs, editor, onFile }) {
  const words = useWords();
  const { t, base } = words;
  const { draft } = dialogs;
  const { input, reading, problem } = draft;
  const board = useBoard();
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  const accept = () => {
    if (reading) editor.replace(reading.maze);
    draft.clear();
    dialogs.close();
  };
  return (
    <Dialog dialogs={dialogs} title={t("open.title")}>
      <div class="bar">
        <Button onPress={() => chooser.current?.click()}>{t("open.file")}</Button>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            if (currentTarget.files?.[0]) onFile(currentTarget.files[0]);
            // So that the same file, once mended, can be chosen again.
            currentTarget.value = "";
          }}
        />
        <p class="file">{input.fileName}</p>
      </div>
      <div class="pair">
        <textarea
          rows={12}
          wrap="off"
          spellcheck={false}
          autofocus
          aria-label={t("open.text")}
          placeholder={t("open.text")}
          value={input.text.length > LONGEST_SHOWN ? "" : input.text}
          onInput={({ currentTarget }) => draft.revise({ text: currentTarget.value })}
        />
        {reading && (
          <div class="preview">
            <BoardView board={board} scene={{ maze: reading.maze, base }} />
          </div>
        )}
      </div>
      <p role="status" class={problem && "error"}>
        {problem?.describe(words) ?? (reading && account(words, reading))}
      </p>
      <Checkbox
        label={t("open.invert")}
        checked={input.invert}
        onChange={(invert) => draft.revise({ invert })}
      />
      <Field label={t("open.ends")}>
        <Select
          values={["auto", "gates", "corners"]}
          nameOf={(rule) => t(`ends.${rule}`)}
          value={input.endpoints}
          onChoose={(endpoints) => draft.revise({ endpoints })}
        />
      </Field>
      <Button class="primary" off={!reading} onPress={accept}>
        {t("open.accept")}
      </Button>
    </Dialog>
  );
}

/** @param {Words} words @param {Reading} reading */
function account({ t }, { maze: { rows, cols, start, destination }, form, rule }) {
  return t("open.account", {
    form: { word: `form.${form}` },
    rows,
    cols,
    start,
    destination,
    rule: { word: `ends.${rule ?? "marked"}` },
  });
}
