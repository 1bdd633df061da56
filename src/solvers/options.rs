//! The options of a run. A solver reads its own fields, and what serves every solver goes through an [`OptionSpec`].

use super::Algorithm;
use super::backtracker::Order;
use super::depth_first::recursive::Paths;
use super::directions::Directions;
use super::field::Field;
use super::search::specs::MarkOn;
use super::spec::{Choices, DIAGONALS, DIRECTIONS, OptionSpec, Spec, Values};
use super::wall_follower::walker::{MEMORY, REACH};
use crate::error::MazeError;
use crate::geometry::Cell;
use crate::maze::ends::Start;
use crate::maze::grid::{Diagonals, Movement};
use crate::rng::DiceKind;
use crate::text::values::{bad_number, read_cell, read_seed};
use crate::timeline::frame::Hand;

/// An algorithm and its options. Those that it does not use are ignored. More fields may come, so end
/// a literal with `..Options::new(algorithm)`.
///
/// ```
/// use maze_lab::{Algorithm, Options};
///
/// let plain = Options { reach: 0, memory: 0, ..Options::new(Algorithm::WallFollower) };
///
/// let mut typed = Options::new(Algorithm::WallFollower);
/// typed.set("reach", "0")?;
/// typed.set("memory", "0")?;
/// assert_eq!(typed, plain);
/// # Ok::<(), maze_lab::MazeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub algorithm: Algorithm,
    pub start: Start,
    /// `None` is the maze's own.
    pub destination: Option<Cell>,
    /// `None` takes a fresh one, which the solution reports.
    pub seed: Option<u32>,
    /// `None` is the algorithm's usual rule, or free where `directions` is given.
    pub diagonals: Option<Diagonals>,
    /// `None` is the algorithm's usual order.
    pub directions: Option<Directions>,
    /// The wall follower looks for a shortcut when fewer rows and columns away than this.
    pub reach: usize,
    /// How many moves the wall follower remembers.
    pub memory: usize,
    pub hand: Hand,
    pub order: Order,
    pub dice: DiceKind,
    pub mark: MarkOn,
    /// Whether the recursive search clears a cell's mark as it leaves the cell.
    pub unmark: bool,
    pub paths: Paths,
    /// It is public only because `..` cannot copy a private field.
    #[doc(hidden)]
    pub given_defaults: GivenDefaults,
}

/// A bit for each option that was set to its default. The checker holds a program to those too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GivenDefaults(u32);

