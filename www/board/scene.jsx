// The open workspace on a board.

import { cancelStroke, drag, press, release, toolOf } from "../store/editing.js";
import { activityOf } from "../store/features.js";
import { baseOf, isEditable, mazeOf, settingsOf } from "../store/workspace.js";
import { useLab } from "../ui/context.js";
import { Stage } from "./stage.jsx";

/** @import { Moment, State } from "../store/types.js" */
/** @import { Scene } from "./draw.js" */
/** @import { Drawing, StageProps } from "./stage.jsx" */

/** The maze alone. @param {State} state @returns {Scene} */
export const mazeScene = (state) => ({ maze: mazeOf(state), base: baseOf(state) });

/** One side's run at a moment, with what the activity adds to it. @param {State} state @param {Moment} moment @param {number} side @returns {Scene} */
export function runScene(state, moment, side) {
  const [{ track } = {}, { cell, route } = {}] = [moment.sides[side], state.highlight];
  return {
    ...mazeScene(state),
    ...track?.picture,
    hints: moment.isByMove ? track?.picture.commentary.hints : undefined,
    choice: track?.picture.commentary.choice,
    rawValues: settingsOf(state).values === "on" ? track?.rawValues : undefined,
    pointed: cell,
    ...(route && { route: route.cells, marks: undefined }),
    ...activityOf(state).overlay(state, moment, side),
  };
}

/** A stage on which the maze can be edited, where that is allowed. @param {Omit<StageProps, "editor">} props */
export function EditableStage(props) {
  const { state, dispatch } = useLab();
  /** @type {Drawing} */
  const editor = {
    tool: toolOf(state),
    hasChosenTool: state.tool !== undefined,
    press: (cell, tool) => dispatch(press, cell, tool),
    drag: (from, to) => dispatch(drag, from, to),
    release: () => dispatch(release),
    cancel: () => dispatch(cancelStroke),
  };
  return <Stage {...props} editor={isEditable(state) ? editor : undefined} />;
}

/** The same with a run on it, at every step. @param {Pick<StageProps, "onPick"> & { side?: number, hidesRun?: boolean }} props */
export function RunStage({ side = 0, hidesRun, onPick }) {
  const { state, timeline } = useLab();
  return (
    <EditableStage
      scene={hidesRun ? mazeScene(state) : runScene(state, timeline.now, side)}
      onPick={onPick}
    />
  );
}
