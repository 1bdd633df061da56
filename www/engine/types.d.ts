// The engine's types. Those of the data that crosses the wasm boundary are generated from src/wasm/.

export type {
  Answer,
  Bar,
  CallTree,
  Cell,
  Cells,
  Check,
  Choice,
  ChoiceData,
  CodeLine,
  Design,
  Edit,
  Ends,
  ErrorData,
  Expectations,
  Fit,
  Format,
  Frame,
  HandIn,
  Hint,
  KeyEntry,
  LessonData,
  Match,
  MazeData,
  MazeFile,
  Meaning,
  Message,
  PageData,
  Picture,
  Preview,
  ProgramData,
  Question,
  Quiz,
  ReadChoices,
  Reading,
  Recipe,
  Recording,
  Remedy,
  Report,
  Row,
  RunSettings,
  Score,
  Solution,
  Summary,
  TaskData,
  TaskKind,
  TreeCall,
  Value,
  Values,
  Verdict,
  Versions,
  Wording,
} from "#generated/maze_lab.js";
export type { MazeError } from "./errors.js";
export type { Source, Track } from "./track.js";
export type { Translator } from "./translator.js";

/** Names and values as a link or an attribute spells them. */
export type Params = Record<string, string>;

/** One text in each language. */
export type Translations = Record<string, string>;

/** A student's array also has its length. That of a solver's run is as long as need be. */
export type { ArrayLayout } from "#generated/maze_lab_replay.js";
