// The program's input and its data files.

import { useState } from "preact/hooks";
import { useLab, useTranslator } from "../../ui/context.js";
import { Button, FileButton, IconButton, TextInput } from "../../ui/controls.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { receiveFiles, removeFile, setFile } from "./files.js";
import { fileName } from "./program.js";
import { editProgram, programOf, runField, termsOf } from "./state.js";

export function InputDialog() {
  const { t } = useTranslator();
  const lab = useLab();
  const { state, dispatch } = lab;
  const { input, files } = programOf(state);
  const missing = runField.of(state).replay?.overview.findings.find(({ kind }) => kind === "file");
  const [typed, setTyped] = useState(fileName(String(missing?.sentences[0].values.text ?? "")));
  const name = fileName(typed);
  const add = () => {
    dispatch(setFile, name, "");
    setTyped("");
  };
  if (termsOf(state)) return <TaskInput />;
  return (
    <Dialog title={t("input.title")} class="program-input">
      <h3>{t("input.keyboard")}</h3>
      <TextInput
        label={t("input.help")}
        rows={5}
        text={input}
        onText={(input) => dispatch(editProgram, { input })}
      />
      {Object.entries(files).map(([name, text]) => (
        <div key={name} class="file">
          <div class="bar">
            <h3>{name}</h3>
            <IconButton name="remove-file" onPress={() => dispatch(removeFile, name)} />
          </div>
          <TextInput
            label={t("input.file", { name })}
            rows={5}
            text={text}
            onText={(text) => dispatch(setFile, name, text)}
          />
        </div>
      ))}
      <p class="note">{t("input.files")}</p>
      <div class="bar">
        <FileButton label={t("input.open")} multiple onFiles={(files) => receiveFiles(lab, files)} />
        <input
          type="text"
          aria-label={t("input.name")}
          placeholder={t("input.name")}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Button off={!name || Object.hasOwn(files, name)} onPress={add}>
          {t("input.new")}
        </Button>
      </div>
    </Dialog>
  );
}

/** A task's input and files are its teacher's. */
function TaskInput() {
  const { t } = useTranslator();
  const { input, files } = programOf(useLab().state);
  const texts = [...(input ? [[t("input.keyboard"), input]] : []), ...Object.entries(files)];
  return (
    <Dialog title={t("input.title")} class="program-input">
      {texts.map(([name, text]) => (
        <>
          <h3>{name}</h3>
          <textarea readOnly rows={8} aria-label={name} value={text} />
        </>
      ))}
    </Dialog>
  );
}
