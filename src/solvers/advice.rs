//! Advice for a run that is trapped. It is tried before it is given.

use super::task::Task;
use crate::message::Message;
use crate::timeline::machine::{Outcome, Position};

/// The advice is worked out within one frame, so a remedy that needs more steps than this is passed over.
const STEPS_PER_REMEDY: usize = 10_000;

/// The first change of one option with which the run arrives. Failing that, marks always work.
pub(crate) fn advice(task: &Task) -> Message {
    let helps = |name, text| {
        let mut settings = (*task.settings).clone();
        settings.set(name, text).expect("a spec's remedies are sound");
        let mut position = Position::new(task.with(settings).solver());
        position.run(STEPS_PER_REMEDY);
        position.outcome() == Some(Outcome::Found)
    };
    match task.spec().remedies.iter().find(|&&(_, (name, text))| helps(name, text)) {
        Some(&(key, (_, text))) => Message::new(key).with("value", text.to_owned()),
        None => Message::new("advice.marks"),
    }
}
