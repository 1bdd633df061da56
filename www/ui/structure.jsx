// The card of the data structure, and the choice of how it is drawn.

import { algorithmNamed } from "../engine/catalog.js";
import { algorithmKey } from "../engine/translator.js";
import { change } from "../store/change.js";
import { PAGE_CHOICES } from "../store/settings.js";
import { openDialog } from "../store/state.js";
import { settingsOf } from "../store/workspace.js";
import { ArrayDrawing } from "./array.jsx";
import { CallTree } from "./call-tree.jsx";
import { useLab, useTranslator } from "./context.js";
import { Button, IconButton } from "./controls.jsx";
import { Entries } from "./entries.jsx";

/** @import { Track } from "../engine/types.js" */
/** @import { State } from "../store/types.js" */

const [ENTRIES] = PAGE_CHOICES.drawing;

/** How the cells that a recorded run holds are drawn. @type {Record<string, string | undefined>} */
export const SHAPES = { route: "lifo", stack: "lifo", queue: "fifo", waiting: "table" };

/** @param {Track | undefined} track */
export const hasStructure = (track) => track?.rules.hasStructure !== false;

/** The ways to draw a run's structure, besides its plain entries. A printed run tells of no array. @param {string} shape @param {Track | undefined} track */
function drawingsOf(shape, track) {
  if (!track || track.source.recording) return [];
  const { array, ring } = track.picture;
  return [array && "array", ring && "ring", shape === "calls" && "tree"].filter(
    (name) => typeof name === "string",
  );
}

/** The chosen one, if this run has it. A stack that is asked for a ring is an array. @param {State} state @param {string} shape @param {Track | undefined} track */
export function drawingOf(state, shape, track) {
  const [{ drawing }, offered] = [settingsOf(state), drawingsOf(shape, track)];
  return [drawing, drawing === "ring" ? "array" : ""].find((name) => offered.includes(name)) ?? ENTRIES;
}

/** @param {{ algorithm: string, side?: number, isPlain?: boolean }} props */
export function StructureCard({ algorithm, side = 0, isPlain }) {
  const info = algorithmNamed(algorithm);
  if (!hasStructure(useLab().timeline.outline.sides[side]?.track)) return null;
  return (
    <EntriesCard
      side={side}
      shape={info.structure}
      titleKey={algorithmKey(info, "table")}
      isPlain={isPlain}
    />
  );
}

/**
 * `detail` follows the title. A card that `isPlain` has no room for another drawing.
 * @param {{ shape: string, titleKey: string, side: number, detail?: string, isPlain?: boolean }} props
 */
export function EntriesCard({ shape, titleKey, side, detail, isPlain }) {
  const { t } = useTranslator();
  const { state, dispatch, timeline } = useLab();
  const { track } = timeline.readable.sides[side] ?? {};
  const [drawing, offered] = isPlain
    ? [ENTRIES, []]
    : [drawingOf(state, shape, track), drawingsOf(shape, track)];
  const title = [t(titleKey, { count: track?.frame.entries ?? 0 }), detail].filter(Boolean).join(" · ");
  const layout = drawing === "ring" ? track?.picture.ring : track?.picture.array;
  return (
    <div class="card structure" part="table" data-kind={shape} data-drawing={drawing}>
      <div class="bar">
        <h2>{drawing === "tree" ? t("tree.label") : title}</h2>
        {offered.map((name) => (
          <Button
            key={name}
            aria-pressed={name === drawing}
            title={t(`drawing.${name}-hint`)}
            onPress={() => dispatch(change, { drawing: name === drawing ? ENTRIES : name })}
          >
            {t(`drawing.${name}`)}
          </Button>
        ))}
        {drawing === "tree" && <IconButton name="enlarge" onPress={() => dispatch(openDialog, "tree")} />}
      </div>
      {track && drawing === "tree" ? (
        <CallTree track={track} index={track.index} />
      ) : track && layout && drawing !== ENTRIES ? (
        <ArrayDrawing track={track} layout={layout} isStack={shape === "lifo"} isRound={drawing === "ring"} />
      ) : (
        <Entries kind={shape} track={track} index={track?.index} title={title} />
      )}
    </div>
  );
}
