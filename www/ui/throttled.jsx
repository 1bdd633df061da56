// Nobody can read text that changes in every frame, and laying it out takes time that the board needs.

import { Component } from "preact";

/** @typedef {{ when: boolean, children: import("preact").ComponentChildren }} Props */

const REST_MS = 200;
/** Every throttled part catches up in the same frame. */
const currentTurn = () => Math.floor(performance.now() / REST_MS);

/** Its children are brought up to date only a few times a second while `when` holds. @extends {Component<Props>} */
export class Throttled extends Component {
  #turn = 0;

  /** @param {Props} next */
  shouldComponentUpdate(next) {
    return !next.when || currentTurn() !== this.#turn;
  }

  render() {
    this.#turn = currentTurn();
    return this.props.children;
  }
}
