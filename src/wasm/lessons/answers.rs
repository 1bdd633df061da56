//! An answer as a hand-in has it.

use super::file::LIMITS;
use super::json::Json;
use super::task::ChoiceData;
use crate::geometry;
use crate::maze::Maze;
use crate::practice::homework::{Goal, Response};
use crate::practice::quiz::Answer;
use crate::wasm::data::Cell;

/// Nothing if it does not have the shape that this goal asks for.
pub fn read_answer(goal: Goal, choices: &[ChoiceData], answer: &Json) -> Option<Response> {
    let items = || answer.items(usize::MAX);
    let text = || answer.is_text_within(LIMITS.output).then(|| answer.name());
    Some(match goal {
        Goal::Nothing => return None,
        Goal::Choice(_) => {
            let id = answer.whole_number()?;
            Response::Choice(choices.iter().position(|choice| choice.id == id))
        }
        Goal::Route(_) => Response::Route(items()?.iter().map(read_cell).collect::<Option<_>>()?),
        Goal::Predict(_) => Response::Predict(items()?.iter().map(read_guess).collect::<Option<_>>()?),
        // A drawing, where `/` may stand between the rows.
        Goal::Break(_) => Response::Break(Maze::from_link(&text()?, None).ok()?),
        Goal::Program => Response::Program(text()?),
        Goal::Code(gaps) => {
            let texts = answer.items(gaps).filter(|texts| texts.len() == gaps)?;
            Json::are_texts_within(texts, LIMITS.source_bytes).then_some(Response::Code)?
        }
        Goal::Text => answer.is_text_within(LIMITS.text).then_some(Response::Text)?,
    })
}

fn read_cell(cell: &Json) -> Option<geometry::Cell> {
    let [row, col, ..] = &cell.items(usize::MAX)?[..] else { return None };
    Some(Cell(row.whole_number()?, col.whole_number()?).into())
}

fn read_guess(guess: &Json) -> Option<Answer> {
    guess.whole_number().map(Answer::Number).or_else(|| read_cell(guess).map(Answer::Cell))
}
