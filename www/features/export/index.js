// Export and Share: the lab as a text, a picture, a link or a whole page.

import { ExportDialog, exportField } from "./dialog.jsx";
import { ShareDialog } from "./share.jsx";

/** @import { Feature } from "../../store/types.js" */

export { isLocalPage, ScriptButton } from "./share.jsx";
export { addressWith, escaped, lessonCode, lessonLink, lessonPage } from "./snippets.js";

/** @type {Feature} */
export const exporting = {
  name: "export",
  fields: [exportField],
  dialogs: { export: ExportDialog, share: ShareDialog },
  save: exportField.of,
  restore: exportField.set,
};
