// Choosing an algorithm, its seed and its options. What there is to choose comes from the catalog.

import { useMemo } from "preact/hooks";
import {
  algorithmNamed,
  catalog,
  changesForList,
  changesForPreset,
  optionsInForce,
  rulesOfParams,
} from "../engine/catalog.js";
import { adjust, change } from "../store/change.js";
import { newSeed } from "../store/settings.js";
import { settingsOf } from "../store/workspace.js";
import { useHost, useLab, useTranslator } from "./context.js";
import { Button, Checkbox, Field, IconButton, NumberInput, Select } from "./controls.jsx";
import { DirectionsField } from "./directions.jsx";
import { Menu } from "./menu.jsx";

/** @import { Params, Translator } from "../engine/types.js" */

/** @typedef {{ settings: Params, onAdjust: (changes: Partial<Params>) => void }} RunProps The settings of one run. */

const [CORE, OTHERS] = [true, false].map((isCore) =>
  catalog.algorithms.filter((algorithm) => algorithm.isCore === isCore).map(({ name }) => name),
);

const DEPTH_FIRST = catalog.algorithms.filter(({ group }) => group === "depth-first");

export function AlgorithmBar() {
  const { t } = useTranslator();
  const { state, dispatch } = useLab();
  const settings = settingsOf(state);
  const onChange = (/** @type {Params} */ changes) => dispatch(change, changes);
  const onAdjust = (/** @type {Partial<Params>} */ changes) => dispatch(adjust, changes);
  return (
    <div class="bar setup algorithms">
      <div class="segments wide" role="group" aria-label={t("option.algorithm")}>
        {CORE.map((algorithm) => (
          <Button aria-pressed={settings.algorithm === algorithm} onPress={() => onChange({ algorithm })}>
            {t(`${algorithm}.name`)}
          </Button>
        ))}
        <Select
          label={t("option.more-label")}
          values={OTHERS}
          nameOf={(name) => t(`${name}.name`)}
          groupOf={(name) => t(`group.${algorithmNamed(name).group}`)}
          value={settings.algorithm}
          otherwise={t("option.more")}
          isChosen={!algorithmNamed(settings.algorithm).isCore}
          onChoose={(algorithm) => onChange({ algorithm })}
        />
      </div>
      <SeedField settings={settings} onAdjust={onAdjust} />
      <Menu label={t("option.menu")}>
        <SeedField settings={settings} onAdjust={onAdjust} />
        <OptionFields settings={settings} onAdjust={onAdjust}>
          <DisplayFields settings={settings} onChange={onChange} />
        </OptionFields>
        {DEPTH_FIRST.includes(algorithmNamed(settings.algorithm)) && <DepthFirstKinds />}
      </Menu>
    </div>
  );
}

function DepthFirstKinds() {
  const { t } = useTranslator();
  return (
    <details class="advanced kinds">
      <summary>{t("kinds.title")}</summary>
      <dl>
        {DEPTH_FIRST.map(({ name }) => (
          <>
            <dt>{t(`${name}.name`)}</dt>
            <dd>{t(`kinds.${name}`)}</dd>
          </>
        ))}
      </dl>
    </details>
  );
}

/** The heading that an algorithm goes under in a list of them all. @type {(translator: Translator, name: string) => string} */
export const groupOfAlgorithm = ({ t }, name) =>
  algorithmNamed(name).isCore ? "" : t(`group.${algorithmNamed(name).group}`);

/** @param {RunProps} props */
export function SeedField({ settings, onAdjust }) {
  const { t } = useTranslator();
  if (!rulesOfParams(settings).hasChance) return null;
  return (
    <div class="seed">
      <Field label={t("option.seed")}>
        <NumberInput value={settings.seed} onCommit={(seed) => onAdjust({ seed })} />
      </Field>
      <IconButton name="roll" onPress={() => onAdjust({ seed: newSeed() })} />
    </div>
  );
}

/** @param {{ kind: string, names: string[], value: string | undefined, onChoose: (name: string) => void }} props */
function NamedSets({ kind, names, value, onChoose }) {
  const { t } = useTranslator();
  if (names.length === 0) return null;
  return (
    <Field label={t(`option.${kind}`)}>
      <Select
        values={names}
        nameOf={(name) => t(`${kind}.${name}`)}
        value={value}
        otherwise={t(`${kind}.own`)}
        onChoose={onChoose}
      />
    </Field>
  );
}

