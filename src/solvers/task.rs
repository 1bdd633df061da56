//! A maze and the options of a run, checked and ready to solve.

use super::Solver;
use super::options::Options;
use super::spec::Spec;
use crate::error::{ErrorCode, MazeError};
use crate::geometry::Cell;
use crate::maze::Maze;
use crate::maze::grid::{Grid, Movement, Spot};
use crate::rng::fresh_seed;
use crate::timeline::machine::Position;
use std::rc::Rc;

/// A problem with nothing left to chance. Cheap to clone.
#[derive(Clone)]
pub(crate) struct Task {
    pub grid: Rc<Grid>,
    pub start: Spot,
    pub destination: Spot,
    pub seed: u32,
    pub options: Rc<Options>,
}

impl Task {
    pub fn new(maze: &Maze, options: Options) -> Result<Self, MazeError> {
        options.check()?;
        let seed = options.seed.unwrap_or_else(fresh_seed);
        let (start, destination) = maze.ends_for(options.start, options.destination, seed)?;
        if start == destination && options.spec().needs_two_cells {
            return Err(MazeError::new(ErrorCode::SameCell, "error.same-cell"));
        }
        let grid = Rc::new(Grid::new(maze, options.rule()));
        Ok(Self {
            start: grid.spot(start),
            destination: grid.spot(destination),
            grid,
            seed,
            options: Rc::new(options),
        })
    }

    /// The same maze and ends under other options.
    pub fn with(&self, options: Options) -> Self {
        let task = self.moving_by(options.rule());
        Self { options: Rc::new(options), ..task }
    }

    /// The same under a rule of movement that its options need not have.
    pub fn moving_by(&self, movement: Movement) -> Self {
        let is_same = movement == self.grid.movement;
        let grid = if is_same { self.grid.clone() } else { Rc::new(self.grid.moving_by(movement)) };
        Self { grid, ..self.clone() }
    }

    pub fn ends(&self) -> (Cell, Cell) {
        (self.grid.cell(self.start), self.grid.cell(self.destination))
    }

    pub fn spec(&self) -> &'static Spec {
        self.options.spec()
    }

    pub fn solver(&self) -> Box<dyn Solver> {
        (self.spec().build)(self.clone())
    }

    /// Its solver, run to the end.
    pub fn finished(&self) -> Position<dyn Solver> {
        let mut position = Position::new(self.solver());
        position.run(usize::MAX);
        position
    }

    pub fn fewest_moves(&self) -> Option<usize> {
        self.grid.fewest_moves(self.start, self.destination)
    }

    /// Sums whole numbers first, so that equally costly paths get the very same figure.
    pub fn cost_of(&self, path: &[Cell]) -> f64 {
        let (mut straight, mut diagonal) = (0, 0);
        for pair in path.windows(2) {
            // A recorded run may leave the maze.
            let is_inside = self.grid.contains(pair[1]);
            let weight = if is_inside { self.grid.tiles[self.grid.spot(pair[1])].weight() } else { 1 };
            match pair[0].gap(pair[1]) {
                (1, 1) => diagonal += weight,
                _ => straight += weight,
            }
        }
        f64::from(straight) + f64::from(diagonal) * std::f64::consts::SQRT_2
    }
}
