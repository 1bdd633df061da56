// What the standalone page stores in the browser: the reader's language, and work in progress.

/** @import { Address } from "./address.js" */
/** @import { Shell } from "./shell.jsx" */

const LANGUAGE_KEY = "maze-lab.lang";
const WORK_VERSION = 1;

/** A browser may refuse storage or a new address, and the page works without them. @param {() => void} action */
export function ifAllowed(action) {
  try {
    action();
  } catch {}
}

/** @param {Shell} shell @param {AbortSignal} signal */
export function keepLanguage(shell, signal) {
  const { element } = shell;
  ifAllowed(() => {
    const stored = localStorage.getItem(LANGUAGE_KEY);
    if (stored && !element.lang) element.lang = stored;
  });
  shell.addEventListener(
    "language",
    () => ifAllowed(() => localStorage.setItem(LANGUAGE_KEY, element.lang)),
    { signal },
  );
}

/**
 * Work is stored under its address, so that a reload finds it and another link does not. It is in
 * session storage, which ends with the browser's tab, so the next student at this computer starts afresh.
 * @param {Shell} shell @param {Address} address @param {AbortSignal} signal
 */
export function keepWork({ lab }, address, signal) {
  const currentKey = () => `maze-lab.work ${location.href}`;
  let key = currentKey();
  ifAllowed(() => {
    const stored = JSON.parse(sessionStorage.getItem(key) ?? "null");
    if (stored?.version !== WORK_VERSION) return;
    if (stored.link) address.open(stored.link);
    lab.restore(stored.work);
  });
  const store = () =>
    ifAllowed(() => {
      sessionStorage.removeItem(key);
      key = currentKey();
      sessionStorage.setItem(
        key,
        JSON.stringify({ version: WORK_VERSION, link: address.unwritten, work: lab.save() }),
      );
    });
  addEventListener("pagehide", store, { signal });
  // A phone may discard a hidden tab without another word.
  document.addEventListener("visibilitychange", () => document.hidden && store(), { signal });
}
