// Why this step happened, and at the end how the run came out.

import { outcomeOf, sentenceOf } from "../engine/sentences.js";
import { gapsIn, shows } from "../store/workspace.js";
import { DialogButton } from "./bars.jsx";
import { useLab, useTranslator } from "./context.js";
import { Prose } from "./controls.jsx";

/** The card has one size, so a text of more bytes than this is set smaller. Bytes count wide letters as wide. */
const LONG_TEXT = 175;
/** An outcome begins a new line, and has a button beside it. */
const LONG_ENDING = 140;

export function SentenceCard() {
  const translator = useTranslator();
  const { state, timeline } = useLab();
  const { track, error, isByMove } = timeline.readable;
  if (!shows(state, "sentence")) return null;
  const why = track
    ? sentenceOf(translator, track, isByMove, gapsIn(state))
    : (error?.describe(translator) ?? "");
  const outcome = track && outcomeOf(translator, track);
  return (
    <div class="sentence-slot">
      <div
        class="card sentence"
        part="sentence"
        data-over={outcome ? true : undefined}
        data-long={
          new TextEncoder().encode(why + outcome).length > (outcome ? LONG_ENDING : LONG_TEXT) || undefined
        }
        data-error={error && true}
      >
        <Prose class="why" text={why} />
        {outcome && (
          <>
            <Prose class="outcome" part="outcome" text={outcome} />
            <DialogButton class="extra" dialog="transcript">
              {translator.t("transcript.title")}
            </DialogButton>
          </>
        )}
      </div>
    </div>
  );
}
