// The two sides' settings. The setting `movement` can give both one rule of movement. It is laid over
// their own options, so the other tabs keep theirs.

import { defaults as builtIn } from "#generated/content.js";
import {
  algorithmNamed,
  changesForMovement,
  movementFor,
  rulesOfParams,
  runSettingsOf,
  USUAL_VALUE,
} from "../../engine/catalog.js";
import { memo } from "../../engine/memo.js";
import { adjust } from "../../store/change.js";
import { revised, rivalName, rivalOf } from "../../store/settings.js";
import { field } from "../../store/state.js";
import { mazeOf, runIdentityOf, settingsOf, setWorkspace, workspaceOf } from "../../store/workspace.js";

/** @import { Params } from "../../engine/types.js" */
/** @import { Activity, State } from "../../store/types.js" */

export const compareField = field("compare", {
  /** The maze and the run that the tab was left with. */
  leftWith: /** @type {string | undefined} */ (undefined),
  /** Whether it was left with one algorithm against itself. */
  isMirror: false,
});

/** @param {Params} side */
const ruleOf = (side) => JSON.stringify(rulesOfParams(side).movement);

/** Changes to one side, under the names that the lab has for them. @param {number} side @param {Partial<Params>} changes @returns {Partial<Params>} */
const forSide = (side, changes) =>
  Object.fromEntries(Object.entries(changes).map(([name, text]) => [side ? rivalName(name) : name, text]));

const arrangementOf = memo((/** @type {Params} */ settings) => {
  const own = [settings, rivalOf(settings)];
  const laidOver = own.map((side) =>
    settings.movement === "own" ? {} : changesForMovement(side, settings.movement),
  );
  return { own, laidOver, sides: own.map((side, at) => ({ ...side, ...laidOver[at] })) };
});

/** The settings of A and of B, both under the names of a single run. @param {State} state */
export const sidesOf = (state) => arrangementOf(settingsOf(state)).sides;

/** The rules of movement of A and of B, if they differ. @param {State} state */
export function differingRules(state) {
  const [a, b] = sidesOf(state);
  return ruleOf(a) === ruleOf(b) ? undefined : [a, b].map((side) => rulesOfParams(side).movement);
}

/** What `from` has for each option that it shares with this algorithm. @param {Params} from @param {string} algorithm */
function sharedOptions(from, algorithm) {
  const [ours, theirs] = [from.algorithm, algorithm].map((name) => algorithmNamed(name).options);
  const shared = ours.filter(({ name }) => theirs.some((other) => other.name === name));
  return Object.fromEntries(shared.map(({ name }) => [name, from[name] ?? USUAL_VALUE]));
}

/** Changes one side and leaves the other as it is. @type {(state: State, side: number, changes: Partial<Params>) => State} */
export function adjustSide(state, side, changes) {
  const { own, sides, laidOver } = arrangementOf(settingsOf(state));
  const { algorithm, ...options } = changes;
  const asked = revised(sides[side], changes, undefined).settings;
  const wantsOwnRule = Object.keys(options).length > 0 && ruleOf(asked) !== ruleOf(sides[side]);
  const isMirror = asked.algorithm === sides[1 - side].algorithm;
  return adjust(state, {
    ...(wantsOwnRule && { movement: "own", ...forSide(0, laidOver[0]), ...forSide(1, laidOver[1]) }),
    // Until B has a seed of its own, it takes A's.
    ...("seed" in changes && { [rivalName("seed")]: sides[1].seed }),
    // An algorithm meets itself with the same options, which the user can then change.
    ...(isMirror && algorithm && forSide(side, sharedOptions(own[1 - side], algorithm))),
    ...forSide(side, changes),
  });
}

/** @type {(state: State) => State} */
export const alignRules = (state) => adjust(state, { movement: movementFor(mazeOf(state), sidesOf(state)) });

/** It begins on a fair comparison. A look at another tab does not undo the user's own choices. @type {Activity["enter"]} */
function enter(state, isByHand) {
  const { leftWith, isMirror } = compareField.of(state);
  if (!isByHand || leftWith === runIdentityOf(state)) return state;
  const { maze, settings, place } = workspaceOf(state);
  const rival = rivalOf(settings);
  const isSame = rival.algorithm === settings.algorithm;
  if (isSame && !isMirror && rival.algorithm === builtIn.vs) rival.algorithm = builtIn.otherVs;
  const changes = {
    // Two algorithms should differ in nothing else, so B follows A in the options that both take.
    ...(!(isSame && isMirror) && forSide(1, sharedOptions(settings, rival.algorithm))),
    ...forSide(1, { algorithm: rival.algorithm }),
    movement: movementFor(maze, [settings, rival]),
  };
  return setWorkspace(state, { settings: revised(settings, changes, place?.page).settings });
}

/** @type {Activity["leave"]} */
function leave(state) {
  const [a, b] = sidesOf(state);
  return compareField.set(state, { leftWith: runIdentityOf(state), isMirror: a.algorithm === b.algorithm });
}

/** @type {Partial<Activity>} */
export const comparing = {
  layout: () => "both",
  hasTimeline: () => true,
  sources: (state) => sidesOf(state).map((side) => ({ settings: runSettingsOf(side) })),
  // Under a shared rule, A may not be the run that the other tabs show.
  timeline: (state) =>
    Object.keys(arrangementOf(settingsOf(state)).laidOver[0]).length > 0 ? "compare" : "run",
  enter,
  leave,
  edited: (state, _, isNewMaze) =>
    isNewMaze && settingsOf(state).movement !== "own" ? alignRules(state) : state,
};
