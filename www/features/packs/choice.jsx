// Choosing the language whose packs go into a download, so that it can run programs with no other file.

import { useEffect, useState } from "preact/hooks";
import { MazeError } from "../../engine/errors.js";
import { report } from "../../store/state.js";
import { useLab, useTranslator } from "../../ui/context.js";
import { Field, Select } from "../../ui/controls.jsx";
import { hasArrived, IN_PAGE, loadPacks, megabytesOf, RUNTIMES, scriptsOf } from "./loading.js";

const NONE = "none";
const CHOICES = [NONE, ...Object.keys(RUNTIMES), "all"];

/** @param {string} choice */
const packsFor = (choice) =>
  choice === NONE ? [] : [...IN_PAGE, ...new Set(RUNTIMES[choice] ?? Object.values(RUNTIMES).flat())];

/** The smallest choice that runs all these languages. @param {string[]} languages */
const choiceFor = (languages) =>
  CHOICES.find((choice) =>
    languages.flatMap((one) => RUNTIMES[one]).every((pack) => packsFor(choice).includes(pack)),
  ) ?? NONE;

/**
 * `field` is its control, and `scripts` gives what was chosen once it `isReady`.
 * @param {string} [language] It is chosen at first, if its packs are here. @param {string[]} [needed] These are, in any case.
 */
export function usePackChoice(language, needed = []) {
  const { t } = useTranslator();
  const { packFolder, dispatch } = useLab();
  const [choice, setChoice] = useState(
    language && hasArrived(RUNTIMES[language]) ? language : choiceFor(needed),
  );
  const [loaded, setLoaded] = useState({ choice: NONE, share: 1 });
  useEffect(() => {
    const loading = new AbortController();
    const { signal } = loading;
    const onProgress = (/** @type {number} */ share) => signal.aborted || setLoaded({ choice, share });
    loadPacks(packFolder(), packsFor(choice), { signal, onProgress }).then(
      () => onProgress(1),
      (error) => {
        if (!(error instanceof MazeError)) throw error;
        setChoice(NONE);
        dispatch(report, error);
      },
    );
    return () => loading.abort();
  }, [choice]);
  const share = loaded.choice === choice ? loaded.share : 0;
  const field = (
    <div class="bar packs">
      <Field label={t("packs.include")}>
        <Select
          values={CHOICES}
          nameOf={(one) => t(`packs.${one}`, { megabytes: megabytesOf(packsFor(one)) })}
          value={choice}
          onChoose={setChoice}
        />
      </Field>
      {share < 1 && <progress aria-label={t("packs.loading")} value={share} />}
    </div>
  );
  return { field, isReady: share === 1, scripts: () => scriptsOf(packsFor(choice)) };
}
