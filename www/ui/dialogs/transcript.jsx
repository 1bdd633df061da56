// What the classic program prints. A long transcript is made in slices, until its dialog is closed.

import { useWords } from "../context.js";
import { Copyable, Dialog } from "./dialog.jsx";

/** @param {{ dialogs: import("../../state/dialogs.js").Dialogs }} props */
export function TranscriptDialog({ dialogs }) {
  const { t } = useWords();
  return (
    <Dialog dialogs={dialogs} title={t("transcript.title")}>
      <Copyable
        label={t("transcript.label")}
        text={dialogs.transcript?.text ?? ""}
        rows={18}
        isGrowing={dialogs.isBusy}
      />
    </Dialog>
  );
}
