// The words for a step, and for how a run ended.

import { algorithmNamed } from "./catalog.js";
import { MUD } from "./cells.js";
import { algorithmKey, hasText } from "./translator.js";

/** @import { Track, Translator } from "./types.js" */

/** @param {Translator} translator @param {Track} track @param {boolean} [byMove] @param {(line: number) => string | undefined} [gapAt] */
export function sentenceOf(translator, track, byMove, gapAt) {
  const { frame, commentary } = track.picture;
  const gap = gapAt?.(frame.line);
  if (gap) return translator.t("exercise.hidden-step", { gap, cell: frame.cell });
  return (byMove && commentary.wholeMove.length > 0 ? commentary.wholeMove : [frame.sentence])
    .map(translator.say)
    .join(" ");
}

/** Empty until the last step. A recorded run has a verdict instead. @param {Translator} translator @param {Track} track */
export function outcomeOf({ t, say }, track) {
  if (!track.frame.outcome || track.source.recording) return "";
  const { outcome, moves, cost, steps, loop, routeCount, advice, fewest = 0 } = track.ending;
  const values = {
    moves,
    cost,
    steps,
    fewest,
    length: loop?.length ?? 0,
    routes: routeCount ?? 0,
    rule: say(track.rules.movement),
    advice: advice ? say(advice) : "",
  };
  if (routeCount) return t(outcome === "found" ? "outcome.routes" : "outcome.some-routes", values);
  if (outcome !== "found") return t(`outcome.${outcome}`, values);
  const hasMud = track.maze.tiles.includes(MUD);
  if (hasMud && algorithmNamed(track.result.algorithm).countsCost) return t("outcome.cheapest", values);
  // Where the timeline counts moves, it counts those into dead ends and back too.
  const countsMoves = !hasText(algorithmKey(algorithmNamed(track.result.algorithm), "counter"));
  const wasted = countsMoves ? track.picture.moves - moves : 0;
  const arrival = [
    t("outcome.found", values),
    ...(wasted > 0 ? [t("outcome.wasted", { wasted })] : []),
    t(moves === fewest ? "outcome.shortest" : "outcome.not-shortest", values),
  ].join(" ");
  return hasMud ? `${arrival} ${t("outcome.cost", values)}` : arrival;
}
