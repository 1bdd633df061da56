//! The hashes that answers know their lesson and their question by. Stored hand-ins hold them, so not one
//! byte of the JSON behind them may change.
//!
//! None depends on the points or on which choice is right, so those can always be corrected.

use super::json::Json;
use super::program::ProgramData;
use super::task::{ChoiceData, TaskData};
use crate::error::MazeError;
use crate::practice::homework::page::PageSettings;
use crate::practice::homework::{Assignment, Goal, TaskKind, vary};
use crate::wasm::data::{Cell, to_js};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

/// Sixteen hexadecimal digits that stand for a text.
#[wasm_bindgen]
pub fn digest(text: &str) -> String {
    format!("{:016x}", vary::digest(text))
}

/// `questions` has what `Assignment.substance` gives for each task, in any order.
#[wasm_bindgen]
pub fn fingerprint(
    #[wasm_bindgen(unchecked_param_type = "Wording")] title: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string[]")] questions: &Array,
) -> String {
    digest(&written(&[title, questions.sort().into()]))
}

/// For a task that names no `questionId`. Only a choice's question and a text's are in their words.
pub fn question_id_of(task: &TaskData, words: [&Json; 3]) -> String {
    if !matches!(task.kind, TaskKind::Choice | TaskKind::Text) {
        return String::new();
    }
    let mut parts = Vec::from(words.map(|part| part.0.clone()));
    parts.extend(
        task.choices.iter().flatten().map(|choice| list(&[choice.id.into(), choice.text.0.0.clone()])),
    );
    short_digest(&parts)
}

/// `substance` is absent for a text, and for a choice, whose answers keep their meaning by the choices' ids.
pub fn question_key(question_id: &Json, substance: Option<String>) -> String {
    short_digest(&[question_id.0.clone(), substance.into()])
}

/// A course site has little room for them.
fn short_digest(parts: &[JsValue]) -> String {
    format!("{:012x}", vary::digest(&written(parts)) >> 16)
}

pub fn question_of_choice(id: JsValue, choices: &[ChoiceData]) -> String {
    written(&[id, Array::from_iter(choices.iter().map(|choice| &choice.text.0.0)).into()])
}

pub fn question_on_maze(
    id: JsValue,
    vary: bool,
    Assignment { maze, goal, .. }: &Assignment,
    settings: &PageSettings,
    program: Option<&ProgramData>,
) -> Result<Option<String>, MazeError> {
    let (binding, goal) = match *goal {
        Goal::Nothing | Goal::Choice(_) | Goal::Text => return Ok(None),
        Goal::Code(_) => (Vec::new(), program.map(ProgramData::substance).into()),
        Goal::Route(goal) => (settings.of_run(), object("route", goal.name().into())),
        Goal::Predict(step) => (settings.of_run(), object("predict", step.into())),
        Goal::Break(challenge) => (Vec::new(), object("break", challenge.name().into())),
        Goal::Program => {
            let goal = settings.get("as").map_or("program".into(), |form| ["program,", form].concat());
            (settings.binding_a_program()?, goal.into())
        }
    };
    let pairs = Array::from_iter(binding.iter().map(|(name, text)| list(&[name.into(), text.into()])));
    let [start, destination] = [maze.start(), maze.destination()].map(|end| to_js(Cell::from(end)).into());
    Ok(Some(written(&[
        id,
        vary.into(),
        maze.to_link().into(),
        start,
        destination,
        pairs.sort().into(),
        goal,
    ])))
}

fn object(key: &str, value: JsValue) -> JsValue {
    let object = Object::new();
    Reflect::set(&object, &key.into(), &value).expect("a new object takes any key");
    object.into()
}

fn list(items: &[JsValue]) -> JsValue {
    Array::from_iter(items).into()
}

fn written(items: &[JsValue]) -> String {
    Json(list(items)).written().expect("a lesson that has been read is shallow").into()
}
