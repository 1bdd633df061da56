// The texts in the files and zips that are dropped, and whom a course site says that each is from.

import { digest } from "../../engine/assignment.js";
import { MazeError, mazeError } from "../../engine/errors.js";
import { noHandIn, tooLarge } from "../../engine/lessons.js";
import { LIMITS, looksLikeHandIn, looksLikeLesson } from "../../store/teacher-lesson.js";
import { textOfFile } from "../../ui/files.js";
import { entriesOf, isZip, MOST_ZIP_BYTES } from "./zip.js";

/**
 * It has a text, or the reason why it has none.
 * @typedef {object} Delivery
 * @property {string} name With the zips and folders that it is in.
 * @property {number} depth How many zips it is in.
 * @property {string} sender Its folder, or the part of its name that a course site has added for the student. It may be empty.
 * @property {string} digest The same for two copies of one file.
 * @property {string} [text]
 * @property {MazeError} [problem]
 * @property {boolean} [isOther] Set if it is sound, but no hand-in.
 * @property {boolean} [isNobodys] Set if it is known not to stand for a student.
 */

/** A course site may add a number or another ending to a file's name. */
const MAY_BE_OURS = /\.(json|txt|html?)$|\.json\b[^/]*$/i;
/** An offline page or a SCORM package holds its lesson so. */
export const LESSON_IN_PAGE = /<maze-lab [^>]*\blesson="(\d+\.[\w-]+)"/;
const SCORM_PAGE = "index.html";
/** What a class's zip, and a student's inside it, may unpack to. */
const ROOM = [500_000_000, 20_000_000];
/** The most text that one drop may leave in memory. */
const MOST_KEPT = 200_000_000;

/** How Moodle, Canvas, Blackboard and Brightspace begin a folder's or a file's name. The groups name the student. */
const SENDERS = [
  /^(.*_\d+)_assignsubmission_/,
  /^([^_]*)(?:_late)?(_\d+)_(?:\d+_|link\.|text\.)/i,
  /^(.+)_[^_]+_\d{4}(?:-\d\d){5}/,
  /^(\d+-\d+ - .+?) - /,
];

/** @param {string} text */
export const holdsLesson = (text) =>
  looksLikeLesson(text) || (!looksLikeHandIn(text) && LESSON_IN_PAGE.test(text));

/** The student whom a course site has named in a path, if any. @param {string} path */
export function namedSender(path) {
  const matches = path.split("/").flatMap((part) => SENDERS.map((pattern) => part.match(pattern)));
  return matches.find(Boolean)?.slice(1).join("");
}

/** Where a site names nobody, the sender is the first folder in which the zip's files differ. @param {string[]} paths */
function sendersOf(paths) {
  const folders = paths.map((path) => path.split("/").slice(0, -1));
  const nested = folders.filter((parts) => parts.length > 0);
  let common = 0;
  while (nested[0]?.[common] !== undefined && nested.every((parts) => parts[common] === nested[0][common]))
    common++;
  return paths.map((path, index) => namedSender(path) ?? folders[index].slice(common).join("/"));
}

/** @param {string} name @param {number} size @param {number} depth @param {unknown} problem @returns {Delivery} */
function refused(name, size, depth, problem) {
  if (!(problem instanceof MazeError)) throw problem;
  return { name, depth, sender: "", digest: digest(`${size} ${name.split("/").at(-1)}`), problem };
}

/** @param {string} name @param {Blob} file @param {number} depth @param {{ kept: number }} drop @returns {Promise<Delivery[]>} */
async function contentsOf(name, file, depth, drop) {
  try {
    if (isZip({ name })) return await contentsOfZip(name, file, depth, drop);
    const isLong = file.size > LIMITS.handInBytes;
    // A page that includes packs is far longer, but has its lesson before them.
    const text =
      isLong && !/\.html?$/i.test(name) ? "" : await textOfFile(file.slice(0, LIMITS.handInBytes), "");
    if (isLong && !LESSON_IN_PAGE.test(text)) throw tooLarge(LIMITS.handInBytes);
    if (/\.json$/i.test(name) && !text.trim()) throw mazeError("bad-hand-in", "error.empty-file");
    if (!/^\s*\{/.test(text) && !holdsLesson(text)) throw noHandIn();
    if (drop.kept + text.length > MOST_KEPT)
      throw mazeError("too-large", "error.zip-too-large", { limit: MOST_KEPT / 1e6 });
    drop.kept += text.length;
    return [{ name, depth, sender: "", digest: digest(text), text }];
  } catch (problem) {
    return [refused(name, file.size, depth, problem)];
  }
}

/** A student may have zipped their file, so a zip inside a zip is opened too. @param {string} name @param {Blob} file @param {number} depth @param {{ kept: number }} drop */
async function contentsOfZip(name, file, depth, drop) {
  if (depth === ROOM.length) throw mazeError("unreadable", "error.deep-zip");
  if (file.size > MOST_ZIP_BYTES) throw tooLarge(MOST_ZIP_BYTES);
  const bytes = await file.arrayBuffer().catch(({ name: reason }) => {
    throw mazeError("unreadable", "error.unreadable", { reason });
  });
  const limitOf = (/** @type {string} */ name) =>
    isZip({ name }) || name === SCORM_PAGE ? MOST_ZIP_BYTES : MAY_BE_OURS.test(name) ? LIMITS.handInBytes : 0;
  /** @type {{ path: string, contents: Delivery[] }[]} */
  const found = [];
  for await (const entries of entriesOf(new Uint8Array(bytes), limitOf, ROOM[depth])) {
    const reading = entries.map(async ({ name: inner, size, bytes, problem = noHandIn() }) => {
      const path = inner.replaceAll("\\", "/");
      const contents = bytes
        ? await contentsOf(`${name}/${path}`, new Blob([bytes]), depth + 1, drop)
        : [refused(`${name}/${path}`, size, depth + 1, problem)];
      return { path, contents };
    });
    found.push(...(await Promise.all(reading)));
  }
  const senders = sendersOf(found.map(({ path }) => path));
  const all = found.flatMap(({ contents }, index) =>
    contents.map((delivery) => ({ ...delivery, sender: senders[index] })),
  );
  if (depth === 0) return all;
  // A student's zip may hold their whole project.
  const telling = all.filter(({ problem }) => problem?.detail !== "no-hand-in");
  if (telling.length === 0) throw noHandIn();
  return telling;
}

/** In the order of their names. @param {File[]} files */
export async function deliveriesIn(files) {
  const drop = { kept: 0 };
  const hasSeveralZips = files.filter(isZip).length > 1;
  const reading = files.map(async (file) => {
    const [contents, named] = [await contentsOf(file.name, file, 0, drop), namedSender(file.name)];
    const handIns = contents.filter(({ text }) => text && looksLikeHandIn(text));
    // Among several zips, one with a single hand-in is a student's own, and the rest in it is their project.
    const isOwn = hasSeveralZips && handIns.length === 1 && !contents.some(({ name }) => namedSender(name));
    return isOwn
      ? [{ ...handIns[0], sender: "" }]
      : contents.map((delivery) => ({ ...delivery, sender: named ?? delivery.sender }));
  });
  return (await Promise.all(reading)).flat().sort((a, b) => (a.name < b.name ? -1 : 1));
}
