// The routes that a search for all of them has found so far. Choosing one draws it on the board.

import { useMemo } from "preact/hooks";
import { catalog } from "../../engine/catalog.js";
import { pause } from "../../store/workspace.js";
import { useLab, useTranslator } from "../../ui/context.js";

/** @import { Cells } from "../../engine/types.js" */
/** @import { State } from "../../store/types.js" */

/** More moves than this do not fit in a line of the list. */
const MOVES_LISTED = 40;

/** Pauses, and draws one of the routes. @type {(state: State, place: number, cells: Cells | undefined) => State} */
const showRoute = (state, place, cells) => ({ ...pause(state), highlight: { route: { place, cells } } });

export function RoutesCard() {
  const { t } = useTranslator();
  const { state, dispatch, timeline } = useLab();
  const { track } = timeline.readable;
  const count = track?.picture.routeCount;
  // There may be a thousand. The count goes on rising after that, but the list stays the same.
  const options = useMemo(
    () =>
      (count && track ? track.routeBeginnings(MOVES_LISTED) : []).map(({ moves, first }, place) => {
        const ways =
          first.map((direction) => t(`short.${direction}`)).join(" ") + (moves > first.length ? " …" : "");
        return <option value={place}>{t("routes.entry", { number: place + 1, moves, ways })}</option>;
      }),
    [track, Math.min(count ?? 0, catalog.mostRoutes), t],
  );
  if (count === undefined) return null;
  const title = t(count > options.length ? "routes.title-cut" : "routes.title", {
    count,
    kept: options.length,
  });
  return (
    <div class="card routes" part="routes">
      <h2>{title}</h2>
      <select
        size={4}
        aria-label={title}
        value={state.highlight?.route?.place ?? ""}
        onChange={({ currentTarget: { selectedIndex } }) =>
          dispatch(showRoute, selectedIndex, track?.route(selectedIndex))
        }
      >
        {options}
      </select>
    </div>
  );
}
