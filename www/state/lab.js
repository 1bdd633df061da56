// The state of one element. It has no DOM: views read it, and change it through its commands.

import { publicMaze } from "../engine/api.js";
import { readNumber } from "../engine/catalog.js";
import { sameMaze, unpackOnDemand } from "../engine/cells.js";
import { attempt } from "../engine/errors.js";
import { editMaze } from "../engine/mazes.js";
import { Bookmarks } from "./bookmarks.js";
import { Classwork } from "./classwork.js";
import { Dialogs } from "./dialogs.js";
import { Editor, newSheet } from "./editor.js";
import { Guide } from "./guide.js";
import { DEFAULT_PAGE, pageAt, pageNamed } from "./lessons.js";
import { Notices } from "./notices.js";
import { lessonNameOf } from "./own-lesson.js";
import { Player } from "./player.js";
import { outcomeOf, sentenceOf } from "./sentences.js";
import {
  defaults,
  differInRun,
  modeOf,
  newSeed,
  onlyDisplay,
  panelsOf,
  revised,
  whereaboutsOf,
  withExpectations,
} from "./settings.js";

/** @import { MazeError } from "../engine/errors.js" */
/** @import { MazeData, Texts } from "../engine/types.js" */
/** @import { Mode } from "./mode.js" */
/** @import { Listener } from "./notices.js" */
/** @import { Shelves } from "./saving.js" */

/** How long a mode or a dialog may work in one frame. */
const SLICE_MS = 16;

export class Lab {
  /** A model for each mode, by name. @type {Record<string, Mode>} */
  modes = {};
  /** The teacher's side of the page. @type {Pick<Mode, "isBusy" | "work" | "save" | "restore"> | undefined} */
  desk;
  /** Replaced whole, so that undo can keep the old ones. */
  settings = defaults(undefined);
  /** The element's attributes of `HOST_NAMES`. @type {Texts} */
  hostAttributes = {};
  presenting = false;
  #bookmarks = new Bookmarks();
  #hasLoaded = false;
  /** What the page around it has been told. @type {{ track?: object, last?: object, index: number, atEnd: boolean, moving: boolean, standing?: string, error?: string }} */
  #told = { index: 0, atEnd: false, moving: false };

  /** @param {Listener} listener @param {Shelves} shelves */
  constructor(listener, shelves) {
    this.notices = new Notices(listener);
    this.player = new Player(
      () => this.#playerChanged(),
      () => this.#isHeld,
    );
    this.dialogs = new Dialogs(this.player, this.notices);
    this.guide = new Guide(this);
    this.classwork = new Classwork(this, shelves);
    this.editor = new Editor(newSheet(pageAt(DEFAULT_PAGE).maze), {
      settings: () => this.settings,
      countsCost: () => this.mode.countsCost,
      step: () => this.player.bookmark,
      mazeChanged: (step, settings) => this.#mazeChanged(step, settings),
      edited: (before, isNewMaze) => this.mode.edited(before, isNewMaze),
      resumeRun: (step) => this.showRuns(step),
      changed: listener.changed,
    });
  }

  get maze() {
    return this.editor.maze;
  }

  /** The key of the lesson's page that the maze came from, if any. */
  get lesson() {
    return this.editor.sheet.lesson;
  }

  /** That page's maze, which may be this student's own. */
  get lessonMaze() {
    return this.lesson === undefined ? undefined : this.classwork.mazeOf(pageAt(this.lesson));
  }

  /** Whether the board has a lesson's maze, unedited. */
  get showsLessonMaze() {
    return this.lessonMaze !== undefined && sameMaze(this.maze, this.lessonMaze);
  }

  /** The model of the mode that is open. A page's task takes the place of every tab. */
  get mode() {
    return this.classwork.mode ?? this.modes[modeOf(this.settings)];
  }

  get isOnTask() {
    return this.classwork.mode !== undefined;
  }

