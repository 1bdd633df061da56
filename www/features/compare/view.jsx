// The Compare tab: two boards, and the figures of both runs.

import { RunStage } from "../../board/scene.jsx";
import { algorithmNamed, catalog } from "../../engine/catalog.js";
import { MUD } from "../../engine/cells.js";
import { sentenceOf } from "../../engine/sentences.js";
import { adjust } from "../../store/change.js";
import { activityOf } from "../../store/features.js";
import { PAGE_CHOICES } from "../../store/settings.js";
import { mazeOf, settingsOf, shows } from "../../store/workspace.js";
import { useLab, useTranslator } from "../../ui/context.js";
import { Button, Prose, Select } from "../../ui/controls.jsx";
import { Legend } from "../../ui/legend.jsx";
import { Menu } from "../../ui/menu.jsx";
import { groupOfAlgorithm, OptionFields, SeedField } from "../../ui/options.jsx";
import { StructureCard } from "../../ui/structure.jsx";
import { Tools } from "../editor/index.js";
import { adjustSide, alignRules, differingRules, sidesOf } from "./state.js";

/** @import { Params } from "../../engine/types.js" */

const SIDES = ["A", "B"];
const FIGURES = /** @type {const} */ (["outcome", "moves", "fewest", "cost", "steps", "visited", "peak"]);

export function CompareView() {
  const { t } = useTranslator();
  const { state, dispatch } = useLab();
  return (
    <div class="column both">
      <div class="bar setup comparing">
        <Tools />
        <Select
          label={t("compare.movement")}
          values={PAGE_CHOICES.movement}
          nameOf={(name) => t(`movement.${name}`)}
          value={settingsOf(state).movement}
          onChoose={(movement) => dispatch(adjust, { movement })}
        />
      </div>
      <div class="halves">
        <Half side={0} />
        <Half side={1} />
      </div>
      <Figures />
    </div>
  );
}

/** @param {{ side: number }} props */
function Half({ side }) {
  const translator = useTranslator();
  const { t } = translator;
  const { state, dispatch } = useLab();
  const settings = sidesOf(state)[side];
  const { options, chance } = algorithmNamed(settings.algorithm);
  const onAdjust = (/** @type {Partial<Params>} */ changes) => dispatch(adjustSide, side, changes);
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
          groupOf={(name) => groupOfAlgorithm(translator, name)}
          value={settings.algorithm}
          onChoose={(algorithm) => onAdjust({ algorithm })}
        />
        {(options.length > 0 || chance) && (
          <Menu label={t("option.menu")}>
            <SeedField settings={settings} onAdjust={onAdjust} />
            <OptionFields settings={settings} onAdjust={onAdjust} />
          </Menu>
        )}
      </div>
      <RunStage side={side} />
      {shows(state, "sentence") && <Brief side={side} />}
      {shows(state, "structure") && <StructureCard algorithm={settings.algorithm} side={side} isPlain />}
      <Legend side={side} />
    </div>
  );
}

/** @param {{ side: number }} props */
function Brief({ side }) {
  const translator = useTranslator();
  const { sides, isByMove } = useLab().timeline.readable;
  const { track, error } = sides[side] ?? {};
  return (
    <div class="card brief" data-error={error && true}>
      <Prose text={track ? sentenceOf(translator, track, isByMove) : (error?.describe(translator) ?? "")} />
    </div>
  );
}

function Figures() {
  const { t, say, spell } = useTranslator();
  const { state, dispatch, timeline } = useLab();
  const { sides } = timeline.outline;
  const rules = differingRules(state)?.map(say);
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
  const hasMud = mazeOf(state).tiles.includes(MUD);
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
          {FIGURES.filter((name) => name !== "cost" || hasMud || activityOf(state).countsCost(state)).map(
            (name) => (
              <tr>
                <th scope="row">{t(`compare.${name}`)}</th>
                <td>{figure(0, name)}</td>
                <td>{figure(1, name)}</td>
              </tr>
            ),
          )}
        </tbody>
      </table>
      {rules && (
        <div class="warning">
          <Prose text={t("compare.rules", { a: rules[0], b: rules[1] })} />
          <Button onPress={() => dispatch(alignRules)}>{t("compare.align")}</Button>
        </div>
      )}
    </div>
  );
}
