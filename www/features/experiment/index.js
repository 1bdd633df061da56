// Experiment: a run from every start, or many runs from one.

/** @type {Feature} */
export const experiment = {
  name: "experiment",
  fields: [experimentField],
  activities: {
    experiment: { View: ExperimentView, job: experimentJob },
    sample: { ...watching, View: SampleView, layout: watchLayout, canEdit: () => false, leave: leaveSample },
  },
  dialogs: { "experiment-text": ExperimentTextDialog },
  save: (state) => ({ studies: saveStudies(state), sample: sampleOf(state) }),
  restore(state, { studies, sample }) {
    const next = restoreStudies(state, studies);
    return sample ? pause(watchSample(next, sample)) : next;
  },
};
