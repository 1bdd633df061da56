// Export and Share: the lab as a text, a picture, a link or a whole page.

/** @type {Feature} */
export const exporting = {
  name: "export",
  fields: [exportField],
  dialogs: { export: ExportDialog, share: ShareDialog },
  save: exportField.of,
  restore: exportField.set,
};
