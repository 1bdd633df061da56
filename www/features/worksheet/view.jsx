// A sheet to print: the maze and an empty trace table, then the answer key on a page of its own.

import { useMemo } from "preact/hooks";
import { BoardPicture } from "../../board/view.jsx";
import { resultOf } from "../../engine/errors.js";
import { change } from "../../store/change.js";
import { baseOf, workspaceOf } from "../../store/workspace.js";
import { SettingBar } from "../../ui/bars.jsx";
import { useLab, useTranslator } from "../../ui/context.js";
import { Button, Checkbox, Prose } from "../../ui/controls.jsx";
import { AlgorithmBar } from "../../ui/options.jsx";
import { Rules } from "../../ui/rules.jsx";
import { gapsOf } from "../watch/index.js";
import { TRACE_ROWS, traceOf } from "./trace.js";

/** @import { Scene } from "../../board/draw.js" */
/** @import { Trace, TraceRow } from "./trace.js" */

export function WorksheetView() {
  const translator = useTranslator();
  const { t } = translator;
  const { state, dispatch } = useLab();
  const [{ maze, settings }, base, gaps] = [workspaceOf(state), baseOf(state), gapsOf(state)];
  const { value: sheet, problem } = useMemo(() => resultOf(() => traceOf(maze, settings)), [maze, settings]);
  const hasKey = settings.answers === "on";
  return (
    <div class="column both">
      <SettingBar name="exercise">
        <Checkbox
          label={t("sheet.with-key")}
          checked={hasKey}
          onChange={(on) => dispatch(change, { answers: on ? "on" : "off" })}
        />
        <Button class="primary" onPress={() => print()}>
          {t("sheet.print")}
        </Button>
      </SettingBar>
      <AlgorithmBar />
      <div class="paper" tabIndex={0}>
        <div class="sheets">
          {sheet ? (
            <>
              <PrintedPage
                title={t("sheet.name")}
                sheet={sheet}
                scene={{ maze, base }}
                gaps={gaps}
                // The first row is an example, unless it would give a gap away.
                rows={Array.from({ length: TRACE_ROWS }, (_, index) =>
                  index || gaps ? undefined : sheet.trace[0],
                )}
              />
              {hasKey && (
                <PrintedPage
                  title={t("sheet.key")}
                  sheet={sheet}
                  scene={{ maze, base, ...sheet.picture }}
                  rows={sheet.trace}
                />
              )}
            </>
          ) : (
            <p>{problem?.describe(translator)}</p>
          )}
        </div>
      </div>
    </div>
  );
}

/** @param {{ title: string, sheet: Trace, scene: Scene, rows: (TraceRow | undefined)[], gaps?: Record<number, string> }} props */
function PrintedPage({ title, sheet, scene, rows, gaps }) {
  const { t, say, spell } = useTranslator();
  const { start, destination } = scene.maze;
  /** @param {TraceRow} row */
  const answerOf = ({ frame, waiting }) => {
    if (!waiting) return say(frame.sentence);
    const more = waiting.count - waiting.cells.length;
    const listed = [...waiting.cells.map(spell), ...(more ? [t("structure.more", { count: more })] : [])];
    return listed.join(" ") || t("structure.empty");
  };
  return (
    <section>
      <h2>{`${t(`${sheet.settings.algorithm}.name`)} · ${title}`}</h2>
      <p>
        {t(sheet.takesCells ? "sheet.task-taking" : "sheet.task", { start, destination, rows: TRACE_ROWS })}
      </p>
      <div class="bar">
        <BoardPicture scene={scene} />
        <Rules settings={sheet.settings} options={sheet.options} gaps={gaps} />
      </div>
      <table>
        <tbody>
          <tr>
            <th>#</th>
            <th>{t("column.cell")}</th>
            <th>{t(sheet.listsWaiting ? "sheet.waiting" : "sheet.why")}</th>
          </tr>
          {rows.map((row, index) => (
            <tr>
              <td>{index + 1}</td>
              <td>{row && spell(row.frame.cell)}</td>
              <td>{row && <Prose text={answerOf(row)} />}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
