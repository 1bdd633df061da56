// The plain data that crosses the wasm boundary. All but `Texts` is generated from src/wasm/.

export type {
  Account,
  Answer,
  Bar,
  Cell,
  Cells,
  Check,
  Choice,
  CodeLine,
  Design,
  Edit,
  Ends,
  Expectations,
  Format,
  FoundMaze,
  Frame,
  Goal,
  Hint,
  KeyEntry,
  Match,
  MazeData,
  Meaning,
  Message,
  Picture,
  Preview,
  Question,
  Quiz,
  ReadChoices,
  Reading,
  Recipe,
  Recording,
  Refusal,
  Remedy,
  Reply,
  Report,
  Row,
  Rules,
  RunSettings,
  Score,
  Solution,
  Summary,
  Value,
  Values,
  Verdict,
} from "#generated/maze_lab.js";

/** Names and values as a link or an attribute spells them. */
export type Params = Record<string, string>;

/** One text in each language. */
export type Translations = Record<string, string>;
