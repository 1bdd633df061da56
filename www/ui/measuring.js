// A drawing that has only what fits must know its room.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** @param {Element} box */
export const scrollRange = (box) => box.scrollHeight - box.clientHeight;

/** The size of a box in em, and how far down it is scrolled, from 0 to 1. */
export function useMeasuredBox() {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [view, setView] = useState({ width: 14, height: 14, scrolled: 0 });
  useLayoutEffect(() => {
    const box = /** @type {HTMLDivElement} */ (ref.current);
    // Measuring in every render would cost an extra layout in every frame.
    const measure = () => {
      const em = Number.parseFloat(getComputedStyle(box).fontSize) || 1;
      const scrolled = box.scrollTop / Math.max(1, scrollRange(box));
      setView({ width: box.clientWidth / em, height: box.clientHeight / em, scrolled });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    box.addEventListener("scroll", measure);
    return () => observer.disconnect();
  }, []);
  return { ref, ...view };
}

/** The width in em of the longest name that a cell of this maze has, with a margin. @param {{ rows: number, cols: number }} maze @param {number} base */
export const cellNameWidth = ({ rows, cols }, base) =>
  3.1 + 1.2 * String(Math.max(rows, cols) - 1 + base).length;

/** The name of a cell where there is no room for its brackets. @param {string} name */
export const compactly = (name) => name.replace(/[()\s]/g, "");
