// The build keeps each key once: see `localesWithSharedKeys` in xtask/bundle.js.

import en from "./en.json";
import ko from "./ko.json";
import zh from "./zh.json";

/** @type {Record<string, Record<string, string>>} */
export const LOCALES = { en, zh, ko };
