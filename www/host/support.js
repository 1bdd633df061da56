// What the element needs of a browser, and its style sheet.

import { mazeError } from "../engine/errors.js";
import styles from "./styles.css";

/** Throws in a browser from before Chrome 111, Firefox 115 or Safari 16.4. Each of these came last in one of them. */
export function checkBrowser() {
  const isRecent =
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    "with" in Array.prototype &&
    "adoptedStyleSheets" in document;
  if (!isRecent) throw mazeError("no-wasm", "error.old-browser");
}

/** A sheet works only in the document that made it. @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/** @param {ShadowRoot} root */
export function adoptStyles(root) {
  const page = root.ownerDocument;
  if (!page.defaultView) return;
  if (!sheets.has(page)) {
    const sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(styles);
    sheets.set(page, sheet);
  }
  root.adoptedStyleSheets = [/** @type {CSSStyleSheet} */ (sheets.get(page))];
}

/** Makes a shadow root that has been moved to another document work there. @param {ShadowRoot} root */
export function settleAfterMove(root) {
  adoptStyles(root);
  // Preact gives each new node its parent's registry. Chromium leaves the old document's on moved nodes, and refuses it.
  for (const node of [root, ...root.querySelectorAll("*")]) {
    Object.defineProperty(node, "customElementRegistry", { value: undefined, configurable: true });
  }
}
