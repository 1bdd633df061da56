// On a slow line the page shows its first board while most of the file is still on its way.

import { attempt } from "../engine/errors.js";
import { addParts, arrivalOf, endParts, parts } from "../engine/parts.js";
import { initStarter, isWhole } from "../engine/wasm.js";
import { languageFor } from "../engine/words.js";
import { DEFAULT_PAGE, pageNamed, paramsOf } from "../state/lessons.js";
import { defaults } from "../state/settings.js";
import { attributesOf } from "./attributes.js";
import { PART_EVENT } from "./page-source.js";
import { hasStoredWork, storedPreference } from "./storage.js";

/** @import { Texts } from "../engine/types.js" */

/** What the starter can do is all done from these. */
const USABLE =
  ".stage, .transport > :is(.buttons, .time), .tools > .segments, .algorithms > .segments, .problem";

export function listenForParts() {
  if (parts.whole) return;
  document.addEventListener(PART_EVENT, (event) => addParts(/** @type {CustomEvent} */ (event).detail));
  // Unlike DOMContentLoaded, this also comes when the loading is stopped.
  document.addEventListener("readystatechange", endParts);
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

/**
 * Until the rest is here, a press on any other control is held. The last one is then made again, unless
 * the user has turned to something else.
 * @param {import("./shell.jsx").Shell} shell @param {Promise<void>} rest
 */
export async function holdPresses({ root, notices }, rest) {
  /** @type {HTMLElement | null} */
  let held = null;
  const letGo = () => {
    held = null;
    notices.setWaiting(false);
  };
  /** @param {Event} event */
  const hold = (event) => {
    const target = /** @type {Element} */ (event.target);
    if (isWhole() || target.closest(USABLE)) return letGo();
    event.preventDefault();
    event.stopImmediatePropagation();
    held = target.closest("button, summary, a");
    if (held) notices.setWaiting(true);
    else letGo();
  };
  const holding = new AbortController();
  const options = { capture: true, signal: holding.signal };
  root.addEventListener("click", hold, options);
  root.addEventListener("keydown", ({ key }) => key === "Escape" && letGo(), options);
  await rest;
  holding.abort();
  notices.setWaiting(false);
  /** @type {HTMLElement | null} */ (held)?.click();
}
