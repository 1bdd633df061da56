//! The algorithms. Each family has a folder. It declares them and holds their machines, whose step is one
//! line of pseudocode; its `explain.rs` shows a step; and its `ask.rs` has the questions for Predict.

#[cfg(feature = "bindings")]
pub(crate) mod advice;
pub(crate) mod backtracker;
#[cfg(feature = "bindings")]
pub(crate) mod call_tree;
mod cell_stack;
pub(crate) mod depth_first;
pub(crate) mod directions;
mod field;
pub(crate) mod options;
mod presets;
pub(crate) mod question;
#[cfg(feature = "bindings")]
mod recorded;
pub(crate) mod routes;
pub(crate) mod search;
pub(crate) mod solution;
pub(crate) mod spec;
pub(crate) mod task;
mod tremaux;
pub(crate) mod wall_follower;

use crate::geometry::Cell;
use crate::maze::grid::Mark;
use crate::named::named_enum;
use crate::timeline::frame::Explain;
use crate::timeline::machine::Machine;
use options::Options;
use question::Ask;
use routes::RouteLog;
use solution::Loop;
use spec::{Judging, Spec};

named_enum! {
    /// Every algorithm, by the name that links use, in the order of the page's menus.
    #[non_exhaustive]
    pub enum Algorithm {
        WallFollower = "wall-follower",
        Backtracker = "backtracker",
        DepthFirst = "dfs",
        Recursive = "recursive",
        Stack = "stack",
        BreadthFirst = "bfs",
        Dijkstra = "dijkstra",
        Greedy = "greedy",
        AStar = "astar",
        Tremaux = "tremaux",
    }
}

impl Algorithm {
    /// A name that it shares with the algorithms that differ from it only in detail.
    pub fn family(self) -> &'static str {
        self.spec().family
    }

    /// The first that is judged so under its usual options.
    pub(crate) fn judged_as(judging: Judging) -> Self {
        let is_judged_so =
            |algorithm: &&Self| (algorithm.spec().judging)(&Options::new(**algorithm)) == judging;
        *Self::ALL.iter().find(is_judged_so).expect("some algorithm is judged so")
    }

    pub(crate) fn spec(self) -> &'static Spec {
        match self {
            Self::WallFollower => &wall_follower::SPEC,
            Self::Backtracker => &backtracker::SPEC,
            Self::DepthFirst => &depth_first::iterative::SPEC,
            Self::Recursive => &depth_first::recursive::SPEC,
            Self::Stack => &search::specs::STACK,
            Self::BreadthFirst => &search::specs::BREADTH_FIRST,
            Self::Dijkstra => &search::specs::DIJKSTRA,
            Self::Greedy => &search::specs::GREEDY,
            Self::AStar => &search::specs::A_STAR,
            Self::Tremaux => &tremaux::SPEC,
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

    /// The cell that the last step entered or took, if any. A walker enters a cell with each move.
    fn entered(&self) -> Option<Cell>;

    fn cells_visited(&self) -> usize {
        self.marks().iter().filter(|mark| matches!(mark, Mark::Visited | Mark::DeadEnd | Mark::Path)).count()
    }

    fn proved_loop(&self) -> Option<Loop> {
        None
    }

    /// Set if it looks for every route.
    fn routes(&self) -> Option<&RouteLog> {
        None
    }
}
