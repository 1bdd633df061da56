// The tools above the board, and the Maze menu.

import { useWords } from "./context.js";
import { Button, IconButton, Segments } from "./controls.jsx";
import { Menu } from "./menu.jsx";

/** @import { Dialogs } from "../state/dialogs.js" */
/** @import { Editor } from "../state/editor.js" */

/** @param {{ editor: Editor, dialogs: Dialogs, keepsMaze?: boolean }} props `keepsMaze` leaves out the commands that bring another maze. */
export function Toolbar({ editor, dialogs, keepsMaze }) {
  const { t } = useWords();
  const commands = {
    ...(!keepsMaze && { generate: () => dialogs.open("generate"), open: () => dialogs.open("open") }),
    export: () => dialogs.open("export"),
    clear: () => editor.apply("clear"),
    resize: () => dialogs.open("resize"),
    gates: () => editor.apply("gates"),
    "random-start": () => editor.placeStartAtRandom(),
  };
  return (
    <div class="bar setup tools" part="toolbar">
      <span class="caption" aria-hidden="true">
        {t("tool.label")}
      </span>
      <div class="segments" role="group" aria-label={t("tool.label")}>
        <Segments
          name="tool"
          values={editor.tools}
          value={editor.tool}
          onChoose={(tool) => editor.chooseTool(tool)}
        />
      </div>
      <IconButton name="undo" off={editor.sheet.past.length === 0} onPress={() => editor.undo()} />
      <IconButton name="redo" off={editor.sheet.future.length === 0} onPress={() => editor.redo()} />
      <Menu label={t("maze.menu")} hasCommands>
        {Object.entries(commands).map(([name, command]) => (
          <Button onPress={command}>{t(`maze.${name}`)}</Button>
        ))}
      </Menu>
    </div>
  );
}
