// A button that drops a panel. The panel stays inside the lab's box, whatever the width.

import { autoUpdate, computePosition, flip, offset, shift, size } from "@floating-ui/dom";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useHost } from "./context.js";

/** In pixels, between a panel and its button, and between it and the edge of the box. */
const [GAP, MARGIN] = [4, 6];

/** Puts a panel under its button or over it, and lets it scroll if the box is too short. @param {Element} button @param {HTMLElement} panel @param {HTMLElement} root */
async function place(button, panel, root) {
  // The page clips what it holds, and the transport may lie over its foot.
  const box = {
    boundary: panel.closest(".page") ?? root,
    rootBoundary: /** @type {const} */ ("document"),
    padding: MARGIN,
  };
  const { x, y } = await computePosition(button, panel, {
    placement: "bottom-end",
    middleware: [
      offset(GAP),
      flip({ ...box, crossAxis: false, flipAlignment: false }),
      shift(box),
      size({
        ...box,
        apply: ({ availableHeight }) => panel.style.setProperty("max-height", `${availableHeight}px`),
      }),
    ],
  });
  Object.assign(panel.style, { left: `${x}px`, top: `${y}px` });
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
    const [node, button] = [panel.current, menu.current];
    if (!node || !button) return;
    const stopPlacing = autoUpdate(button, node, () => place(button, node, host.root));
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
      stopPlacing();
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
