// What every view can reach without being handed it: the reader's words, and the page around the lab.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { english } from "../engine/words.js";

/**
 * @typedef {object} Host
 * @property {import("../state/notices.js").Notices} notices
 * @property {HTMLElement} element
 * @property {HTMLElement} root The lab's box.
 * @property {boolean} isOnlyStep Whether nothing but the step has changed since the last render.
 * @property {{ giveToRun: () => void }} focus
 * @property {{ isSpent: boolean }} presses Whether the latest press was not meant for what lies under it.
 * @property {() => boolean} canScroll Whether a swipe on the lab could scroll anything.
 * @property {(name: "lang" | "theme", value: string) => void} choose
 * @property {(name: string, content: Blob | string) => void} download
 * @property {boolean} isSandboxed
 * @property {(files: File[]) => unknown} receiveFiles Takes them as if they had been dropped on the lab.
 */

export const WordsContext = createContext(english);
export const HostContext = createContext(/** @type {Host | undefined} */ (undefined));

export const useWords = () => useContext(WordsContext);
export const useHost = () => /** @type {Host} */ (useContext(HostContext));
