//! Maze algorithms as step machines that can say why each step happens.
//!
//! [`solve`] gives an algorithm's result, [`Run`] goes through it a line of pseudocode at a
//! time, forward and back, and [`transcript`] prints it as the classic C programs do.
//!
//! ```
//! use maze_lab::{Algorithm, Maze, Options, Outcome, solve};
//!
//! let maze = Maze::parse(include_str!("../mazes/gates.txt"))?;
//! let solution = solve(&maze, &Options::new(Algorithm::WallFollower))?;
//! assert_eq!((solution.outcome, solution.moves()), (Outcome::Found, 27));
//! # Ok::<(), maze_lab::MazeError>(())
//! ```

// Without std's panic messages and allocator the page is about 14 kB smaller.
#![no_std]

#[macro_use]
extern crate alloc;

/// What std's prelude would bring.
mod heap {
    pub use alloc::borrow::ToOwned;
    pub use alloc::boxed::Box;
    pub use alloc::string::{String, ToString};
    pub use alloc::vec::Vec;
}

mod dice;
mod edit;
mod ends;
mod error;
mod experiment;
mod frame;
mod generate;
mod geometry;
mod grid;
mod history;
mod maze;
mod message;
mod named;
mod numerals;
mod options;
mod practice;
mod rooms;
mod run;
mod solve;
mod solvers;
mod text;
mod transcript;
#[cfg(all(target_arch = "wasm32", feature = "bindings"))]
mod wasm;

pub use dice::{DiceKind, fresh_seed};
pub use ends::Endpoints;
pub use error::{ErrorCode, MazeError, Refusal};
pub use experiment::{Bar, Experiment, MAX_RUNS, Report, Trial};
pub use frame::{Bearing, Frame, Hint, Mark, Milestone, Row, Status};
pub use generate::Generator;
pub use geometry::{Cell, Diagonals, Direction};
pub use maze::{MAX_SIDE, Maze, Tile};
pub use message::{Message, Value};
pub use options::{Hand, MAX_SPAN, Options, Order, Start};
pub use practice::{Answer, Challenge, Check, Quiz, ROUND, Verdict, check};
pub use run::{Run, Stops, Summary};
pub use solve::{Loop, Outcome, STEP_LIMIT, Solution, solve};
pub use solvers::Algorithm;
pub use text::{Form, Format, MAX_TEXT, ReadOptions, Reading};
pub use transcript::transcript;
