//! What a lesson's file and a hand-in have in common.

use super::json::Json;
use crate::error::{ErrorCode, MazeError};
use crate::message::Value;
use serde::Serialize;
use tsify::Tsify;

pub const FORMAT_VERSION: u32 = 1;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    pub lesson_bytes: usize,
    pub pages: usize,
    pub choices: usize,
    pub points: usize,
    /// In UTF-16 units: of a title, a choice or a student's name.
    pub line: usize,
    /// Of a page's text.
    pub text: usize,
    /// Of a program's output.
    pub output: usize,
    pub hand_in_bytes: usize,
}

pub const LIMITS: Limits = Limits {
    lesson_bytes: 1_000_000,
    pages: 100,
    choices: 10,
    points: 1000,
    line: 300,
    text: 10_000,
    output: 500_000,
    hand_in_bytes: 8_000_000,
};

pub fn check_version(code: ErrorCode, file: &Json) -> Result<(), MazeError> {
    let version = file.get("version");
    if version.is_absent() {
        return Err(MazeError::new(code, "error.no-version"));
    }
    if version.whole_number() != Some(FORMAT_VERSION) {
        let written = version.written().map_or("…".into(), String::from);
        return Err(MazeError::new(code, "error.file-version").with("version", Value::excerpt(&written)));
    }
    Ok(())
}

pub fn bad_field(code: ErrorCode, key: &'static str, field: &str) -> MazeError {
    MazeError::new(code, key).with("field", field.to_owned())
}