impl Options {
    /// The defaults for `algorithm`.
    pub const fn new(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            start: Start::OfMaze,
            destination: None,
            seed: None,
            diagonals: None,
            directions: None,
            reach: REACH.default,
            memory: MEMORY.default,
            hand: Hand::Right,
            order: Order::Random,
            dice: DiceKind::Default,
            mark: MarkOn::Add,
            unmark: false,
            paths: Paths::First,
            given_defaults: GivenDefaults(0),
        }
    }

    /// The field that holds an option, and its bit in [`GivenDefaults`].
    fn field(&mut self, option: &OptionSpec) -> (&mut dyn Field, u32) {
        let (field, place): (&mut dyn Field, u32) = match option.name {
            "diagonals" => (&mut self.diagonals, 0),
            "directions" => (&mut self.directions, 1),
            "reach" => (&mut self.reach, 2),
            "memory" => (&mut self.memory, 3),
            "hand" => (&mut self.hand, 4),
            "order" => (&mut self.order, 5),
            "dice" => (&mut self.dice, 6),
            "mark" => (&mut self.mark, 7),
            "unmark" => (&mut self.unmark, 8),
            "paths" => (&mut self.paths, 9),
            _ => unreachable!("every option has a field"),
        };
        (field, 1 << place)
    }

    /// For a run whose algorithm is not known. It takes every option of movement, and any two ends.
    pub(crate) fn any_search() -> Self {
        Self::new(Algorithm::DepthFirst)
    }

    /// Sets one option as a link or an attribute spells it.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), MazeError> {
        match name {
            "algorithm" => self.algorithm = Algorithm::named(name, text)?,
            "start" if text == "random" => self.start = Start::Random,
            "start" => self.start = Start::At(read_cell(name, text)?),
            "destination" => self.destination = Some(read_cell(name, text)?),
            "seed" => self.seed = Some(read_seed(text)?),
            _ => {
                let option = declared_options().find(|option| option.name == name);
                let option =
                    option.ok_or_else(|| MazeError::bad_option("error.unknown-option", name, text))?;
                self.choose(option, option.read(text)?);
            }
        }
        Ok(())
    }

    /// When the algorithm may really move diagonally under these options.
    pub fn movement(&self) -> Diagonals {
        self.rule().diagonals
    }

    pub(crate) fn spec(&self) -> &'static Spec {
        self.algorithm.spec()
    }

    /// The whole rule of movement: its directions too.
    pub(crate) fn rule(&self) -> Movement {
        let diagonals = self.spec().option(DIAGONALS.name).map(|option| Diagonals::ALL[self.get(option)]);
        Movement::new(diagonals.unwrap_or(Diagonals::Never), self.listed_directions().bits())
    }

    /// The words for that rule. Two rules are the same just when their words are.
    #[cfg(feature = "bindings")]
    pub(crate) fn rule_in_words(&self) -> crate::message::Message {
        let Movement { diagonals, ways } = self.rule();
        let key = match (diagonals, ways.count_ones()) {
            (_, 0) => "rule.none",
            (Diagonals::Never, 4) => "rule.never",
            (Diagonals::Strict, 8) => "rule.strict",
            (Diagonals::Free, 8) => "rule.free",
            (Diagonals::Strict, _) => "rule.listed-strict",
            _ => "rule.listed",
        };
        crate::message::Message::new(key).with("directions", Directions::STRAIGHT_FIRST.among(ways))
    }

    /// What someone who follows the run by hand must know besides its pseudocode.
    #[cfg(feature = "bindings")]
    pub(crate) fn definitions(&self, has_mud: bool) -> Vec<crate::message::Message> {
        use crate::message::Message;
        let mud = if self.spec().counts_cost { "define.mud" } else { "define.mud-ignored" };
        let mut definitions = vec![Message::new("define.board")];
        definitions.extend((self.movement() == Diagonals::Free).then(|| Message::new("define.diagonal")));
        definitions.extend((self.spec().definitions)(self));
        definitions.extend(has_mud.then(|| Message::new(mud)));
        definitions
    }

    /// The options that make a difference, each with its value in force as a link spells it.
    #[cfg(feature = "bindings")]
    pub(crate) fn in_force(&self) -> Vec<(&'static str, String)> {
        // A default list may hold diagonals that only `diagonals` switches on.
        let value = |option: &OptionSpec| match option.values {
            Values::Directions if !self.is_given(option) => self.order().0,
            _ => self.get(option),
        };
        let options = self.spec().options.iter().filter(|option| (option.matters)(self));
        options.map(|option| (option.name, option.spell(value(option)))).collect()
    }

    /// Whether the seed makes a difference.
    pub(crate) fn has_chance(&self) -> bool {
        let is_in_force = |&(name, choice): &(&str, &str)| {
            self.spec().option(name).is_some_and(|option| self.is(option, choice))
        };
        self.spec().chance.as_ref().is_some_and(|chance| !chance.without.iter().all(is_in_force))
    }

    /// The directions that exist, in the order that they are tried.
    pub(crate) fn order(&self) -> Directions {
        self.listed_directions().among(self.rule().ways)
    }

    /// The same, before `diagonals` has had its say.
    pub(crate) fn listed_directions(&self) -> Directions {
        let option = self.spec().option(DIRECTIONS.name);
        option.map_or(Directions::STRAIGHT_FIRST, |option| Directions(self.get(option)))
    }

    /// The option's value in force.
    pub(crate) fn get(&self, option: &OptionSpec) -> usize {
        // Whoever lists a diagonal means to use it.
        let is_freed = option.name == DIAGONALS.name && self.is_given(&DIRECTIONS);
        self.chosen(option).unwrap_or(if is_freed { Diagonals::Free as usize } else { option.default })
    }

    pub(crate) fn is(&self, option: &OptionSpec, choice: &str) -> bool {
        matches!(option.values, Values::OneOf(choices) if choices[self.get(option)] == choice)
    }

    /// Whether the algorithm takes this option, and it has been set.
    pub(crate) fn is_given(&self, option: &OptionSpec) -> bool {
        self.spec().option(option.name).is_some() && self.chosen(option).is_some()
    }

    fn chosen(&self, option: &OptionSpec) -> Option<usize> {
        let mut copy = *self;
        let (field, bit) = copy.field(option);
        let value = field.get();
        value.filter(|_| value != self.unchosen(option) || self.given_defaults.0 & bit != 0)
    }

    /// What its field holds until it is set.
    fn unchosen(&self, option: &OptionSpec) -> Option<usize> {
        Self::new(self.algorithm).field(option).0.get()
    }

    pub(crate) fn choose(&mut self, option: &OptionSpec, value: usize) {
        self.store(option, Some(value), Some(value) == self.unchosen(option));
    }

    pub(crate) fn unset(&mut self, option: &OptionSpec) {
        self.store(option, self.unchosen(option), false);
    }

    fn store(&mut self, option: &OptionSpec, value: Option<usize>, is_given_default: bool) {
        let (field, bit) = self.field(option);
        field.set(value);
        self.given_defaults.0 = self.given_defaults.0 & !bit | if is_given_default { bit } else { 0 };
    }

    /// The same ends and seed for another algorithm, with none of its options given.
    pub(crate) fn for_algorithm(&self, algorithm: Algorithm) -> Self {
        Self { start: self.start, destination: self.destination, seed: self.seed, ..Self::new(algorithm) }
    }

    /// The same under a rule of movement, for an algorithm that takes both of its options.
    #[cfg(feature = "bindings")]
    pub(crate) fn moving_by(mut self, Movement { diagonals, ways }: Movement) -> Self {
        self.choose(&DIRECTIONS, Directions::STRAIGHT_FIRST.among(ways).0);
        self.choose(&DIAGONALS, diagonals as usize);
        self
    }

    /// A copy with these choices from a [`Spec`], whose tests show them to be sound.
    pub(crate) fn with(&self, choices: Choices) -> Self {
        let mut options = *self;
        for (name, text) in choices {
            options.set(name, text).expect("a spec's choices are sound");
        }
        options
    }

    /// A number that was put straight in its field has not been through [`Self::set`].
    pub(crate) fn check(&self) -> Result<(), MazeError> {
        declared_options().try_for_each(|option| match option.values {
            Values::UpTo(most) if self.get(option) > most => {
                Err(bad_number(option.name, &self.get(option).to_string(), 0..=most))
            }
            _ => Ok(()),
        })
    }
}

