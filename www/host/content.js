// The maze or the lesson that an element is given, by its address or as its children.

import { attempt, excerpt, MazeError, mazeError } from "../engine/errors.js";
import { checkLength, readMaze } from "../engine/mazes.js";
import { linkNameOf, looksLikeLesson, readTeacherLesson } from "../store/teacher-lesson.js";
import { textOfFile } from "../ui/files.js";

/** A server that has sent nothing for this long is given up. */
const PATIENCE_SECONDS = 15;

/** @param {string} address */
async function textAt(address) {
  const request = new AbortController();
  let timer = 0;
  const waitAgain = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => request.abort(), 1000 * PATIENCE_SECONDS);
  };
  try {
    waitAgain();
    const response = await fetch(address, { signal: request.signal });
    if (!response.ok || !response.body) throw `HTTP ${response.status}`;
    checkLength(Number(response.headers.get("content-length")));
    let bytes = 0;
    const limit = new TransformStream({
      transform(chunk, output) {
        waitAgain();
        bytes += chunk.length;
        if (attempt(() => checkLength(bytes))) output.terminate();
        else output.enqueue(chunk);
      },
    });
    const file = await new Response(response.body.pipeThrough(limit)).blob();
    checkLength(bytes);
    return await textOfFile(file, address);
  } catch (error) {
    const src = excerpt(address);
    if (request.signal.aborted)
      throw mazeError("unreadable", "error.src-silent", { src, seconds: PATIENCE_SECONDS });
    request.abort();
    if (error instanceof MazeError) throw error;
    throw mazeError("unreadable", "error.src", { src, reason: String(error) });
  } finally {
    clearTimeout(timer);
  }
}

/** It stands for the end of a line that a tag makes. */
const BREAK = "\u2028";

/** @type {(node: Node) => string} */
function textWithBreaks(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? "";
  const inside = [...node.childNodes].map(textWithBreaks).join("");
  return /^(BR|P|DIV|LI)$/.test(node.nodeName) ? BREAK + inside + BREAK : inside;
}

/** A site's editor ends a row with a tag, and may put a newline of the source beside it. @param {Element} element */
const textIn = (element) => textWithBreaks(element).replace(/(\n[ \t]*)?\u2028(\s*\u2028)?\n?/g, "\n");

/**
 * The maze, or the name of the lesson, that `src` or the child text gives, if any.
 * @param {HTMLElement} element
 * @returns {Promise<{ maze?: import("../engine/types.js").MazeData, lesson?: string }>}
 */
export async function contentOfElement(element) {
  // A script in the head meets the element before the parser has reached its children.
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve, { once: true }));
  }
  const src = element.getAttribute("src");
  const text = src ? await textAt(src) : element.textContent;
  if (looksLikeLesson(text)) return { lesson: linkNameOf(readTeacherLesson(text)) };
  return src || text.trim() ? { maze: readMaze(src ? text : textIn(element)).maze } : {};
}
