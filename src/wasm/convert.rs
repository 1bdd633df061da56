//! Rust values as plain JavaScript data, and back. `www/types.d.ts` describes the shapes.

use crate::heap::*;
use crate::{Algorithm, Bearing, Cell, Direction, ErrorCode, Frame, Loop, Maze, MazeError, Message};
use crate::{Options, Row, Solution, Summary, Tile, Value};
use js_sys::{Array, Object, Uint8Array, Uint16Array};
use wasm_bindgen::prelude::*;

pub trait ToJs {
    fn to_js(&self) -> JsValue;
}

/// A plain object. Fields that come to `undefined` are left out.
macro_rules! object {
    ($($key:literal: $value:expr),* $(,)?) => {
        $crate::wasm::convert::object_of(&[$(($key, &$value as &dyn $crate::wasm::convert::ToJs)),*])
    };
}
pub(super) use object;

pub fn object_of(fields: &[(&str, &dyn ToJs)]) -> JsValue {
    let object = Object::new();
    for (key, value) in fields {
        let value = value.to_js();
        if !value.is_undefined() {
            // Setting a field of a fresh object cannot fail.
            let _ = js_sys::Reflect::set(&object, &JsValue::from_str(key), &value);
        }
    }
    object.into()
}

macro_rules! to_js {
    ($($type:ty: |$it:ident| $body:expr;)+) => {
        $(impl ToJs for $type {
            fn to_js(&self) -> JsValue {
                let $it = self;
                $body
            }
        })+
    };
}

impl<T: ToJs> ToJs for Option<T> {
    fn to_js(&self) -> JsValue {
        self.as_ref().map_or(JsValue::UNDEFINED, T::to_js)
    }
}

impl<T: ToJs> ToJs for &[T] {
    fn to_js(&self) -> JsValue {
        let array = Array::new();
        for item in *self {
            array.push(&item.to_js());
        }
        array.into()
    }
}

impl<T: ToJs> ToJs for Vec<T> {
    fn to_js(&self) -> JsValue {
        self.as_slice().to_js()
    }
}

impl<A: ToJs, B: ToJs> ToJs for (A, B) {
    fn to_js(&self) -> JsValue {
        Array::of2(&self.0.to_js(), &self.1.to_js()).into()
    }
}

/// Many cells in one crossing of the boundary: row, column, row, column…
pub fn packed(cells: &[Cell]) -> JsValue {
    let numbers: Vec<u16> = cells.iter().flat_map(|cell| [cell.row as u16, cell.col as u16]).collect();
    Uint16Array::from(&numbers[..]).into()
}

to_js! {
    JsValue: |value| value.clone();
    bool: |flag| (*flag).into();
    u8: |number| (*number).into();
    u32: |number| (*number).into();
    usize: |number| (*number as f64).into();
    f64: |number| (*number).into();
    &str: |text| (*text).into();
    String: |text| text.into();
    Cell: |cell| (cell.row, cell.col).to_js();
    Direction: |direction| (*direction as u8).into();
    crate::Hint: |hint| hint.name().into();
    crate::Milestone: |milestone| milestone.name().into();
    Loop: |proved| object! { "from": proved.from, "length": proved.length };
    Row: |row| object! { "cell": row.cell, "values": row.values, "lit": row.lit };
    Value: |value| match value {
        Value::Number(number) => number.to_js(),
        Value::Cell(cell) => cell.to_js(),
        Value::Text(text) => text.to_js(),
        Value::Word(key) => object! { "word": *key },
        Value::List(values) => object! { "list": *values },
    };
    Message: |message| {
        let values: Vec<_> = message.values.iter().map(|(name, value)| (*name, value as &dyn ToJs)).collect();
        object! { "key": message.key, "values": object_of(&values) }
    };
    Bearing: |bearing| object! {
        "direction": bearing.direction,
        "status": bearing.status.name(),
        "number": bearing.number,
    };
    Maze: |maze| {
        let tiles: Vec<u8> = maze.tiles.iter().map(|&tile| tile as u8).collect();
        object! {
            "rows": maze.rows(),
            "cols": maze.cols,
            "tiles": JsValue::from(Uint8Array::from(&tiles[..])),
            "start": maze.start,
            "destination": maze.destination,
        }
    };
    Solution: |solution| object! {
        "outcome": solution.outcome.name(),
        "path": packed(&solution.path),
        "moves": solution.moves(),
        "cost": solution.cost,
        "steps": solution.steps,
        "algorithm": solution.algorithm.name(),
        "start": solution.start,
        "destination": solution.destination,
        "seed": solution.seed,
        "loop": solution.proved_loop,
    };
    Summary: |summary| object! {
        "fewest": summary.fewest_moves,
        "visited": summary.cells_visited,
        "peak": summary.peak_entries,
    };
    Frame: |frame| object! {
        "index": frame.index,
        "line": frame.line,
        "sentence": frame.sentence,
        "outcome": frame.outcome.map(|outcome| outcome.name()),
        "cell": frame.cell,
        "heading": frame.heading,
        "hand": frame.hand.map(|hand| hand.name()),
        "trail": packed(&frame.trail),
        "lane": frame.lane.map(|hand| hand.name()),
        "lap": packed(&frame.lap),
        "range": frame.range,
        "hints": frame.hints,
        "labels": frame.labels,
        "compass": frame.compass,
        "facts": frame.facts,
        "columns": frame.columns,
        "entries": frame.entries,
    };
}

/// Errors are thrown as plain data; `www/core.js` makes a `MazeError` of them.
impl From<MazeError> for JsValue {
    fn from(error: MazeError) -> Self {
        object! {
            "code": error.code.name(),
            "cause": error.message,
            "line": error.place.map(|place| place.0),
            "column": error.place.map(|place| place.1),
        }
    }
}

#[wasm_bindgen]
extern "C" {
    /// A maze as JavaScript keeps it.
    #[wasm_bindgen(typescript_type = "object")]
    pub type MazeData;
    #[wasm_bindgen(method, getter)]
    fn rows(this: &MazeData) -> usize;
    #[wasm_bindgen(method, getter)]
    fn cols(this: &MazeData) -> usize;
    #[wasm_bindgen(method, getter)]
    fn tiles(this: &MazeData) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn start(this: &MazeData) -> Vec<u32>;
    #[wasm_bindgen(method, getter)]
    fn destination(this: &MazeData) -> Vec<u32>;
}

impl MazeData {
    pub fn to_maze(&self) -> Result<Maze, MazeError> {
        let tiles = self.tiles().into_iter().map(|number| Tile::ALL[usize::from(number.min(2))]);
        Maze::new(
            self.rows(),
            self.cols(),
            tiles.collect(),
            cell_of(&self.start())?,
            cell_of(&self.destination())?,
        )
    }
}

pub fn cell_of(pair: &[u32]) -> Result<Cell, MazeError> {
    match *pair {
        [row, col] => Ok(Cell::new(row as usize, col as usize)),
        _ => Err(MazeError::new(ErrorCode::BadOption, "error.result")),
    }
}

/// Options from names and texts in turn, a line each.
pub fn options_of(settings: &str) -> Result<Options, MazeError> {
    let (mut options, mut lines) = (Options::new(Algorithm::WallFollower), settings.split('\n'));
    while let (Some(name), Some(text)) = (lines.next(), lines.next()) {
        options.set(name, text)?;
    }
    Ok(options)
}
