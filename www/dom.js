// Builds DOM once. A property or child that is a function is read again by every `refresh`.

/** @typedef {string | number | boolean | undefined} Plain */
/** @typedef {Record<string, Plain | (() => Plain) | ((event: any) => unknown)>} Properties */
/** @typedef {Node | string | (() => string)} Child */

const REST_MS = 200;

/** @type {WeakMap<Element, (() => void)[]>} */
const updates = new WeakMap();

/**
 * @template {Element} E
 * @param {E} node
 * @param {() => void} update
 */
export function onRefresh(node, update) {
  updates.set(node, [...(updates.get(node) ?? []), update]);
  return node;
}

/** @type {WeakMap<Element, () => boolean>} */
const rests = new WeakMap();

/**
 * `node`, brought up to date only a few times a second while `isRushed`. Nobody can read faster,
 * and laying text out would take the time that the board needs.
 * @param {HTMLElement} node @param {() => boolean} isRushed
 */
export function unhurried(node, isRushed) {
  rests.set(node, () => isRushed() && Math.floor(performance.now() / REST_MS) === turn);
  let turn = 0;
  return onRefresh(node, () => {
    turn = Math.floor(performance.now() / REST_MS);
  });
}

/** Brings a tree up to date. Nothing in a hidden part is read. @param {Element} node */
export function refresh(node) {
  if (rests.get(node)?.()) return;
  for (const update of updates.get(node) ?? []) {
    update();
    if (node.hasAttribute("hidden")) return;
  }
  for (let child = node.firstElementChild; child; child = child.nextElementSibling) refresh(child);
}

/**
 * @template T
 * @param {Element} node
 * @param {() => T} read
 * @param {(value: T) => void} write Called when the value has changed.
 */
export function follow(node, read, write) {
  /** @type {unknown} */
  let last = node;
  onRefresh(node, () => {
    const value = read();
    if (value === last) return;
    last = value;
    write(value);
  });
}

/** @type {(node: HTMLElement, name: string, value: Plain) => void} */
function set(node, name, value) {
  if (name === "value" || name === "checked") Object.assign(node, { [name]: value });
  else if (name.startsWith("--")) node.style.setProperty(name, String(value));
  else if (value === undefined || (value === false && !name.startsWith("aria-"))) node.removeAttribute(name);
  else node.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
}

/**
 * An element. Strings become text, never markup. `hidden`, if it is a function, goes first.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Properties} properties
 * @param {Child[]} children
 */
export function h(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (typeof value !== "function") set(node, name, value);
    else if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else follow(node, /** @type {() => Plain} */ (value), (plain) => set(node, name, plain));
  }
  for (const child of children) {
    if (typeof child !== "function") node.append(child);
    else {
      const text = node.appendChild(new Text());
      follow(node, child, (data) => Object.assign(text, { data }));
    }
  }
  return node;
}

/**
 * `node`, with its children built afresh whenever `key` changes.
 * @template {Element} E
 * @template T
 * @param {E} node
 * @param {() => T} key
 * @param {(key: T) => (Node | string)[]} build
 */
export function rebuilt(node, key, build) {
  follow(node, key, (value) => node.replaceChildren(...build(value)));
  return node;
}

/** A paragraph of our own text, with its **emphasis**. @type {(properties: Properties, text: () => string) => HTMLElement} */
export const prose = (properties, text) =>
  rebuilt(h("p", properties), text, (marked) =>
    marked.split("**").map((part, index) => (index % 2 ? h("strong", {}, part) : part)),
  );
