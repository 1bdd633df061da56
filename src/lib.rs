//! Maze algorithms as step machines that can say why each step happens.
//!
//! [`solve`] gives an algorithm's result, [`Run`] goes through it a line of pseudocode at a
//! time, forward and back, and [`transcript`] prints it as the classic C programs do.
//!
//! ```
//! use maze_lab::{Algorithm, Maze, Options, Outcome, solve};
//!
//! fn main() -> Result<(), maze_lab::MazeError> {
//!     let maze = Maze::parse("S.#\n#.D")?;
//!     let solution = solve(&maze, &Options::new(Algorithm::WallFollower))?;
//!     assert_eq!((solution.outcome, solution.moves()), (Outcome::Found, 3));
//!     Ok(())
//! }
//! ```

// Each module imports only from those above it. The first five also know each other.
mod error;
mod geometry;
mod message;
mod named;
mod rng;

mod maze;

mod text;

mod timeline;

mod solvers;

#[cfg(feature = "bindings")]
mod comparison;
mod experiment;
mod generate;
#[cfg(feature = "bindings")]
mod program;
mod run;
mod transcript;

mod practice;

#[cfg(feature = "bindings")]
mod wasm;

/// How programs write a maze and an answer. It is public only for the replay in `runtimes/`, and may change.
#[doc(hidden)]
pub mod conventions {
    pub use crate::practice::check::answer::{
        CellStyle, PrintedRoute, Prints, RouteTerms, outcome_in, route_in,
    };
    pub use crate::rng::Rng;
    pub use crate::text::places::{Places, tables_in};
    pub use crate::text::program::names::{Axis, Coordinate, end_of, end_of_owner};
    pub use crate::text::symbols::{DESTINATIONS, STARTS, WALLS};
}

pub use error::{ErrorCode, ErrorInfo, MazeError};
pub use experiment::{Bar, Experiment, MAX_RUNS, Report, Trial};
pub use geometry::{Cell, Direction};
pub use maze::ends::{Endpoints, Start};
pub use maze::generators::Generator;
pub use maze::grid::{Diagonals, Mark};
pub use maze::{MAX_SIDE, Maze, Tile};
pub use message::{Message, Value};
pub use practice::Verdict;
pub use practice::challenge::Challenge;
pub use practice::check::{Cause, Expected, Grade, Judgement, OutputForm, judge};
pub use practice::quiz::{Answer, Quiz, ROUND};
pub use rng::{DiceKind, fresh_seed};
pub use run::{Run, Summary};
pub use solvers::Algorithm;
pub use solvers::backtracker::Order;
pub use solvers::depth_first::recursive::Paths;
pub use solvers::directions::Directions;
pub use solvers::options::Options;
pub use solvers::routes::Routes;
pub use solvers::search::specs::MarkOn;
pub use solvers::solution::{Loop, Solution, solve, visit_order};
pub use solvers::wall_follower::walker::MAX_SPAN;
pub use text::key::Meaning;
pub use text::reader::ReadOptions;
pub use text::write::Format;
pub use text::{Form, MAX_TEXT, Reading};
pub use timeline::Stops;
pub use timeline::frame::{Bearing, Frame, Hand, Hint, Milestone, Row, Status};
pub use timeline::machine::{Outcome, STEP_LIMIT};
pub use transcript::transcript;
