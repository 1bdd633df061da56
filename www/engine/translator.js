// Turns keys and values into sentences. In a text, {name} is a value and **stars** mark emphasis.
// {name|one|many} is the word that agrees with a number, with a form for each of the language's
// plural categories.

import { locales, textKeys } from "#generated/content.js";

/** @import { Message, Value, Values } from "./types.js" */

const FALLBACK = "en";
const PLURAL_ORDER = /** @type {const} */ (["zero", "one", "two", "few", "many", "other"]);
/** @type {[unit: string, seconds: number][]} */
const TIME_UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

export const LANGUAGES = Object.keys(locales);

/** A language's name in that language. @param {string} language */
export const nameOfLanguage = (language) => locales[language].name;

/** The first of these language tags that we speak, as it is or without its region. @param {readonly string[]} tags */
export function languageFor(tags) {
  const wanted = tags
    .map((tag) => tag.toLowerCase().replaceAll("_", "-"))
    .flatMap((tag) => [tag, tag.split("-")[0]]);
  const spoken = wanted.map((tag) => LANGUAGES.find((language) => language.toLowerCase() === tag));
  return spoken.find(Boolean) ?? FALLBACK;
}

/** @param {string} key */
export const hasText = (key) => textsOf(FALLBACK).has(key);

/** The key of an algorithm's text: its own, else that of its family. @param {{ name: string, family: string }} algorithm @param {string} part */
export const algorithmKey = ({ name, family }, part) =>
  `${hasText(`${name}.${part}`) ? name : family}.${part}`;

/** It has no width, and keeps the stars in a user's own words from marking emphasis. */
const JOINER = "\u2060";

/** @param {string} text */
export const withoutEmphasis = (text) => text.replaceAll("**", "").replaceAll(JOINER, "");

/** @param {Value} value */
const quoted = (value) => (typeof value === "string" ? value.replace(/\*(?=\*)/g, `*${JOINER}`) : value);

/** Parsing texts and making a formatter are slow, so each is done when it is first needed, and kept. @template T @param {(language: string) => T} make */
function byLanguage(make) {
  /** @type {Record<string, T>} */
  const made = {};
  return (/** @type {string} */ language) => {
    made[language] ??= make(language);
    return made[language];
  };
}

const textsOf = byLanguage((language) => {
  /** In the order of the keys, with null for a text that the language lacks. @type {(string | null)[]} */
  const texts = JSON.parse(locales[language].json);
  return new Map(textKeys.map((key, index) => [key, texts[index]]));
});
const numbersOf = byLanguage(
  (language) => new Intl.NumberFormat(language, { maximumFractionDigits: 2, useGrouping: "min2" }),
);
const listsOf = byLanguage((language) => new Intl.ListFormat(language, { style: "narrow" }));
const agreementOf = byLanguage((language) => {
  const plurals = new Intl.PluralRules(language);
  const used = plurals.resolvedOptions().pluralCategories;
  const categories = PLURAL_ORDER.filter((category) => used.includes(category));
  /** @param {number} number @param {string[]} forms */
  return (number, forms) => forms[categories.indexOf(plurals.select(number))] ?? forms[forms.length - 1];
});

/** These need no formatter, and neither do a cell's numbers. @param {number} number */
const isPlain = (number) => Number.isInteger(number) && number >= 0 && number < 10_000;

export class Translator {
  /** @param {string} language @param {number} base The number of the first row and column. */
  constructor(language, base) {
    this.language = language;
    this.base = base;
  }

  /** A text that the language lacks is given in English. @type {(key: string, values?: Values) => string} */
  t = (key, values = {}) => {
    const language = textsOf(this.language).get(key) === null ? FALLBACK : this.language;
    const text = /** @type {string} */ (textsOf(language).get(key));
    return text.replace(/\{(\w+)(?:\|(.*?))?\}/g, (_, name, forms) =>
      forms === undefined
        ? this.spell(values[name])
        : agreementOf(language)(Number(values[name]), forms.split("|")),
    );
  };

  /** One of a lesson's texts, which are by language. @param {Record<string, string>} texts */
  pick = (texts) => texts[this.language] ?? texts[FALLBACK] ?? Object.values(texts)[0];

  /** A rough length of time, in the largest unit that it has two of. @param {number} seconds */
  duration = (seconds) => {
    const [unit, length] = TIME_UNITS.find(([, length]) => seconds >= 2 * length) ?? ["second", 1];
    const style = /** @type {const} */ ({
      style: "unit",
      unit,
      unitDisplay: "long",
      maximumSignificantDigits: 2,
    });
    return new Intl.NumberFormat(this.language, style).format(Math.ceil(seconds / length));
  };

  /** @param {Message} message */
  say = ({ key, values }) =>
    this.t(key, Object.fromEntries(Object.entries(values).map(([name, value]) => [name, quoted(value)])));

  /** @type {(value: Value) => string} */
  spell = (value) => {
    if (typeof value === "string") return value;
    if (typeof value === "number")
      return isPlain(value) ? String(value) : numbersOf(this.language).format(value);
    if (Array.isArray(value)) return `(${value[0] + this.base},\u00a0${value[1] + this.base})`;
    if ("word" in value) return this.t(value.word);
    return listsOf(this.language).format(value.list.map(this.spell));
  };
}

export const english = new Translator(FALLBACK, 0);
