//! Judging a program's output.

use super::data::{Cell, Message, Thrown, Value, convert_all, from_js, to_js};
use super::mazes::{MazeData, maze_from};
use super::recordings::Recording;
use super::settings::{Given, Spellings};
use crate::error::MazeError;
use crate::geometry;
use crate::maze::Maze;
use crate::message;
use crate::practice::check::expected::{Axes, Expected, OutputForm};
use crate::practice::check::read::Span;
use crate::practice::check::slices::Sliced;
use crate::practice::check::{Cause, Grade, Judgement, judge_in_slices};
use crate::practice::homework::page::expecting;
use crate::solvers::Algorithm;
use crate::solvers::options::Options;
use crate::solvers::spec::DIRECTIONS;
use js_sys::{Int32Array, Uint32Array};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a program is meant to be and how its output is read, by the names of `Expected::set`.
#[derive(Deserialize, Tsify)]
pub struct Expectations(Vec<(String, Given)>);

impl Expectations {
    pub(super) fn spelt(self) -> Vec<(String, String)> {
        self.0.into_iter().map(|(name, value)| (name, value.spelt())).collect()
    }

    fn read(self) -> Result<Expected, MazeError> {
        expecting(self.spelt().iter().collect())
    }
}

/// Row, column, row, column… A program's cells may be far outside the maze.
#[derive(Serialize, Tsify)]
pub struct PrintedCells(#[serde(with = "serde_wasm_bindgen::preserve")] Int32Array);

impl From<Vec<geometry::Cell>> for PrintedCells {
    fn from(cells: Vec<geometry::Cell>) -> Self {
        let pairs: Vec<[i32; 2]> = cells.iter().map(|cell| [cell.row as i32, cell.col as i32]).collect();
        Self(pairs.as_flattened().into())
    }
}

/// Parts of a text in UTF-16 units: from, to, from, to…
#[derive(Serialize, Tsify)]
pub struct Spans(#[serde(with = "serde_wasm_bindgen::preserve")] Uint32Array);

impl From<Vec<Span>> for Spans {
    fn from(spans: Vec<Span>) -> Self {
        let pairs: Vec<[u32; 2]> = spans.iter().map(|span| [span.from, span.to]).collect();
        Self(pairs.as_flattened().into())
    }
}

/// One of our solvers with its options.
#[derive(Serialize, Tsify)]
pub struct Match {
    algorithm: Algorithm,
    options: Spellings,
    /// Its order of directions in words, if it takes one.
    order: Option<Value>,
}

impl From<Options> for Match {
    fn from(settings: Options) -> Self {
        let order =
            settings.spec().option(DIRECTIONS.name).map(|_| message::Value::from(settings.order()).into());
        Self { algorithm: settings.algorithm, options: Spellings(settings.in_force()), order }
    }
}

/// `Judgement` and `Details` say what each field means.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Check {
    verdict: Grade,
    form: Option<OutputForm>,
    cells: PrintedCells,
    routes: Vec<PrintedCells>,
    at: Option<usize>,
    matches: Vec<Match>,
    headline: Message,
    reasons: Vec<Message>,
    causes: Vec<Message>,
    /// The name of the bug that `causes` tells of.
    cause: Option<&'static str>,
    start: Cell,
    destination: Cell,
    numbering: Option<(Axes, usize)>,
    lines: Spans,
    run: Option<Recording>,
    steps: Spans,
    wrong_step: Option<usize>,
    better: Option<Recording>,
    correct_cell: Option<Cell>,
    likes: Vec<Match>,
    other_maze: Option<MazeData>,
    asks_for_route: bool,
}

impl From<Judgement> for Check {
    fn from(judgement: Judgement) -> Self {
        let (details, start, destination) =
            (judgement.details, judgement.ends.0.into(), judgement.ends.1.into());
        let [run, better] =
            [details.run, details.better].map(|script| Some(Recording::new(script?, start, destination)));
        Self {
            verdict: judgement.grade,
            form: judgement.form,
            cells: judgement.cells.into(),
            routes: convert_all(judgement.routes),
            at: judgement.at,
            matches: convert_all(judgement.matches),
            headline: judgement.headline.into(),
            reasons: convert_all(judgement.reasons),
            causes: convert_all(judgement.cause.map(Cause::message)),
            cause: judgement.cause.map(Cause::name),
            start,
            destination,
            numbering: details.numbering,
            lines: details.lines.into(),
            run,
            steps: details.steps.into(),
            wrong_step: details.wrong_step,
            better,
            correct_cell: details.correct_cell.map(Cell::from),
            likes: convert_all(details.likes),
            other_maze: details.other_maze.map(MazeData::from),
            asks_for_route: details.asks_for_route,
        }
    }
}

#[wasm_bindgen]
pub struct Checking(Sliced<Result<Judgement, MazeError>>);

impl Checking {
    pub(super) fn of(maze: Maze, text: &str, expected: Expected) -> Thrown<Self> {
        Ok(Self(judge_in_slices(maze, text, expected)?))
    }
}

#[wasm_bindgen]
impl Checking {
    #[wasm_bindgen(constructor)]
    pub fn new(maze: &Ts<MazeData>, text: &str, expectations: &Ts<Expectations>) -> Thrown<Self> {
        Self::of(maze_from(maze)?, text, from_js(expectations)?.read()?)
    }

    /// Does a little more of the work. After it has given the result, it must not be called again.
    pub fn advance(&mut self) -> Thrown<Option<Ts<Check>>> {
        Ok(self.0.advance().transpose()?.map(|judgement| to_js(judgement.into())))
    }
}
