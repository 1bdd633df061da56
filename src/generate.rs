//! The way in to the generators. It stands above the solvers, since one generator needs a search.

use crate::error::MazeError;
use crate::maze::Maze;
use crate::maze::generators::{Generator, generate};
use crate::solvers::Algorithm;
use crate::solvers::options::Options;
use crate::solvers::solution::solve;

impl Maze {
    /// A maze that is the same for the same seed.
    ///
    /// ```
    /// use maze_lab::{Algorithm, Generator, Maze, Options, Outcome, solve};
    ///
    /// let maze = Maze::generate(Generator::Wilson, 10, 10, 7)?;
    /// assert_eq!(solve(&maze, &Options::new(Algorithm::Tremaux))?.outcome, Outcome::Found);
    /// # Ok::<(), maze_lab::MazeError>(())
    /// ```
    pub fn generate(kind: Generator, rows: usize, cols: usize, seed: u32) -> Result<Self, MazeError> {
        generate(kind, rows, cols, seed, |maze| Ok(solve(maze, &Options::new(Algorithm::AStar))?.path))
    }
}
