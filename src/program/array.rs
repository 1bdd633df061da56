//! A run's stack or queue as the books draw it: in an array, with the indices of its ends.

use crate::run::Run;
use crate::solvers::spec::Structure;
use serde::Serialize;
use tsify::Tsify;

/// With fewer places it hardly looks like a ring.
const SMALLEST_RING: usize = 8;

/// Where in an array the entries lie.
#[derive(Serialize, Tsify)]
pub struct ArrayLayout {
    /// The index of the oldest entry.
    first: usize,
    /// How many places it has, if its indices go round to 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    ring: Option<usize>,
    /// The variables that point into it, each with its value.
    pointers: Vec<(&'static str, isize)>,
}

/// As the C program keeps it.
pub(crate) fn array(run: &Run) -> Option<ArrayLayout> {
    let machine = &run.timeline.now.machine;
    match run.task.spec().structure {
        Structure::Lifo => {
            let top = machine.last_step().entries.cast_signed() - 1;
            Some(ArrayLayout { first: 0, ring: None, pointers: vec![("top", top)] })
        }
        Structure::Fifo => Some(queue(run, None)),
        Structure::Table | Structure::Calls => None,
    }
}

/// A ring that is just large enough for the whole run. One place stays empty, or a full ring would look empty.
pub(crate) fn ring(run: &Run) -> Option<ArrayLayout> {
    let places = (run.timeline.tally().peak_entries + 1).next_multiple_of(4).max(SMALLEST_RING);
    matches!(run.task.spec().structure, Structure::Fifo).then(|| queue(run, Some(places)))
}

fn queue(run: &Run, ring: Option<usize>) -> ArrayLayout {
    let machine = &run.timeline.now.machine;
    let taken = machine.locals().taken;
    let [front, rear] =
        [taken, taken + machine.last_step().entries].map(|at| ring.map_or(at, |ring| at % ring));
    let pointers = vec![("front", front.cast_signed()), ("rear", rear.cast_signed())];
    ArrayLayout { first: front, ring, pointers }
}
