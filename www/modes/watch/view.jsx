// The Watch tab: the board beside the explanation.

import { CodeCard } from "../../ui/code.jsx";
import { CompassCard } from "../../ui/compass.jsx";
import { useWords } from "../../ui/context.js";
import { Dialog } from "../../ui/dialogs/dialog.jsx";
import { RoutesCard } from "../../ui/routes.jsx";
import { SentenceCard } from "../../ui/sentence.jsx";
import { StructureCard } from "../../ui/structure.jsx";
import { Throttled } from "../../ui/throttled.jsx";
import { EditableStage, RunChoice, RunLegend, sceneOf, Tools } from "../parts.jsx";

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

/** The sentence, and the panels under it. @param {{ model: Watch, hasListing?: boolean }} props */
export function Explanation({ model, hasListing }) {
  const { lab } = model;
  const { player, settings, dialogs } = lab;
  const [{ algorithm }, { track }] = [settings, player];
  return (
    <Throttled when={player.isRushed}>
      {lab.shows("sentence") && (
        <SentenceCard player={player} dialogs={dialogs} gapAt={(line) => model.gapAt(line)} />
      )}
      <div class="work">
        <div class="panes">
          {hasListing && lab.shows("code") && (
            <Listing model={model} onEnlarge={() => dialogs.open("listing")} />
          )}
          {lab.shows("compass") && <CompassCard algorithm={algorithm} track={track} />}
          {lab.shows("structure") && <StructureCard algorithm={algorithm} player={player} track={track} />}
          {lab.shows("structure") && <RoutesCard player={player} />}
        </div>
      </div>
    </Throttled>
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
