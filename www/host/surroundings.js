// All that a connected element listens to outside itself. Aborting the signal leaves nothing behind.

/** @import { Shell } from "./shell.jsx" */

/** @param {Shell} shell @param {AbortSignal} signal */
export function watchSurroundings(shell, signal) {
  const render = () => shell.renderSoon();
  const size = new ResizeObserver(render);
  const language = new MutationObserver(render);
  size.observe(shell.root);
  language.observe(document, { subtree: true, attributeFilter: ["lang"] });
  // A slide deck rescales us, or the window moves to a sharper screen, without our box changing.
  addEventListener("resize", render, { signal });
  signal.addEventListener("abort", () => {
    size.disconnect();
    language.disconnect();
  });
}

/** Gives the lab a slice of each frame, while it has work and can be seen. @param {Shell} shell @param {AbortSignal} signal */
export function runClock(shell, signal) {
  const { lab } = shell;
  let [isInSight, request, timer] = [false, 0, 0];
  const askForFrame = () => {
    request = requestAnimationFrame(() => {
      request = 0;
      lab.work();
      schedule();
    });
  };
  const schedule = () => {
    clearTimeout(timer);
    if (!isInSight || !lab.isBusy || request) return;
    // Even a frame in which nothing happens takes time, so slow play sleeps between its steps.
    const { rest } = lab;
    if (rest > 0) timer = window.setTimeout(askForFrame, rest);
    else askForFrame();
  };
  const sight = new IntersectionObserver((entries) => {
    isInSight = entries[entries.length - 1].isIntersecting;
    lab.player.resetClock();
    if (isInSight) shell.renderSoon();
  });
  sight.observe(shell.element);
  shell.addEventListener("render", schedule, { signal });
  signal.addEventListener("abort", () => {
    sight.disconnect();
    clearTimeout(timer);
    cancelAnimationFrame(request);
  });
}
