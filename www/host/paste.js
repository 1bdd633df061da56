// What is pasted, dropped or chosen as a file. A lesson or a hand-in is delivered, and any other text
// goes to the Open dialog, unless the open mode takes texts.

import { LONGEST_SHOWN } from "../ui/controls.jsx";
import { deliver, isDelivery } from "./deliveries.js";
import { textOfFile } from "./files.js";
import { isZip } from "./zip.js";

/** @import { WholeLab } from "../modes/models.js" */

/** The teacher's dialogs take nothing but lessons and hand-ins. */
const DELIVERY_DIALOGS = ["marks", "pages"];

/** @param {File | string} source */
const textOf = (source) => (typeof source === "string" ? source : textOfFile(source, source.name));

/** @param {WholeLab} lab */
const isForMode = ({ mode, dialogs }) => mode.takesTexts && !dialogs.current;

/** Whether anything at all can be dropped on it. @param {WholeLab} lab */
export const takesDrops = (lab) =>
  (lab.hasTools && !lab.presenting) || lab.mode.takesTexts || lab.classwork.homework !== undefined;

/** @param {WholeLab} lab @param {File | string} source */
function receiveText(lab, source) {
  const { dialogs } = lab;
  if (isForMode(lab)) return lab.mode.receive(textOf(source));
  if (!lab.editable || lab.isOnTask) return;
  if (!dialogs.current) dialogs.open("open");
  if (dialogs.current?.name === "open")
    dialogs.draft.receive(textOf(source), typeof source === "string" ? "" : source.name);
}

/** @param {WholeLab} lab @param {File[]} files */
export async function receive(lab, files) {
  const mayBeDelivery = (/** @type {File} */ { name }) => /\.(json|html?)$/i.test(name);
  const takesNothingElse =
    DELIVERY_DIALOGS.includes(lab.dialogs.current?.name ?? "") || (lab.isOnTask && !isForMode(lab));
  if (takesNothingElse || files.some(isZip) || (files.length > 1 && files.some(mayBeDelivery)))
    return deliver(lab, files);
  // A maze may be JSON too, so only the text can tell.
  if (mayBeDelivery(files[0]) && isDelivery(await textOfFile(files[0], "").catch(() => "")))
    return deliver(lab, files);
  return receiveText(lab, files[0]);
}

/** Cells that are copied from a spreadsheet come both as text and as a picture. @param {DataTransfer} data */
function sourceIn(data) {
  const [file, text] = [data.files[0], data.getData("text/plain")];
  return !file || (file.type.startsWith("image/") && /[\t\n]/.test(text)) ? text : file;
}

/** Whether a paste or a drop only adds to what a field holds. @param {Event} event @param {string} text @param {boolean} takesWhole */
function isEdit(event, text, takesWhole) {
  const field = /** @type {HTMLTextAreaElement} */ (event.composedPath()[0]);
  if (field.localName !== "textarea") return field.localName === "input";
  const keepsSome = field.selectionEnd - field.selectionStart < field.value.length;
  return !takesWhole || (keepsSome && text.length <= LONGEST_SHOWN);
}

/** @param {WholeLab} lab @param {Event} event @param {DataTransfer | null} data */
export function takeTransfer(lab, event, data) {
  const source = data && sourceIn(data);
  if (!source || !takesDrops(lab) || event.defaultPrevented) return;
  if (
    typeof source === "string" &&
    isEdit(event, source, lab.dialogs.current?.name === "open" || isForMode(lab))
  )
    return;
  event.preventDefault();
  const files = [...data.files];
  if (typeof source !== "string") receive(lab, files);
  else if (isDelivery(source)) deliver(lab, [new File([source], "")]);
  else receiveText(lab, source);
}
