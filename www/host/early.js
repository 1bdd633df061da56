// On a slow line the page shows its first board while most of the file is still on its way.

import { attempt } from "../engine/errors.js";
import { addParts, arrivalOf, endParts, parts } from "../engine/parts.js";
import { initStarter } from "../engine/wasm.js";
import { languageFor } from "../engine/words.js";
import { DEFAULT_PAGE, pageNamed, paramsOf } from "../state/lessons.js";
import { defaults } from "../state/settings.js";
import { attributesOf } from "./attributes.js";
import { PART_EVENT } from "./page-source.js";
import { hasStoredWork, storedPreference } from "./storage.js";

/** @import { Texts } from "../engine/types.js" */

/** What the starter can do is all done from these. */
const USABLE = ".stage, .transport > :is(.buttons, .time), .tools > .segments, .algorithms > .segments";

export function listenForParts() {
  if (parts.whole) return;
  document.addEventListener(PART_EVENT, (event) => addParts(/** @type {CustomEvent} */ (event).detail));
  document.addEventListener("DOMContentLoaded", endParts);
}

/** Whether the starter can show this. @param {Texts} names */
function isPlain(names) {
  let page = DEFAULT_PAGE;
  const isUnknown = attempt(() => {
    page = pageNamed(names.lesson ?? DEFAULT_PAGE, names.page).key;
  });
  const { view, code } = /** @type {Texts} */ ({ ...defaults(page), ...names });
  const { exercise, challenge, maze = ":" } = names;
  return !isUnknown && view === "watch" && code === "steps" && !exercise && !challenge && maze.includes(":");
}

/** Starts the starter, if the page has one and opens on something that it can show. @param {HTMLElement} element */
export async function startsEarly(element) {
  if (parts.whole || !element.matches("[standalone]:empty:not([src])") || hasStoredWork()) return false;
  const [own, linked] = [attributesOf(element, element.getAttributeNames()), paramsOf(location.hash)];
  if (!isPlain(own) || !isPlain(linked)) return false;
  // A page that was downloaded from inside another page has no starter.
  if (!(await arrivalOf("starter"))) return false;
  const tags = [linked.lang || own.lang || storedPreference("lang") || "", ...navigator.languages];
  await Promise.all([initStarter(), arrivalOf(languageFor(tags))]);
  return true;
}

/** Until the rest is here, a press on any other control is held, and the last one is then made again. @param {HTMLElement} root @param {Promise<void>} rest */
export function holdPresses(root, rest) {
  /** @type {HTMLElement | null} */
  let held = null;
  /** @param {Event} event */
  const hold = (event) => {
    const target = /** @type {Element} */ (event.target);
    if (target.closest(USABLE)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    held = target.closest("button, summary, a");
    if (held) held.style.cursor = "progress";
  };
  root.addEventListener("click", hold, true);
  return rest.then(() => {
    root.removeEventListener("click", hold, true);
    for (const control of root.querySelectorAll("button, summary, a")) control.removeAttribute("style");
    held?.click();
  });
}
