// Lessons and hand-ins that are dropped, pasted or chosen, and where each of them goes.

import { attempt, excerpt, MazeError, refusal } from "../engine/errors.js";
import { noHandIn, readHandIn, tooLarge } from "../engine/lessons.js";
import { Homework, studentKey } from "../state/homework.js";
import { LIMITS, looksLikeHandIn, looksLikeLesson } from "../state/lesson-file.js";
import { OwnLesson, playable, unpackedLesson } from "../state/own-lesson.js";
import { textOfFile } from "./files.js";
import { isZip, Unpacker } from "./zip.js";

/** @import { WholeLab } from "../modes/models.js" */
/** @import { Delivery } from "../modes/teacher/gradebook.js" */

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
  looksLikeLesson(text) ? new OwnLesson(text) : unpackedLesson(text.match(LESSON_IN_PAGE)?.[1] ?? "");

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
      if (files.length === 0) throw refusal("unreadable", "error.empty-zip");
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

/** @param {WholeLab} lab @param {File[]} files */
export async function deliver(lab, files) {
  const { desk, dialogs, notices } = lab;
  const unpacker = new Unpacker();
  desk.gradebook.setReading(true);
  const contents = (await Promise.all(files.map((file) => contentsOf(file, unpacker, 0)))).flat();
  desk.gradebook.setReading(false);
  const lessons = contents.filter(({ text }) => text && holdsLesson(text));
  const handIns = contents.filter(({ text }) => text && looksLikeHandIn(text));
  const isMarking = dialogs.current?.name === "marks";
  const homework = desk.isOpen ? undefined : lab.classwork.homework;
  notices.attempt(() => {
    if (!isMarking && files.length === 1) {
      if (lessons.length === 1 && handIns.length === 0) return openLesson(lab, lessons[0].text ?? "");
      if (contents.length === 1 && contents[0].problem) throw contents[0].problem;
      if (contents.length === 1 && homework) return resumeWork(lab, contents[0].text);
    }
    // The marks lead to the answers, so a student who is at work does not get them.
    if (homework?.student || lab.classwork.site) throw refusal("bad-hand-in", "error.one-hand-in");
    if (!lab.hasTools) return;
    // A student could put a lesson of their own in the course site's zip, so one from there is the last resort.
    const [chosen] = lessons
      .filter(({ depth }) => depth === 0 || handIns.length === 0 || !desk.gradebook.lesson)
      .sort((a, b) => a.depth - b.depth);
    /** @type {Parameters<typeof desk.gradebook.add>[1]} */
    let given = homework && { lesson: homework.lesson };
    const damage = attempt(() => {
      if (chosen?.text) given = { lesson: lessonIn(chosen.text), file: chosen.name };
    });
    const isPackaging = (/** @type {Delivery} */ { name }) => chosen && name.endsWith("/imsmanifest.xml");
    const rest = contents
      .filter((file) => (file !== chosen || damage) && !isPackaging(file))
      .map((file) =>
        lessons.includes(file)
          ? { name: file.name, problem: file === chosen ? damage : refusal("bad-hand-in", "error.is-lesson") }
          : file,
      );
    desk.gradebook.add(rest, given);
    if (!isMarking) desk.openMarks();
  });
}

/** At the teacher's desk a lesson is opened to be edited, and elsewhere to be played. @param {WholeLab} lab @param {string} text */
function openLesson(lab, text) {
  const lesson = lessonIn(text);
  if (lab.desk.isOpen) return lab.desk.replaceDraft(lesson.data);
  if (!lab.hasTools) return;
  lab.dialogs.close();
  lab.guide.open(playable(lesson).pages[0]);
}

/** A student goes on with the work in their own hand-in. @param {WholeLab} lab @param {string | undefined} text */
function resumeWork({ classwork, dialogs }, text) {
  const { lesson } = /** @type {Homework} */ (classwork.homework);
  const handIn = readHandIn(text);
  const { student } = Homework.of(lesson, handIn);
  if (!classwork.homework?.student) classwork.signIn(lesson, student);
  const homework = classwork.homeworkOf(lesson);
  if (studentKey(homework.student) !== studentKey(student)) {
    throw refusal("bad-hand-in", "error.other-student", { student: excerpt(student) });
  }
  classwork.add(homework, handIn.answers);
  dialogs.open("progress");
}
