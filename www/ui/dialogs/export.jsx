// The maze as text or as a picture.

import { useMemo } from "preact/hooks";
import { BoardView, useBoard } from "../../board/view.jsx";
import { writeMaze } from "../../engine/mazes.js";
import { useHost, useWords } from "../context.js";
import { Button, Field, Select } from "../controls.jsx";
import { Copyable, Dialog } from "./dialog.jsx";

/** @import { Scene } from "../../board/draw.js" */
/** @import { Format } from "../../engine/types.js" */
/** @import { Dialogs } from "../../state/dialogs.js" */

/** @type {Record<Format, string>} */
const FILES = { digits: "maze.txt", drawing: "maze.txt", "c-array": "maze.c" };

/** @param {{ dialogs: Dialogs, scene: Scene }} props */
export function ExportDialog({ dialogs, scene }) {
  const { t } = useWords();
  const { download } = useHost();
  const board = useBoard();
  const { format } = dialogs.choices;
  const text = useMemo(() => writeMaze(scene.maze, format), [scene.maze, format]);
  return (
    <Dialog dialogs={dialogs} title={t("export.title")}>
      <Field label={t("export.format")}>
        <Select
          values={/** @type {Format[]} */ (Object.keys(FILES))}
          nameOf={(name) => t(`form.${name}`)}
          value={format}
          onChoose={(format) => dialogs.choose({ format })}
        />
      </Field>
      <Copyable label={t("export.text")} text={text} rows={10}>
        <Button onPress={() => download(FILES[format], text)}>{t("button.download")}</Button>
      </Copyable>
      <div class="bar">
        <div class="preview wide">
          <BoardView board={board} scene={scene} />
        </div>
        <Button onPress={() => board.picture().toBlob((png) => png && download("maze.png", png))}>
          {t("export.png")}
        </Button>
      </div>
    </Dialog>
  );
}
