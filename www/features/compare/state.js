// Compare: two runs on one maze under one timeline. The setting `movement` can give both one rule of
// movement. It is laid over their own options, so the other tabs keep theirs.

import { defaults } from "#generated/content.js";
import {
  algorithmNamed,
  changesForMovement,
  movementFor,
  rulesOfTexts,
  runSettingsOf,
} from "../../engine/catalog.js";
import { identityOf } from "../../engine/cells.js";
import { Mode } from "../../state/mode.js";
import { rivalName, rivalOf } from "../../state/settings.js";

/** @import { MazeData, Texts } from "../../engine/types.js" */

/** @param {Texts} side */
const ruleOf = (side) => JSON.stringify(rulesOfTexts(side).movement);

/** Changes to one side, under the names that the lab has for them. @param {number} side @param {Partial<Texts>} changes @returns {Partial<Texts>} */
const forSide = (side, changes) =>
  Object.fromEntries(Object.entries(changes).map(([name, text]) => [side ? rivalName(name) : name, text]));

export class Compare extends Mode {
  /** The maze and the run that it was left with. @type {string | undefined} */
  #leftWith;
  /** Worked out once for each change of the settings. @type {{ settings: Texts, sides: Texts[], laidOver: Texts[] } | undefined} */
  #arranged;

  get hasTimeline() {
    return true;
  }

  /** The settings of A and of B, both under the names of a single run. */
  get sides() {
    return this.#arrangement.sides;
  }

  get sources() {
    return this.sides.map((side) => ({ settings: runSettingsOf(side) }));
  }

  /** Under a shared rule, A may not be the run that the other tabs show. */
  get bookmark() {
    return Object.keys(this.#arrangement.laidOver[0]).length > 0 ? "compare" : super.bookmark;
  }

  /** It begins on a fair comparison. A look at another tab does not undo the user's own choices. */
  get opening() {
    if (this.#leftWith === this.#subject) return undefined;
    const { maze, settings } = this.lab;
    const rival = rivalOf(settings);
    if (rival.algorithm === settings.algorithm && rival.algorithm === defaults.vs) {
      rival.algorithm = defaults.otherVs;
    }
    // Two algorithms should differ in nothing else, so B follows A in the options that both take.
    const [ofA, ofB] = [settings, rival].map((side) =>
      algorithmNamed(side.algorithm).options.map(({ name }) => name),
    );
    const shared = rival.algorithm === settings.algorithm ? [] : ofA.filter((name) => ofB.includes(name));
    return {
      ...forSide(1, Object.fromEntries(shared.map((name) => [name, settings[name]]))),
      ...forSide(1, { algorithm: rival.algorithm }),
      movement: movementFor(maze, [settings, rival]),
    };
  }

  /** The rules of movement of A and of B, if they differ. */
  get differingRules() {
    const [a, b] = this.sides;
    return ruleOf(a) === ruleOf(b) ? undefined : [a, b].map((side) => rulesOfTexts(side).movement);
  }

  /** Changes one side and leaves the other as it is. @param {number} side @param {Partial<Texts>} changes */
  adjust(side, changes) {
    const { sides, laidOver } = this.#arrangement;
    const choosesOptions = Object.keys(changes).some((name) => name !== "algorithm");
    const wantsOwnRule =
      choosesOptions && ruleOf(/** @type {Texts} */ ({ ...sides[side], ...changes })) !== ruleOf(sides[side]);
    this.lab.adjust({
      ...(wantsOwnRule && { movement: "own", ...forSide(0, laidOver[0]), ...forSide(1, laidOver[1]) }),
      // Until B has a seed of its own, it takes A's.
      ...("seed" in changes && { [rivalName("seed")]: sides[1].seed }),
      ...forSide(side, changes),
    });
  }

  alignRules() {
    this.lab.adjust({ movement: movementFor(this.lab.maze, this.sides) });
  }

  /** @param {MazeData} _before @param {boolean} isNewMaze */
  edited(_before, isNewMaze) {
    if (isNewMaze && this.lab.settings.movement !== "own") this.alignRules();
  }

  leave() {
    this.#leftWith = this.#subject;
  }

  reset() {
    this.#leftWith = undefined;
  }

  save() {
    return this.#leftWith;
  }

  /** @param {string} saved */
  restore(saved) {
    this.#leftWith = saved;
  }

  get #subject() {
    return JSON.stringify([identityOf(this.lab.maze), runSettingsOf(this.lab.settings)]);
  }

  get #arrangement() {
    const { settings } = this.lab;
    if (this.#arranged?.settings !== settings) {
      const own = [settings, rivalOf(settings)];
      const laidOver = own.map((side) =>
        settings.movement === "own" ? {} : changesForMovement(side, settings.movement),
      );
      this.#arranged = { settings, laidOver, sides: own.map((side, at) => ({ ...side, ...laidOver[at] })) };
    }
    return this.#arranged;
  }
}