/** A version sets some options, and leaves the rest. @param {RunProps} props */
function VersionField({ settings, onAdjust }) {
  const [versions, inForce] = [
    new Map(algorithmNamed(settings.algorithm).versions),
    optionsInForce(settings),
  ];
  const names = [...versions.keys()];
  return (
    <NamedSets
      kind="version"
      names={names}
      value={names.find((name) => versions.get(name)?.every(([option, text]) => inForce[option] === text))}
      onChoose={(name) => onAdjust(Object.fromEntries(versions.get(name) ?? []))}
    />
  );
}

/** @param {RunProps} props */
function PresetField({ settings, onAdjust }) {
  const { presets } = algorithmNamed(settings.algorithm);
  /** @type {Record<string, Params>} */
  const runs = useMemo(
    () => Object.fromEntries(presets.map(([name, choices]) => [name, Object.fromEntries(choices)])),
    [presets],
  );
  const identityOf = (/** @type {Params} */ run) => JSON.stringify([run.algorithm, optionsInForce(run)]);
  const names = Object.keys(runs);
  const current = names.find((name) => identityOf(runs[name]) === identityOf(settings));
  return (
    <NamedSets
      kind="preset"
      names={names}
      value={current}
      onChoose={(name) => onAdjust(changesForPreset(runs[name]))}
    />
  );
}

/** The children go behind Advanced, with the rare options. @param {RunProps & { children?: import("preact").ComponentChildren }} props */
export function OptionFields({ children, ...run }) {
  const { t } = useTranslator();
  const inForce = optionsInForce(run.settings);
  const { options, rareOptions } = algorithmNamed(run.settings.algorithm);
  const [usual, rare] = [false, true].map((isRare) =>
    options
      .filter(({ name }) => name in inForce && rareOptions.includes(name) === isRare)
      .map((option) => (
        <OptionField {...run} key={option.name} option={option} value={inForce[option.name]} />
      )),
  );
  return (
    <>
      <VersionField {...run} />
      <PresetField {...run} />
      {usual}
      {(rare.length > 0 || children) && (
        <details key="advanced" class="advanced">
          <summary>{t("option.advanced")}</summary>
          <div>
            {rare}
            {children}
          </div>
        </details>
      )}
    </>
  );
}

/** @param {RunProps & { option: (typeof catalog.algorithms)[number]["options"][number], value: string }} props */
export function OptionField({ settings, onAdjust, option, value }) {
  const { t } = useTranslator();
  const { name } = option;
  const label = t(`option.${name}`);
  const choose = (/** @type {string} */ text) =>
    onAdjust(option.kind === "list" ? changesForList(settings, name, text) : { [name]: text });
  if (option.kind === "list")
    return <DirectionsField name={name} label={label} value={value} onChoose={choose} />;
  return (
    <Field label={label}>
      {option.kind === "number" ? (
        <NumberInput value={value} max={option.most} onCommit={choose} />
      ) : (
        <Select
          values={option.choices}
          nameOf={(text) => t(`${name}.${text}`)}
          value={value}
          onChoose={choose}
        />
      )}
    </Field>
  );
}

/** @param {{ settings: Params, onChange: (changes: Params) => void }} props */
function DisplayFields({ settings, onChange }) {
  const { t } = useTranslator();
  const host = useHost();
  return (
    <>
      <Checkbox
        label={t("option.values")}
        checked={settings.values === "on"}
        onChange={(on) => onChange({ values: on ? "on" : "off" })}
      />
      <Checkbox
        label={t("option.base")}
        checked={settings.base === "1"}
        onChange={(on) => onChange({ base: on ? "1" : "0" })}
      />
      <Field label={t("option.theme")}>
        <Select
          values={["auto", "light", "dark"]}
          nameOf={(name) => t(`theme.${name}`)}
          value={host.lab.state.attributes.theme ?? "auto"}
          onChoose={(name) => host.choose("theme", name)}
        />
      </Field>
    </>
  );
}
