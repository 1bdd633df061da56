// One of an experiment's runs, in a workspace of its own, so that the user's start and seed stay as they are.

import { change, withEnds } from "../../store/change.js";
import { onlyDisplay } from "../../store/settings.js";
import {
  goTo,
  hasTools,
  mazeOf,
  pause,
  setSettings,
  settingsOf,
  setWorkspace,
  stepOf,
  workspaceOf,
} from "../../store/workspace.js";
import { useLab, useTranslator } from "../../ui/context.js";
import { Button } from "../../ui/controls.jsx";
import { WatchView } from "../watch/index.js";

/** @import { Lab, State } from "../../store/types.js" */

/** @typedef {{ start: string, seed?: string }} Sample */

/** @type {(state: State, sample: Sample) => State} */
export function watchSample(state, { start, seed = settingsOf(state).seed }) {
  const { maze, settings, place } = workspaceOf(state);
  const sample = {
    maze: withEnds(maze, { start, seed }).maze,
    settings: { ...settings, seed, view: "watch" },
    place,
    activity: "sample",
  };
  return goTo({ ...setWorkspace(state, sample, "sample"), current: "sample" }, 0);
}

/** @param {Lab} lab @param {Sample} sample */
export function playSample({ dispatch, timeline }, sample) {
  dispatch(watchSample, sample);
  timeline.play();
}

/** The one on show, if any. @param {State} state @returns {Sample | undefined} */
export const sampleOf = (state) =>
  state.current === "sample"
    ? { start: mazeOf(state).start.join(), seed: settingsOf(state).seed }
    : undefined;

/** The user keeps the pace and the listing that they chose for it. @type {(state: State) => State} */
export const leaveSample = (state) =>
  pause(setSettings({ ...state, current: state.home }, onlyDisplay(settingsOf(state))));

/** @type {(state: State) => State} */
const keepSample = (state) => goTo(change(state, { ...sampleOf(state), view: "watch" }), stepOf(state));

export function SampleView() {
  const { t } = useTranslator();
  const { state, dispatch } = useLab();
  return (
    <WatchView>
      <div class="bar sample">
        <p class="note">{t("experiment.sample")}</p>
        <Button onPress={() => dispatch(leaveSample)}>{t("experiment.back")}</Button>
        {hasTools(state) && (
          <Button onPress={() => dispatch(keepSample)}>
            {t(`experiment.keep-${settingsOf(state).experiment}`)}
          </Button>
        )}
      </div>
    </WatchView>
  );
}
