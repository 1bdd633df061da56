//! The settings of a run, whatever options its algorithm declares.

use super::Algorithm;
use super::spec::{DIAGONALS, OptionSpec, Values};
use crate::error::MazeError;
use crate::geometry::Cell;
use crate::maze::ends::Start;
use crate::maze::grid::Diagonals;
use crate::text::values::{bad_number, read_cell, read_seed};
use std::ops::Deref;

/// An algorithm and its options, set by name. Those that it does not use are ignored.
///
/// [`Options`](crate::Options) has a fixed set of fields, so any later option exists only here.
///
/// ```
/// use maze_lab::{Algorithm, Maze, Settings, solve};
///
/// let mut settings = Settings::new(Algorithm::AStar);
/// settings.set("diagonals", "free")?;
/// assert_eq!(solve(&Maze::default(), &settings)?.moves(), 9);
/// # Ok::<(), maze_lab::MazeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) algorithm: Algorithm,
    pub(crate) start: Start,
    pub(crate) destination: Option<Cell>,
    pub(crate) seed: Option<u32>,
    /// The options that have been set. The rest take their defaults.
    chosen: Vec<(&'static str, usize)>,
}

impl Settings {
    /// The defaults for `algorithm`.
    pub fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, start: Start::OfMaze, destination: None, seed: None, chosen: Vec::new() }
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
                let option = option.ok_or_else(|| unknown_option(name, text))?;
                self.choose(option, option.read(text)?);
            }
        }
        Ok(())
    }

    /// The rule of movement that the algorithm really follows under these settings.
    pub fn movement(&self) -> Diagonals {
        let option = self.algorithm.spec().option(DIAGONALS.name);
        option.map_or(Diagonals::Never, |option| Diagonals::ALL[self.get(option)])
    }

    /// The option's value in force.
    pub(crate) fn get(&self, option: &OptionSpec) -> usize {
        let chosen = self.chosen.iter().find(|(name, _)| *name == option.name);
        chosen.map_or(option.default, |&(_, value)| value)
    }

    pub(crate) fn choose(&mut self, option: &OptionSpec, value: usize) {
        self.chosen.retain(|(name, _)| *name != option.name);
        self.chosen.push((option.name, value));
    }

    /// A number that came from a field of `Options` has not been through [`Self::set`].
    pub(crate) fn check(&self) -> Result<(), MazeError> {
        declared_options().try_for_each(|option| match (&option.values, self.get(option)) {
            (&Values::UpTo(most), value) if value > most => {
                Err(bad_number(option.name, &value.to_string(), most))
            }
            _ => Ok(()),
        })
    }
}

fn declared_options() -> impl Iterator<Item = &'static OptionSpec> {
    Algorithm::ALL.iter().flat_map(|algorithm| algorithm.spec().options)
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
    fn every_version_and_every_way_without_chance_can_be_set() {
        for &algorithm in Algorithm::ALL {
            let spec = algorithm.spec();
            let versions = spec.versions.iter().map(|&(_, choices)| choices);
            for (name, text) in versions.chain(spec.chance.as_ref().map(|chance| chance.without)).flatten() {
                assert!(spec.option(name).is_some_and(|option| option.read(text).is_ok()), "{name}={text}");
            }
        }
    }
}
