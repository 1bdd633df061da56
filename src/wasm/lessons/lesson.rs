//! The shape of a lesson. Fields that are not known are left out.

use super::file::{FORMAT_VERSION, LIMITS, bad_field, check_version};
use super::json::Json;
use crate::error::{ErrorCode::BadLesson, MazeError};
use crate::message::Value;
use crate::practice::homework::TaskKind;
use crate::practice::homework::route::RouteGoal;
use crate::wasm::data::{ErrorData, Thrown, to_js};
use serde::Serialize;
use std::ops::Not;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct LessonData {
    version: u32,
    title: Wording,
    pages: Vec<PageData>,
}

#[derive(Serialize, Tsify)]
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
}

#[derive(Serialize, Tsify)]
pub struct TaskData {
    pub(super) kind: TaskKind,
    points: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) choices: Option<Vec<Wording>>,
    /// The index of the right choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) answer: Option<usize>,
    /// Whether a choice has the sentence and the data structure beside it.
    #[serde(skip_serializing_if = "Not::not")]
    #[tsify(optional)]
    explain: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) goal: Option<RouteGoal>,
    /// If it is absent, the page's state names it.
    #[serde(skip_serializing_if = "Json::is_absent")]
    #[tsify(optional, type = "string")]
    challenge: Json,
}

/// One text, or one for each language.
#[derive(Serialize, Tsify)]
#[tsify(type = "string | Record<string, string>")]
pub struct Wording(pub(super) Json);

#[wasm_bindgen(js_name = readLesson)]
pub fn read_lesson(
    #[wasm_bindgen(unchecked_param_type = "unknown")] data: JsValue,
) -> Thrown<Ts<LessonData>> {
    let lesson = Json(data);
    if lesson.get("pages").is_absent() {
        return Err(MazeError::new(BadLesson, "error.no-lesson").into());
    }
    check_version(BadLesson, &lesson)?;
    let items = lesson.get("pages").items(LIMITS.pages).filter(|items| !items.is_empty());
    let items = items.ok_or_else(|| MazeError::new(BadLesson, "error.pages").with("most", LIMITS.pages))?;
    let title = Wording::read("title", lesson.get("title"), LIMITS.line)?;
    let mut pages = Vec::new();
    for (item, number) in items.iter().zip(1..) {
        let page = PageData::read(item, &pages).map_err(|error| to_js(ErrorData::on_page(number, error)))?;
        pages.push(page);
    }
    Ok(to_js(LessonData { version: FORMAT_VERSION, title, pages }))
}

/// A page by itself, as if it were the first.
#[wasm_bindgen(js_name = readPage)]
pub fn read_page(#[wasm_bindgen(unchecked_param_type = "unknown")] data: JsValue) -> Thrown<Ts<PageData>> {
    Ok(to_js(PageData::read(&Json(data), &[])?))
}

impl PageData {
    fn read(page: &Json, earlier: &[Self]) -> Result<Self, MazeError> {
        if !page.is_object() {
            return Err(no_object("pages"));
        }
        let (id, state) =
            (page.get("id").or(earlier.len() + 1).with_number_spelt(), page.get("state").or(""));
        if !id.is_text_within(LIMITS.line) {
            return Err(no_text("id", LIMITS.line));
        }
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
        let task = TaskData::read(&page.get("task"))?;
        // It belongs on the page, but is understood in the task too.
        let vary = if page.get("vary").is_absent_or_null() { page.get("task") } else { page.clone() };
        let vary = read_flag(&vary, "vary")?;
        if earlier.iter().any(|other| other.id == id) {
            return Err(MazeError::new(BadLesson, "error.same-id").with("id", Value::excerpt(&id.name())));
        }
        Ok(Self { id, title, text, state, task, vary, gaps })
    }
}

impl TaskData {
    /// It keeps only the fields of its kind.
    pub(super) fn read(given: &Json) -> Result<Option<Self>, MazeError> {
        if given.is_absent_or_null() {
            return Ok(None);
        }
        if !given.is_object() {
            return Err(no_object("task"));
        }
        let kind = TaskKind::named("kind", &given.get("kind").name())?;
        let points = given
            .get("points")
            .or(1)
            .0
            .as_f64()
            .filter(|points| (0.0..=LIMITS.points as f64).contains(points));
        let points =
            points.ok_or_else(|| MazeError::new(BadLesson, "error.points").with("most", LIMITS.points))?;
        let mut task = Self {
            kind,
            points,
            choices: None,
            answer: None,
            explain: false,
            goal: None,
            challenge: Json::default(),
        };
        match kind {
            TaskKind::Choice => {
                let (choices, answer) = read_choices(&given.get("choices"), &given.get("answer"))?;
                (task.choices, task.answer) = (Some(choices), Some(answer));
                task.explain = read_flag(given, "explain")?;
            }
            TaskKind::Route => {
                task.goal =
                    Some(RouteGoal::named("goal", &given.get("goal").or(RouteGoal::Any.name()).name())?)
            }
            TaskKind::Break if !given.get("challenge").is_absent() => {
                task.challenge = Json(given.get("challenge").spelt().into())
            }
            TaskKind::Break | TaskKind::Predict | TaskKind::Program => {}
        }
        Ok(Some(task))
    }
}

impl Wording {
    fn read(field: &str, given: Json, most: usize) -> Result<Self, MazeError> {
        let wording = given.or("").with_number_spelt();
        let texts = wording.values().unwrap_or_else(|| vec![wording.clone()]);
        let is_sound = !texts.is_empty() && texts.iter().all(|text| text.is_text_within(most));
        if is_sound { Ok(Self(wording)) } else { Err(no_text(field, most)) }
    }
}

fn read_choices(choices: &Json, answer: &Json) -> Result<(Vec<Wording>, usize), MazeError> {
    let items = choices.items(LIMITS.choices).filter(|items| items.len() >= 2);
    let items =
        items.ok_or_else(|| MazeError::new(BadLesson, "error.choices").with("most", LIMITS.choices))?;
    let answer = answer.whole_number().filter(|&answer: &usize| answer < items.len());
    let answer =
        answer.ok_or_else(|| MazeError::new(BadLesson, "error.answer").with("last", items.len() - 1))?;
    let mut wordings = Vec::new();
    for item in items {
        wordings.push(Wording::read("choices", item, LIMITS.line)?);
    }
    Ok((wordings, answer))
}

fn read_flag(object: &Json, field: &str) -> Result<bool, MazeError> {
    object.get(field).or(false).0.as_bool().ok_or_else(|| bad_field(BadLesson, "error.field-flag", field))
}

fn no_text(field: &str, most: usize) -> MazeError {
    bad_field(BadLesson, "error.field-text", field).with("most", most)
}

fn no_object(field: &str) -> MazeError {
    bad_field(BadLesson, "error.field-object", field)
}
