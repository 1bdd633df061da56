// Which dialog is open, and what the dialogs remember from one opening to the next.

import { catalog } from "../engine/catalog.js";
import { TranscriptJob } from "../engine/jobs.js";
import { MazeDraft } from "./maze-draft.js";
import { keepable } from "./saving.js";

/** @import { Format } from "../engine/types.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Player } from "./player.js" */
/** @typedef {"open" | "generate" | "resize" | "export" | "share" | "keys" | "transcript" | "answers" | "listing" | "experiment-text" | "rules" | "progress" | "page" | "pages" | "hand-out" | "marks"} DialogName */

/** These show the lab as it stands, so it must stand still. @type {DialogName[]} */
const PAUSING = ["export", "share"];
/** @type {DialogName[]} */
const WITH_TRANSCRIPT = ["transcript", "answers"];

/** In cells and moves. */
const SHORT_TRANSCRIPT = 20_000;

export class Dialogs {
  /** The number tells one opening from the next. @type {{ name: DialogName, number: number } | undefined} */
  current;
  /** @type {{ generator: string, format: Format }} */
  choices = { generator: catalog.generators[0], format: "digits" };
  /** Of the run on show, while a dialog shows it. @type {TranscriptJob | undefined} */
  transcript;
  #openings = 0;
  #player;
  #notices;

  /** @param {Player} player @param {Notices} notices */
  constructor(player, notices) {
    this.#player = player;
    this.#notices = notices;
    this.draft = new MazeDraft(notices);
  }

  /** @param {DialogName} name */
  open(name) {
    this.close();
    this.current = { name, number: ++this.#openings };
    if (PAUSING.includes(name)) this.#player.pause();
    const { track } = this.#player;
    if (track && WITH_TRANSCRIPT.includes(name)) {
      this.transcript = new TranscriptJob(track.maze, track.result);
      // A long one waits for the next frame, since opening the dialog fills this one.
      if (track.maze.tiles.length + track.result.moves <= SHORT_TRANSCRIPT) this.work(Infinity);
    }
  }

  close() {
    this.free();
    this.current = this.transcript = undefined;
    this.#notices.changed();
  }

  /** @param {Partial<Dialogs["choices"]>} choices */
  choose(choices) {
    this.choices = { ...this.choices, ...choices };
    this.#notices.changed();
  }

  get isBusy() {
    return this.transcript?.isDone === false;
  }

  /** @param {number} deadline */
  work(deadline) {
    this.transcript?.work(deadline);
    this.#notices.changed();
  }

  free() {
    this.transcript?.free();
  }

  save() {
    return { choices: this.choices, draft: { ...this.draft.input, text: keepable(this.draft.input.text) } };
  }

  /** @param {ReturnType<Dialogs["save"]>} saved */
  restore({ choices, draft }) {
    this.choose(choices);
    if (draft.text) this.draft.revise(draft);
  }
}
