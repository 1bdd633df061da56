// The answers to the lesson's gaps. The C is cut from the example program that the tests compile.

import { programOf } from "../../engine/catalog.js";
import { writeMaze } from "../../engine/mazes.js";
import { Translator } from "../../engine/translator.js";
import { workspaceOf } from "../../store/workspace.js";
import { useLab, useTranslator } from "../../ui/context.js";
import { Prose } from "../../ui/controls.jsx";
import { Copyable, Dialog } from "../../ui/dialog.jsx";
import { listingOf } from "../../ui/listing.js";
import { gapsOf, transcriptField } from "./state.js";

/** @param {string[]} lines */
function unindented(lines) {
  const indent = lines[0]?.search(/\S/);
  return lines.map((line) => line.slice(indent)).join("\n");
}

export function AnswersDialog() {
  const translator = useTranslator();
  const { t, language } = translator;
  const { state } = useLab();
  const [{ maze, settings }, transcript] = [workspaceOf(state), transcriptField.of(state)];
  const { lines } = listingOf(translator, settings);
  const inC = programOf(settings, "c")?.lines ?? [];
  const gaps = gapsOf(state) ?? {};
  /** @param {{ text: string, steps: number[] }[]} lines @param {string} gap */
  const textsIn = (lines, gap) => lines.filter(({ steps }) => gaps[steps[0]] === gap).map(({ text }) => text);
  const report = [
    t("exercise.report-maze"),
    writeMaze(maze, "digits"),
    // The printed path counts from 1.
    new Translator(language, 1).t("exercise.report-ends", {
      start: maze.start,
      destination: maze.destination,
    }),
    transcript.text,
  ];
  return (
    <Dialog title={t("exercise.title")}>
      {[...new Set(Object.values(gaps))].map((gap) => (
        <>
          <h3>{t(`exercise.gap-${gap}`)}</h3>
          <div class="pair">
            <pre>{unindented(textsIn(lines, gap))}</pre>
            <pre>{unindented(textsIn(inC, gap))}</pre>
          </div>
        </>
      ))}
      <Prose text={t("exercise.why")} />
      <Prose text={t("exercise.frame")} />
      <Copyable
        label={t("exercise.report")}
        text={report.join("\n")}
        rows={8}
        isGrowing={!transcript.isDone}
      />
    </Dialog>
  );
}
