// The Watch tab: the board beside the explanation.

import { algorithmNamed } from "../../engine/catalog.js";
import { CodeCard } from "../../ui/code.jsx";
import { CompassCard, hasCompass } from "../../ui/compass.jsx";
import { useWords } from "../../ui/context.js";
import { Dialog } from "../../ui/dialogs/dialog.jsx";
import { RoutesCard } from "../../ui/routes.jsx";
import { SentenceCard } from "../../ui/sentence.jsx";
import { Throttled } from "../../ui/skipping.jsx";
import { hasStructure, StructureCard } from "../../ui/structure.jsx";
import { EditableStage, RunChoice, RunLegend, sceneOf, Tools } from "../parts.jsx";

/** @import { Lab } from "../../state/lab.js" */
/** @import { Watch } from "./model.js" */

/** @param {{ model: Watch }} props */
export function WatchView({ model }) {
  const { lab } = model;
  return (
    <>
      <div class="column left">
        <Tools lab={lab} />
        <EditableStage lab={lab} scene={sceneOf(lab, lab.player.track)} />
        <RunLegend lab={lab} />
      </div>
      <div class="column right">
        <RunChoice lab={lab} />
        <Explanation model={model} hasListing />
      </div>
    </>
  );
}

/** The panes under the sentence that are asked for and have something to show. @param {Lab} lab @param {boolean} [hasListing] */
export function panesOf(lab, hasListing) {
  const { settings, player } = lab;
  const isShown = {
    code: hasListing && lab.shows("code"),
    compass: lab.shows("compass") && hasCompass(settings.algorithm, player.track),
    structure: lab.shows("structure") && hasStructure(player.track),
  };
  return Object.entries(isShown).flatMap(([pane, isShown]) => (isShown ? pane : []));
}

/** The sentence, and the panes under it. @param {{ model: Watch, hasListing?: boolean }} props */
export const Explanation = (props) => (
  <Throttled when={props.model.lab.player.isRushed}>
    <Cards {...props} />
  </Throttled>
);

/** @param {{ model: Watch, hasListing?: boolean }} props */
function Cards({ model, hasListing }) {
  const { lab } = model;
  const { player, settings, dialogs } = lab;
  const [{ algorithm }, { track }] = [settings, player];
  const panes = panesOf(lab, hasListing);
  const beside = panes.includes("structure")
    ? algorithmNamed(algorithm).structure
    : panes.find((pane) => pane === "compass");
  return (
    <>
      {lab.shows("sentence") && (
        <SentenceCard player={player} dialogs={dialogs} gapAt={(line) => model.gapAt(line)} />
      )}
      {panes.length > 0 && (
        <div class="work">
          <div class="panes" data-listing={panes.includes("code") || undefined} data-beside={beside}>
            {panes.includes("code") && <Listing model={model} onEnlarge={() => dialogs.open("listing")} />}
            {panes.includes("compass") && <CompassCard algorithm={algorithm} track={track} />}
            {panes.includes("structure") && (
              <StructureCard algorithm={algorithm} player={player} track={track} />
            )}
            {panes.includes("structure") && <RoutesCard player={player} />}
          </div>
        </div>
      )}
    </>
  );
}

/** @param {{ model: Watch, onEnlarge?: () => void }} props */
const Listing = ({ model, onEnlarge }) => (
  <CodeCard
    settings={model.lab.settings}
    maze={model.lab.maze}
    player={model.lab.player}
    gapAt={(line) => model.gapAt(line)}
    onChoose={(code) => model.lab.change({ code })}
    onEnlarge={onEnlarge}
  />
);

/** The whole listing, for a box that has room for only its lit line. @param {{ model: Watch }} props */
export function ListingDialog({ model }) {
  const { t } = useWords();
  return (
    <Dialog dialogs={model.lab.dialogs} title={t(`${model.lab.settings.algorithm}.name`)}>
      <Listing model={model} />
    </Dialog>
  );
}
