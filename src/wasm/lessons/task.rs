//! The shape of a page's task.

use super::file::{LIMITS, Wording, no_object, read_flag, read_id};
use super::json::Json;
use crate::error::{ErrorCode::BadLesson, MazeError};
use crate::practice::homework::TaskKind;
use crate::practice::homework::route::RouteGoal;
use serde::Serialize;
use std::ops::Not;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TaskData {
    pub(super) kind: TaskKind,
    /// It lasts through corrections, and a new question gets another.
    #[serde(skip_serializing_if = "Json::is_absent")]
    #[tsify(optional, type = "string")]
    pub(super) question_id: Json,
    points: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) choices: Option<Vec<ChoiceData>>,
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

#[derive(Serialize, Tsify)]
pub struct ChoiceData {
    /// What an answer knows it by. A choice that is only a text has its index.
    pub(super) id: u32,
    pub(super) text: Wording,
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
        let points = given.get("points").or(1).0.as_f64();
        let points = points.filter(|points| (0.0..=LIMITS.points as f64).contains(points));
        let mut task = Self {
            kind,
            question_id: read_id(given, "questionId")?,
            points: points
                .ok_or_else(|| MazeError::new(BadLesson, "error.points").with("most", LIMITS.points))?,
            choices: None,
            answer: None,
            explain: false,
            goal: None,
            challenge: Json::default(),
        };
        match kind {
            TaskKind::Choice => {
                let choices = read_choices(&given.get("choices"), !task.question_id.is_absent())?;
                task.answer = Some(read_key(&given.get("answer"), choices.len())?);
                task.choices = Some(choices);
                task.explain = read_flag(given, "explain")?;
            }
            TaskKind::Route => {
                task.goal =
                    Some(RouteGoal::named("goal", &given.get("goal").or(RouteGoal::Any.name()).name())?)
            }
            TaskKind::Break if !given.get("challenge").is_absent() => {
                task.challenge = Json(given.get("challenge").spelt().into())
            }
            TaskKind::Break | TaskKind::Predict | TaskKind::Program | TaskKind::Code | TaskKind::Text => {}
        }
        Ok(Some(task))
    }
}

/// Where a question keeps its id through edits, an index could come to mean another choice.
fn read_choices(given: &Json, needs_ids: bool) -> Result<Vec<ChoiceData>, MazeError> {
    let items = given.items(LIMITS.choices).filter(|items| items.len() >= 2);
    let items =
        items.ok_or_else(|| MazeError::new(BadLesson, "error.choices").with("most", LIMITS.choices))?;
    let mut choices: Vec<ChoiceData> = Vec::new();
    for (item, index) in items.into_iter().zip(0..) {
        let own_id = item.get("id").whole_number();
        let id = own_id.unwrap_or(index);
        if own_id.is_none() && needs_ids || choices.iter().any(|other| other.id == id) {
            return Err(MazeError::new(BadLesson, "error.choice-id"));
        }
        let text = if own_id.is_some() { item.get("text") } else { item };
        choices.push(ChoiceData { id, text: Wording::read("choices", text, LIMITS.line)? });
    }
    Ok(choices)
}

fn read_key(given: &Json, choices: usize) -> Result<usize, MazeError> {
    if given.is_absent() {
        return Err(MazeError::new(BadLesson, "error.no-answer"));
    }
    let answer = given.whole_number().filter(|&answer: &usize| answer < choices);
    answer.ok_or_else(|| MazeError::new(BadLesson, "error.answer").with("last", choices - 1))
}
