// Turns keys and values into sentences. In a text, {name} is a value, {name|one|many} is the
// word that agrees with it, and **stars** mark emphasis.

/** @import { Value } from "./types.js" */
/** @typedef {(key: string, values?: Record<string, Value>) => string} Translate */

/** The texts of each language, from `init` on. @type {Record<string, Record<string, string>>} */
export const LOCALES = {};

/** @param {string} packed The files of locales/, as `texts` in xtask/bundle.js joins them. */
export function loadLocales(packed) {
  const [keys, ...languages] = packed.split("^^").map((list) => list.split("^"));
  for (const [name, ...texts] of languages)
    LOCALES[name] = Object.fromEntries(keys.map((key, at) => [key, texts[at]]));
}

/** @param {string} key */
export const hasText = (key) => key in LOCALES.en;

/** The key of an algorithm's text: its own, else that of its family. @param {{ name: string, family: string }} algorithm @param {string} part */
export const algorithmKey = ({ name, family }, part) =>
  `${hasText(`${name}.${part}`) ? name : family}.${part}`;

const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 2, useGrouping: "min2" });

/**
 * @param {Value} value
 * @param {string} language
 * @param {number} base The number of the first row and column.
 * @returns {string}
 */
export function spell(value, language, base) {
  const texts = LOCALES[language];
  if (typeof value === "string") return value;
  if (typeof value === "number") return numbers.format(value);
  if (Array.isArray(value)) return `(${value[0] + base},\u00a0${value[1] + base})`;
  if ("word" in value) return texts[value.word];
  return value.list.map((item) => spell(item, language, base)).join(texts.comma);
}

/** @type {(language: string, base: number, key: string, values?: Record<string, Value>) => string} */
export function translate(language, base, key, values = {}) {
  return LOCALES[language][key].replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, name, one, many) => {
    if (one === undefined) return spell(values[name], language, base);
    return values[name] === 1 ? one : many;
  });
}

/** @type {Translate} */
export const english = (key, values) => translate("en", 0, key, values);

/** @param {string} text */
export const withoutEmphasis = (text) => text.replaceAll("**", "");

/** The nearest `lang` that we speak, else the browser's, else English. @param {Element} element */
export function languageOf(element) {
  const spoken = [nearestLang(element), ...navigator.languages].map(
    (tag) => tag.toLowerCase().split(/[-_]/)[0],
  );
  return spoken.find((language) => Object.hasOwn(LOCALES, language)) ?? "en";
}

/** @type {(element: Element) => string} */
function nearestLang(element) {
  const root = element.getRootNode();
  const own = element.closest("[lang]")?.getAttribute("lang");
  return own ?? (root instanceof ShadowRoot ? nearestLang(root.host) : "");
}
