// The few kinds of control that every view is made of.

import { h, onRefresh } from "../dom.js";
import { PAGE_CHOICES } from "../settings.js";
import { icon } from "./icons.js";

/** @import { Child, Properties } from "../dom.js" */
/** @import { Lab } from "../lab.js" */

/**
 * A button whose refused action shows its error. `off` greys it out but, unlike `disabled`, keeps its focus.
 * @param {Lab} lab @param {() => unknown} action
 * @param {Properties & { off?: () => boolean }} properties @param {Child[]} content
 */
export function button(lab, action, { off, ...properties }, ...content) {
  const onclick = () => off?.() || lab.attempt(action);
  return h("button", { ...properties, type: "button", "aria-disabled": off, onclick }, ...content);
}

/** @type {(lab: Lab, key: string, action: () => unknown, properties?: Properties) => HTMLButtonElement} */
export const textButton = (lab, key, action, properties = {}) =>
  button(lab, action, properties, lab.text(key));

/** Its name is the text "button.NAME". @type {(lab: Lab, name: string, action: () => unknown, properties?: Properties) => HTMLButtonElement} */
export function iconButton(lab, name, action, properties = {}) {
  const label = lab.text(`button.${name}`);
  return button(
    lab,
    action,
    { ...properties, class: "icon", "data-icon": name, "aria-label": label, title: label },
    icon(name),
  );
}

/**
 * @param {string[]} values
 * @param {(value: string) => string} label
 * @param {() => string} current
 * @param {(value: string) => unknown} choose
 * @param {Properties} properties
 * @param {() => string} [otherwise] What to show while none of the values is current.
 */
export function select(values, label, current, choose, properties = {}, otherwise = undefined) {
  const options = values.map((value) => h("option", { value }, () => label(value)));
  if (otherwise) options.unshift(h("option", { value: "", disabled: true }, otherwise));
  /** @type {HTMLSelectElement} */
  const node = h("select", { ...properties, onchange: () => choose(node.value) }, ...options);
  return onRefresh(node, () => {
    const value = values.includes(current()) ? current() : "";
    if (node.value !== value) node.value = value;
    if (otherwise) options[0].hidden = value !== "";
  });
}

/** A button for each value of a setting of the page. @param {Lab} lab @param {string} name */
export function segments(lab, name) {
  const buttons = PAGE_CHOICES[name].map((value) =>
    textButton(lab, `${name}.${value}`, () => lab.change({ [name]: value }), {
      "aria-pressed": () => lab.settings[name] === value,
    }),
  );
  return h("div", { class: "segments wide" }, ...buttons);
}

/** @type {(label: () => string, control: HTMLElement, properties?: Properties) => HTMLElement} */
export const field = (label, control, properties = {}) =>
  h("label", { ...properties, class: "field" }, h("span", {}, label), control);

/** @type {(label: () => string, checked: () => boolean, change: (checked: boolean) => unknown) => HTMLElement} */
export function checkbox(label, checked, change) {
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "checkbox", checked, onchange: () => change(input.checked) });
  return h("label", { class: "check" }, input, label);
}

/** @type {(value: () => string, change: (text: string) => unknown, properties?: Properties) => HTMLInputElement} */
export function numberInput(value, change, properties = {}) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "number",
    min: 0,
    ...properties,
    value,
    onchange: () => change(input.value),
  });
  return input;
}

/** A button that drops a panel. A click on a button inside closes it. @type {(label: () => string, ...content: Child[]) => HTMLDetailsElement} */
export function menu(label, ...content) {
  const summary = h("summary", {}, label);
  const close = () => {
    node.open = false;
    summary.focus();
  };
  const panel = h("div", { class: "panel", tabindex: -1 }, ...content);
  panel.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && close(), true);
  const node = h("details", { class: "menu" }, summary, panel);
  node.addEventListener("keydown", (event) => event.key === "Escape" && node.open && close());
  node.addEventListener("focusout", ({ relatedTarget }) => {
    if (!node.contains(/** @type {Node | null} */ (relatedTarget))) node.open = false;
  });
  return node;
}

/** Opens a modal dialog, which is gone once closed. @type {(lab: Lab, titleKey: string, ...content: Child[]) => HTMLDialogElement} */
export function openDialog(lab, titleKey, ...content) {
  const title = lab.text(titleKey);
  const heading = h(
    "div",
    { class: "bar" },
    h("h2", {}, title),
    iconButton(lab, "close", () => dialog.close()),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() }, heading, ...content);
  lab.root.append(dialog);
  lab.update();
  // After the render that fills in its texts.
  queueMicrotask(() => {
    dialog.showModal();
    // A board in it can be drawn only now that it has a size.
    lab.update();
  });
  return dialog;
}

/** Text to take away. Where the clipboard is refused it is selected instead. @type {(lab: Lab, labelKey: string, text: () => string, rows?: number, ...more: Child[]) => HTMLElement} */
export function copyable(lab, labelKey, text, rows = 3, ...more) {
  const label = lab.text(labelKey);
  const area = h("textarea", { readonly: true, rows, wrap: "off", "aria-label": label, value: text });
  const status = h("span", { role: "status", class: "note" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
      status.textContent = lab.t("copy.done");
    } catch {
      area.focus();
      area.select();
      status.textContent = lab.t("copy.refused");
    }
  };
  const bar = h(
    "div",
    { class: "bar" },
    h("h3", {}, label),
    status,
    ...more,
    textButton(lab, "button.copy", copy),
  );
  return h("div", { class: "copyable" }, bar, area);
}
