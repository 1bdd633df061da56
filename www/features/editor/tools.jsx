// The tools above the board, and the Maze menu.

import { isLarge, MUD } from "../../engine/cells.js";
import { applyEdit, redo, toolOf, undo } from "../../store/editing.js";
import { activityOf } from "../../store/features.js";
import { newSeed } from "../../store/settings.js";
import { openDialog, set } from "../../store/state.js";
import { isEditable, isOnTask, mazeOf, workspaceOf } from "../../store/workspace.js";
import { useLab, useTranslator } from "../../ui/context.js";
import { Button, IconButton, Segments } from "../../ui/controls.jsx";
import { Menu } from "../../ui/menu.jsx";

/** @import { State, Tool } from "../../store/types.js" */

/** Mud is there only where it matters. @param {State} state */
function toolsOf(state) {
  const maze = mazeOf(state);
  const hasMud = state.tool === "mud" || activityOf(state).countsCost(state) || maze.tiles.includes(MUD);
  const tools = ["wall", hasMud && "mud", "start", "destination", isLarge(maze) && "pan"];
  return /** @type {Tool[]} */ (tools.filter(Boolean));
}

export const Tools = () => (isEditable(useLab().state) ? <Toolbar /> : null);

export function Toolbar() {
  const { t } = useTranslator();
  const { state, dispatch } = useLab();
  const { past, future } = workspaceOf(state);
  const opens = (/** @type {string} */ name) => () => dispatch(openDialog, name);
  const commands = {
    // A task is on its own maze.
    ...(!isOnTask(state) && { generate: opens("generate"), open: opens("open") }),
    export: opens("export"),
    clear: () => dispatch(applyEdit, "clear"),
    resize: opens("resize"),
    gates: () => dispatch(applyEdit, "gates"),
    // The run's own seed stays as it is.
    "random-start": () => dispatch(applyEdit, { ends: [{ start: "random" }, Number(newSeed())] }),
  };
  return (
    <div class="bar setup tools" part="toolbar">
      <span class="caption" aria-hidden="true">
        {t("tool.label")}
      </span>
      <div class="segments" role="group" aria-label={t("tool.label")}>
        <Segments
          name="tool"
          values={toolsOf(state)}
          value={toolOf(state)}
          onChoose={(tool) => dispatch(set, { tool })}
        />
      </div>
      <IconButton name="undo" off={past.length === 0} onPress={() => dispatch(undo)} />
      <IconButton name="redo" off={future.length === 0} onPress={() => dispatch(redo)} />
      <Menu label={t("maze.menu")} hasCommands>
        {Object.entries(commands).map(([name, command]) => (
          <Button onPress={command}>{t(`maze.${name}`)}</Button>
        ))}
      </Menu>
    </div>
  );
}
