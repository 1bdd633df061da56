// Watch: one run with its explanation.

import { AnswersDialog } from "./answers.jsx";
import { hideAnswers, transcriptField, transcriptJob, watchField, watching } from "./state.js";
import { TranscriptDialog } from "./transcript.jsx";
import { ListingDialog, TreeDialog, WatchView, watchLayout } from "./view.jsx";

/** @import { Feature } from "../../store/types.js" */

export { gapsOf, showAnswers, watching } from "./state.js";
export { Explanation, WatchView, watchLayout } from "./view.jsx";

/** @type {Feature} */
export const watch = {
  name: "watch",
  fields: [watchField, transcriptField],
  activities: { watch: { ...watching, View: WatchView, layout: watchLayout } },
  dialogs: { listing: ListingDialog, tree: TreeDialog, transcript: TranscriptDialog, answers: AnswersDialog },
  jobs: [transcriptJob],
  opened: hideAnswers,
  save: watchField.of,
  restore: (state, { gapsRevealed }) => watchField.set(state, { gapsRevealed }),
};
