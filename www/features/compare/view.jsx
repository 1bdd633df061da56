// The Compare tab: two boards, and the figures of both runs.

import { algorithmNamed, catalog } from "../../engine/catalog.js";
import { MUD } from "../../engine/cells.js";
import { sentenceOf } from "../../state/sentences.js";
import { PAGE_CHOICES } from "../../state/settings.js";
import { useWords } from "../../ui/context.js";
import { Button, Prose, Select } from "../../ui/controls.jsx";
import { Menu } from "../../ui/menu.jsx";
import { OptionFields, SeedField } from "../../ui/options.jsx";
import { Throttled } from "../../ui/skipping.jsx";
import { StructureCard } from "../../ui/structure.jsx";
import { EditableStage, sceneOf, Tools } from "../parts.jsx";

/** @import { Texts } from "../../engine/types.js" */
/** @import { Compare } from "./model.js" */

const SIDES = ["A", "B"];
const FIGURES = /** @type {const} */ (["outcome", "moves", "fewest", "cost", "steps", "visited", "peak"]);

/** @param {{ model: Compare }} props */
export function CompareView({ model }) {
  const { t } = useWords();
  const { lab } = model;
  return (
    <div class="column both">
      <div class="bar setup comparing">
        <Tools lab={lab} />
        <Select
          label={t("compare.movement")}
          values={PAGE_CHOICES.movement}
          nameOf={(name) => t(`movement.${name}`)}
          value={lab.settings.movement}
          onChoose={(movement) => lab.adjust({ movement })}
        />
      </div>
      <div class="halves">
        <Half model={model} side={0} />
        <Half model={model} side={1} />
      </div>
      <Figures model={model} />
    </div>
  );
}

/** @param {{ model: Compare, side: number }} props */
function Half({ model, side }) {
  const words = useWords();
  const { t } = words;
  const { lab } = model;
  const [settings, { track, error } = {}] = [model.sides[side], lab.player.sides[side]];
  const { options, chance } = algorithmNamed(settings.algorithm);
  const adjust = (/** @type {Partial<Texts>} */ changes) => model.adjust(side, changes);
  return (
    <div class="column half">
      <h2 class="side">{`${SIDES[side]} · ${t(`${settings.algorithm}.name`)}`}</h2>
      <div class="bar setup algorithms">
        <b aria-hidden="true">{SIDES[side]}</b>
        <Select
          class="wide"
          label={`${t("option.algorithm")} ${SIDES[side]}`}
          values={catalog.algorithms.map(({ name }) => name)}
          nameOf={(name) => t(`${name}.name`)}
          groupOf={(name) => (algorithmNamed(name).isCore ? "" : t(`group.${algorithmNamed(name).group}`))}
          value={settings.algorithm}
          onChoose={(algorithm) => adjust({ algorithm })}
        />
        {(options.length > 0 || chance) && (
          <Menu label={t("option.menu")}>
            <SeedField settings={settings} onAdjust={adjust} />
            <OptionFields settings={settings} onAdjust={adjust} />
          </Menu>
        )}
      </div>
      <EditableStage lab={lab} scene={sceneOf(lab, track)} />
      <Throttled when={lab.player.isRushed}>
        {lab.shows("sentence") && (
          <div class="card brief" data-error={error && true}>
            <Prose
              text={track ? sentenceOf(words, track, lab.player.isByMove) : (error?.describe(words) ?? "")}
            />
          </div>
        )}
        {lab.shows("structure") && (
          <StructureCard algorithm={settings.algorithm} player={lab.player} track={track} />
        )}
      </Throttled>
    </div>
  );
}

/** @param {{ model: Compare }} props */
function Figures({ model }) {
  const { t, say, spell } = useWords();
  const { sides } = model.lab.player;
  const rules = model.differingRules?.map(say);
  /** @param {number} side @param {typeof FIGURES[number]} name */
  const figure = (side, name) => {
    const { track, error } = sides[side] ?? {};
    if (error) return name === "outcome" ? t("result.refused") : "–";
    if (!track?.complete) return "…";
    const { ending } = track;
    if (name === "outcome") return t(`result.${ending.outcome}`);
    // A trapped walker's moves are only the two laps that are shown of it.
    const isOfNoPath = ending.outcome !== "found" && (name === "moves" || name === "cost");
    return spell((isOfNoPath ? undefined : ending[name]) ?? "–");
  };
  const hasMud = model.lab.maze.tiles.includes(MUD);
  return (
    <div class="card figures">
      <table>
        <tbody>
          <tr>
            <td />
            {SIDES.map((name) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
          {FIGURES.filter((name) => name !== "cost" || hasMud || model.countsCost).map((name) => (
            <tr>
              <th scope="row">{t(`compare.${name}`)}</th>
              <td>{figure(0, name)}</td>
              <td>{figure(1, name)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {rules && (
        <div class="warning">
          <Prose text={t("compare.rules", { a: rules[0], b: rules[1] })} />
          <Button onPress={() => model.alignRules()}>{t("compare.align")}</Button>
        </div>
      )}
    </div>
  );
}
