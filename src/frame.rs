//! What a step looks like, in terms that fit every algorithm.

use crate::heap::*;
use crate::named::named_enum;
use crate::{Cell, Direction, Hand, Message, Outcome, Value};

/// The most moves of a line that a frame carries. Older ones show only as marks.
pub(crate) const TRAIL_LIMIT: usize = 2000;

/// One step of a run, apart from its [`Mark`]s and its table's [`Row`]s, which can be many.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    /// How many steps have run.
    pub index: usize,
    /// The line of pseudocode that has just run; 0 before the first.
    pub line: u8,
    /// Why this step happened.
    pub sentence: Message,
    /// Set on the last step.
    pub outcome: Option<Outcome>,
    /// The cell that the algorithm is on.
    pub cell: Cell,
    pub heading: Option<Direction>,
    /// The hand that is on the wall.
    pub hand: Option<Hand>,
    /// The line drawn behind the walker, oldest cell first.
    pub trail: Vec<Cell>,
    /// The side that the trail keeps to, if it can use a corridor twice.
    pub lane: Option<Hand>,
    /// One lap of a proved loop, once the walker has closed it.
    pub lap: Vec<Cell>,
    /// Two opposite corners of the area from which a shortcut is tried.
    pub range: Option<(Cell, Cell)>,
    pub hints: Vec<(Cell, Hint)>,
    /// Numbers to write on cells.
    pub labels: Vec<(Cell, f64)>,
    /// What the algorithm knows of each direction from its cell.
    pub compass: Vec<Bearing>,
    /// Short lines to show beside the compass.
    pub facts: Vec<Message>,
    /// The names of the values in each [`Row`].
    pub columns: &'static [&'static str],
    /// How many rows the stack, queue or memory has.
    pub entries: usize,
}

named_enum! {
    /// The state of a cell in a run's own copy of the maze.
    pub enum Mark {
        Open = "open",
        Wall = "wall",
        Visited = "visited",
        DeadEnd = "dead-end",
        /// Waiting in a queue.
        Frontier = "frontier",
        /// On the route so far.
        Path = "path",
    }
}

named_enum! {
    /// A reason to point at a cell.
    pub enum Hint {
        Remembered = "remembered",
        /// Where two remembered moves agree.
        Match = "match",
        Stair = "stair",
        /// The wall that spoils a staircase.
        Obstacle = "obstacle",
        /// Just put in a queue.
        Added = "added",
    }
}

/// One point of the compass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bearing {
    pub direction: Direction,
    pub status: Status,
    /// A bit, a place in the order of trying, or a count of marks.
    pub number: Option<usize>,
}

named_enum! {
    /// What is known of a direction.
    pub enum Status {
        /// Not in question at this step.
        Idle = "idle",
        Untried = "untried",
        Chosen = "chosen",
        /// Just tried, and found shut.
        Blocked = "blocked",
    }
}

/// An entry of a stack, queue or memory. The one that matters next comes first.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub cell: Cell,
    pub values: Vec<Value>,
    pub lit: bool,
}

named_enum! {
    /// A step worth a mark on the timeline.
    pub enum Milestone {
        /// A retreat from a dead end.
        Pop = "pop",
        Repeat = "repeat",
        Shortcut = "shortcut",
        /// A lap of a loop closes.
        Loop = "loop",
        /// A cheaper way to a queued cell.
        Cheaper = "cheaper",
    }
}
