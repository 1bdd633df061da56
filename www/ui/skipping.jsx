// Parts of a view that skip some renders, so that a step costs little.

import { Component } from "preact";
import { useRef } from "preact/hooks";
import { HostContext, useHost } from "./context.js";

/** @import { ComponentChildren } from "preact" */

/** @typedef {{ children: ComponentChildren }} Props */

/**
 * Its children do not depend on the step, so they are left as they are when nothing else has changed.
 * @extends {Component<Props>}
 */
export class Steady extends Component {
  static contextType = HostContext;

  shouldComponentUpdate() {
    return !this.context.isOnlyStep;
  }

  render() {
    return this.props.children;
  }
}

/** A value that does not depend on the step either. @template T @param {() => T} make */
export function useSteady(make) {
  const kept = useRef(/** @type {{ value: T } | undefined} */ (undefined));
  if (!useHost().isOnlyStep || !kept.current) kept.current = { value: make() };
  return kept.current.value;
}

/** @typedef {Props & { when: boolean }} ThrottledProps */

const REST_MS = 200;
/** Every throttled part catches up in the same frame. */
const currentTurn = () => Math.floor(performance.now() / REST_MS);

/**
 * Nobody can read text that changes in every frame, and laying it out takes time that the board needs.
 * So its children are brought up to date only a few times a second while `when` holds.
 * @extends {Component<ThrottledProps>}
 */
export class Throttled extends Component {
  #turn = 0;

  /** @param {ThrottledProps} next */
  shouldComponentUpdate(next) {
    return !next.when || !this.props.when || currentTurn() !== this.#turn;
  }

  render() {
    this.#turn = currentTurn();
    return this.props.children;
  }
}
