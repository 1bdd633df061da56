// Choosing an algorithm, its seed and its options. What there is to choose comes from the catalog.

import { algorithmNamed, catalog, optionOf } from "../engine/catalog.js";
import { newSeed } from "../state/settings.js";
import { useHost, useWords } from "./context.js";
import { Button, Checkbox, Field, IconButton, Menu, NumberInput, Select } from "./controls.jsx";

/** @import { Texts } from "../engine/types.js" */
/** @typedef {{ settings: Texts, onAdjust: (changes: Texts) => void }} RunProps The settings of one run. */

const [CORE, OTHERS] = [true, false].map((isCore) =>
  catalog.algorithms.filter((algorithm) => algorithm.isCore === isCore).map(({ name }) => name),
);

/** `onChange` takes the algorithm and the display; `onAdjust` takes the run's options. @param {RunProps & { onChange: (changes: Texts) => void }} props */
export function AlgorithmBar({ settings, onChange, onAdjust }) {
  const { t } = useWords();
  return (
    <div class="bar setup">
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
          value={settings.algorithm}
          otherwise={t("option.more")}
          isChosen={!algorithmNamed(settings.algorithm).isCore}
          onChoose={(algorithm) => onChange({ algorithm })}
        />
      </div>
      <SeedField settings={settings} onAdjust={onAdjust} />
      <Menu label={t("option.menu")}>
        <OptionFields settings={settings} onAdjust={onAdjust} />
        <DisplayFields settings={settings} onChange={onChange} />
      </Menu>
    </div>
  );
}

/** @param {RunProps} props */
export function SeedField({ settings, onAdjust }) {
  const { t } = useWords();
  if (!algorithmNamed(settings.algorithm).chance) return null;
  return (
    <div class="seed">
      <Field label={t("option.seed")}>
        <NumberInput value={settings.seed} onCommit={(seed) => onAdjust({ seed })} />
      </Field>
      <IconButton name="roll" onPress={() => onAdjust({ seed: newSeed() })} />
    </div>
  );
}

/** @param {RunProps} props */
export function OptionFields({ settings, onAdjust }) {
  const { t } = useWords();
  const { options, versions } = algorithmNamed(settings.algorithm);
  const current = versions.find(([, choices]) =>
    choices.every(([name, text]) => optionOf(settings, name) === text),
  );
  return (
    <>
      {versions.length > 0 && (
        <Field label={t("option.version")}>
          <Select
            values={versions.map(([name]) => name)}
            nameOf={(name) => t(`version.${name}`)}
            value={current?.[0]}
            otherwise={t("version.own")}
            onChoose={(name) => onAdjust(Object.fromEntries(new Map(versions).get(name) ?? []))}
          />
        </Field>
      )}
      {options.map((option) => {
        const { name } = option;
        const choose = (/** @type {string} */ text) => onAdjust({ [name]: text });
        return (
          <Field key={name} label={t(`option.${name}`)}>
            {option.kind === "number" ? (
              <NumberInput value={optionOf(settings, name)} max={option.most} onCommit={choose} />
            ) : (
              <Select
                values={option.choices}
                nameOf={(text) => t(`${name}.${text}`)}
                value={optionOf(settings, name)}
                onChoose={choose}
              />
            )}
          </Field>
        );
      })}
    </>
  );
}

/** @param {{ settings: Texts, onChange: (changes: Texts) => void }} props */
function DisplayFields({ settings, onChange }) {
  const { t } = useWords();
  const { element } = useHost();
  return (
    <>
      <h3>{t("option.display")}</h3>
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
          value={element.getAttribute("theme") ?? "auto"}
          onChoose={(name) => element.setAttribute("theme", name)}
        />
      </Field>
    </>
  );
}
