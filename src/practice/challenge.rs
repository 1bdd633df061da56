//! Break it: goals that a student meets by editing the maze.

use super::Verdict;
use crate::error::MazeError;
use crate::maze::Maze;
use crate::message::Message;
use crate::named::named_enum;
use crate::run::Run;
use crate::solvers::Algorithm;
use crate::solvers::backtracker::Order;
use crate::solvers::options::Options;
use crate::solvers::solution::solve;
use crate::timeline::machine::Outcome;

/// Or a large enough maze would meet any goal by its size alone.
const MOST_CELLS: usize = 100;
const STACK_GOAL: usize = 60;

named_enum! {
    /// A goal for a maze of at most 100 cells. The gates maze meets none of them.
    #[non_exhaustive]
    pub enum Challenge {
        /// The loop-breaking wall follower is trapped, although there is a route.
        Trap = "trap",
        /// The clockwise backtracker's stack gets 60 entries.
        DeepStack = "deep-stack",
        /// Greedy search returns more moves than A*.
        FoolGreedy = "fool-greedy",
        /// Breadth-first search pays at least twice what Dijkstra does.
        Mud = "mud",
    }
}

/// How a maze stands with a challenge.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
pub(crate) enum ChallengeState {
    Met,
    Unmet,
    /// The goal needs a route, and the maze has none.
    NoRoute,
}

impl Challenge {
    /// The run to break.
    pub fn options(self) -> Options {
        use Algorithm::*;
        let algorithm = [WallFollower, Backtracker, Greedy, BreadthFirst][self as usize];
        Options { order: Order::Clockwise, ..Options::new(algorithm) }
    }

    /// The numbers of cells with which a maze could meet it. A very small one may still be too cramped.
    #[cfg(feature = "bindings")]
    pub(crate) fn sizes(self) -> std::ops::RangeInclusive<usize> {
        (if self == Self::DeepStack { STACK_GOAL } else { 1 })..=MOST_CELLS
    }

    /// Whether this maze meets the goal, and how near it comes.
    pub fn judge(self, maze: &Maze) -> Result<Verdict, MazeError> {
        let (state, message) = self.state_of(maze)?;
        Ok(Verdict { correct: state == ChallengeState::Met, message })
    }

    pub(crate) fn state_of(self, maze: &Maze) -> Result<(ChallengeState, Message), MazeError> {
        let verdict = |is_met, key| {
            (if is_met { ChallengeState::Met } else { ChallengeState::Unmet }, Message::new(key))
        };
        if maze.tiles().len() > MOST_CELLS {
            return Ok(verdict(false, "challenge.too-large"));
        }
        let mut run = Run::new(maze, &self.options())?;
        let (ours, best) = (run.solution(), solve(maze, &Options::new(Algorithm::AStar))?);
        let depth = run.summary().peak_entries;
        let (state, message) = match self {
            Self::DeepStack => verdict(depth >= STACK_GOAL, "challenge.deep-stack.state"),
            _ if best.outcome != Outcome::Found => {
                (ChallengeState::NoRoute, Message::new("challenge.no-route"))
            }
            Self::Trap if ours.outcome == Outcome::Trapped => verdict(true, "challenge.trapped"),
            Self::Trap => verdict(false, "challenge.trap.state"),
            Self::FoolGreedy => verdict(ours.moves() > best.moves(), "challenge.fool-greedy.state"),
            Self::Mud => verdict(ours.cost >= 2.0 * best.cost && ours.cost > 0.0, "challenge.mud.state"),
        };
        let (figure, rival) = match self {
            Self::DeepStack => (depth as f64, STACK_GOAL as f64),
            Self::Mud => (ours.cost, best.cost),
            _ => (ours.moves() as f64, best.moves() as f64),
        };
        Ok((state, message.with("figure", figure).with("rival", rival)))
    }
}
