// Opening, dropping or pasting a maze. Nothing changes until its preview is accepted.

import { useRef } from "preact/hooks";
import { BoardView, useBoard } from "../../board/view.jsx";
import { useWords } from "../context.js";
import { Button, Checkbox, Field, Select, TextInput } from "../controls.jsx";
import { Dialog } from "./dialog.jsx";

/** @import { Reading } from "../../engine/types.js" */
/** @import { Words } from "../../engine/words.js" */
/** @import { Dialogs } from "../../state/dialogs.js" */
/** @import { Editor } from "../../state/editor.js" */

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
        <TextInput
          label={t("open.text")}
          text={input.text}
          rows={12}
          wrap="off"
          autofocus
          onText={(text) => draft.revise({ text })}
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
