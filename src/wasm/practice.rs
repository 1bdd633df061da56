//! The exercises.

use super::convert::{MazeData, ToJs, cell_of, object, options_of, packed};
use super::runs::Run;
use crate::{Answer, Challenge, Verdict};
use wasm_bindgen::prelude::*;

impl ToJs for Verdict {
    fn to_js(&self) -> JsValue {
        object! { "correct": self.correct, "message": self.message }
    }
}

#[wasm_bindgen]
pub struct Quiz(crate::Quiz);

#[wasm_bindgen]
impl Quiz {
    #[wasm_bindgen(constructor)]
    pub fn new(run: &mut Run) -> Self {
        Self(crate::Quiz::new(&mut run.0))
    }

    pub fn state(&self, run: &Run) -> JsValue {
        let (question, wants_number) = self.0.question(&run.0).unzip();
        object! {
            "question": question,
            "wantsNumber": wants_number,
            "asked": self.0.asked,
            "score": self.0.score,
            "picked": packed(&self.0.picked),
        }
    }

    /// The answer is a cell, or one number.
    pub fn answer(&mut self, run: &mut Run, answer: &[u32]) -> JsValue {
        let number = Answer::Number(answer.first().map_or(0, |&number| number as usize));
        self.0.answer(&mut run.0, cell_of(answer).map_or(number, Answer::Cell)).to_js()
    }
}

#[wasm_bindgen(js_name = judgeChallenge)]
pub fn judge_challenge(maze: &MazeData, name: &str) -> Result<JsValue, JsValue> {
    Ok(Challenge::named("challenge", name)?.judge(&maze.to_maze()?)?.to_js())
}

#[wasm_bindgen]
pub fn check(maze: &MazeData, settings: &str, text: &str) -> Result<JsValue, JsValue> {
    let check = crate::check(&maze.to_maze()?, &options_of(settings)?, text)?;
    Ok(object! {
        "verdict": check.verdict,
        "algorithm": check.algorithm.name(),
        "ends": check.ends,
        "path": packed(&check.path),
        "fault": check.fault,
    })
}
