// The whole lab: header, the open tab, the transport, and what a screen reader hears.

import { follow, h } from "../dom.js";
import { withoutEmphasis } from "../words.js";
import { iconButton } from "./controls.js";
import { header } from "./header.js";
import { handleKey, releaseFocusAfterPointing } from "./keys.js";
import { handleDrop, handlePaste } from "./open.js";
import { openView } from "./tabs.js";
import { announceStep, transport } from "./transport.js";

/** @import { Lab } from "../lab.js" */

/** @param {Lab} lab */
export function app(lab) {
  const { host, player } = lab;
  const root = h(
    "div",
    {
      class: "lab",
      part: "lab",
      tabindex: -1,
      role: host.hasAttribute("standalone") ? "main" : undefined,
      lang: () => lab.language,
      "data-presenting": () => lab.presenting,
      onkeydown: (/** @type {KeyboardEvent} */ event) => handleKey(lab, event),
      onpaste: (/** @type {ClipboardEvent} */ event) => handlePaste(lab, event),
      ondragover: (/** @type {DragEvent} */ event) => lab.editable && event.preventDefault(),
      ondrop: (/** @type {DragEvent} */ event) => handleDrop(lab, event),
      onfullscreenchange: () => {
        lab.presenting = host.shadowRoot?.fullscreenElement === root;
        lab.update();
      },
    },
    h("div", { class: "page" }, header(lab), problemBar(lab), openView(lab)),
    transport(lab),
    liveRegion(lab),
  );
  releaseFocusAfterPointing(root);
  // Play itself is silent. Its end, or a breakpoint, is read out.
  let wasPlaying = false;
  follow(
    root,
    () => player.playing || player.goal !== undefined,
    (playing) => {
      if (wasPlaying && !playing) announceStep(lab);
      wasPlaying = playing;
    },
  );
  return root;
}

/** @param {Lab} lab */
function problemBar(lab) {
  const dismiss = () => {
    lab.problem = undefined;
    lab.update();
  };
  return h(
    "div",
    { hidden: () => !lab.problem, class: "problem bar", part: "error" },
    h("p", { role: "alert" }, () => lab.problem?.describe(lab.t) ?? ""),
    iconButton(lab, "close", dismiss),
  );
}

/** @param {Lab} lab */
function liveRegion(lab) {
  const node = h("div", { class: "unseen", role: "status" });
  follow(
    node,
    () => lab.announcement,
    (words) => node.replaceChildren(withoutEmphasis(words())),
  );
  return node;
}
