// Present: full screen, large type, board and explanation only.

/** @import { Lab } from "../lab.js" */

/** @param {Lab} lab @param {boolean} on */
export function present(lab, on) {
  lab.presenting = on;
  lab.update();
  lab.focus();
  // Where full screen is refused, as in some frames, the styles still fill the window.
  if (on) lab.root.requestFullscreen?.().catch(() => {});
  else if (lab.host.shadowRoot?.fullscreenElement) document.exitFullscreen();
}
