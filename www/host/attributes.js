// The element's attributes: their names, the properties that mirror them, and their reading.

import { OPTIONS } from "../engine/catalog.js";
import { choice } from "../engine/errors.js";
import { PANELS, panelsOf, SETTING_NAMES } from "../store/settings.js";

/** @import { Params } from "../engine/types.js" */

/** These say which maze, program or output it is, so a change starts afresh. */
export const SOURCE_NAMES = ["lesson", "page", "src", "program", "output"];
/** These go to the lab. */
export const LAB_NAMES = ["start", "destination", "step", ...SETTING_NAMES];

/** @type {Record<string, string[]>} */
const HOST_CHOICES = { controls: ["full", "player", "none"], theme: ["auto", "light", "dark"] };
/** @param {string} kind */
const optionsOfKind = (kind) =>
  [...OPTIONS.values()].filter((option) => option.kind === kind).map(({ name }) => name);
const TEXTS = [
  "lesson",
  "src",
  "runtimes",
  "algorithm",
  "start",
  "destination",
  "controls",
  "panels",
  "theme",
  ...optionsOfKind("choice"),
  ...optionsOfKind("list"),
];
const NUMBERS = ["page", "seed", ...optionsOfKind("number")];
const FLAGS = ["readonly", "autoplay"];
export const MIRRORED = [...TEXTS, ...NUMBERS, ...FLAGS];

/** Gives a class a property for each mirrored attribute. @param {HTMLElement} prototype */
export function mirrorAttributes(prototype) {
  for (const name of MIRRORED) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      /** @this {HTMLElement} */
      get() {
        const text = this.getAttribute(name);
        if (FLAGS.includes(name)) return text !== null;
        return NUMBERS.includes(name) && text !== null ? Number(text) : text;
      },
      /** @this {HTMLElement} @param {unknown} value */
      set(value) {
        setMirrored(this, name, value);
      },
    });
  }
  // React and Vue give `step="12"` to the property of that name, which is a method.
  const method = Reflect.get(prototype, "step");
  Object.defineProperty(prototype, "step", {
    get: () => method,
    /** @this {HTMLElement} @param {unknown} value */
    set(value) {
      if (typeof value === "function")
        Object.defineProperty(this, "step", { value, writable: true, configurable: true });
      else setMirrored(this, "step", value);
    },
  });
}

/** React gives an empty text for `readonly=""`, and Vue gives one for a value that has gone. @param {HTMLElement} element @param {string} name @param {unknown} value */
function setMirrored(element, name, value) {
  if (FLAGS.includes(name)) element.toggleAttribute(name, value === "" || Boolean(value));
  else if (value === null || value === undefined || (value === "" && name !== "panels"))
    element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** Those of these attributes that are present. @type {(element: Element, names: string[]) => Params} */
export const attributesOf = (element, names) =>
  Object.fromEntries(
    names
      .filter((name) => element.hasAttribute(name))
      .map((name) => [name, element.getAttribute(name) ?? ""]),
  );

/** @param {Element} element */
export function checkHostAttributes(element) {
  for (const [name, text] of Object.entries(attributesOf(element, Object.keys(HOST_CHOICES)))) {
    choice(name, text, HOST_CHOICES[name]);
  }
  for (const panel of panelsOf(attributesOf(element, ["panels"]))) choice("panels", panel, PANELS);
}
