// A button that drops a panel. The panel stays inside the lab's box, whatever the width.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../engine/cells.js";
import { useHost } from "./context.js";

/** In pixels, between a panel and the edge of the box. */
const MARGIN = 6;

/** Moves a panel sideways into the box, and lets it scroll if the box is too short. @param {HTMLElement} panel @param {HTMLElement} root */
function keepInside(panel, root) {
  const { style } = panel;
  style.translate = "";
  // The page clips what it holds, and the transport may lie over its foot.
  const box = (panel.closest(".page") ?? root).getBoundingClientRect();
  const button = /** @type {Element} */ (panel.parentElement).getBoundingClientRect();
  // A slide deck may have scaled us, and a style is in our own pixels.
  const scale = root.getBoundingClientRect().width / root.offsetWidth;
  const [above, below] = [button.top - box.top, box.bottom - button.bottom].map(
    (room) => room / scale - 2 * MARGIN,
  );
  const opensUpward = panel.scrollHeight > below && above > below;
  panel.toggleAttribute("data-upward", opensUpward);
  style.maxHeight = `${opensUpward ? above : below}px`;
  const { left, width } = panel.getBoundingClientRect();
  style.translate = `${(clamp(left, box.left + MARGIN, box.right - MARGIN - width) - left) / scale}px`;
}

/** A click on one of its commands closes it. @param {{ label: string, hasCommands?: boolean, children: import("preact").ComponentChildren }} props */
export function Menu({ label, hasCommands, children }) {
  const host = useHost();
  const menu = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  const panel = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [isOpen, setOpen] = useState(false);
  const close = () => {
    // Leaving a field also commits what was typed in it.
    menu.current?.querySelector("summary")?.focus({ preventScroll: true });
    setOpen(false);
  };
  useLayoutEffect(() => {
    const node = panel.current;
    if (!node) return;
    const place = () => keepInside(node, host.root);
    const sizes = new ResizeObserver(place);
    place();
    for (const target of [host.root, ...node.children]) sizes.observe(target);
    // Safari gives a clicked button no focus, so a menu cannot rely on losing it, or on getting its keys.
    /** @param {Event} event */
    const closeFromOutside = (event) =>
      event.composedPath().some((target) => target === menu.current) || close();
    /** @param {KeyboardEvent} event */
    const closeOnEscape = (event) => {
      if (event.key !== "Escape") return;
      // Or a slide deck would open its overview, and a dialog around the lab would close.
      event.stopPropagation();
      event.preventDefault();
      close();
    };
    const closing = new AbortController();
    const [page, { signal }] = [node.ownerDocument, closing];
    page.addEventListener("pointerdown", closeFromOutside, { signal });
    page.addEventListener("keydown", closeOnEscape, { signal, capture: true });
    return () => {
      sizes.disconnect();
      closing.abort();
    };
  }, [isOpen]);
  /** @param {Event} event */
  const toggle = (event) => {
    event.preventDefault();
    setOpen(!isOpen);
  };
  return (
    <details
      ref={menu}
      class="menu"
      open={isOpen}
      onFocusOut={({ currentTarget, relatedTarget }) =>
        relatedTarget && !currentTarget.contains(/** @type {Node} */ (relatedTarget)) && setOpen(false)
      }
    >
      <summary onClick={toggle}>{label}</summary>
      {isOpen && (
        <div
          ref={panel}
          class="panel"
          data-commands={hasCommands}
          tabIndex={-1}
          onClickCapture={({ target }) =>
            /** @type {Element} */ (target).closest(".panel > button") && close()
          }
        >
          {children}
        </div>
      )}
    </details>
  );
}
