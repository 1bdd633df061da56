// Opening, dropping or pasting a maze. Nothing changes until its preview is accepted.

import { BoardView, useBoard } from "../../board/view.jsx";
import { useHost, useWords } from "../context.js";
import { Button, Checkbox, Field, FileButton, Select, TextInput } from "../controls.jsx";
import { MarkedText } from "../marked-text.jsx";
import { Dialog } from "./dialog.jsx";
import { Findings } from "./findings.jsx";

/** @import { Dialogs } from "../../state/dialogs.js" */
/** @import { Editor } from "../../state/editor.js" */

/** @param {{ dialogs: Dialogs, editor: Editor }} props */
export function OpenDialog({ dialogs, editor }) {
  const { t, base } = useWords();
  const { draft } = dialogs;
  const { input, preview, reading, problem } = draft;
  const board = useBoard();
  const { receiveFiles } = useHost();
  const accept = () => {
    if (reading) editor.replace(reading.maze);
    draft.clear();
    dialogs.close();
  };
  return (
    <Dialog dialogs={dialogs} title={t("open.title")} class="opening">
      <div class="bar">
        <FileButton label={t("open.file")} onFiles={receiveFiles} />
        <p class="file">{input.fileName}</p>
      </div>
      <div class="sides" data-empty={!input.text || undefined}>
        <TextInput
          label={t("open.text")}
          text={input.text}
          wrap="off"
          autofocus
          onText={(text) => draft.revise({ text })}
        />
        {input.text && (
          <div class="as-read">
            <p class="note">{t("open.legend")}</p>
            <MarkedText
              text={input.text}
              used={preview.used}
              label={t("open.as-read")}
              faultyLine={draft.awaitsPick ? undefined : problem?.line}
            />
          </div>
        )}
        <div class="preview">
          {reading && <BoardView board={board} scene={{ maze: reading.maze, base }} />}
        </div>
      </div>
      <Findings draft={draft} />
      <div class="bar choices">
        <Checkbox label={t("open.invert")} checked={input.invert} onChange={() => draft.swapWalls()} />
        <Field label={t("open.ends")}>
          <Select
            values={["auto", "gates", "corners"]}
            nameOf={(rule) => t(`ends.${rule}`)}
            value={input.endpoints}
            onChoose={(endpoints) => draft.revise({ endpoints, swapEnds: false })}
          />
        </Field>
        <Button class="primary" off={!reading} onPress={accept}>
          {t("open.accept")}
        </Button>
      </div>
    </Dialog>
  );
}
