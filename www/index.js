// What the package exports. In a browser, loading it also registers <maze-lab>.

import { MazeLabElement } from "./host/element.js";

export { check, Maze, Run, solve, transcript, visitOrder } from "./engine/api.js";
export { MazeError } from "./engine/errors.js";
export { init } from "./engine/wasm.js";
export { mark } from "./features/homework/index.js";
export { MazeLabElement };

if (globalThis.customElements && !customElements.get("maze-lab")) {
  customElements.define("maze-lab", MazeLabElement);
}
