//! A step of a run as JavaScript sees it. `timeline::frame` says what each field means.

use super::data::{Cell, Cells, Message, Value, convert_all};
use crate::program::array::ArrayLayout;
use crate::timeline::frame::{self, Hand, Hint, Status};
use crate::timeline::machine::Outcome;
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::Tsify;

/// All that is drawn of one step, in one crossing.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    pub frame: Frame,
    /// The number of each cell's mark, in reading order.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub marks: Uint8Array,
    /// How many routes have been found so far, if the run looks for all of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub route_count: Option<usize>,
    /// How many of the steps so far went to another cell.
    pub moves: usize,
    pub commentary: Commentary,
    /// Its stack or queue in a plain array.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub array: Option<ArrayLayout>,
    /// Its queue in an array whose indices go round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ring: Option<ArrayLayout>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Commentary {
    whole_move: Vec<Message>,
    #[serde(skip_serializing_if = "Option::is_none")]
    choice: Option<Choice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    removed: Option<Cell>,
    lit_rows: Vec<usize>,
    hints: Vec<(Cell, Hint)>,
    facts_in_compass: usize,
}

impl From<frame::Commentary> for Commentary {
    fn from(
        frame::Commentary { whole_move, choice, removed, lit_rows, hints, facts_in_compass }: frame::Commentary,
    ) -> Self {
        Self {
            whole_move: convert_all(whole_move),
            choice: choice.map(Into::into),
            removed: removed.map(Into::into),
            lit_rows,
            facts_in_compass,
            hints: hints.into_iter().map(|(cell, hint)| (cell.into(), hint)).collect(),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Choice {
    cell: Cell,
    compass: Vec<Bearing>,
    sides: Vec<&'static str>,
    facts: Vec<Message>,
}

impl From<frame::Choice> for Choice {
    fn from(frame::Choice { cell, compass, sides, facts }: frame::Choice) -> Self {
        Self { cell: cell.into(), compass: convert_all(compass), sides, facts: convert_all(facts) }
    }
}

/// Directions are 0 to 7, clockwise from north.
#[derive(Serialize, Tsify)]
pub struct Frame {
    index: usize,
    line: u8,
    sentence: Message,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
    cell: Cell,
    #[serde(skip_serializing_if = "Option::is_none")]
    heading: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hand: Option<Hand>,
    trail: Cells,
    #[serde(skip_serializing_if = "Option::is_none")]
    lane: Option<Hand>,
    lap: Cells,
    #[serde(skip_serializing_if = "Option::is_none")]
    range: Option<(Cell, Cell)>,
    hints: Vec<(Cell, Hint)>,
    labels: Vec<(Cell, f64)>,
    compass: Vec<Bearing>,
    facts: Vec<Message>,
    columns: Vec<&'static str>,
    entries: usize,
}

impl From<frame::Frame> for Frame {
    fn from(frame: frame::Frame) -> Self {
        Self {
            index: frame.index,
            line: frame.line,
            sentence: frame.sentence.into(),
            outcome: frame.outcome,
            cell: frame.cell.into(),
            heading: frame.heading.map(|direction| direction as u8),
            hand: frame.hand,
            trail: frame.trail.into(),
            lane: frame.lane,
            lap: frame.lap.into(),
            range: frame.range.map(|(first, last)| (first.into(), last.into())),
            hints: frame.hints.into_iter().map(|(cell, hint)| (cell.into(), hint)).collect(),
            labels: frame.labels.into_iter().map(|(cell, number)| (cell.into(), number)).collect(),
            compass: convert_all(frame.compass),
            facts: convert_all(frame.facts),
            columns: frame.columns.to_vec(),
            entries: frame.entries,
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Bearing {
    direction: u8,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<usize>,
}

impl From<frame::Bearing> for Bearing {
    fn from(frame::Bearing { direction, status, number }: frame::Bearing) -> Self {
        Self { direction: direction as u8, status, number }
    }
}

#[derive(Serialize, Tsify)]
pub struct Row {
    cell: Cell,
    values: Vec<Value>,
    lit: bool,
}

impl From<frame::Row> for Row {
    fn from(frame::Row { cell, values, lit }: frame::Row) -> Self {
        Self { cell: cell.into(), values: convert_all(values), lit }
    }
}
