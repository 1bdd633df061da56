// A modal dialog, and the text to take away that several of them hold.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { closeDialog } from "../store/state.js";
import { useLab, useTranslator } from "./context.js";
import { Button, IconButton } from "./controls.jsx";

/** @import { ComponentChildren } from "preact" */

/** A text field takes seconds to lay out much more than this. */
const [MOST_LINES, MOST_CHARACTERS] = [1100, 400_000];

/** @param {{ title: string, class?: string, children: ComponentChildren }} props */
export function Dialog({ title, class: className, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const { state, dispatch } = useLab();
  const [opening] = useState(state.dialog);
  const translator = useTranslator();
  // The lab's own notice of an error is behind the dialog.
  const { problem } = state;
  const [earlier] = useState(problem);
  useLayoutEffect(() => {
    const node = dialog.current;
    node?.showModal();
    // Closing it, and not only removing it, gives the focus back.
    return () => node?.close();
  }, []);
  // The browser tells of a closing some time later, when another dialog may be open.
  const close = () => state.dialog === opening && dispatch(closeDialog);
  return (
    <dialog ref={dialog} class={className} aria-label={title} onClose={close}>
      <div class="bar">
        <h2>{title}</h2>
        <IconButton name="close" onPress={close} />
      </div>
      {problem && problem !== earlier && (
        <p class="error" role="alert">
          {problem.describe(translator)}
        </p>
      )}
      {children}
    </dialog>
  );
}

/** @param {string} text @param {number} most */
const beginningOf = (text, most) => text.slice(0, most).split("\n", MOST_LINES).join("\n");

/**
 * Where the clipboard is refused, the text is selected instead.
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.text
 * @param {number} props.rows
 * @param {number} [props.most] How many of its characters are shown.
 * @param {boolean} [props.isGrowing] Whether more of the text is still to come.
 * @param {ComponentChildren} [props.children] More buttons.
 */
export function Copyable({ label, text, rows, most = MOST_CHARACTERS, isGrowing, children }) {
  const { t } = useTranslator();
  const area = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [attempt, setAttempt] = useState(
    /** @type {{ text: string, result: string } | undefined} */ (undefined),
  );
  const result = attempt?.text === text ? attempt.result : undefined;
  const shown = result === "refused" ? text : beginningOf(text, most);
  useLayoutEffect(() => {
    if (attempt?.result !== "refused") return;
    area.current?.focus();
    area.current?.select();
  }, [attempt]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setAttempt({ text, result: "done" });
    } catch {
      setAttempt({ text, result: "refused" });
    }
  };
  return (
    <div class="copyable">
      <div class="bar">
        <h3>{label}</h3>
        <span role="status" class="note">
          {result && t(`copy.${result}`)}
        </span>
        {children}
        <Button off={isGrowing} onPress={copy}>
          {t("button.copy")}
        </Button>
      </div>
      <textarea ref={area} readOnly rows={rows} wrap="off" aria-label={label} value={shown} />
      {shown.length < text.length && <p class="note">{t("copy.beginning")}</p>}
    </div>
  );
}
