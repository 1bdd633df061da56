// Stored work of version 1, as version 2 has it. Version 1 had one maze on the board, which its link held,
// and one set aside. Version 2 has the lab's maze in its link, and a challenge's in Break it's own work.

import { runSettingsOf } from "../engine/catalog.js";
import { identityOf } from "../engine/cells.js";
import { resultOf } from "../engine/errors.js";
import { isSame } from "../engine/memo.js";
import { activityOf } from "../store/features.js";
import { placeNamed } from "../store/lessons.js";
import { fragmentFor, linkTo } from "../store/link.js";
import { restoreMaze, saveMaze } from "../store/saving.js";
import { stepOf, workspaceOf } from "../store/workspace.js";

/** @import { MazeData } from "../engine/types.js" */
/** @import { Lab } from "../store/types.js" */

/** @typedef {{ link?: string, work: any }} WorkVersion1 */

/** A page was known as "wall/6" or by a short name. A teacher's lesson is known only if a link has it. @param {string | undefined} key */
function placeWithKey(key) {
  const [lesson, page] = key?.split("/") ?? [];
  return lesson ? resultOf(() => placeNamed(lesson, page)).value : undefined;
}

/** @param {Lab} lab Its link is open. @param {any} work */
export function upgradedWork(
  lab,
  { practice, tool, isLessonOpen = true, breakpoints, bookmarks, dialogs, desk, modes },
) {
  const { state } = lab;
  const [onBoard, aside] = [workspaceOf(state), modes.break];
  const linked = workspaceOf(state, "lab");
  const own = aside?.isOnBoard
    ? { ...onBoard, maze: restoreMaze(aside.maze), place: placeWithKey(aside.lesson) }
    : linked;
  const challenge = aside && (aside.isOnBoard ? onBoard.maze : restoreMaze(aside.maze));

  /** A bookmark names its maze and its run, and holds only for those. @param {string} name @param {MazeData} maze */
  const stepAt = (name, maze) => {
    const { subject = "[]", step } = bookmarks[name] ?? {};
    const [identity, run] = JSON.parse(subject);
    const hasRun = name !== "shared" || isSame(run, runSettingsOf(own.settings));
    return identity === identityOf(maze) && hasRun ? step : undefined;
  };
  /** @param {MazeData} maze @returns {Record<string, number | undefined>} */
  const stepsOn = (maze) => ({
    run: stepAt("shared", maze),
    compare: stepAt("compare", maze),
    break: stepAt("break", maze),
  });
  const steps = { lab: stepsOn(own.maze), challenge: challenge ? stepsOn(challenge) : {} };
  steps[aside?.isOnBoard ? "challenge" : "lab"][activityOf(state).timeline(state)] = stepOf(state);
  Object.assign(steps.lab, {
    predict: modes.predict?.from,
    check: modes.check?.step ?? stepAt("check", own.maze),
  });

  const features = {
    editor: { generator: dialogs.choices.generator, input: dialogs.draft },
    watch: modes.watch,
    compare: { leftWith: modes.compare },
    experiment: { studies: modes.experiment?.map(upgradedStudy) ?? [] },
    predict: modes.predict,
    break: { maze: challenge && saveMaze(challenge), isOnShow: aside?.isOnBoard, leftWith: aside?.standsFor },
    program: modes.check,
    lessons: { isOpen: isLessonOpen },
    export: { format: dialogs.choices.format },
    teacher: desk,
  };
  const link = desk?.back ?? (aside?.isOnBoard ? fragmentFor(linkTo(own, state.attributes)) : undefined);
  const { isSpeedChosen } = state;
  return {
    link,
    work: { practice, tool, breakpoints, isSpeedChosen, steps: desk?.back ? {} : steps, features },
  };
}

/** Its subject also said whether the run on show could start. @param {any} study */
function upgradedStudy({ kind, subject, running, scores: all }) {
  // The destination counted as a start, and its run is the only one to arrive in no moves.
  const scores = kind === "starts" ? all.filter(Boolean) : all;
  return { kind, subject: JSON.stringify(JSON.parse(subject).toSpliced(2, 1)), isRunning: running, scores };
}
