//! How the five searches describe themselves.

use super::Search;
use super::heap::Rule;
use crate::maze::grid::{Diagonals, Mark};
use crate::message::Message;
use crate::named::named_enum;
use crate::solvers::Solver;
use crate::solvers::directions::Directions;
use crate::solvers::options::Options;
use crate::solvers::presets::PRESETS;
use crate::solvers::spec::{
    DIAGONALS, DIRECTIONS, FREE_DIAGONALS, Judging, Listing, OptionSpec, Spec, Structure,
};
use crate::solvers::task::Task;

named_enum! {
    /// When a search with a stack or a queue marks a cell.
    pub enum MarkOn {
        Add = "add",
        Take = "take",
    }
}

const MARK: OptionSpec = OptionSpec::choice("mark", MarkOn::NAMES);

pub(super) fn marks_on_take(options: &Options) -> bool {
    options.mark == MarkOn::Take
}

const fn in_line(group: &'static str, build: fn(Task) -> Box<dyn Solver>) -> Spec {
    Spec {
        presets: PRESETS,
        counts_as_marked: |options, mark| mark != Mark::Frontier || !marks_on_take(options),
        ..Spec::new("search", group, build)
    }
}

const fn by_cost(group: &'static str, build: fn(Task) -> Box<dyn Solver>) -> Spec {
    Spec { options: &[DIAGONALS], counts_as_marked: |_, _| true, ..Spec::new("search", group, build) }
}

fn listing(options: &Options, on_take: &'static str) -> Listing {
    Listing { variant: marks_on_take(options).then_some(on_take), ..Listing::default() }
}

fn cost(options: &Options) -> Message {
    Message::new(if options.movement() == Diagonals::Never { "define.cost" } else { "define.cost-diagonal" })
}

fn guess(options: &Options) -> Message {
    Message::new(if options.movement() == Diagonals::Never {
        "define.guess"
    } else {
        "define.guess-diagonal"
    })
}

pub(crate) const STACK: Spec = Spec {
    options: &[DIRECTIONS, FREE_DIAGONALS, MARK],
    structure: Structure::Lifo,
    backtracks: true,
    judging: |options| if marks_on_take(options) { Judging::NewestAgain } else { Judging::Newest },
    listing: |options| listing(options, "stack.on-take.code"),
    ..in_line("depth-first", |task| Search::in_line(task, true))
};
pub(crate) const BREADTH_FIRST: Spec = Spec {
    options: &[OptionSpec { default: Directions::STRAIGHT_FIRST.0, ..DIRECTIONS }, DIAGONALS, MARK],
    structure: Structure::Fifo,
    judging: |_| Judging::Oldest,
    listing: |options| listing(options, "bfs.on-take.code"),
    ..in_line("nearest-first", |task| Search::in_line(task, false))
};
pub(crate) const DIJKSTRA: Spec = Spec {
    judging: |_| Judging::Cheapest,
    definitions: |options| vec![cost(options)],
    counts_cost: true,
    ..by_cost("nearest-first", |task| Search::by_cost(task, Rule::Cheapest))
};
pub(crate) const GREEDY: Spec = Spec {
    judging: |_| Judging::Nearest,
    definitions: |options| vec![guess(options)],
    ..by_cost("guided", |task| Search::by_cost(task, Rule::Nearest))
};
pub(crate) const A_STAR: Spec = Spec {
    judging: |_| Judging::BestSum,
    definitions: |options| vec![cost(options), guess(options)],
    counts_cost: true,
    ..by_cost("guided", |task| Search::by_cost(task, Rule::BestSum))
};
