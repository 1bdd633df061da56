// What every view can reach without being handed it: the store, the reader's language, and the page around the lab.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** @import { Translator } from "../engine/types.js" */
/** @import { Lab } from "../store/types.js" */

/**
 * @typedef {object} Host
 * @property {Lab} lab
 * @property {import("@preact/signals").ReadonlySignal<Translator>} translator
 * @property {import("@preact/signals").ReadonlySignal<number>} layouts It counts the times that the lab's size or scale may have changed.
 * @property {HTMLElement} element
 * @property {HTMLElement} root The lab's box.
 * @property {{ giveToRun: () => void }} focus
 * @property {{ isSpent: boolean }} presses Whether the latest press was not meant for what lies under it.
 * @property {() => boolean} canScroll Whether a swipe on the lab could scroll anything.
 * @property {(name: "lang" | "theme", value: string) => void} choose
 * @property {(name: string, content: Blob | string) => void} download
 * @property {boolean} isStandalone
 * @property {boolean} isSandboxed
 * @property {(files: File[]) => unknown} receiveFiles Takes them as if they had been dropped on the lab.
 */

export const HostContext = createContext(/** @type {Host | undefined} */ (undefined));

export const useHost = () => /** @type {Host} */ (useContext(HostContext));
export const useLab = () => useHost().lab;
export const useTranslator = () => useHost().translator.value;
