// Experiment: a run from every start, or many runs from one.

import { watching, watchLayout } from "../watch/index.js";
import { leaveSample, SampleView, sampleOf, watchSample } from "./sample.jsx";
import { experimentField, experimentJob, restoreStudies, saveStudies } from "./state.js";
import { ExperimentTextDialog } from "./text.jsx";
import { ExperimentView } from "./view.jsx";

/** @import { Feature } from "../../store/types.js" */

/** @type {Feature} */
export const experiment = {
  name: "experiment",
  fields: [experimentField],
  activities: {
    experiment: { View: ExperimentView, job: experimentJob },
    sample: { ...watching, View: SampleView, layout: watchLayout, canEdit: () => false, leave: leaveSample },
  },
  dialogs: { "experiment-text": ExperimentTextDialog },
  save: (state) => ({ studies: saveStudies(state), sample: state.home === "lab" && sampleOf(state) }),
  restore(state, { studies, sample }) {
    const next = restoreStudies(state, studies);
    return sample ? watchSample(next, sample) : next;
  },
};
