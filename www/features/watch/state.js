// Watch: one run with its explanation.

import { Mode } from "../../state/mode.js";

export class Watch extends Mode {
  #gapsRevealed = false;

  get hasTimeline() {
    return true;
  }

  showAnswers() {
    this.#gapsRevealed = true;
    this.lab.dialogs.open("answers");
  }

  /** @param {number} line */
  gapAt(line) {
    return this.#gapsRevealed ? undefined : this.lab.guide.gaps?.[line];
  }

  reset() {
    const { dialogs } = this.lab;
    // The answers belong to the lesson that has just gone.
    if (dialogs.current?.name === "answers") dialogs.close();
    this.#gapsRevealed = false;
  }

  save() {
    return { gapsRevealed: this.#gapsRevealed };
  }

  /** @param {ReturnType<Watch["save"]>} saved */
  restore({ gapsRevealed }) {
    this.#gapsRevealed = gapsRevealed;
  }
}
