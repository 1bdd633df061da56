// The Watch tab: the board beside the explanation.

import { RunStage } from "../../board/scene.jsx";
import { algorithmNamed } from "../../engine/catalog.js";
import { openDialog } from "../../store/state.js";
import { settingsOf, shows } from "../../store/workspace.js";
import { CallTree } from "../../ui/call-tree.jsx";
import { CodeCard } from "../../ui/code.jsx";
import { CompassCard, hasCompass } from "../../ui/compass.jsx";
import { useLab, useTranslator } from "../../ui/context.js";
import { Dialog } from "../../ui/dialog.jsx";
import { Legend } from "../../ui/legend.jsx";
import { AlgorithmBar } from "../../ui/options.jsx";
import { SentenceCard } from "../../ui/sentence.jsx";
import { drawingOf, hasStructure, StructureCard } from "../../ui/structure.jsx";
import { Tools } from "../editor/index.js";
import { RoutesCard } from "./routes.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Activity, Moment, State } from "../../store/types.js" */

/** The children take the place of the choice of algorithm. @param {{ children?: ComponentChildren }} props */
export const WatchView = ({ children }) => (
  <>
    <div class="column left">
      <Tools />
      <RunStage />
      <Legend />
    </div>
    <div class="column right">
      {children ?? <AlgorithmBar />}
      <Explanation hasListing />
    </div>
  </>
);

/** The panes under the sentence that are asked for and have something to show. @param {State} state @param {Moment} moment @param {boolean} [hasListing] */
function panesOf(state, { track }, hasListing) {
  const hasContent = {
    code: hasListing,
    compass: hasCompass(settingsOf(state).algorithm, track),
    structure: hasStructure(track),
  };
  return Object.entries(hasContent).flatMap(([pane, has]) => (has && shows(state, pane) ? pane : []));
}

/** @type {Activity["layout"]} */
export const watchLayout = (state, moment) =>
  panesOf(state, moment, true).length === 0 ? "bare" : undefined;

/** The sentence, and the panes under it. @param {{ hasListing?: boolean }} props */
export function Explanation({ hasListing }) {
  const { state, dispatch, timeline } = useLab();
  const { algorithm, code } = settingsOf(state);
  const listing = code !== "steps" && timeline.outline.track?.rules.hasProgram ? "program" : "steps";
  const panes = panesOf(state, timeline.outline, hasListing);
  const { structure } = algorithmNamed(algorithm);
  const beside = panes.includes("structure") ? structure : panes.find((pane) => pane === "compass");
  return (
    <>
      <SentenceCard />
      {panes.length > 0 && (
        <div class="work">
          <div
            class="panes"
            data-listing={panes.includes("code") ? listing : undefined}
            data-beside={beside}
            data-drawing={drawingOf(state, structure, timeline.outline.track)}
          >
            {panes.includes("code") && <CodeCard onEnlarge={() => dispatch(openDialog, "listing")} />}
            {panes.includes("compass") && <CompassCard algorithm={algorithm} />}
            {panes.includes("structure") && <StructureCard algorithm={algorithm} />}
            {panes.includes("structure") && <RoutesCard />}
          </div>
        </div>
      )}
    </>
  );
}

/** The whole listing, for a box that has room for only its lit line. */
export const ListingDialog = () => (
  <Dialog class="code-dialog" title={useTranslator().t(`${settingsOf(useLab().state).algorithm}.name`)}>
    <CodeCard />
  </Dialog>
);

/** The call tree, with more room than its card has. */
export function TreeDialog() {
  const { track } = useLab().timeline.readable;
  return (
    <Dialog class="tree-dialog" title={useTranslator().t("tree.label")}>
      {track && <CallTree track={track} index={track.index} />}
    </Dialog>
  );
}
