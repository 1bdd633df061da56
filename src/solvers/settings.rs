//! The settings of a run, whatever options its algorithm declares.

use super::Method;
use super::directions::Directions;
use super::spec::{Choices, DIAGONALS, DIRECTIONS, OptionSpec, Spec, Values};
use crate::error::MazeError;
use crate::geometry::Cell;
use crate::maze::ends::Start;
use crate::maze::grid::{Diagonals, Movement};
use crate::text::values::{bad_number, read_cell, read_seed};
use std::ops::Deref;

/// An algorithm and its options, set by name. Those that it does not use are ignored.
///
/// [`Options`](crate::Options) has a fixed set of fields, so any later option exists only here.
///
/// ```
/// use maze_lab::{Maze, Method, Settings, solve};
///
/// let mut settings = Settings::new(Method::DepthFirst);
/// settings.set("directions", "SE,E,S")?;
/// assert_eq!(solve(&Maze::default(), &settings)?.moves(), 9);
/// # Ok::<(), maze_lab::MazeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) method: Method,
    pub(crate) start: Start,
    pub(crate) destination: Option<Cell>,
    pub(crate) seed: Option<u32>,
    /// The options that have been set. The rest take their defaults.
    chosen: Vec<(&'static str, usize)>,
    /// Whether they came from `Options`, which cannot tell a default from a choice.
    pub(crate) is_filled_in: bool,
}

impl Settings {
    /// The defaults for a [`Method`] or an [`Algorithm`](super::Algorithm).
    pub fn new(method: impl Into<Method>) -> Self {
        Self {
            method: method.into(),
            start: Start::OfMaze,
            destination: None,
            seed: None,
            chosen: Vec::new(),
            is_filled_in: false,
        }
    }

    /// For a run whose algorithm is not known. It takes every option of movement, and any two ends.
    pub(crate) fn any_search() -> Self {
        Self::new(Method::DepthFirst)
    }

    /// Sets one option as a link or an attribute spells it.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), MazeError> {
        match name {
            "algorithm" => self.method = Method::named(name, text)?,
            "start" if text == "random" => self.start = Start::Random,
            "start" => self.start = Start::At(read_cell(name, text)?),
            "destination" => self.destination = Some(read_cell(name, text)?),
            "seed" => self.seed = Some(read_seed(text)?),
            _ => {
                let option = declared_options().find(|option| option.name == name);
                let option = option.ok_or_else(|| unknown_option(name, text))?;
                self.choose(option, option.read(text)?);
            }
        }
        Ok(())
    }

    pub fn method(&self) -> Method {
        self.method
    }

    /// When the algorithm may really move diagonally under these settings.
    pub fn movement(&self) -> Diagonals {
        self.rule().diagonals
    }

    pub(crate) fn spec(&self) -> &'static Spec {
        self.method.spec()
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
        self.chosen.iter().find(|(name, _)| *name == option.name).map(|&(_, value)| value)
    }

    pub(crate) fn choose(&mut self, option: &OptionSpec, value: usize) {
        self.unset(option);
        self.chosen.push((option.name, value));
    }

    pub(crate) fn unset(&mut self, option: &OptionSpec) {
        self.chosen.retain(|(name, _)| *name != option.name);
    }

    /// The same ends and seed for another algorithm, with none of its options given.
    pub(crate) fn for_method(&self, method: Method) -> Self {
        Self { method, chosen: Vec::new(), ..*self }
    }

    /// The same under a rule of movement, for an algorithm that takes both of its options.
    #[cfg(feature = "bindings")]
    pub(crate) fn moving_by(mut self, Movement { diagonals, ways }: Movement) -> Self {
        self.choose(&DIRECTIONS, Directions::STRAIGHT_FIRST.among(ways).0);
        self.choose(&DIAGONALS, diagonals as usize);
        self
    }

    /// A copy in which an option that has its default is not given.
    pub(crate) fn without_defaults(&self) -> Self {
        let mut settings = self.clone();
        // `Options` has `None` for a rule of movement that was not chosen.
        let is_default =
            |option: &&OptionSpec| self.get(option) == option.default && option.name != DIAGONALS.name;
        self.spec().options.iter().filter(is_default).for_each(|option| settings.unset(option));
        settings
    }

    /// A copy with these choices from a [`Spec`], whose tests show them to be sound.
    pub(crate) fn with(&self, choices: Choices) -> Self {
        let mut settings = self.clone();
        for (name, text) in choices {
            settings.set(name, text).expect("a spec's choices are sound");
        }
        settings
    }

    /// A number that came from a field of `Options` has not been through [`Self::set`].
    pub(crate) fn check(&self) -> Result<(), MazeError> {
        declared_options().try_for_each(|option| match (&option.values, self.get(option)) {
            (&Values::UpTo(most), value) if value > most => {
                Err(bad_number(option.name, &value.to_string(), 0..=most))
            }
            _ => Ok(()),
        })
    }
}

pub(crate) fn declared_options() -> impl Iterator<Item = &'static OptionSpec> {
    Method::ALL.iter().flat_map(|method| method.spec().options)
}

pub(crate) fn unknown_option(name: &str, text: &str) -> MazeError {
    MazeError::bad_option("error.unknown-option", name, text)
}

/// [`Settings`], [`Options`](crate::Options), or a pointer to either.
pub trait ToSettings {
    fn to_settings(&self) -> Settings;
}

impl ToSettings for Settings {
    fn to_settings(&self) -> Settings {
        self.clone()
    }
}

/// A generic argument is not dereferenced for the caller, as a plain `&Options` is.
impl<Pointer: Deref<Target: ToSettings>> ToSettings for Pointer {
    fn to_settings(&self) -> Settings {
        (**self).to_settings()
    }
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
    fn every_named_set_of_choices_uses_only_its_algorithms_options() {
        for &method in Method::ALL {
            let spec = method.spec();
            let named = spec.versions.iter().chain(spec.presets).map(|&(_, choices)| choices);
            let without_chance = spec.chance.as_ref().map(|chance| chance.without);
            for choices in named.chain(without_chance).chain([spec.least_work]) {
                let mut settings = Settings::new(method);
                for &(name, text) in choices {
                    settings.set(name, text).unwrap();
                    assert!(name == "algorithm" || settings.spec().option(name).is_some(), "{name}={text}");
                }
            }
        }
    }
}
