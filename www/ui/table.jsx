// The stack, queue or memory. It may have a million entries, so only the rows in view exist.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { algorithmNamed } from "../engine/catalog.js";
import { clamp, sameCell } from "../engine/cells.js";
import { algorithmKey } from "../engine/words.js";
import { useHost, useWords } from "./context.js";

/** @import { Player } from "../state/player.js" */

const ROW_EM = 1.22;
/** Browsers limit an element's height, so past this many rows the scroll bar is only proportional. */
const TALLEST = 50_000;

/** @param {Element} scroller */
const scrollRange = (scroller) => scroller.scrollHeight - scroller.clientHeight;

/** How many rows fit in a scrolling box, and how far down it is, from 0 to 1. */
function useScrolling() {
  const scroller = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [room, setRoom] = useState(10);
  const [scrolled, setScrolled] = useState(0);
  useLayoutEffect(() => {
    const box = /** @type {HTMLDivElement} */ (scroller.current);
    // Measuring in every render would cost an extra layout in every frame.
    const measure = () => {
      const height = ROW_EM * Number.parseFloat(getComputedStyle(box).fontSize);
      setRoom(Math.max(1, Math.floor(box.clientHeight / height) - 1) || 1);
      setScrolled(box.scrollTop / Math.max(1, scrollRange(box)));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    box.addEventListener("scroll", measure);
    return () => observer.disconnect();
  }, []);
  return { scroller, room, scrolled };
}

/** @param {{ algorithm: string, player: Player }} props */
export function TableCard({ algorithm, player }) {
  const { t, spell } = useWords();
  const { notices } = useHost();
  const { scroller, room, scrolled } = useScrolling();
  /** The entry that the arrow keys have reached. */
  const picked = useRef(-1);
  const { entries = 0, columns = ["cell"] } = player.track?.frame ?? {};
  const first = Math.round(scrolled * Math.max(0, entries - room));
  const title = t(algorithmKey(algorithmNamed(algorithm), "table"), { count: entries });

  /** @param {KeyboardEvent & { currentTarget: Element }} event */
  const pickByKey = (event) => {
    const change = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!change) return;
    event.preventDefault();
    const entry = clamp(picked.current + change, 0, entries - 1);
    picked.current = entry;
    const top = clamp(first, entry - room + 1, entry);
    event.currentTarget.scrollTop = (top / Math.max(1, entries - room)) * scrollRange(event.currentTarget);
    const [row] = player.track?.rows(entry, 1) ?? [];
    player.point(row?.cell);
    if (row) notices.announce((words) => row.values.map(words.spell).join(", "));
  };
  const leave = () => {
    picked.current = -1;
    player.point(undefined);
  };
  return (
    <div class="card table" part="table">
      <h2>{title}</h2>
      <div
        ref={scroller}
        class="rows"
        tabIndex={0}
        role="group"
        aria-label={title}
        style={{ "--row": `${ROW_EM}em`, "--rows": Math.min(entries, TALLEST) + 1 }}
        onKeyDown={pickByKey}
        onBlur={leave}
        onPointerLeave={leave}
      >
        <div>
          <table aria-rowcount={entries + 1}>
            <thead>
              <tr aria-rowindex={1}>
                {columns.map((name) => (
                  <th>{t(`column.${name}`)}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {player.track?.rows(first, room).map((row, place) => (
                <tr
                  aria-rowindex={first + place + 2}
                  data-lit={row.lit || undefined}
                  data-pointed={sameCell(player.pointed, row.cell) || undefined}
                  onPointerEnter={() => player.point(row.cell)}
                >
                  {row.values.map((value) => (
                    <td>{spell(value)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
    </div>
  );
}
