// A field for one of a lesson's texts.

import { useTranslator } from "../../ui/context.js";

/** @import { Wording } from "../../engine/types.js" */

/**
 * If the text has several languages, it edits the reader's and keeps the rest.
 * @param {{ wording: Wording, onEdit: (wording: Wording) => void, isLong?: boolean, autofocus?: boolean, "aria-label"?: string }} props
 */
export function WordingInput({ wording, onEdit, isLong, ...attributes }) {
  const { pick, language } = useTranslator();
  const isPlain = typeof wording === "string";
  const field = {
    ...attributes,
    value: isPlain ? wording : pick(wording),
    /** @param {{ currentTarget: { value: string } }} event */
    onInput: ({ currentTarget: { value } }) => onEdit(isPlain ? value : { ...wording, [language]: value }),
  };
  return isLong ? <textarea {...field} rows={4} /> : <input {...field} type="text" />;
}
