// The program's own maze: where it was found, what is not known of it, and what the program does on it.

import { runScene } from "../../board/scene.jsx";
import { Stage } from "../../board/stage.jsx";
import { indexOf, sameCell, WALL } from "../../engine/cells.js";
import { mazeError } from "../../engine/errors.js";
import { report } from "../../store/state.js";
import { goTo } from "../../store/workspace.js";
import { useLab, useTranslator } from "../../ui/context.js";
import { Button, Field, IconButton, Prose, Select } from "../../ui/controls.jsx";
import { Icon } from "../../ui/icons.jsx";
import { Menu } from "../../ui/menu.jsx";
import { tellOfMaze } from "./running.js";
import { runField, shownByTest, showTestedRun } from "./state.js";

/** @import { Board } from "#generated/maze_lab_replay.js" */
/** @import { Replay } from "../../engine/replay.js" */
/** @import { Cell } from "../../engine/types.js" */
/** @import { State } from "../../store/types.js" */

const ENDS = /** @type {const} */ (["start", "destination"]);

/** The end that a click on the board sets, if any. @param {State} state @param {Board} board */
const endAskedFor = (state, board) =>
  runField.of(state).placing ??
  (board.isInverted === undefined ? undefined : ENDS.find((end) => !board[end]));

/** @param {{ replay: Replay, board: Board }} props */
export function ProgramBoard({ replay, board }) {
  const { t } = useTranslator();
  const { state } = useLab();
  const [end, { cell, tested }] = [endAskedFor(state, board), runField.of(state)];
  const { name, line, marks, waiting } = board;
  const origin = [
    t("board.found", { name, line }),
    marks && t(marks === name ? "board.marks-itself" : "board.marks", { name: marks }),
  ];
  const symbols = [
    "read",
    marks && "visited",
    waiting && "frontier",
    board.takesMarksBack && "dead-end",
  ].flatMap((symbol) => symbol || []);
  return (
    <>
      {tested?.other && !end ? (
        <TestedMaze own={tested.own} other={tested.other} />
      ) : (
        <div class="bar origin">
          {board.isInverted === undefined ? (
            <FloorQuestion board={board} />
          ) : (
            <Prose text={end ? t(`board.ask-${end}`) : origin.filter(Boolean).join(" ")} data-asking={end} />
          )}
          <MazeMenu replay={replay} board={board} />
        </div>
      )}
      <ReplayStage replay={replay} end={end} />
      {cell ? (
        <Touches replay={replay} cell={cell} />
      ) : (
        <ul class="legend" part="legend">
          {symbols.map((symbol) => (
            <li key={symbol}>
              <Icon name={symbol} />
              {t(`board.legend-${symbol}`)}
            </li>
          ))}
          <li>{t("board.point")}</li>
        </ul>
      )}
    </>
  );
}

/** Which of a test's two mazes is on the board, and the way to the other. @param {{ own: Replay, other: Replay }} props */
export function TestedMaze({ own, other }) {
  const { t } = useTranslator();
  const { state, dispatch } = useLab();
  const [shown, { tested }] = [shownByTest(state), runField.of(state)];
  const about = tested?.report.verdict === "wrong" ? "test.simplest" : "test.unread-maze";
  const sentences = shown ? [about, ...(shown.route.length > 0 ? ["test.dotted"] : [])] : ["test.own-maze"];
  return (
    <div class="bar origin">
      <p>{sentences.map((key) => t(key)).join(" ")}</p>
      <Button onPress={() => dispatch(showTestedRun, shown ? own : other)}>
        {t(shown ? "test.back" : "test.show")}
      </Button>
      {!shown && own.overview.board && <MazeMenu replay={own} board={own.overview.board} />}
    </div>
  );
}

/** @param {{ replay: Replay, end: "start" | "destination" | undefined }} props */
function ReplayStage({ replay, end }) {
  const lab = useLab();
  const { state, dispatch, timeline } = lab;
  const scene = runScene(state, timeline.now, 0);
  /** @param {Cell} cell */
  const pick = (cell) => {
    if (end && scene.maze.tiles[indexOf(scene.maze, cell)] === WALL)
      return dispatch(report, mazeError("on-wall", "error.on-wall", { end: { word: `end.${end}` }, cell }));
    if (end) return tellOfMaze(lab, { [end]: cell });
    const steps = replay.reader.touches(...cell, timeline.now.index).map(({ step }) => step);
    const later = steps.filter((step) => step > timeline.now.index);
    // The first click lists the lines, and each further one goes to the next of them.
    if (sameCell(cell, runField.of(state).cell) && steps.length > 0)
      dispatch(goTo, Math.min(...(later.length > 0 ? later : steps)));
    return dispatch(runField.set, { cell });
  };
  return <Stage scene={scene} onPick={pick} />;
}

/** @param {{ replay: Replay, cell: Cell }} props */
function Touches({ replay, cell }) {
  const { t } = useTranslator();
  const { dispatch, timeline } = useLab();
  const touches = replay.reader.touches(...cell, timeline.readable.index);
  return (
    <div class="bar touches">
      <span role="status">{t(touches.length > 0 ? "board.touched" : "board.untouched", { cell })}</span>
      {touches.map(({ line, isMark, count, step }) => (
        <Button key={`${line} ${isMark}`} onPress={() => dispatch(goTo, step)}>
          {t(isMark ? "board.marked-by" : "board.read-by", { line, count })}
        </Button>
      ))}
      <IconButton name="close" onPress={() => dispatch(runField.set, { cell: undefined })} />
    </div>
  );
}

/** @param {{ board: Board }} props */
function FloorQuestion({ board: { usual } }) {
  const { t } = useTranslator();
  const lab = useLab();
  return (
    <>
      <p data-asking="floor">{t("board.ask-floor")}</p>
      {[usual[1], usual[0]].map((symbol, place) => (
        <Button onPress={() => tellOfMaze(lab, { invert: place === 1 })}>{symbol}</Button>
      ))}
    </>
  );
}

/** @param {{ replay: Replay, board: Board }} props */
function MazeMenu({ replay, board }) {
  const { t } = useTranslator();
  const lab = useLab();
  return (
    <Menu label={t("board.change")}>
      <GridChoice replay={replay} />
      <Button onPress={() => tellOfMaze(lab, { invert: !board.isInverted })}>{t("board.invert")}</Button>
      {ENDS.map((end) => (
        <Button onPress={() => lab.dispatch(runField.set, { placing: end })}>{t(`board.set-${end}`)}</Button>
      ))}
    </Menu>
  );
}

/** @param {{ replay: Replay }} props */
export function GridChoice({ replay: { overview } }) {
  const { t } = useTranslator();
  const lab = useLab();
  if (overview.grids.length === 0) return null;
  return (
    <Field label={t("board.grid")}>
      <Select
        values={overview.grids}
        nameOf={String}
        value={overview.board?.name}
        otherwise={t("read.choose")}
        onChoose={(grid) =>
          tellOfMaze(lab, { grid, invert: undefined, start: undefined, destination: undefined })
        }
      />
    </Field>
  );
}
