//! How the five searches describe themselves.

use super::Search;
use super::heap::Rule;
use crate::maze::grid::Mark;
use crate::solvers::Solver;
use crate::solvers::directions::Directions;
use crate::solvers::presets::PRESETS;
use crate::solvers::settings::Settings;
use crate::solvers::spec::{
    DIAGONALS, DIRECTIONS, FREE_DIAGONALS, Judging, Listing, OptionSpec, Spec, Structure,
};
use crate::solvers::task::Task;

const MARK: OptionSpec = OptionSpec::choice("mark", &["add", "take"]);

pub(super) fn marks_on_take(settings: &Settings) -> bool {
    settings.is(&MARK, "take")
}

const fn in_line(group: &'static str, build: fn(Task) -> Box<dyn Solver>) -> Spec {
    Spec {
        presets: PRESETS,
        counts_as_marked: |settings, mark| mark != Mark::Frontier || !marks_on_take(settings),
        ..Spec::new("search", group, build)
    }
}

const fn by_cost(group: &'static str, build: fn(Task) -> Box<dyn Solver>) -> Spec {
    Spec { options: &[DIAGONALS], counts_as_marked: |_, _| true, ..Spec::new("search", group, build) }
}

fn listing(settings: &Settings, on_take: &'static str) -> Listing {
    Listing { variant: marks_on_take(settings).then_some(on_take), ..Listing::default() }
}

pub(crate) const STACK: Spec = Spec {
    options: &[DIRECTIONS, FREE_DIAGONALS, MARK],
    structure: Structure::Lifo,
    backtracks: true,
    judging: |settings| if marks_on_take(settings) { Judging::NewestAgain } else { Judging::Newest },
    listing: |settings| listing(settings, "stack.on-take.code"),
    ..in_line("depth-first", |task| Search::in_line(task, true))
};
pub(crate) const BREADTH_FIRST: Spec = Spec {
    options: &[OptionSpec { default: Directions::STRAIGHT_FIRST.0, ..DIRECTIONS }, DIAGONALS, MARK],
    structure: Structure::Fifo,
    judging: |_| Judging::Oldest,
    listing: |settings| listing(settings, "bfs.on-take.code"),
    ..in_line("nearest-first", |task| Search::in_line(task, false))
};
pub(crate) const DIJKSTRA: Spec = Spec {
    judging: |_| Judging::Cheapest,
    counts_cost: true,
    ..by_cost("nearest-first", |task| Search::by_cost(task, Rule::Cheapest))
};
pub(crate) const GREEDY: Spec =
    Spec { judging: |_| Judging::Nearest, ..by_cost("guided", |task| Search::by_cost(task, Rule::Nearest)) };
pub(crate) const A_STAR: Spec = Spec {
    judging: |_| Judging::BestSum,
    counts_cost: true,
    ..by_cost("guided", |task| Search::by_cost(task, Rule::BestSum))
};