pub(crate) fn declared_options() -> impl Iterator<Item = &'static OptionSpec> {
    Algorithm::ALL.iter().flat_map(|algorithm| algorithm.spec().options)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_of_one_name_have_the_same_values() {
        for option in declared_options() {
            for other in declared_options().filter(|other| other.name == option.name) {
                assert_eq!(option.values, other.values, "{}", option.name);
            }
        }
    }

    #[test]
    fn each_option_has_a_field_of_its_own_that_starts_at_its_default() {
        for option in declared_options() {
            let mut options = Options::new(Algorithm::WallFollower);
            assert!(options.unchosen(option).is_none_or(|value| value == option.default), "{}", option.name);
            for value in [option.default, 1] {
                options.choose(option, value);
                for other in declared_options() {
                    assert_eq!(options.chosen(other), (other.name == option.name).then_some(value));
                }
            }
            options.unset(option);
            assert_eq!(options, Options::new(Algorithm::WallFollower));
        }
    }

    #[test]
    fn every_named_set_of_choices_uses_only_its_algorithms_options() {
        for &algorithm in Algorithm::ALL {
            let spec = algorithm.spec();
            let named = spec.versions.iter().chain(spec.presets).map(|&(_, choices)| choices);
            let without_chance = spec.chance.as_ref().map(|chance| chance.without);
            for choices in named.chain(without_chance).chain([spec.least_work]) {
                let mut options = Options::new(algorithm);
                for &(name, text) in choices {
                    options.set(name, text).unwrap();
                    assert!(name == "algorithm" || options.spec().option(name).is_some(), "{name}={text}");
                }
            }
        }
    }
}
