//! The shape of a lesson. Fields that are not known are left out.

use super::file::{
    FORMAT_VERSION, LIMITS, Wording, no_object, no_text, read_edition, read_flag, read_id, read_version,
};
use super::identity::question_id_of;
use super::json::Json;
use super::maze_file::MazeFile;
use super::program::ProgramData;
use super::task::TaskData;
use crate::error::{ErrorCode::BadLesson, MazeError};
use crate::message::Value;
use crate::practice::homework::TaskKind;
use crate::wasm::data::{ErrorData, Thrown, to_js};
use serde::Serialize;
use std::ops::Not;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct LessonData {
    version: u32,
    /// A file may lack it. The store then works one out from the title and the tasks.
    #[serde(skip_serializing_if = "Json::is_absent")]
    #[tsify(optional, type = "string")]
    id: Json,
    #[tsify(optional)]
    edition: u32,
    title: Wording,
    pages: Vec<PageData>,
    #[serde(skip_serializing_if = "Option::is_none")]
    version1: Option<Version1>,
}

/// What the hand-ins, stored work and suspend data of format version 1 know a lesson by.
#[derive(Serialize, Tsify)]
pub struct Version1 {
    #[tsify(type = "string")]
    fingerprint: Json,
    /// The key of each task's question at that time, by the id of its page.
    #[tsify(type = "Record<string, string>")]
    questions: Json,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PageData {
    #[tsify(type = "string")]
    id: Json,
    title: Wording,
    text: Wording,
    #[tsify(type = "string")]
    state: Json,
    #[serde(skip_serializing_if = "Option::is_none")]
    task: Option<TaskData>,
    #[serde(skip_serializing_if = "Not::not")]
    #[tsify(optional)]
    vary: bool,
    #[serde(skip_serializing_if = "Json::is_absent")]
    #[tsify(optional, type = "Record<string, string>")]
    gaps: Json,
    #[serde(skip_serializing_if = "Option::is_none")]
    maze_file: Option<MazeFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    program: Option<ProgramData>,
    /// The other forms in which its task has been handed out, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    earlier: Vec<PageData>,
}

/// Its `version` is still that of the file.
#[wasm_bindgen(js_name = readLesson)]
pub fn read_lesson(
    #[wasm_bindgen(unchecked_param_type = "unknown")] data: JsValue,
) -> Thrown<Ts<LessonData>> {
    let lesson = Json(data);
    if lesson.get("pages").is_absent() {
        return Err(MazeError::new(BadLesson, "error.no-lesson").into());
    }
    let version = read_version(BadLesson, &lesson)?;
    let items = lesson.get("pages").items(LIMITS.pages).filter(|items| !items.is_empty());
    let items = items.ok_or_else(|| MazeError::new(BadLesson, "error.pages").with("most", LIMITS.pages))?;
    let title = Wording::read("title", lesson.get("title"), LIMITS.line)?;
    let mut pages = Vec::new();
    for (item, number) in items.iter().zip(1..) {
        let page = PageData::read(item, &pages).map_err(|error| to_js(ErrorData::on_page(number, error)))?;
        pages.push(page);
    }
    // In version 1 the field had no meaning, so it may hold anything.
    let id = read_id(&lesson, "id")
        .or_else(|error| (version < FORMAT_VERSION).then(Json::default).ok_or(error))?;
    Ok(to_js(LessonData {
        version,
        id,
        edition: read_edition(&lesson),
        title,
        pages,
        version1: Version1::read(&lesson.get("version1"))?,
    }))
}

/// A page by itself, as if it were the first.
#[wasm_bindgen(js_name = readPage)]
pub fn read_page(#[wasm_bindgen(unchecked_param_type = "unknown")] data: JsValue) -> Thrown<Ts<PageData>> {
    Ok(to_js(PageData::read(&Json(data), &[])?))
}

impl Version1 {
    fn read(given: &Json) -> Result<Option<Self>, MazeError> {
        if given.is_absent_or_null() {
            return Ok(None);
        }
        let (fingerprint, questions) = (given.get("fingerprint"), given.get("questions"));
        let is_sound = fingerprint.is_text_within(LIMITS.line) && questions.has_texts_within(LIMITS.line);
        is_sound.then_some(Some(Self { fingerprint, questions })).ok_or_else(|| no_object("version1"))
    }
}

impl PageData {
    fn read(page: &Json, before: &[Self]) -> Result<Self, MazeError> {
        let id = read_id(page, "id")?.or(before.len() + 1).with_number_spelt();
        let mut read = Self::read_version(page, &id)?;
        if before.iter().any(|other| other.id == id) {
            return Err(MazeError::new(BadLesson, "error.same-id").with("id", Value::excerpt(&id.name())));
        }
        if page.get("earlier").is_absent_or_null() {
            return Ok(read);
        }
        let bad_earlier = || MazeError::new(BadLesson, "error.earlier").with("most", LIMITS.earlier);
        for item in page.get("earlier").items(LIMITS.earlier).ok_or_else(bad_earlier)? {
            let version = Self::read_version(&item, &id).ok().filter(|version| version.task.is_some());
            read.earlier.push(version.ok_or_else(bad_earlier)?);
        }
        Ok(read)
    }

    fn read_version(page: &Json, id: &Json) -> Result<Self, MazeError> {
        if !page.is_object() {
            return Err(no_object("pages"));
        }
        let state = page.get("state").or("");
        if !state.0.is_string() {
            return Err(no_text("state", LIMITS.lesson_bytes));
        }
        let gaps = page.get("gaps");
        let is_gap = |letter: &Json| matches!(letter.0.as_string().as_deref(), Some("A" | "B"));
        if !gaps.is_absent() && !gaps.values().is_some_and(|letters| letters.iter().all(is_gap)) {
            return Err(MazeError::new(BadLesson, "error.gaps"));
        }
        let title = Wording::read("title", page.get("title"), LIMITS.line)?;
        let text = Wording::read("text", page.get("text"), LIMITS.text)?;
        let mut task = TaskData::read(&page.get("task"))?;
        if let Some(task) = task.as_mut().filter(|task| task.question_id.is_absent()) {
            task.question_id = Json(question_id_of(task, [&title.0, &text.0, &state]).into());
        }
        // It belongs on the page, but is understood in the task too.
        let vary = if page.get("vary").is_absent_or_null() { page.get("task") } else { page.clone() };
        let (vary, maze_file) = (read_flag(&vary, "vary")?, MazeFile::read(&page.get("mazeFile"))?);
        let program = match task.as_ref().map(|task| task.kind) {
            None => ProgramData::read(&page.get("program"))?,
            Some(TaskKind::Code) => Some(
                ProgramData::read(&page.get("program"))?
                    .ok_or_else(|| MazeError::new(BadLesson, "error.no-page-program"))?,
            ),
            Some(_) => None,
        };
        // A program holds its page's maze. A test gives each student other ones.
        let vary = vary && program.is_none();
        Ok(Self {
            id: id.clone(),
            title,
            text,
            state,
            task,
            vary,
            gaps,
            maze_file,
            program,
            earlier: Vec::new(),
        })
    }
}
