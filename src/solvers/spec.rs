//! How an algorithm describes itself. Menus, attributes, links, the worksheet and the checker are
//! all driven by this, and name no algorithm.

// Some of it is read only by the page.
#![cfg_attr(not(feature = "bindings"), allow(dead_code))]

use super::Solver;
use super::directions::Directions;
use super::options::Options;
use super::task::Task;
use crate::error::{MazeError, position_among};
use crate::maze::grid::{Diagonals, Mark};
use crate::message::{Message, Value};
use crate::text::values::read_number;

/// Some options by name, each with a value as a link spells it.
pub(crate) type Choices = &'static [(&'static str, &'static str)];

pub(crate) struct Spec {
    pub family: &'static str,
    /// The heading that it has in a menu.
    pub group: &'static str,
    /// Whether it has a button of its own, and is not behind More.
    pub is_core: bool,
    /// In the order of its menu.
    pub options: &'static [OptionSpec],
    /// Named sets of options that its menu offers.
    pub versions: &'static [(&'static str, Choices)],
    /// Named runs that its menu offers. Each chooses an algorithm and all of its options.
    pub presets: &'static [(&'static str, Choices)],
    pub structure: Structure,
    /// Whether the options leave it that structure.
    pub has_structure: fn(&Options) -> bool,
    /// Whether mud can change its route.
    pub counts_cost: bool,
    /// The options to try, one at a time, when a run is trapped. Each has the key of its advice.
    pub remedies: &'static [(&'static str, (&'static str, &'static str))],
    /// Set if its runs depend on the seed.
    pub chance: Option<Chance>,
    /// Whether a cell that the board shows so, neither open nor wall, has −1 in the program's array.
    pub counts_as_marked: fn(&Options, Mark) -> bool,
    /// Whether it goes back from dead ends. A round of Predict then includes one.
    pub backtracks: bool,
    /// Whether it refuses a start that is the destination.
    pub needs_two_cells: bool,
    /// Whether its path is every move that it made, and not only a route. It then prints moves, not cells.
    pub path_is_walk: bool,
    /// Whether it goes on after its first route.
    pub finds_all: fn(&Options) -> bool,
    /// The choices that give the same path for the least work.
    pub least_work: Choices,
    pub judging: fn(&Options) -> Judging,
    /// Whether the options that were given leave another program no choice but to run as ours does.
    pub leaves_no_choice: fn(&Options) -> bool,
    pub listing: fn(&Options) -> Listing,
    /// What the words of its pseudocode mean, for someone who follows it by hand.
    pub definitions: fn(&Options) -> Vec<Message>,
    pub build: fn(Task) -> Box<dyn Solver>,
}

impl Spec {
    /// An algorithm with no options and nothing special about it.
    pub const fn new(family: &'static str, group: &'static str, build: fn(Task) -> Box<dyn Solver>) -> Self {
        Self {
            family,
            group,
            is_core: false,
            options: &[],
            versions: &[],
            presets: &[],
            structure: Structure::Table,
            has_structure: |_| true,
            counts_cost: false,
            remedies: &[],
            chance: None,
            counts_as_marked: |_, _| false,
            backtracks: false,
            needs_two_cells: false,
            path_is_walk: false,
            finds_all: |_| false,
            least_work: &[],
            judging: |_| Judging::Deepest,
            leaves_no_choice: |options| options.is_given(&DIRECTIONS),
            listing: |_| Listing::default(),
            definitions: |_| Vec::new(),
            build,
        }
    }

    pub fn option(&self, name: &str) -> Option<&'static OptionSpec> {
        self.options.iter().find(|option| option.name == name)
    }
}

/// How its rows are drawn.
#[derive(Clone, Copy)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub(crate) enum Structure {
    Table,
    /// A stack: last in, first out.
    Lifo,
    /// A queue: first in, first out.
    Fifo,
    /// A call stack. The frame's fact is the value that was just returned.
    Calls,
}

pub(crate) struct Chance {
    /// The choices that take the chance out of a run, so that it can be traced by hand.
    pub without: Choices,
    /// The options that then make no difference.
    pub options: &'static [&'static str],
}

