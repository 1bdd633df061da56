// All that a connected element listens to outside itself. Aborting the signal leaves nothing behind.

/** @import { Lab } from "./lab.js" */

/** @param {Lab} lab @param {AbortSignal} signal */
export function watchSurroundings(lab, signal) {
  const { host, player } = lab;
  const update = () => lab.update();
  const sight = new IntersectionObserver((entries) => {
    player.setAwake(entries[entries.length - 1].isIntersecting);
    if (player.awake) update();
  });
  const size = new ResizeObserver(update);
  const language = new MutationObserver(update);
  sight.observe(host);
  size.observe(lab.root);
  language.observe(document, { subtree: true, attributeFilter: ["lang"] });
  // A slide deck rescales us, or the window moves to a sharper screen, without our box changing.
  addEventListener("resize", update, { signal });
  // Safari gives a clicked button no focus, so a menu cannot rely on losing it.
  addEventListener(
    "pointerdown",
    (event) => {
      for (const menu of host.shadowRoot?.querySelectorAll("details") ?? []) {
        if (!event.composedPath().includes(menu)) menu.open = false;
      }
    },
    { signal },
  );
  signal.addEventListener("abort", () => {
    for (const observer of [sight, size, language]) observer.disconnect();
    lab.editor.release();
    player.setAwake(false);
    player.pause();
  });
}
