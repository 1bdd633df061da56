// Opening, dropping or pasting a maze. Nothing changes until its preview is accepted.

import { BoardView, useBoard } from "../../board/view.jsx";
import { useHost, useLab, useTranslator } from "../../ui/context.js";
import { Button, Checkbox, Field, FileButton, Select, TextInput } from "../../ui/controls.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { MarkedText } from "../../ui/marked-text.jsx";
import { Findings } from "./findings.jsx";
import { acceptMaze, editorField, reviseInput, swapWalls } from "./state.js";

export function OpenMazeDialog() {
  const { t, base } = useTranslator();
  const { state, dispatch } = useLab();
  const { input, preview, problem } = editorField.of(state);
  const { reading } = preview;
  const board = useBoard();
  const { receiveFiles } = useHost();
  return (
    <Dialog title={t("open.title")} class="opening">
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
          onText={(text) => dispatch(reviseInput, { text })}
        />
        {input.text && (
          <div class="as-read">
            <p class="note">{t("open.legend")}</p>
            <MarkedText
              text={input.text}
              used={preview.used}
              label={t("open.as-read")}
              faultyLine={problem?.detail === "several-mazes" ? undefined : problem?.line}
            />
          </div>
        )}
        <div class="preview">
          {reading && <BoardView board={board} scene={{ maze: reading.maze, base }} />}
        </div>
      </div>
      <Findings />
      <div class="bar choices">
        <Checkbox label={t("open.invert")} checked={input.invert} onChange={() => dispatch(swapWalls)} />
        <Field label={t("open.ends")}>
          <Select
            values={["auto", "gates", "corners"]}
            nameOf={(rule) => t(`ends.${rule}`)}
            value={input.endpoints}
            onChoose={(endpoints) => dispatch(reviseInput, { endpoints, swapEnds: false })}
          />
        </Field>
        <Button class="primary" off={!reading} onPress={() => dispatch(acceptMaze)}>
          {t("open.accept")}
        </Button>
      </div>
    </Dialog>
  );
}
