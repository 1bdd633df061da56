//! The small types that all the bindings share, and the crossing itself.

use crate::error::{ErrorCode, ErrorDetail, MazeError};
use crate::{geometry, message};
use js_sys::Uint16Array;
use serde::de::DeserializeOwned;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

/// What a binding returns when it can refuse. The error is thrown as a [`ErrorData`].
pub type Thrown<T> = Result<T, JsValue>;

pub fn to_js<T: Tsify + Serialize>(value: T) -> Ts<T> {
    value.into_ts().expect("plain data can be serialised")
}

/// A value of the wrong shape is a mistake in the front end, and is thrown as a plain `Error`.
pub fn from_js<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Thrown<T> {
    Ok(serde_wasm_bindgen::from_value(value.js_value())?)
}

pub fn convert_all<T: Into<U>, U>(items: impl IntoIterator<Item = T>) -> Vec<U> {
    items.into_iter().map(T::into).collect()
}

/// A row and a column. Just above or left of the maze, one of them is −1.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
pub struct Cell(pub isize, pub isize);

impl From<geometry::Cell> for Cell {
    fn from(cell: geometry::Cell) -> Self {
        Self(cell.row.cast_signed(), cell.col.cast_signed())
    }
}

impl From<Cell> for geometry::Cell {
    fn from(Cell(row, col): Cell) -> Self {
        Self::new(row.cast_unsigned(), col.cast_unsigned())
    }
}

/// Many cells in one typed array: row, column, row, column…
#[derive(Serialize, Tsify)]
pub struct Cells(#[serde(with = "serde_wasm_bindgen::preserve")] Uint16Array);

impl From<Vec<geometry::Cell>> for Cells {
    fn from(cells: Vec<geometry::Cell>) -> Self {
        let pairs: Vec<[u16; 2]> = cells.iter().map(|cell| [cell.row as u16, cell.col as u16]).collect();
        Self(pairs.as_flattened().into())
    }
}

/// A number, a cell, literal text, the key of a word, or a list.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Value {
    Number(f64),
    Cell(Cell),
    Text(String),
    Word { word: &'static str },
    List { list: Vec<Value> },
}

impl From<message::Value> for Value {
    fn from(value: message::Value) -> Self {
        match value {
            message::Value::Number(number) => Self::Number(number),
            message::Value::Cell(cell) => Self::Cell(cell.into()),
            message::Value::Text(text) => Self::Text(text),
            message::Value::Word(word) => Self::Word { word },
            message::Value::List(values) => Self::List { list: convert_all(values) },
        }
    }
}

/// Values by name. Of two with one name, the later counts.
#[derive(Tsify)]
#[tsify(type = "Record<string, Value>")]
pub struct Values(pub Vec<(&'static str, message::Value)>);

impl Serialize for Values {
    /// As a struct it becomes a plain object, where a map would become a `Map`.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Values", self.0.len())?;
        for (name, value) in &self.0 {
            object.serialize_field(name, &Value::from(value.clone()))?;
        }
        object.end()
    }
}

/// A sentence without its words.
#[derive(Serialize, Tsify)]
pub struct Message {
    key: &'static str,
    values: Values,
}

impl From<message::Message> for Message {
    fn from(message: message::Message) -> Self {
        Self { key: message.key, values: Values(message.values) }
    }
}

/// What a refused call throws. The engine makes a `MazeError` of it.
#[derive(Serialize, Tsify)]
pub struct ErrorData {
    code: ErrorCode,
    cause: Message,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<ErrorDetail>,
    /// The page of a lesson, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<usize>,
}

impl ErrorData {
    pub fn on_page(page: usize, error: MazeError) -> Self {
        Self { code: ErrorCode::BadLesson, page: Some(page), ..error.into() }
    }
}

impl From<MazeError> for ErrorData {
    fn from(error: MazeError) -> Self {
        let (line, column) = error.place.unzip();
        Self {
            code: error.code,
            cause: error.message.clone().into(),
            line,
            column,
            detail: error.detail,
            page: None,
        }
    }
}

impl From<MazeError> for JsValue {
    fn from(error: MazeError) -> Self {
        to_js(ErrorData::from(error)).into()
    }
}