/// Where any correct program of this kind goes next, whatever its order of directions and its ties.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Judging {
    /// Along the wall.
    Wall,
    /// On from the deepest cell that has a way left.
    Deepest,
    /// The same, but to the destination as soon as it is one move away.
    DeepestOrDestination,
    /// The same, but it may step on a visited cell and turn back.
    DeepestOnFoot,
    /// To the waiting cell that was added last.
    Newest,
    /// The same, where a waiting cell can be added again.
    NewestAgain,
    Oldest,
    Cheapest,
    Nearest,
    BestSum,
}

impl Judging {
    /// Whether it keeps its route, and goes back along it from a dead end.
    pub fn goes_back(self) -> bool {
        matches!(self, Self::Deepest | Self::DeepestOrDestination | Self::DeepestOnFoot)
    }

    /// Whether its route is always a shortest or a cheapest one.
    pub fn finds_best(self) -> bool {
        matches!(self, Self::Oldest | Self::Cheapest | Self::BestSum)
    }

    /// Whether it keeps waiting cells on a stack, so that the direction listed last is taken first.
    pub fn takes_newest(self) -> bool {
        matches!(self, Self::Newest | Self::NewestAgain)
    }
}

/// What the options do to the pseudocode and the legend.
#[derive(Default)]
pub(crate) struct Listing {
    /// The key of another text, to show in place of the algorithm's own.
    pub variant: Option<&'static str>,
    /// The words that fill its gaps.
    pub values: Vec<(&'static str, Value)>,
    /// The lines that are switched off.
    pub idle_lines: Vec<u8>,
    /// The symbols of its legend that are then never drawn.
    pub idle_symbols: Vec<&'static str>,
}

/// One option. Its value is a number: the number itself, the place of a choice, or packed [`Directions`].
/// Algorithms that share an option's name share its values, and may differ in its default.
pub(crate) struct OptionSpec {
    pub name: &'static str,
    pub values: Values,
    pub default: usize,
    /// Whether the other options leave it anything to decide.
    pub matters: fn(&Options) -> bool,
    /// Whether its menu keeps it behind Advanced.
    pub is_rare: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Values {
    OneOf(&'static [&'static str]),
    /// A whole number from 0.
    UpTo(usize),
    Directions,
}

/// An algorithm that does not take this option moves in four directions.
pub(crate) const DIAGONALS: OptionSpec = OptionSpec {
    matters: |options| options.listed_directions().iter().any(|way| way.is_diagonal()),
    ..OptionSpec::choice("diagonals", Diagonals::NAMES)
};
pub(crate) const FREE_DIAGONALS: OptionSpec = OptionSpec { default: Diagonals::Free as usize, ..DIAGONALS };
pub(crate) const DIRECTIONS: OptionSpec =
    OptionSpec::new("directions", Values::Directions, Directions::STRAIGHT.0);

impl OptionSpec {
    const fn new(name: &'static str, values: Values, default: usize) -> Self {
        Self { name, values, default, matters: |_| true, is_rare: false }
    }

    pub const fn rare(self) -> Self {
        Self { is_rare: true, ..self }
    }

    /// The first choice is the default.
    pub const fn choice(name: &'static str, choices: &'static [&'static str]) -> Self {
        Self::new(name, Values::OneOf(choices), 0)
    }

    pub const fn number(name: &'static str, default: usize, most: usize) -> Self {
        Self::new(name, Values::UpTo(most), default)
    }

    pub fn read(&self, text: &str) -> Result<usize, MazeError> {
        match self.values {
            Values::OneOf(choices) => position_among(choices, self.name, text),
            Values::UpTo(most) => read_number(self.name, text, most),
            Values::Directions => Directions::read(self.name, text).map(|directions| directions.0),
        }
    }

    /// A value as a link spells it.
    pub fn spell(&self, value: usize) -> String {
        match self.values {
            Values::OneOf(choices) => choices[value].to_owned(),
            Values::UpTo(_) => value.to_string(),
            Values::Directions => Directions(value).to_string(),
        }
    }
}
