// What the algorithm knows of each direction, and a few facts beside it.

import { algorithmNamed } from "../engine/catalog.js";
import { algorithmKey, hasText } from "../engine/translator.js";
import { useLab, useTranslator } from "./context.js";

/** @import { Choice, Track } from "../engine/types.js" */

/** @typedef {Choice["compass"][number]} Bearing */

/** @param {string} algorithm */
const titleOf = (algorithm) => algorithmKey(algorithmNamed(algorithm), "compass");

/** @param {string} algorithm @param {Track | undefined} track @returns {track is Track} */
export const hasCompass = (algorithm, track) => track !== undefined && hasText(titleOf(algorithm));

/** @param {{ algorithm: string }} props */
export function CompassCard({ algorithm }) {
  const { track } = useLab().timeline.readable;
  const { t, say } = useTranslator();
  if (!hasCompass(algorithm, track)) return null;
  const { choice, factsInCompass } = track.picture.commentary;
  const { cell, compass, facts } = choice ?? track.frame;
  const sides = choice?.sides ?? [];
  // The bits of a byte are written from the highest to the lowest.
  const bearings = compass.length === 8 ? [...compass].reverse() : compass;
  return (
    <div class="card compass" part="compass" data-only-facts={compass.length === 0 || undefined}>
      <h2>{t(titleOf(algorithm), { cell, ...facts[0]?.values })}</h2>
      {compass.length > 0 && (
        <ol class="bearings" data-sides={sides.length > 0 || undefined}>
          {bearings.map((bearing, place) => (
            <li data-status={bearing.status}>
              {sides.length > 0 ? (
                <Look bearing={bearing} side={sides[place]} />
              ) : (
                <Point bearing={bearing} />
              )}
            </li>
          ))}
        </ol>
      )}
      {sides.length === 0 && (
        <div class="facts">
          {facts.slice(factsInCompass).map((fact) => (
            <p>{say(fact)}</p>
          ))}
        </div>
      )}
    </div>
  );
}

/** One of a walker's own sides, and what it found there. @param {{ bearing: Bearing, side: string }} props */
function Look({ bearing: { number, status }, side }) {
  const { t } = useTranslator();
  return (
    <>
      <span>{`${number} ${t(side.replace("side.", "look."))}`}</span>{" "}
      <b>{status === "idle" ? "" : t(`look.${status}`)}</b>
    </>
  );
}

/** @param {{ bearing: Bearing }} props */
function Point({ bearing: { direction, number, status } }) {
  const { t } = useTranslator();
  return (
    <>
      <small>{t(`short.${direction}`)}</small> <b>{number ?? "·"}</b>
      <span class="status">{status === "idle" ? "" : t(`status.${status}`)}</span>
    </>
  );
}