  get #isHeld() {
    return this.isOnTask && !this.mode.hasTimeline;
  }

  get base() {
    return Number(this.settings.base);
  }

  /** Whether the element's attributes let the reader change the maze. */
  get hasTools() {
    const { controls, readonly } = this.hostAttributes;
    return readonly === undefined && ((controls !== "player" && controls !== "none") || this.mode.needsTools);
  }

  /** With no tools on show, a click that is meant to give focus or to point must not draw a wall. */
  get editable() {
    return (
      (this.isOnTask ? this.mode.needsTools && this.classwork.isOpen : this.hasTools) && !this.presenting
    );
  }

  /** The step that a link shows if it names none. */
  get openingStep() {
    const { page, isAtHome } = this.guide;
    return (isAtHome ? page?.step : undefined) ?? this.mode.firstStep;
  }

  /** @param {string} panel One of `PANELS`. */
  shows(panel) {
    return panelsOf(this.hostAttributes).includes(panel);
  }

  /**
   * Starts afresh from a lesson or a maze. What is bad is reported, and the rest still applies.
   * @param {Texts} attributes Settings, and perhaps a lesson and its page, the ends and the step.
   * @param {MazeData} [maze]
   * @param {boolean} [isInText] Whether a link in the page's own text asks for it.
   * @returns The maze, before `attributes` moved its ends.
   */
  load({ lesson: named, page, ...asked }, maze, isInText) {
    let lesson = maze ? undefined : DEFAULT_PAGE;
    const unknown = attempt(() => {
      const name = named === undefined ? DEFAULT_PAGE : lessonNameOf(named);
      // A bad page number still leaves its lesson open.
      if (named !== undefined) lesson = pageNamed(name, undefined).key;
      if (page !== undefined) lesson = pageNamed(name, page).key;
    });
    const source = pageAt(lesson ?? DEFAULT_PAGE);
    // A task is marked on its page's own maze and run. Only a choice does not depend on them.
    const isFixed = source.task !== undefined && !(isInText && source.task.kind === "choice");
    const { start, destination, step, ...given } = isFixed ? onlyDisplay(asked) : asked;
    const loaded = maze && !isFixed ? maze : this.classwork.mazeOf(source);
    const usual = { seed: newSeed(), ...defaults(lesson) };
    const { settings, problems } = revised(usual, withExpectations(usual, given), lesson);

    this.editor.release();
    this.editor.putToolDown();
    const onShow = this.maze;
    this.mode.leave();
    this.settings = this.classwork.leavePage() ?? this.settings;
    const before = { maze: this.maze, lesson: this.lesson, settings: this.settings };
    // Until the reader has changed something, turning a page gives Undo nothing to bring back.
    const isOnlyReading = page !== undefined && this.guide.fit === "exact" && !this.editor.hasHistory;
    this.classwork.enterPage(source);
    Object.assign(this.editor.sheet, { maze: loaded, lesson });
    this.#adopt(settings);
    problems.push(this.#moveEnds(start, destination));
    const isUndoable = this.#hasLoaded && !isOnlyReading && !this.isOnTask;
    if (isUndoable && !sameMaze(before.maze, this.maze)) this.editor.remember(before);
    const isAnotherMaze = this.#hasLoaded && !sameMaze(onShow, this.maze);
    this.#hasLoaded = true;

    this.#bookmarks.steps = {};
    this.player.breakpoints = 0;
    for (const mode of Object.values(this.modes)) mode.reset();
    this.guide.reset();
    this.mode.enter();
    this.#finishChange(isAnotherMaze, step, this.openingStep, [unknown, ...problems]);
    return loaded;
  }

  /** Puts another maze on the board. That ends a task. @param {MazeData} maze */
  replaceMaze(maze) {
    if (this.isOnTask) this.load({}, maze);
    else this.editor.replace(maze);
  }

  /** Opens a tab as its button does. @param {string} view */
  openTab(view) {
    this.change({ view }, true);
  }

  /**
   * Changes some settings, the ends or the step. `undefined` puts a setting back to its default.
   * @param {Partial<Texts>} wishes
   * @param {boolean} [byHand] Whether a mode that opens may choose its own opening settings.
   */
  change(wishes, byHand = false) {
    const { start, destination, step, ...changes } = this.isOnTask ? onlyDisplay(wishes) : wishes;
    const asked = this.mode.expectsWhatIsNamed ? withExpectations(this.settings, changes) : changes;
    const { settings, problems } = revised(this.settings, asked, this.lesson);
    const changesMode = modeOf(settings) !== modeOf(this.settings);
    const changesRun = differInRun(settings, this.settings);
    if (changesRun) this.editor.release();
    const onShow = this.maze;
    if (changesMode) {
      this.#bookmarks.leave(this.maze, this.mode, this.player);
      this.mode.leave();
    }
    const before = { maze: this.maze, lesson: this.lesson };
    this.#adopt(settings);
    problems.push(this.#moveEnds(start, destination));
    const isEdit = !sameMaze(before.maze, this.maze);
    if (isEdit) this.editor.remember(before);
    if (changesMode) this.mode.enter();
    if (changesMode && byHand)
      this.#adopt(revised(this.settings, this.mode.opening ?? {}, this.lesson).settings);

    const usualStep = changesMode ? this.#bookmarks.stepFor(this.maze, this.mode) : this.mode.firstStep;
    const staysPut = !changesRun && this.maze === onShow;
    this.#finishChange(!sameMaze(onShow, this.maze), step, staysPut ? undefined : usualStep, problems);
    if (isEdit && !changesMode) this.mode.edited(before.maze, false);
  }

  /** Changes the options of a run. Like an edit, after the end it shows the new result at once. @param {Partial<Texts>} changes */
  adjust(changes) {
    this.change({ ...changes, ...(this.mode.hasTimeline && this.player.atEnd && { step: "end" }) });
  }

  /** @param {Texts} attributes */
  setHostAttributes(attributes) {
    this.hostAttributes = attributes;
    this.notices.changed();
  }

  /** @param {boolean} presenting */
  setPresenting(presenting) {
    this.presenting = presenting;
    this.notices.changed();
  }

  /** Puts the open mode's runs on the timeline. @param {number} step */
  showRuns(step) {
    this.player.show(this.maze, this.mode.sources, step);
  }

  /** Has a screen reader say the step on show. */
  announceStep() {
    const { player } = this;
    const gapAt = (/** @type {number} */ line) => this.mode.gapAt(line);
    /** @type {(words: import("../engine/words.js").Words) => string} */
    const phrase = (words) =>
      player.sides
        .flatMap(({ track, error }) =>
          track
            ? [sentenceOf(words, track, player.isByMove, gapAt), outcomeOf(words, track)]
            : error?.describe(words),
        )
        .join(" ");
    this.notices.announce(phrase, "run");
  }

  /** Whether `work` should be called in the next frame. */
  get isBusy() {
    return [this.player, this.mode, this.dialogs, this.desk].some((part) => part?.isBusy);
  }

  /** For how many milliseconds that can wait. */
  get rest() {
    return [this.mode, this.dialogs, this.desk].some((part) => part?.isBusy) ? 0 : this.player.rest;
  }

  /** Gives a slice of time to each thing that is under way, so that none waits for another. */
  work() {
    if (this.player.isBusy) this.player.work();
    for (const part of [this.mode, this.dialogs, this.desk])
      if (part?.isBusy) part.work(performance.now() + SLICE_MS);
  }

  /** Gives all its memory in the wasm back. It can still be used. */
  free() {
    for (const part of [...this.player.tracks, ...Object.values(this.modes), this.mode, this.dialogs])
      part.free();
  }

  /** All the work that its link does not hold, as plain data. */
  save() {
    const { exercise, challenge, expect } = this.settings;
    return {
      // A link names these only while they are open.
      practice: { exercise, challenge, expect },
      tool: this.editor.hasChosenTool ? this.editor.tool : undefined,
      isLessonOpen: this.guide.isOpen,
      breakpoints: this.player.breakpoints,
      bookmarks: this.#bookmarks.steps,
      dialogs: this.dialogs.save(),
      desk: this.desk?.save(),
      modes: Object.fromEntries(Object.entries(this.modes).map(([name, mode]) => [name, mode.save()])),
    };
  }

  /** Takes back what `save` gave. The link that went with it must be open. @param {ReturnType<Lab["save"]>} saved */
  restore({ practice, tool, isLessonOpen = true, breakpoints, bookmarks, dialogs, desk, modes }) {
    this.#adopt(revised(this.settings, { ...practice, view: this.settings.view }, this.lesson).settings);
    if (tool) this.editor.chooseTool(tool);
    this.guide.setOpen(isLessonOpen);
    this.player.breakpoints = breakpoints;
    this.#bookmarks.steps = { ...bookmarks };
    this.dialogs.restore(dialogs);
    for (const [name, mode] of Object.entries(this.modes)) if (modes[name]) mode.restore(modes[name]);
    this.mode.follow();
    if (desk) this.desk?.restore(desk);
    this.notices.changed();
  }

  /** @param {Texts} settings */
  #adopt(settings) {
    if (settings.algorithm !== this.settings.algorithm) this.player.breakpoints = 0;
    this.settings = settings;
    this.player.speed = settings.speed;
    this.player.unit = settings.unit;
  }

  /** @param {string | undefined} start @param {string | undefined} destination */
  #moveEnds(start, destination) {
    if (start === undefined && destination === undefined) return undefined;
    const seed = Number(this.settings.seed);
    return attempt(() => {
      this.editor.sheet.maze = editMaze(this.maze, { ends: [{ start, destination }, seed] });
    });
  }

  /**
   * Shows the runs that a change asks for, and tells of it.
   * @param {boolean} isAnotherMaze
   * @param {string | undefined} asked The step that was asked for.
   * @param {number | undefined} usual The step to show otherwise. With neither, the runs go on as they are.
   * @param {(MazeError | undefined)[]} problems
   */
  #finishChange(isAnotherMaze, asked, usual, problems) {
    let step = usual;
    const badStep = attempt(() => {
      if (asked === undefined) return;
      // A step that is refused shows the beginning.
      step = 0;
      step = asked === "end" ? Infinity : readNumber("step", asked, 2 ** 32 - 1);
    });
    this.notices.dismiss();
    if (step === undefined) this.mode.follow();
    else this.showRuns(step);
    if (isAnotherMaze) this.notices.emit("maze-change", publicMaze(this.maze));
    this.notices.report([...problems, badStep].find(Boolean));
  }

  /** @param {number | undefined} step @param {Texts} [settings] */
  #mazeChanged(step, settings) {
    if (settings) this.#adopt({ ...settings, ...whereaboutsOf(this.settings) });
    this.notices.dismiss();
    if (step === undefined) this.player.show(this.maze, [], 0);
    else this.showRuns(step);
    this.notices.emit("maze-change", publicMaze(this.maze));
  }

  #playerChanged() {
    this.mode.follow();
    const { track, tracks, index, length, atEnd, error, playing, goal } = this.player;
    const [told, moving] = [this.#told, playing || goal !== undefined];
    const standing = String([length, this.player.complete, index === 0, atEnd, playing]);
    this.#told = { track, last: tracks.at(-1), index, atEnd, moving, standing, error: error?.message };
    const isNewRun = track !== told.track || tracks.at(-1) !== told.last;
    this.notices.changed(!isNewRun && standing === told.standing && index !== told.index);
    const hasNewOutcome =
      this.mode.hasTimeline && ((isNewRun && atEnd) || (error && error.message !== told.error));
    // Play itself is silent. Its end, a breakpoint, and the outcome after a change are read out.
    if ((told.moving && !moving) || hasNewOutcome) this.announceStep();
    if (error && error.message !== told.error) this.notices.emit("maze-error", error);
    if (index !== told.index) this.notices.emit("maze-step", { index });
    // A listener may have changed the run by now.
    const hasJustEnded = track === this.player.track && atEnd && !(told.atEnd && told.track === track);
    if (track && hasJustEnded && !track.source.recording) {
      this.notices.emit("maze-finish", unpackOnDemand(track.result));
    }
  }
}
