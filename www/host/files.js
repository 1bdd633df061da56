// Text in from a file, an address or an element, and files out.

import { attempt, excerpt, MazeError, refusal } from "../engine/errors.js";
import { checkLength, readMaze } from "../engine/mazes.js";
import { looksLikeLesson } from "../state/lesson-file.js";
import { OwnLesson, playable } from "../state/own-lesson.js";

/** Files that may show a maze but are not text, by the error that says what to do instead. */
const NOT_TEXT = {
  "error.workbook": /\.(xls[xmb]?|ods|numbers|et)$/i,
  "error.picture": /\.(png|jpe?g|gif|bmp|webp|avif|heic|tiff?|svg)$/i,
  "error.document": /\.(docx?|odt|rtf|pages|wps|hwpx?|pdf|pptx?)$/i,
};

/** @param {Blob} file @param {string} name @returns {Promise<string>} */
export async function textOfFile(file, name) {
  const [key] = Object.entries(NOT_TEXT).find(([, ending]) => ending.test(name)) ?? [];
  if (key) throw refusal("unreadable", key, { name: excerpt(name) });
  checkLength(file.size);
  // Unlike `file.text()`, a reader honours the byte-order mark of UTF-16, which Notepad and Excel write.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (reader.error) throw refusal("unreadable", "error.unreadable", { reason: reader.error.name });
  return String(reader.result);
}

/** @param {string} address */
async function textAt(address) {
  const request = new AbortController();
  try {
    const response = await fetch(address, { signal: request.signal });
    if (!response.ok || !response.body) throw `HTTP ${response.status}`;
    checkLength(Number(response.headers.get("content-length")));
    let bytes = 0;
    const limit = new TransformStream({
      transform(chunk, output) {
        bytes += chunk.length;
        if (attempt(() => checkLength(bytes))) output.terminate();
        else output.enqueue(chunk);
      },
    });
    const file = await new Response(response.body.pipeThrough(limit)).blob();
    checkLength(bytes);
    return await textOfFile(file, address);
  } catch (error) {
    request.abort();
    if (error instanceof MazeError) throw error;
    throw refusal("unreadable", "error.src", { src: excerpt(address), reason: String(error) });
  }
}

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
  if (looksLikeLesson(text)) return { lesson: playable(new OwnLesson(text)).name };
  return src || text.trim() ? { maze: readMaze(text).maze } : {};
}

/** @param {string} name @param {Blob | string} content */
export function download(name, content) {
  const link = Object.assign(document.createElement("a"), {
    // A title or a student's name may be in it, and may be long. The browser replaces what a file's name cannot hold.
    download: name.replace(/^(.{80}).*(\.\w+)$/su, "$1$2"),
    href: URL.createObjectURL(new Blob([content])),
  });
  link.click();
  URL.revokeObjectURL(link.href);
}
