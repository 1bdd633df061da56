// What the algorithm knows of each direction, and a few facts beside it.

import { h, rebuilt } from "../dom.js";

/** @import { Lab } from "../lab.js" */

/** The directions in the reading order of a 3×3 grid; the middle is the walker. */
export const ROSE = [7, 0, 1, 6, undefined, 2, 5, 4, 3];

/** @param {Lab} lab */
export function compassCard(lab) {
  const frame = () => lab.player.track?.frame;
  const here = () =>
    frame()
      ?.cell.map((at) => at + lab.base)
      .join(",\u200b") ?? "";
  /** @param {number | undefined} direction */
  const point = (direction) => {
    if (direction === undefined) return h("div", { class: "here" }, here);
    const bearing = () => frame()?.compass.find((other) => other.direction === direction);
    const name = () => (frame()?.compass.length === 4 ? `short.plain-${direction}` : `short.${direction}`);
    const status = () => bearing()?.status ?? "idle";
    return h(
      "div",
      {
        hidden: () => !bearing(),
        "data-status": status,
        "data-heading": () => frame()?.heading === direction,
      },
      h("small", {}, () => lab.t(name())),
      h("b", {}, () => String(bearing()?.number ?? "·")),
      h("span", { class: "unseen" }, () => (status() === "idle" ? "" : lab.t(`status.${status()}`))),
    );
  };
  return h(
    "div",
    { class: "card compass", part: "compass" },
    h("h2", {}, () => lab.t(lab.about("compass"))),
    h("div", { hidden: () => !frame()?.compass.length, class: "rose" }, ...ROSE.map(point)),
    rebuilt(
      h("div", { class: "facts" }),
      () => frame()?.facts.map(lab.say).join("\n") ?? "",
      (facts) => facts.split("\n").map((fact) => h("p", {}, fact)),
    ),
  );
}
