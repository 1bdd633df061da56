// What only the standalone page does.

import { follow } from "./dom.js";
import { handleKey } from "./views/keys.js";

/** @import { Lab } from "./lab.js" */

/** @param {Lab} lab @param {AbortSignal} signal */
export function attachPage(lab, signal) {
  const root = /** @type {Element} */ (lab.host.shadowRoot?.firstElementChild);
  // Nothing else is on the page, so the keys work before anything has the focus.
  addEventListener("keydown", (event) => event.target === document.body && handleKey(lab, event), { signal });
  follow(
    root,
    () => lab.language,
    (language) => document.documentElement.setAttribute("lang", language),
  );
}
