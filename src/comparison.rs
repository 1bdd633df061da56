//! One rule of movement for both sides of a comparison, so that neither wins by cutting corners.

use crate::maze::Maze;
use crate::maze::grid::{Diagonals, Grid, Movement};
use crate::named::named_enum;
use crate::solvers::directions::Directions;
use crate::solvers::options::Options;
use crate::solvers::spec::{DIAGONALS, DIRECTIONS};

named_enum! {
    pub enum SharedMovement {
        Four = "four",
        Eight = "eight",
    }
}

impl SharedMovement {
    /// Four directions, unless the maze has a route only in eight and both sides can move so.
    pub fn for_maze(maze: &Maze, sides: &[Options]) -> Self {
        let has_route = |shared: Self| {
            let grid = Grid::new(maze, shared.rule());
            grid.fewest_moves(grid.spot(maze.start()), grid.spot(maze.destination())).is_some()
        };
        let all_can = sides.iter().all(|side| side.spec().option(DIAGONALS.name).is_some());
        if all_can && !has_route(Self::Four) && has_route(Self::Eight) { Self::Eight } else { Self::Four }
    }

    fn rule(self) -> Movement {
        match self {
            Self::Four => Movement::new(Diagonals::Never, u8::MAX),
            Self::Eight => Movement::new(Diagonals::Free, u8::MAX),
        }
    }

    /// The options to change so that a run moves by this rule, as far as it can. Its own directions
    /// keep their order, and those that it lacks follow them.
    pub fn changes_to(self, options: &Options) -> Vec<(&'static str, String)> {
        let rule = self.rule();
        let own = options.listed_directions().among(rule.ways);
        let lacking = Directions::STRAIGHT_FIRST.among(rule.ways & !own.bits());
        let order: Directions = own.iter().chain(lacking.iter()).collect();
        let changes =
            [(DIAGONALS.name, rule.diagonals.name().to_owned()), (DIRECTIONS.name, order.to_string())];
        let is_needed = |name| options.rule() != rule && options.spec().option(name).is_some();
        changes.into_iter().filter(|(name, _)| is_needed(name)).collect()
    }
}
