// The shared controls and the board, wired to the lab in the way that most modes want them.

import { Stage } from "../board/stage.jsx";
import { PAGE_CHOICES } from "../state/settings.js";
import { Prose, Segments } from "../ui/controls.jsx";
import { Legend } from "../ui/legend.jsx";
import { AlgorithmBar } from "../ui/options.jsx";
import { Steady } from "../ui/skipping.jsx";
import { Toolbar } from "../ui/toolbar.jsx";

/** @import { Scene } from "../board/draw.js" */
/** @import { StageProps } from "../board/stage.jsx" */
/** @import { Track } from "../engine/track.js" */
/** @import { Lab } from "../state/lab.js" */

/** @param {Pick<Lab, "maze" | "base" | "settings" | "player">} lab @param {Track | undefined} track @returns {Scene} */
export const sceneOf = ({ maze, base, settings, player }, track) => ({
  maze,
  base,
  ...track?.picture,
  hints: player.isByMove ? track?.picture.commentary.hints : undefined,
  choice: track?.picture.commentary.choice,
  rawValues: settings.values === "on" ? track?.rawValues : undefined,
  pointed: player.pointed,
  ...(player.shownRoute && { route: player.shownRoute.cells, marks: undefined }),
});

/** @param {{ lab: Lab }} props */
export const Tools = ({ lab }) => (
  <Steady>{lab.editable && <Toolbar editor={lab.editor} dialogs={lab.dialogs} />}</Steady>
);

/** @param {Omit<StageProps, "editor"> & { lab: Lab }} props */
export const EditableStage = ({ lab, ...props }) => (
  <Stage {...props} editor={lab.editable ? lab.editor : undefined} />
);

/** @param {{ lab: Lab }} props */
export const RunLegend = ({ lab }) => (
  <Steady>{lab.shows("legend") && <Legend player={lab.player} />}</Steady>
);

/** @param {{ lab: Lab }} props */
export const RunChoice = ({ lab }) => (
  <Steady>
    <AlgorithmBar
      settings={lab.settings}
      onChange={(changes) => lab.change(changes)}
      onAdjust={(changes) => lab.adjust(changes)}
    />
  </Steady>
);

/** A bar with a button for each value of a setting of the page. @param {{ lab: Lab, name: string, children?: import("preact").ComponentChildren }} props */
export const SettingBar = ({ lab, name, children }) => (
  <div class="bar setup kinds">
    <div class="segments wide">
      <Segments
        name={name}
        values={PAGE_CHOICES[name]}
        value={lab.settings[name]}
        onChoose={(text) => lab.change({ [name]: text })}
      />
    </div>
    {children}
  </div>
);

/** A paragraph that says right or wrong. @param {{ correct: boolean | undefined, text: string, role?: "status" }} props */
export const VerdictLine = ({ correct, ...props }) => (
  <Prose {...props} class="verdict" part="verdict" data-correct={String(correct)} />
);
