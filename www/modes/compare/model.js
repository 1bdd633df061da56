// Compare: two runs on one maze under one timeline. The link holds all of its state.

import { algorithmNamed, runSettingsOf } from "../../engine/catalog.js";
import { Mode } from "../../state/mode.js";
import { rivalName, rivalOf } from "../../state/settings.js";

/** @import { Texts } from "../../engine/types.js" */

const MOVEMENT_OPTION = "diagonals";

export class Compare extends Mode {
  hasTimeline = true;

  /** The settings of A and of B, both under the names of a single run. @returns {Texts[]} */
  get sides() {
    return [this.lab.settings, rivalOf(this.lab.settings)];
  }

  get sources() {
    return this.sides.map((side) => ({ settings: runSettingsOf(side) }));
  }

  /** The rules of movement of A and of B, if they differ. */
  get differingRules() {
    const rules = this.lab.player.tracks.map((track) => track.movement);
    return rules[0] === rules[1] ? undefined : rules;
  }

  /** Changes one side and leaves the other as it is. @param {number} side @param {Texts} changes */
  adjust(side, changes) {
    if (side === 1) {
      this.lab.adjust(
        Object.fromEntries(Object.entries(changes).map(([name, text]) => [rivalName(name), text])),
      );
    } else {
      // Until B has a seed of its own, it takes A's.
      this.lab.adjust({ ...changes, ...("seed" in changes && { [rivalName("seed")]: this.sides[1].seed }) });
    }
  }

  /** Gives one side the other's rule of movement. Where two rules differ, at least one side can take another. */
  alignRules() {
    const rules = this.differingRules;
    if (!rules) return;
    const side = algorithmNamed(this.sides[1].algorithm).options.some(({ name }) => name === MOVEMENT_OPTION)
      ? 1
      : 0;
    this.adjust(side, { [MOVEMENT_OPTION]: rules[1 - side] });
  }
}
