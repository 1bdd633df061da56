// What only the standalone page does: the address bar, the stored language, and talking to a parent frame.

import { fragmentOf, openFragment } from "./link.js";
import { handleKey } from "./views/keys.js";
import { handlePaste } from "./views/open.js";

/** @import { Lab } from "./lab.js" */

const SHORT_LINK_CELLS = 10_000;
const LANGUAGE_KEY = "maze-lab.lang";
/** Safari refuses more than 100 changes of the address in 10 seconds. */
const [BURST, ADDRESS_DELAY_MS] = [20, 300];

/** @param {Lab} lab @param {AbortSignal} signal */
export function attachPage(lab, signal) {
  // Nothing else is on the page, so these work before anything has the focus.
  addEventListener("keydown", (event) => event.target === document.body && handleKey(lab, event), { signal });
  addEventListener("paste", (event) => handlePaste(lab, event), { signal });
  keepLanguage(lab, signal);
  keepAddress(lab, signal);
  if (parent !== window) serveParent(lab, signal);
}

/** A sandbox may refuse storage or a new address, and the page works without them. @param {() => void} action */
function ifAllowed(action) {
  try {
    action();
  } catch {}
}

/** @param {Lab} lab @param {AbortSignal} signal */
function keepLanguage(lab, signal) {
  const { host, renders } = lab;
  const page = document.documentElement;
  ifAllowed(() => {
    const stored = localStorage.getItem(LANGUAGE_KEY);
    if (stored && !host.lang) host.lang = stored;
  });
  renders.addEventListener(
    "render",
    () => {
      if (page.lang !== lab.language) page.lang = lab.language;
    },
    { signal },
  );
  host.shadowRoot?.addEventListener(
    "change",
    ({ target }) => {
      if (/** @type {Element} */ (target).matches(".language"))
        ifAllowed(() => localStorage.setItem(LANGUAGE_KEY, host.lang));
    },
    { signal },
  );
}

/** @param {Lab} lab @param {AbortSignal} signal */
function keepAddress(lab, signal) {
  const initial = fragmentOf(lab);
  /** A link stays as it was typed, even a damaged one, until something changes. */
  let written = initial;
  let [timer, allowance, lastWrite] = [0, BURST, 0];
  const follow = () => {
    openFragment(lab, location.hash || initial);
    written = fragmentOf(lab);
  };
  const write = () => {
    clearTimeout(timer);
    timer = 0;
    const fragment = fragmentOf(lab);
    if (fragment === written) return;
    written = fragment;
    allowance -= 1;
    ifAllowed(() => history.replaceState(null, "", location.href.split("#")[0] + fragment));
  };
  if (location.hash) follow();
  lab.editor.past = [];
  addEventListener("hashchange", follow, { signal });
  lab.renders.addEventListener(
    "render",
    () => {
      const now = performance.now();
      allowance = Math.min(BURST, allowance + (now - lastWrite) / ADDRESS_DELAY_MS);
      lastWrite = now;
      if (lab.editor.stroke) return;
      if (lab.maze.tiles.length > SHORT_LINK_CELLS) {
        // A long address stalls the browser, so it waits for a quiet moment.
        clearTimeout(timer);
        timer = window.setTimeout(write, 2 * ADDRESS_DELAY_MS);
      } else if (allowance >= 1 && !lab.player.playing) write();
      else timer ||= window.setTimeout(write, ADDRESS_DELAY_MS);
    },
    { signal },
  );
  signal.addEventListener("abort", () => clearTimeout(timer));
}

/** Canvas resizes a frame that asks it to, and reveal.js says when a slide has gone. @param {Lab} lab @param {AbortSignal} signal */
function serveParent(lab, signal) {
  // Type that grew with the frame's height would ask for more height in turn.
  lab.host.style.setProperty("--maze-font-size", "15px");
  addEventListener("message", ({ data }) => data === "slide:stop" && lab.player.pause(), { signal });
  let reported = 0;
  lab.renders.addEventListener(
    "render",
    () => {
      const parts = lab.host.shadowRoot?.querySelectorAll(".page > :not([hidden]), .transport") ?? [];
      let height = 0;
      for (const part of parts) {
        const { flexBasis, marginTop } = getComputedStyle(part);
        height +=
          (Number.parseFloat(flexBasis) || part.getBoundingClientRect().height) +
          Number.parseFloat(marginTop);
      }
      height = Math.ceil(height);
      if (height === reported || lab.presenting) return;
      reported = height;
      parent.postMessage({ subject: "lti.frameResize", height }, "*");
    },
    { signal },
  );
}
