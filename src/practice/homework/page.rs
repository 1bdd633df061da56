//! The run that a page's settings ask for, and the part of it that binds a student's program.

use crate::error::MazeError;
use crate::practice::check::expected::{Expected, OutputForm};
use crate::solvers::Algorithm;
use crate::solvers::options::{Options, declared_options};
use crate::solvers::spec::DIAGONALS;

/// A name and its value, as a link spells them.
pub(crate) type Setting = (String, String);

/// Every setting of a page, with the defaults of those that it does not name.
pub(crate) struct PageSettings(pub Vec<Setting>);

impl PageSettings {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, text)| text.as_str())
    }

    /// The algorithm, the seed and every option.
    pub fn of_run(&self) -> Vec<&Setting> {
        let is_of_run = |name: &str| {
            matches!(name, "algorithm" | "seed") || declared_options().any(|option| option.name == name)
        };
        self.0.iter().filter(|(name, _)| is_of_run(name)).collect()
    }

    /// Those that `expect` lists. With no algorithm among them, only the rule of movement can bind.
    pub fn binding_a_program(&self) -> Result<Vec<&Setting>, MazeError> {
        let is_listed =
            |name: &str| self.get("expect").is_some_and(|list| list.split(',').any(|one| one == name));
        let spec = Algorithm::named("algorithm", self.get("algorithm").unwrap_or_default())?.spec();
        let binds = |name: &str| match (name, is_listed("algorithm")) {
            ("algorithm" | "seed", has_algorithm) => has_algorithm,
            (_, true) => is_listed(name) && spec.option(name).is_some(),
            (_, false) => is_listed(name) && name == DIAGONALS.name,
        };
        Ok(self.0.iter().filter(|(name, _)| binds(name)).collect())
    }

    pub fn run(&self) -> Result<Expected, MazeError> {
        expecting(self.of_run())
    }

    pub fn program(&self) -> Result<Expected, MazeError> {
        let form = self.get("as").map(|name| OutputForm::named("as", name)).transpose()?;
        let run: Options = self.run()?.options;
        Ok(expecting(self.binding_a_program()?)?.on_page(&run, form))
    }
}

pub(crate) fn expecting(settings: Vec<&Setting>) -> Result<Expected, MazeError> {
    let mut expected = Expected::default();
    for (name, text) in settings {
        expected.set(name, text)?;
    }
    Ok(expected)
}
