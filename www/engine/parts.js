// The bulky data of the program: each language's texts, and the builds of the wasm. A script has them all
// from the start. A page has them after its program, and they arrive one by one.

import { parts } from "#generated/parts.js";

export { parts };

/** The page fires it on its document for each part. */
const EVENT = "maze-lab-part";

/** Whether the part is here, once it has come or the page has ended without it. @param {string} name @returns {Promise<boolean>} */
export function arrivalOf(name) {
  return new Promise((resolve) => {
    const check = () => (name in parts || document.readyState !== "loading") && resolve(name in parts);
    if (name in parts) return resolve(true);
    for (const event of [EVENT, "readystatechange"]) document.addEventListener(event, check);
    check();
  });
}

if (!parts.whole) {
  document.addEventListener(EVENT, (event) =>
    Object.assign(parts, /** @type {CustomEvent} */ (event).detail),
  );
}
