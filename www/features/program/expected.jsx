// Saying what the program is meant to be. An option binds it only once it is ticked.

import { catalog, expectedOf, OPTIONS } from "../../engine/catalog.js";
import { bindableNames, expectedAlgorithm } from "../../store/settings.js";
import { useLab, useTranslator } from "../../ui/context.js";
import { Checkbox, Field, Prose, Select } from "../../ui/controls.jsx";
import { Menu } from "../../ui/menu.jsx";
import { groupOfAlgorithm, OptionField, SeedField } from "../../ui/options.jsx";
import { bindOption, expectAlgorithm, expectRun, freeOption, programSettings } from "./state.js";

/** @import { Params } from "../../engine/types.js" */

const ANY = "any";

export function ExpectedBar() {
  const translator = useTranslator();
  const { t } = translator;
  const { state, dispatch } = useLab();
  const settings = programSettings(state);
  const [algorithm, expected, optionNames] = [
    expectedAlgorithm(settings),
    expectedOf(settings),
    bindableNames(settings),
  ];
  const run = {
    settings,
    onAdjust: (/** @type {Partial<Params>} */ changes) => dispatch(expectRun, changes),
  };
  const bound = optionNames.filter((name) => name in expected);
  return (
    <div class="bar setup expected">
      <Field label={t("check.meant")}>
        <Select
          values={[ANY, ...catalog.algorithms.map(({ name }) => name)]}
          nameOf={(name) => t(name === ANY ? "check.any" : `${name}.name`)}
          groupOf={(name) => groupOfAlgorithm(translator, name)}
          value={algorithm?.name ?? ANY}
          onChoose={(name) => dispatch(expectAlgorithm, name === ANY ? undefined : name)}
        />
      </Field>
      {optionNames.length > 0 && (
        <Menu label={bound.length > 0 ? t("check.options-fixed", { count: bound.length }) : t("option.menu")}>
          <Prose class="note" text={t("check.options-help")} />
          {optionNames.map((name) => {
            const option = OPTIONS.get(name);
            return (
              <div key={name} class="binding">
                <Checkbox
                  label={t(`option.${name}`)}
                  checked={name in expected}
                  onChange={(binds) => dispatch(binds ? bindOption : freeOption, name)}
                />
                {option && name in expected && (
                  <OptionField {...run} option={option} value={expected[name]} />
                )}
              </div>
            );
          })}
          {algorithm?.chance?.options.some((name) => name in expected) && <SeedField {...run} />}
        </Menu>
      )}
    </div>
  );
}
