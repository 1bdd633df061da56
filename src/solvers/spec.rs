//! How an algorithm describes itself. Menus, attributes, links, the worksheet and the checker are
//! all driven by this, and name no algorithm.

// Some of it is read only by the page.
#![cfg_attr(not(feature = "bindings"), allow(dead_code))]

use super::Solver;
use super::settings::Settings;
use super::task::Task;
use crate::error::{MazeError, position_among};
use crate::maze::grid::Diagonals;
use crate::message::Value;
use crate::text::values::read_number;

/// Some options by name, each with a value as a link spells it.
pub(crate) type Choices = &'static [(&'static str, &'static str)];

pub(crate) struct Spec {
    pub family: &'static str,
    /// Whether it has a button of its own, and is not behind More.
    pub is_core: bool,
    /// In the order of its menu.
    pub options: &'static [OptionSpec],
    /// Named sets of options that its menu offers.
    pub versions: &'static [(&'static str, Choices)],
    /// Set if its runs depend on the seed.
    pub chance: Option<Chance>,
    /// Whether it writes −1 into the cells that it has seen.
    pub marks_cells: bool,
    /// Whether it refuses a start that is the destination.
    pub needs_two_cells: bool,
    /// Whether its path is every move that it made, and not only a route. It then prints moves, not cells.
    pub path_is_walk: bool,
    pub judging: fn(&Settings) -> Judging,
    pub listing: fn(&Settings) -> Listing,
    pub build: fn(Task) -> Box<dyn Solver>,
}

impl Spec {
    /// An algorithm with no options and nothing special about it.
    pub const fn new(family: &'static str, build: fn(Task) -> Box<dyn Solver>) -> Self {
        Self {
            family,
            is_core: false,
            options: &[],
            versions: &[],
            chance: None,
            marks_cells: false,
            needs_two_cells: false,
            path_is_walk: false,
            judging: |_| Judging::SamePath,
            listing: |_| Listing::default(),
            build,
        }
    }

    pub fn option(&self, name: &str) -> Option<&'static OptionSpec> {
        self.options.iter().find(|option| option.name == name)
    }
}

pub(crate) struct Chance {
    /// The choices that take the chance out of a run, so that it can be traced by hand.
    pub without: Choices,
    /// The options that then make no difference.
    pub options: &'static [&'static str],
}

/// Which printed paths are right.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Judging {
    SamePath,
    /// Any that some sequence of random choices gives.
    AnyChoices,
    FewestMoves,
    LeastCost,
}

/// What the options do to the pseudocode.
#[derive(Default)]
pub(crate) struct Listing {
    /// The words that fill its gaps.
    pub values: Vec<(&'static str, Value)>,
    /// The lines that are switched off.
    pub idle_lines: Vec<u8>,
}

/// One option. Its value is a number: the number itself, or the place of a choice in its list.
/// Algorithms that share an option's name share its values, and may differ in its default.
pub(crate) struct OptionSpec {
    pub name: &'static str,
    pub values: Values,
    pub default: usize,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Values {
    OneOf(&'static [&'static str]),
    /// A whole number from 0.
    UpTo(usize),
}

/// An algorithm that does not take this option moves in four directions.
pub(crate) const DIAGONALS: OptionSpec = OptionSpec::choice("diagonals", Diagonals::NAMES);

impl OptionSpec {
    /// The first choice is the default.
    pub const fn choice(name: &'static str, choices: &'static [&'static str]) -> Self {
        Self { name, values: Values::OneOf(choices), default: 0 }
    }

    pub const fn number(name: &'static str, default: usize, most: usize) -> Self {
        Self { name, values: Values::UpTo(most), default }
    }

    pub fn read(&self, text: &str) -> Result<usize, MazeError> {
        match self.values {
            Values::OneOf(choices) => position_among(choices, self.name, text),
            Values::UpTo(most) => read_number(self.name, text, most),
        }
    }
}
