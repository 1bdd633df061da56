// The editor: the tools above the board, and the dialogs that bring another maze.

import { keepable } from "../../store/saving.js";
import { OpenMazeDialog } from "./open.jsx";
import { GenerateDialog, ResizeDialog } from "./size.jsx";
import { editorField, reviseInput } from "./state.js";

/** @import { Feature } from "../../store/types.js" */

export { receiveMaze } from "./state.js";
export { Toolbar, Tools } from "./tools.jsx";

/** @type {Feature} */
export const editor = {
  name: "editor",
  fields: [editorField],
  dialogs: { open: OpenMazeDialog, generate: GenerateDialog, resize: ResizeDialog },
  save(state) {
    const { generator, input } = editorField.of(state);
    return { generator, input: { ...input, text: keepable(input.text) } };
  },
  restore(state, { generator, input }) {
    const next = editorField.set(state, { generator });
    return input.text ? reviseInput(next, input) : next;
  },
};
