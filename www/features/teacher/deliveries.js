// Lessons and hand-ins that are dropped, pasted or chosen, and where each of them goes.

import { attempt, MazeError, mazeError } from "../../engine/errors.js";
import { noHandIn, readHandIn, tooLarge } from "../../engine/lessons.js";
import { closeDialog } from "../../store/state.js";
import {
  LIMITS,
  looksLikeHandIn,
  looksLikeLesson,
  readTeacherLesson,
  unpackedLesson,
} from "../../store/teacher-lesson.js";
import { hasTools } from "../../store/workspace.js";
import { textOfFile } from "../../ui/files.js";
import { homeworkField, homeworkOf, resumeHandIn } from "../homework/index.js";
import { openPage } from "../lessons/index.js";
import { replaceDraft } from "./editing.js";
import { gradebookOf, marksField } from "./marking.js";
import { openMarks, teacherField } from "./state.js";
import { isZip, Unpacker } from "./zip.js";

/** @import { Lab } from "../../store/types.js" */
/** @import { Delivery } from "./marking.js" */

/** A course site may add a number or another ending to a file's name. */
const MAY_BE_OURS = /\.(json|txt|html?|zip)$|\.json\b[^/]*$/i;
/** An offline page or a SCORM package holds its lesson so. */
const LESSON_IN_PAGE = /<maze-lab [^>]*\blesson="(\d+\.[\w-]+)"/;

/** @param {string} text */
const holdsLesson = (text) => looksLikeLesson(text) || (!looksLikeHandIn(text) && LESSON_IN_PAGE.test(text));

/** Whether a text is for `deliver`, and is not a maze or an output. @param {string} text */
export const isDelivery = (text) => holdsLesson(text) || looksLikeHandIn(text);

/** @param {string} text */
const lessonIn = (text) =>
  looksLikeLesson(text) ? readTeacherLesson(text) : unpackedLesson(text.match(LESSON_IN_PAGE)?.[1] ?? "");

/**
 * A student may have zipped their file, so a zip inside a zip is opened too.
 * @param {File} file @param {Unpacker} unpacker @param {number} depth How many zips it is in.
 * @returns {Promise<(Delivery & { depth: number })[]>}
 */
async function contentsOf(file, unpacker, depth) {
  const { name } = file;
  try {
    if (isZip(file) && depth < 2) {
      const files = await unpacker.filesIn(file, (name) => MAY_BE_OURS.test(name));
      if (files.length === 0) throw mazeError("unreadable", "error.empty-zip");
      return (await Promise.all(files.map((inner) => contentsOf(inner, unpacker, depth + 1)))).flat();
    }
    if (file.size > LIMITS.handInBytes) throw tooLarge(LIMITS.handInBytes);
    const text = await textOfFile(file, "");
    if (!/^\s*\{/.test(text) && !holdsLesson(text)) throw noHandIn();
    return [{ name, text, depth }];
  } catch (problem) {
    if (problem instanceof MazeError) return [{ name, problem, depth }];
    throw problem;
  }
}

/** @param {Lab} lab @param {File[]} files */
export async function deliver(lab, files) {
  const { state, dispatch } = lab;
  const unpacker = new Unpacker();
  dispatch(marksField.set, { isReading: true });
  const contents = (await Promise.all(files.map((file) => contentsOf(file, unpacker, 0)))).flat();
  dispatch(marksField.set, { isReading: false });
  const lessons = contents.filter(({ text }) => text && holdsLesson(text));
  const handIns = contents.filter(({ text }) => text && looksLikeHandIn(text));
  const isMarking = state.dialog?.name === "marks";
  const homework = teacherField.of(state).isOpen ? undefined : homeworkOf(state);
  lab.attempt(() => {
    if (!isMarking && files.length === 1) {
      if (lessons.length === 1 && handIns.length === 0) return openLesson(lab, lessons[0].text ?? "");
      if (contents.length === 1 && contents[0].problem) throw contents[0].problem;
      if (contents.length === 1 && homework)
        return resumeHandIn(lab, homework.lesson, readHandIn(contents[0].text));
    }
    // The marks lead to the answers, so a student who is at work does not get them.
    if (homework?.student || homeworkField.of(state).site)
      throw mazeError("bad-hand-in", "error.one-hand-in");
    if (!hasTools(state)) return;
    // The draft is read when the bar opens.
    if (!isMarking) dispatch(openMarks);
    // A student could put a lesson of their own in the course site's zip, so one from there is the last resort.
    const [chosen] = lessons
      .filter(({ depth }) => depth === 0 || handIns.length === 0 || !gradebookOf(state).lesson)
      .sort((a, b) => a.depth - b.depth);
    let given = homework ? { lesson: homework.lesson } : marksField.of(state).given;
    const damage = attempt(() => {
      if (chosen?.text) given = { lesson: lessonIn(chosen.text), file: chosen.name };
    });
    const isPackaging = (/** @type {Delivery} */ { name }) => chosen && name.endsWith("/imsmanifest.xml");
    const rest = contents
      .filter((file) => (file !== chosen || damage) && !isPackaging(file))
      .map((file) =>
        lessons.includes(file)
          ? {
              name: file.name,
              problem: file === chosen ? damage : mazeError("bad-hand-in", "error.is-lesson"),
            }
          : file,
      );
    dispatch(marksField.set, { given, files: [...marksField.of(state).files, ...rest] });
  });
}

/** With the teacher's bar open a lesson is opened to be edited, and elsewhere to be played. @param {Lab} lab @param {string} text */
function openLesson(lab, text) {
  const lesson = lessonIn(text);
  if (teacherField.of(lab.state).isOpen) return replaceDraft(lab, lesson.data);
  if (!hasTools(lab.state)) return;
  lab.dispatch(closeDialog);
  openPage(lab, lesson);
}
