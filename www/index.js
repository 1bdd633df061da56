// What the package exports. In a browser, loading it also registers <maze-lab>.

import { MazeLabElement } from "./element.js";

export { Maze, Run, solve, transcript } from "./api.js";
export { init } from "./core.js";
export { MazeError } from "./errors.js";
export { MazeLabElement };

if (globalThis.customElements && !customElements.get("maze-lab")) {
  customElements.define("maze-lab", MazeLabElement);
}
