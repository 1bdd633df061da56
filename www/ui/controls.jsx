// The few kinds of control that every view is made of.

import { useLayoutEffect, useRef } from "preact/hooks";
import { useLab, useTranslator } from "./context.js";
import { Icon } from "./icons.jsx";

/** @import { ButtonHTMLAttributes, ComponentChildren, HTMLAttributes, TargetedEvent } from "preact" */

/** @typedef {ButtonHTMLAttributes<HTMLButtonElement> & { onPress: () => unknown, off?: boolean }} ButtonProps */

/**
 * A button whose refused action shows its error. `off` greys it out but, unlike `disabled`, keeps its focus.
 * @param {ButtonProps} props
 */
export function Button({ onPress, off, ...attributes }) {
  const { attempt } = useLab();
  return <button {...attributes} type="button" aria-disabled={off} onClick={() => off || attempt(onPress)} />;
}

/** Its name is the text "button.NAME". @param {ButtonProps & { name: string }} props */
export function IconButton({ name, ...props }) {
  const label = useTranslator().t(`button.${name}`);
  return (
    <Button {...props} class="icon" data-icon={name} aria-label={label} title={label}>
      <Icon name={name} />
    </Button>
  );
}

/**
 * @template {string} Value
 * @param {object} props
 * @param {readonly Value[]} props.values
 * @param {(value: Value) => string} props.nameOf
 * @param {string | undefined} props.value
 * @param {(value: Value) => unknown} props.onChoose
 * @param {(value: Value) => string} [props.groupOf] The heading that a value goes under, if any.
 * @param {string} [props.otherwise] What to show while none of the values is in force.
 * @param {string} [props.label]
 * @param {string} [props.class]
 * @param {boolean} [props.isChosen] Whether it stands out as a pressed button does.
 */
export function Select({ values, nameOf, groupOf = () => "", value, onChoose, otherwise, label, ...looks }) {
  const current = values.find((other) => other === value);
  /** @param {string} group */
  const optionsIn = (group) =>
    values
      .filter((value) => groupOf(value) === group)
      .map((value) => (
        <option key={value} value={value}>
          {nameOf(value)}
        </option>
      ));
  return (
    <select
      class={looks.class}
      aria-label={label}
      data-chosen={looks.isChosen || undefined}
      value={current ?? ""}
      onChange={({ currentTarget }) => onChoose(/** @type {Value} */ (currentTarget.value))}
    >
      {otherwise !== undefined && (
        <option value="" disabled hidden={current !== undefined}>
          {otherwise}
        </option>
      )}
      {[...new Set(values.map(groupOf))].map((group) =>
        group ? <optgroup label={group}>{optionsIn(group)}</optgroup> : optionsIn(group),
      )}
    </select>
  );
}

/**
 * A button for each value. Their names are the texts "NAME.VALUE".
 * @template {string} Value
 * @param {{ name: string, values: Value[], value: string, onChoose: (value: Value) => unknown }} props
 */
export function Segments({ name, values, value, onChoose }) {
  const { t } = useTranslator();
  return values.map((other) => (
    <Button key={other} aria-pressed={other === value} onPress={() => onChoose(other)}>
      {t(`${name}.${other}`)}
    </Button>
  ));
}

/**
 * A tab for each value. Their names are the texts "NAME.VALUE".
 * @param {{ name: string, values: string[], value: string, onChoose: (value: string) => unknown }} props
 */
export function Tabs({ name, values, value, onChoose }) {
  const { t } = useTranslator();
  /** @param {KeyboardEvent & { currentTarget: Element }} event */
  const goToNeighbour = (event) => {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!change) return;
    event.preventDefault();
    const tabs = [...event.currentTarget.querySelectorAll("button")];
    const next = tabs.at(
      (tabs.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + change) % tabs.length,
    );
    next?.focus();
    next?.click();
  };
  return (
    <div class="tabs" role="tablist" onKeyDown={goToNeighbour}>
      {values.map((other) => (
        <Button role="tab" aria-selected={other === value} onPress={() => onChoose(other)}>
          {t(`${name}.${other}`)}
        </Button>
      ))}
    </div>
  );
}

/** @param {{ label: string, children: ComponentChildren }} props */
export const Field = ({ label, children }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: its child is the control
  <label class="field">
    <span>{label}</span>
    {children}
  </label>
);

/** @param {{ label: string, checked: boolean, onChange: (checked: boolean) => unknown }} props */
export const Checkbox = ({ label, checked, onChange }) => (
  <label class="check">
    <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
    {label}
  </label>
);

/** These keys step or play from inside a number's field, and must do so on the run that was typed. @param {string} key */
export const keyEndsNumber = (key) => key === " " || key.startsWith("Page");

/**
 * Shows the value in force, except while another is being typed. A decimal has a text field, since a
 * browser's number field may read "0,5" as 5.
 * @param {{ value: string, max?: number, isDecimal?: boolean, onCommit: (text: string) => unknown }} props
 */
export function NumberInput({ value, max, isDecimal, onCommit }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    if (input.current) input.current.value = value;
  }, [value]);
  /** @param {TargetedEvent<HTMLInputElement>} event */
  const commit = ({ currentTarget }) => {
    const typed = currentTarget.value;
    if (typed === value) return;
    // If it is accepted, it comes back as the new value.
    currentTarget.value = value;
    onCommit(typed.normalize("NFKC").trim().replace(",", "."));
  };
  return (
    <input
      ref={input}
      {...(isDecimal
        ? { type: "text", inputMode: "decimal", class: "decimal" }
        : { type: "number", min: 0, max })}
      onChange={commit}
      onKeyDown={(event) => keyEndsNumber(event.key) && commit(event)}
    />
  );
}

/** A longer text would stall a text field, so it is used without being shown. */
export const LONGEST_SHOWN = 100_000;

/** @param {import("preact").TextareaHTMLAttributes<HTMLTextAreaElement> & { label: string, text: string, onText: (text: string) => void }} props */
export function TextInput({ label, text, onText, ...attributes }) {
  const { t } = useTranslator();
  const isShown = text.length <= LONGEST_SHOWN;
  return (
    <textarea
      {...attributes}
      spellcheck={false}
      aria-label={label}
      placeholder={isShown ? label : t("text.unseen", { count: text.length })}
      value={isShown ? text : ""}
      onInput={({ currentTarget }) => onText(currentTarget.value)}
    />
  );
}

/** A paragraph of our own text, with its **emphasis**. @param {HTMLAttributes<HTMLParagraphElement> & { text: string }} props */
export const Prose = ({ text, ...attributes }) => (
  <p {...attributes}>{text.split("**").map((part, index) => (index % 2 ? <strong>{part}</strong> : part))}</p>
);

/** A button that asks for files. @param {{ label: string, multiple?: boolean, class?: string, onFiles: (files: File[]) => unknown }} props */
export function FileButton({ label, multiple, onFiles, ...looks }) {
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  return (
    <>
      <Button {...looks} onPress={() => chooser.current?.click()}>
        {label}
      </Button>
      <input
        ref={chooser}
        type="file"
        multiple={multiple}
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) onFiles([...currentTarget.files]);
          // So that the same file, once mended, can be chosen again.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
