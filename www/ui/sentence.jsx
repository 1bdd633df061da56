// Why this step happened, and at the end how the run came out.

import { outcomeOf, sentenceOf } from "../state/sentences.js";
import { useWords } from "./context.js";
import { Button, Prose } from "./controls.jsx";

/** @import { Dialogs } from "../state/dialogs.js" */
/** @import { Player } from "../state/player.js" */

/** @param {{ player: Player, dialogs: Dialogs, gapAt?: (line: number) => string | undefined }} props */
export function SentenceCard({ player: { track, error }, dialogs, gapAt }) {
  const words = useWords();
  const outcome = track && outcomeOf(words, track);
  return (
    <div
      class="card sentence"
      part="sentence"
      data-over={outcome ? true : undefined}
      data-error={error && true}
    >
      <Prose class="why" text={track ? sentenceOf(words, track, gapAt) : (error?.describe(words) ?? "")} />
      {outcome && (
        <>
          <Prose class="outcome" part="outcome" text={outcome} />
          <Button class="extra" onPress={() => dialogs.open("transcript")}>
            {words.t("transcript.title")}
          </Button>
        </>
      )}
    </div>
  );
}
