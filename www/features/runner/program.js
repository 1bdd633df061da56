// A student's program as data: its shape, its limits, and its form in a link.

import { digest } from "../../engine/assignment.js";
import { catalog } from "../../engine/catalog.js";
import { badOption, choice, mazeError, resultOf } from "../../engine/errors.js";
import { packed, unpacked } from "../../store/packing.js";
import { RUNTIMES } from "../packs/index.js";

/** @import { Order } from "../../../runtimes/protocol.js" */
/** @import { Cell, ProgramData } from "../../engine/types.js" */

/**
 * @typedef {object} Program
 * @property {Order["language"]} language
 * @property {string} source
 * @property {string} input
 * @property {Record<string, string>} files
 * @property {string} [grid] The variable that holds its maze. This and the rest are set only where the student has said so.
 * @property {boolean} [invert]
 * @property {Cell} [start]
 * @property {Cell} [destination]
 * @property {Claim} [claim] What it was last tested as, or what its lesson says that it prints.
 * @property {string[]} [parts] Of a lesson's program: its source in pieces that are locked and open by turns.
 * @property {string} [origin] What that lesson's program is known by.
 */

/** @typedef {Pick<ProgramData, "prints" | "diagonals" | "hasRoute">} Claim */

/** @type {Program} */
export const NO_PROGRAM = { language: "c", source: "", input: "", files: {} };
export const LANGUAGES = /** @type {Order["language"][]} */ (Object.keys(RUNTIMES));
export const MOVEMENTS = /** @type {const} */ (["never", "strict", "free"]);
export const ENDINGS = { c: "c", cpp: "cpp", python: "py" };

/** In bytes. The input and the files count together. */
const { sourceBytes: MOST_SOURCE, dataBytes: MOST_DATA } = catalog.limits;

/** @param {string} text */
const bytesIn = (text) => (text.length > MOST_DATA ? text.length : new TextEncoder().encode(text).length);

/** @param {number} sourceBytes @param {number} dataBytes */
export function checkSizes(sourceBytes, dataBytes) {
  if (sourceBytes > MOST_SOURCE)
    throw mazeError("too-large", "error.long-source", { most: MOST_SOURCE / 1e3 });
  if (dataBytes > MOST_DATA) throw mazeError("too-large", "error.long-data", { most: MOST_DATA / 1e6 });
}

/** @param {Program} program */
export const checkLimits = ({ source, input, files }) =>
  checkSizes(bytesIn(source), bytesIn([input, ...Object.values(files)].join("")));

/** A file from Windows reads as it would there, where a program sees one character at the end of each line. @param {string} text */
export const plainText = (text) => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");

/** The program's files are in no folder. @param {string} path */
export const fileName = (path) => path.replace(/.*[/\\]/, "").trim();

/** A copy of what a host, a link or the browser's storage gave, if it is a program. @param {any} given @returns {Program} */
export function programFrom(given) {
  const {
    language,
    source,
    input = "",
    files = {},
    grid,
    invert,
    start,
    destination,
    claim,
    parts,
    origin,
  } = Object(given);
  const isText = (/** @type {unknown} */ text) => typeof text === "string";
  const isCell = (/** @type {unknown} */ cell) =>
    cell === undefined ||
    (Array.isArray(cell) && cell.length === 2 && cell.every((at) => at === (at & 0xffff)));
  const isSound = {
    source: isText(source),
    input: isText(input),
    files: typeof files === "object" && files !== null && Object.values(files).every(isText),
    grid: grid === undefined || isText(grid),
    invert: invert === undefined || typeof invert === "boolean",
    start: isCell(start),
    destination: isCell(destination),
    origin: origin === undefined || isText(origin),
  };
  const [bad] = Object.entries(isSound).find(([, is]) => !is) ?? [];
  if (bad) throw badOption("error.program", bad);
  choice("language", String(language), LANGUAGES);
  const fitsParts =
    Array.isArray(parts) &&
    parts.length % 2 === 1 &&
    parts.every(isText) &&
    parts.join("") === plainText(source);
  const named = Object.entries(files).map(([name, text]) => [fileName(name), plainText(text)]);
  const told = Object.entries({ grid, invert, start, destination }).filter(
    ([, value]) => value !== undefined,
  );
  return {
    ...{ language, source: plainText(source), input: plainText(input), files: Object.fromEntries(named) },
    ...structuredClone(Object.fromEntries(told)),
    ...(claim && { claim: claimFrom(claim) }),
    // A host that gives a lesson's program another source means that source.
    ...(fitsParts && { parts: [...parts], origin }),
  };
}

/** As `programFrom`, but a misspelt name is refused too. @param {object} given */
export function programFromHost(given) {
  const program = programFrom(given);
  const known = [
    ...Object.keys(NO_PROGRAM),
    "grid",
    "invert",
    "start",
    "destination",
    "claim",
    "parts",
    "origin",
  ];
  const misspelt = Object.keys(given).find((name) => !known.includes(name));
  if (misspelt) throw badOption("error.unknown-option", misspelt);
  return program;
}

/** A copy of what a host gave, if it is a claim. @param {any} given @returns {Claim} */
export function claimFrom(given) {
  const { prints, diagonals, hasRoute } = Object(given);
  choice("prints", String(prints), catalog.claims);
  if (diagonals !== undefined) choice("diagonals", String(diagonals), MOVEMENTS);
  return { prints, ...(diagonals && { diagonals }), ...(hasRoute === true && { hasRoute }) };
}

/** The open parts. @param {string[]} parts */
export const gapsIn = (parts) => parts.filter((_, place) => place % 2 === 1);

/** A lesson's program, perhaps with other texts in its gaps. @param {ProgramData} data @param {string[]} [gaps] @returns {Program} */
export function programOfPage(data, gaps = gapsIn(data.parts)) {
  const { language, input, files } = data;
  const parts = data.parts.map((part, place) => plainText(place % 2 ? gaps[(place - 1) / 2] : part));
  const program = programFrom({ language, input, files, source: parts.join(""), claim: data });
  return { ...program, parts, origin: digest(JSON.stringify(data)) };
}

/** Whether some of it cannot be edited. @param {Program} program */
export const hasLocks = ({ parts = [] }) => parts.some((part, place) => place % 2 === 0 && part !== "");

/** @param {Program} program */
export const programToLink = (program) => packed(JSON.stringify(program));

/** @param {string} text */
export function programFromLink(text) {
  // JSON may write a line's end or a quote as two characters.
  const { value: json } = resultOf(() => unpacked(text, 2 * (MOST_SOURCE + MOST_DATA)));
  try {
    return programFrom(JSON.parse(json ?? ""));
  } catch {
    throw mazeError("bad-link", "error.cut-program");
  }
}
