// The keys of the whole lab, and the list of them that `?` opens.

import { h } from "../dom.js";
import { openDialog } from "./controls.js";
import { present } from "./present.js";
import { commands } from "./transport.js";

/** @import { Lab } from "../lab.js" */

const LISTED = {
  play: "Space",
  step: "→  PageDown",
  back: "←  PageUp",
  ends: "Home  End",
  marks: "[  ]",
  undo: "Ctrl+Z  Ctrl+Y",
  present: "P",
  cursor: "↑ ↓ ← →",
  apply: "Enter  Space",
  tools: "W  M  S  D",
  zoom: "+  −",
};
/** Books and slide decks act on these even when their default is prevented. */
const PAGING_KEYS = /^(Arrow.*|Page.*|Home|End| )$/;

/** @param {Lab} lab */
export function openKeys(lab) {
  const rows = Object.entries(LISTED).map(([name, keys]) =>
    h("tr", {}, h("th", { scope: "row" }, h("kbd", {}, keys)), h("td", {}, lab.text(`keys.${name}`))),
  );
  openDialog(lab, "button.keys", h("table", { class: "keys" }, ...rows));
}

/**
 * A control that was used by pointer lets go of the focus. Otherwise Space would press it again, and
 * the arrows would change it, when a teacher means to play or step.
 * @param {HTMLElement} root
 */
export function releaseFocusAfterPointing(root) {
  let byPointer = false;
  /** @param {Event} event @param {string} controls */
  const release = ({ target }, controls) => {
    const control = /** @type {Element} */ (target).closest(controls);
    if (!byPointer || !control || control.closest("dialog")) return;
    /** @type {HTMLElement} */ (control.closest(".panel") ?? root).focus({ preventScroll: true });
  };
  for (const name of ["pointerdown", "keydown"]) {
    root.addEventListener(
      name,
      () => {
        byPointer = name === "pointerdown";
      },
      true,
    );
  }
  root.addEventListener("click", (event) =>
    release(event, ":is(.code, .segments, .tabs, .transport) button"),
  );
  root.addEventListener("change", (event) => release(event, "select, [type=checkbox]"));
}

/** @param {Lab} lab @param {KeyboardEvent} event */
export function handleKey(lab, event) {
  const target = /** @type {Element} */ (event.composedPath()[0]);
  const { key } = event;
  const isTyping =
    target.matches("dialog, dialog *, textarea") ||
    (target.matches("[type=number]") && !key.startsWith("Page"));
  const action = event.defaultPrevented || event.altKey ? undefined : actionFor(lab, event, target, isTyping);
  if (action || isTyping || (PAGING_KEYS.test(key) && !event.altKey)) event.stopPropagation();
  if (!action) return;
  event.preventDefault();
  action();
}

/** @type {(lab: Lab, event: KeyboardEvent, target: Element, isTyping: boolean) => (() => void) | undefined} */
function actionFor(lab, { key, ctrlKey, metaKey, shiftKey }, target, isTyping) {
  if (isTyping) return undefined;
  const { editor } = lab;
  if (ctrlKey || metaKey) {
    const [undo, redo] = [() => editor.undo(), () => editor.redo()];
    return lab.editable ? { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()] : undefined;
  }
  const general = {
    "?": () => openKeys(lab),
    p: () => present(lab, !lab.presenting),
    Escape: lab.presenting ? () => present(lab, false) : undefined,
  }[key === "P" ? "p" : key];
  if (!lab.hasTimeline) return target.matches("select") ? undefined : general;
  const run = commands(lab);
  // A clicker works wherever the focus was left.
  const clicker = { PageDown: run.step, PageUp: run.back }[key];
  if (clicker || target.matches("select")) return clicker;
  if (key === " " && target.matches("button, summary, input[type=checkbox]")) return undefined;
  return (
    {
      " ": run.toggle,
      ArrowRight: run.step,
      ArrowLeft: run.back,
      Home: run.first,
      End: run.last,
      "]": run["next-mark"],
      "[": run["previous-mark"],
    }[key] ?? general
  );
}
