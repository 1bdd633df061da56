// The maze as text or as a picture.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { pictureOf } from "../../board/board.js";
import { BoardView, useBoard } from "../../board/view.jsx";
import { writeMaze } from "../../engine/mazes.js";
import { field } from "../../store/state.js";
import { useHost, useLab, useTranslator } from "../../ui/context.js";
import { Button, Field, Select } from "../../ui/controls.jsx";
import { Copyable, Dialog } from "../../ui/dialog.jsx";
import { scenesOf } from "./panels.js";
import { SlideExports } from "./slides.jsx";

/** @import { Format } from "../../engine/types.js" */

/** @type {Record<Format, string>} */
const FILES = { digits: "maze.txt", drawing: "maze.txt", "c-array": "maze.c" };

export const exportField = field("export", { format: /** @type {Format} */ ("digits") });

export function ExportDialog() {
  const { t } = useTranslator();
  const { download } = useHost();
  const { state, dispatch, timeline } = useLab();
  // It shows the lab as it stands, so the lab must stand still.
  useLayoutEffect(() => timeline.pause(), []);
  const [boards, scenes] = [[useBoard(), useBoard()], scenesOf(state, timeline.now)];
  const [{ maze }, { format }] = [scenes[0], exportField.of(state)];
  const text = useMemo(() => writeMaze(maze, format), [maze, format]);
  const savePicture = () =>
    pictureOf(scenes, boards[0].palette).toBlob((png) => png && download("maze.png", png));
  return (
    <Dialog title={t("export.title")}>
      <Field label={t("export.format")}>
        <Select
          values={/** @type {Format[]} */ (Object.keys(FILES))}
          nameOf={(name) => t(`form.${name}`)}
          value={format}
          onChoose={(format) => dispatch(exportField.set, { format })}
        />
      </Field>
      <Copyable key={format} label={t("export.text")} text={text} rows={11}>
        <Button onPress={() => download(FILES[format], text)}>{t("button.download")}</Button>
      </Copyable>
      <div class="bar">
        <div class="preview exported wide">
          {scenes.map((scene, side) => (
            <BoardView board={boards[side]} scene={scene} />
          ))}
        </div>
        <Button onPress={savePicture}>{t("export.png")}</Button>
      </div>
      <SlideExports palette={() => boards[0].palette} />
    </Dialog>
  );
}
