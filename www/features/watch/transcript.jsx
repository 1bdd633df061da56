// What the run's program prints. A long transcript is made in slices, until its dialog is closed.

import { settingsOf } from "../../store/workspace.js";
import { useLab, useTranslator } from "../../ui/context.js";
import { Copyable, Dialog } from "../../ui/dialog.jsx";
import { countingNote } from "../../ui/listing.js";
import { transcriptField } from "./state.js";

/** Few enough to lay out within a frame or two, so that the dialog can be closed at once. */
const MOST_SHOWN = 20_000;

export function TranscriptDialog() {
  const [{ state }, translator] = [useLab(), useTranslator()];
  const [{ text, isDone }, { t }] = [transcriptField.of(state), translator];
  const note = countingNote(translator, settingsOf(state));
  return (
    <Dialog title={t("transcript.title")}>
      {note && <p>{note}</p>}
      <Copyable label={t("transcript.label")} text={text} rows={18} most={MOST_SHOWN} isGrowing={!isDone} />
    </Dialog>
  );
}
