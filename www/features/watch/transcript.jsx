// What the classic program prints. A long transcript is made in slices, until its dialog is closed.

import { useLab, useTranslator } from "../../ui/context.js";
import { Copyable, Dialog } from "../../ui/dialog.jsx";
import { transcriptField } from "./state.js";

/** Few enough to lay out within a frame or two, so that the dialog can be closed at once. */
const MOST_SHOWN = 20_000;

export function TranscriptDialog() {
  const { text, isDone } = transcriptField.of(useLab().state);
  const { t } = useTranslator();
  return (
    <Dialog title={t("transcript.title")}>
      <Copyable label={t("transcript.label")} text={text} rows={18} most={MOST_SHOWN} isGrowing={!isDone} />
    </Dialog>
  );
}
