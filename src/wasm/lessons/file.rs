//! What a lesson's file and a hand-in have in common.

use super::json::Json;
use crate::error::ErrorCode::{self, BadLesson};
use crate::error::MazeError;
use crate::message::Value;
use serde::Serialize;
use tsify::Tsify;

/// The version that is written. Every earlier one is read too.
pub const FORMAT_VERSION: u32 = 2;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    pub lesson_bytes: usize,
    pub pages: usize,
    /// Of the earlier forms of one task.
    pub earlier: usize,
    pub choices: usize,
    pub points: usize,
    /// In UTF-16 units: of a title, a choice or a student's name.
    pub line: usize,
    /// Of a page's text, or an answer in words.
    pub text: usize,
    /// Of the form of a teacher's maze file.
    pub maze_file: usize,
    /// Of a program's output.
    pub output: usize,
    pub hand_in_bytes: usize,
    /// Of a program's source, and of its input and files together.
    pub source_bytes: usize,
    pub data_bytes: usize,
    pub gaps: usize,
}

pub const LIMITS: Limits = Limits {
    lesson_bytes: 2_000_000,
    pages: 100,
    earlier: 20,
    choices: 10,
    points: 1000,
    line: 300,
    text: 10_000,
    maze_file: 100_000,
    output: 500_000,
    hand_in_bytes: 8_000_000,
    source_bytes: 200_000,
    data_bytes: 1_000_000,
    gaps: 20,
};

/// One text, or one for each language.
#[derive(Serialize, Tsify)]
#[tsify(type = "string | Record<string, string>")]
pub struct Wording(pub(super) Json);

impl Wording {
    pub(super) fn read(field: &str, given: Json, most: usize) -> Result<Self, MazeError> {
        let wording = given.or("").with_number_spelt();
        let texts = wording.values().unwrap_or_else(|| vec![wording.clone()]);
        let is_sound = !texts.is_empty() && texts.iter().all(|text| text.is_text_within(most));
        if is_sound { Ok(Self(wording)) } else { Err(no_text(field, most)) }
    }
}

pub fn read_version(code: ErrorCode, file: &Json) -> Result<u32, MazeError> {
    let version = file.get("version");
    if version.is_absent() {
        return Err(MazeError::new(code, "error.no-version"));
    }
    version.whole_number().filter(|number| (1..=FORMAT_VERSION).contains(number)).ok_or_else(|| {
        let written = version.written().map_or("…".into(), String::from);
        MazeError::new(code, "error.file-version").with("version", Value::excerpt(&written))
    })
}

/// A text, or a number as its digits. It may be absent.
pub fn read_id(object: &Json, field: &str) -> Result<Json, MazeError> {
    let id = object.get(field).with_number_spelt();
    if id.is_absent() || id.is_text_within(LIMITS.line) { Ok(id) } else { Err(no_text(field, LIMITS.line)) }
}

/// It rises with each hand-out that changes what answers earn.
pub fn read_edition(file: &Json) -> u32 {
    file.get("edition").whole_number().unwrap_or(1)
}

pub fn read_flag(object: &Json, field: &str) -> Result<bool, MazeError> {
    object.get(field).or(false).0.as_bool().ok_or_else(|| bad_field(BadLesson, "error.field-flag", field))
}

pub fn no_text(field: &str, most: usize) -> MazeError {
    bad_field(BadLesson, "error.field-text", field).with("most", most)
}

pub fn no_object(field: &str) -> MazeError {
    bad_field(BadLesson, "error.field-object", field)
}

pub fn bad_field(code: ErrorCode, key: &'static str, field: &str) -> MazeError {
    MazeError::new(code, key).with("field", field.to_owned())
}
