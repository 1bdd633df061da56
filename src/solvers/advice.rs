//! Advice for a run that does not arrive. It is tried before it is given.

use super::task::Task;
use crate::maze::grid::Diagonals;
use crate::message::Message;
use crate::timeline::machine::{Outcome, Position};

/// The advice is worked out within one frame, so a remedy that needs more steps than this is passed over.
const STEPS_PER_REMEDY: usize = 10_000;

pub(crate) fn advice(task: &Task, outcome: Outcome) -> Option<Message> {
    match outcome {
        Outcome::Trapped => Some(way_out_of_loop(task)),
        Outcome::NoPath if diagonals_help(task) => Some(Message::new("advice.diagonals")),
        Outcome::NoPath => Some(Message::new("advice.walls")),
        _ => None,
    }
}

fn diagonals_help(task: &Task) -> bool {
    let mut options = *task.options;
    options.set("diagonals", Diagonals::Free.name()).is_ok()
        && options.rule() != task.grid.movement
        && task.with(options).fewest_moves().is_some()
}

/// The first change of one option with which the run arrives. Failing that, marks always work.
fn way_out_of_loop(task: &Task) -> Message {
    let helps = |name, text| {
        let mut options = *task.options;
        options.set(name, text).expect("a spec's remedies are sound");
        let mut position = Position::new(task.with(options).solver());
        position.run(STEPS_PER_REMEDY);
        position.outcome() == Some(Outcome::Found)
    };
    match task.spec().remedies.iter().find(|&&(_, (name, text))| helps(name, text)) {
        Some(&(key, (_, text))) => Message::new(key).with("value", text.to_owned()),
        None => Message::new("advice.marks"),
    }
}
