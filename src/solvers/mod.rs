//! The algorithms. Each has a folder: `mod.rs` declares it and holds its machine, whose step is one
//! line of its pseudocode; `explain.rs` shows a step; and `ask.rs` has its questions for Predict.

pub(crate) mod backtracker;
pub(crate) mod question;
#[cfg(feature = "bindings")]
mod recorded;
mod search;
pub(crate) mod settings;
pub(crate) mod solution;
pub(crate) mod spec;
pub(crate) mod task;
mod tremaux;
pub(crate) mod wall_follower;

use crate::geometry::Cell;
use crate::named::named_enum;
use crate::timeline::frame::Explain;
use crate::timeline::machine::Machine;
use question::Ask;
use solution::Loop;
use spec::Spec;

named_enum! {
    /// The algorithms, by the names that links use.
    pub enum Algorithm {
        WallFollower = "wall-follower",
        Backtracker = "backtracker",
        Tremaux = "tremaux",
        BreadthFirst = "bfs",
        Dijkstra = "dijkstra",
        Greedy = "greedy",
        AStar = "astar",
    }
}

impl Algorithm {
    /// A name that it shares with the algorithms that differ from it only in detail.
    pub fn family(self) -> &'static str {
        self.spec().family
    }

    pub(crate) fn spec(self) -> &'static Spec {
        match self {
            Self::WallFollower => &wall_follower::SPEC,
            Self::Backtracker => &backtracker::SPEC,
            Self::Tremaux => &tremaux::SPEC,
            Self::BreadthFirst => &search::BREADTH_FIRST,
            Self::Dijkstra => &search::DIJKSTRA,
            Self::Greedy => &search::GREEDY,
            Self::AStar => &search::A_STAR,
        }
    }
}

/// A machine that explains its steps, asks about them, and ends with a path.
pub(crate) trait Solver: Machine + Explain + Ask {
    /// The result's path, once the run is over.
    fn path(&self) -> Vec<Cell>;

    /// The length of that path.
    fn moves(&self) -> usize {
        self.path().len().saturating_sub(1)
    }

    fn proved_loop(&self) -> Option<Loop> {
        None
    }
}
