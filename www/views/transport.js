// Play, step and the timeline.

import { h, rebuilt, unhurried } from "../dom.js";
import { SPEEDS } from "../player.js";
import { button, iconButton, select, textButton } from "./controls.js";
import { icon } from "./icons.js";
import { present } from "./present.js";
import { outcomeOf, sentenceOf } from "./sentence.js";

/** @import { Lab } from "../lab.js" */

/** What the buttons and the keys both do. A screen reader hears each manual move. @param {Lab} lab */
export function commands(lab) {
  const { player } = lab;
  /** @param {() => void} move */
  const spoken = (move) => () => {
    move();
    announceStep(lab);
  };
  return {
    toggle: () => (player.playing ? spoken(() => player.pause())() : player.play()),
    step: spoken(() => player.step(true)),
    back: spoken(() => player.step(false)),
    first: spoken(() => player.goTo(0)),
    last: spoken(() => player.goTo(Infinity)),
    "next-mark": spoken(() => player.jump(true)),
    "previous-mark": spoken(() => player.jump(false)),
  };
}

/** @param {Lab} lab */
export function announceStep(lab) {
  const { tracks } = lab.player;
  lab.announce(() => tracks.flatMap((track) => [sentenceOf(lab, track), outcomeOf(lab, track)]).join(" "));
}

/** @param {Lab} lab */
export function transport(lab) {
  const { player } = lab;
  const run = commands(lab);
  const isIdle = () => !lab.hasTimeline;
  const atStart = { off: () => player.index === 0 };
  const atEnd = { off: () => player.atEnd || !player.track };
  const playState = () => (player.playing ? "pause" : "play");
  const playButton = rebuilt(
    button(lab, run.toggle, { class: "primary play", off: () => !player.track }),
    playState,
    (state) => [icon(state), h("span", {}, lab.text(`button.${state}`))],
  );
  const speed = select(
    SPEEDS,
    (name) => (name === "instant" ? lab.t("speed.instant") : lab.t("speed.rate", { rate: Number(name) })),
    () => lab.settings.speed,
    (name) => lab.change({ speed: name }),
    { hidden: isIdle, "aria-label": lab.text("speed.label") },
  );
  return h(
    "div",
    { hidden: () => isIdle() && !lab.presenting, class: "transport", part: "transport" },
    h(
      "div",
      { hidden: isIdle, class: "bar buttons" },
      iconButton(lab, "first", run.first, atStart),
      button(lab, run.back, atStart, icon("back"), lab.text("button.back")),
      playButton,
      button(lab, run.step, atEnd, lab.text("button.step"), icon("step")),
      iconButton(lab, "last", run.last, atEnd),
    ),
    h(
      "div",
      { hidden: isIdle, class: "bar time" },
      iconButton(lab, "previous-mark", run["previous-mark"], atStart),
      timeline(lab),
      iconButton(lab, "next-mark", run["next-mark"], atEnd),
    ),
    h(
      "div",
      { class: "bar pace" },
      unhurried(
        h(
          "span",
          {
            hidden: isIdle,
            class: "counter",
            part: "counter",
            "--digits": () => Math.max(3, lab.spell(player.length).length),
          },
          () => position(lab),
        ),
        player.isRushed,
      ),
      select(
        ["line", "move"],
        (unit) => lab.t(`unit.${unit}`),
        () => lab.settings.unit,
        (unit) => lab.change({ unit }),
        {
          hidden: () => isIdle() || player.tracks.length > 1,
          "aria-label": lab.text("unit.label"),
        },
      ),
      speed,
      textButton(lab, "present.leave", () => present(lab, false), { hidden: () => !lab.presenting }),
    ),
  );
}

/** @param {Lab} lab */
function position({ t, player: { index, length, complete } }) {
  return t(complete ? "timeline.position" : "timeline.indexing", { index, length });
}

/** @param {Lab} lab */
function timeline(lab) {
  const { player } = lab;
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    "aria-label": lab.text("timeline.label"),
    // A screen reader would read out every step of play.
    "aria-valuetext": () => (player.playing ? lab.t("timeline.playing") : position(lab)),
    max: () => player.length,
    value: () => player.index,
    "--done": () => player.index / (player.length || 1),
    oninput: () => player.goTo(slider.valueAsNumber),
    onchange: () => announceStep(lab),
  });
  const marks = rebuilt(
    h("div", { class: "marks", "aria-hidden": true }),
    () => (player.complete ? player.track : undefined),
    () =>
      (player.complete ? player.tracks : [])
        .flatMap((track) => track.milestones)
        .map(([index, kind]) =>
          h("i", {
            class: kind,
            "--at": index / player.length,
            title: () => lab.t(`milestone.${kind}`),
            onclick: () => player.goTo(index),
          }),
        ),
  );
  return h("div", { class: "timeline" }, slider, marks);
}
