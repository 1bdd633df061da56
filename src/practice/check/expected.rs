//! What a program is meant to be, and the ways in which it is still free.

use super::read::Numbering;
use crate::error::{MazeError, position_among};
use crate::maze::grid::{Diagonals, Movement};
use crate::named::named_enum;
use crate::solvers::directions::Directions;
use crate::solvers::options::Options;
use crate::solvers::spec::{DIAGONALS, DIRECTIONS, Judging, Values};
use crate::solvers::task::Task;

named_enum! {
    /// What a program printed.
    #[non_exhaustive]
    pub enum OutputForm {
        Route = "route",
        Routes = "routes",
        /// Cells in the order that they were visited.
        Visits = "visits",
        /// Cells as they were added to a stack or queue, and removed.
        Log = "log",
        /// The maze, with marks on it.
        Grid = "grid",
        /// A claim that there is no route.
        NoPath = "no-path",
    }
}

named_enum! {
    /// Which of a cell's two numbers comes first.
    pub enum Axes {
        RowFirst = "row-first",
        XFirst = "x-first",
    }
}

/// What a program is meant to be. Whatever is not set is free; with nothing set, any search will do.
#[derive(Clone, Debug)]
pub struct Expected {
    pub(crate) options: Options,
    pub(crate) names_algorithm: bool,
    /// Homework allows only the movement of its page's algorithm.
    pub(super) movement: Option<Movement>,
    pub(super) form: Option<OutputForm>,
    pub(super) axes: Option<Axes>,
    pub(super) base: Option<usize>,
    /// Whether to look for the solvers that print the same. It takes most of the time, and makes no output right or wrong.
    pub(crate) wants_matches: bool,
}

impl Default for Expected {
    fn default() -> Self {
        Self {
            options: Options::any_search(),
            names_algorithm: false,
            movement: None,
            form: None,
            axes: None,
            base: None,
            wants_matches: true,
        }
    }
}

/// The program must be this algorithm. An option binds it if it differs from its default, or was given
/// to [`Options::set`].
impl From<Options> for Expected {
    fn from(options: Options) -> Self {
        Self { options, names_algorithm: true, ..Self::default() }
    }
}

impl Expected {
    /// Sets anything that [`Options::set`] does, or fixes how the text is read: `as` is the name of an
    /// [`OutputForm`], `axes` is `row-first` or `x-first`, and `base` is `0` or `1`.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), MazeError> {
        match name {
            "as" => self.form = Some(OutputForm::named(name, text)?),
            "axes" => self.axes = Some(Axes::named(name, text)?),
            "base" => self.base = Some(position_among(&["0", "1"], name, text)?),
            _ => self.options.set(name, text)?,
        }
        self.names_algorithm |= name == "algorithm";
        Ok(())
    }

    /// What a page with this run allows in homework: only its movement, and any form that it has fixed.
    #[cfg(feature = "bindings")]
    pub(crate) fn on_page(self, run: &Options, form: Option<OutputForm>) -> Self {
        Self { movement: Some(run.rule()), form, ..self }
    }

    pub(super) fn is_homework(&self) -> bool {
        self.movement.is_some()
    }

    pub(super) fn numberings(&self) -> impl Iterator<Item = Numbering> {
        let all = Axes::ALL.iter().flat_map(|&axes| [(axes, 0), (axes, 1)]);
        all.filter(|&(axes, base)| self.axes.unwrap_or(axes) == axes && self.base.unwrap_or(base) == base)
    }

    /// The movement by which there is a route or there is none: the algorithm's, unless `diagonals` is given.
    pub(super) fn own_movement(&self) -> Movement {
        let widest = || variants(&self.options, None).last().map(Options::rule);
        let given = self.options.is_given(&DIAGONALS).then(widest).flatten();
        self.movement.or(given).unwrap_or(self.options.rule())
    }

    /// Every kind of program that would meet it, the plainest first.
    pub(super) fn kinds(&self, task: &Task) -> Vec<Kind> {
        let mut kinds: Vec<Kind> = Vec::new();
        for options in variants(&self.options, self.movement) {
            let is_fixed = self.names_algorithm && (options.spec().leaves_no_choice)(&self.options);
            let judging = self.names_algorithm.then(|| (options.spec().judging)(&options));
            let is_same = |kind: &Kind| kind.task.grid.movement == options.rule() && kind.judging == judging;
            // A wall follower's options change its walk, though they change neither of those.
            if judging == Some(Judging::Wall) || !kinds.iter().any(is_same) {
                let like = kinds.last().map_or(task, |kind| &kind.task);
                kinds.push(Kind { task: like.with(options), judging, is_fixed });
            }
        }
        kinds
    }
}

/// One kind of correct program. Its order of directions and its ties may still be free.
#[derive(Clone)]
pub(super) struct Kind {
    pub task: Task,
    /// `None` for any search at all.
    pub judging: Option<Judging>,
    /// Whether it has to run just as the task's solver does.
    pub is_fixed: bool,
}

/// A copy for each choice of the options that are not given, four directions before eight.
/// With a `movement`, they all have that one.
pub(super) fn variants(given: &Options, movement: Option<Movement>) -> Vec<Options> {
    let spec = given.spec();
    let mut variants = vec![*given];
    for (_, choices) in spec.versions {
        let mut version = given.with(choices);
        for option in spec.options.iter().filter(|option| given.is_given(option)) {
            version.choose(option, given.get(option));
        }
        if variants.iter().all(|known| spec.options.iter().any(|each| known.get(each) != version.get(each))) {
            variants.push(version);
        }
    }
    for option in spec.options.iter().filter(|option| !given.is_given(option)) {
        let Values::OneOf(choices) = option.values else { continue };
        // Whoever lists a diagonal means to use it.
        let is_listed = option.name == DIAGONALS.name && given.is_given(&DIRECTIONS);
        let first = if is_listed { Diagonals::Strict as usize } else { 0 };
        let chosen = |options: &Options, value| {
            let mut options = *options;
            options.choose(option, value);
            options
        };
        let each = |options| (first..choices.len()).map(move |value| chosen(options, value));
        variants = variants.iter().flat_map(each).collect();
    }
    if spec.option(DIRECTIONS.name).is_some() && !given.is_given(&DIRECTIONS) {
        let mut in_eight = variants.clone();
        for options in &mut in_eight {
            options.choose(&DIRECTIONS, Directions::STRAIGHT_FIRST.0);
        }
        in_eight.retain(|options| options.movement() != Diagonals::Never);
        variants.extend(in_eight);
    }
    if let Some(Movement { diagonals, ways }) = movement {
        for options in variants.iter_mut().filter(|options| Some(options.rule()) != movement) {
            options.choose(&DIAGONALS, diagonals as usize);
            if !given.is_given(&DIRECTIONS) {
                options.choose(&DIRECTIONS, Directions::STRAIGHT_FIRST.among(ways).0);
            }
        }
    }
    variants
}
