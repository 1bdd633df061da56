// Why this step happened, and at the end how the run came out.

import { outcomeOf, sentenceOf } from "../state/sentences.js";
import { useWords } from "./context.js";
import { Button, Prose } from "./controls.jsx";

/** @import { Dialogs } from "../state/dialogs.js" */
/** @import { Player } from "../state/player.js" */

/** The card has one size, so a text of more bytes than this is set smaller. Bytes count wide letters as wide. */
const LONG_TEXT = 175;

export function SentenceCard() {
  const words = useWords();
  const { state, timeline } = useLab();
  const { track, error, isByMove } = timeline.readable;
  if (!shows(state, "sentence")) return null;
  const gapAt = (/** @type {number} */ line) => activityOf(state).gapAt(state, line);
  const why = track ? sentenceOf(words, track, isByMove, gapAt) : (error?.describe(words) ?? "");
  const outcome = track && outcomeOf(words, track);
  return (
    <div class="sentence-slot">
      <div
        class="card sentence"
        part="sentence"
        data-over={outcome ? true : undefined}
        data-long={new TextEncoder().encode(why + outcome).length > LONG_TEXT || undefined}
        data-error={error && true}
      >
        <Prose class="why" text={why} />
        {outcome && (
          <>
            <Prose class="outcome" part="outcome" text={outcome} />
            <DialogButton class="extra" dialog="transcript">
              {words.t("transcript.title")}
            </DialogButton>
          </>
        )}
      </div>
    </div>
  );
}
