//! What a step looks like, in terms that fit every algorithm.

use super::machine::Outcome;
use crate::geometry::{Cell, Direction};
use crate::maze::grid::Mark;
use crate::message::{Message, Value};
use crate::named::named_enum;
use std::ops::Range;

/// The most moves of a line that a frame carries. Older ones show only as marks.
pub(crate) const TRAIL_LIMIT: usize = 2000;

/// How a machine shows the step that it has just run. Nothing here is needed to solve a maze.
pub(crate) trait Explain {
    /// The run's copy of the grid, border included.
    fn marks(&self) -> &[Mark];
    /// The picture of this step. The timeline fills in the index, line, outcome and entries.
    fn frame(&self) -> Frame;
    /// Some rows of its table. The range lies within the last step's entries.
    fn rows(&self, range: Range<usize>) -> Vec<Row>;

    #[cfg_attr(not(feature = "bindings"), allow(dead_code))]
    fn commentary(&self) -> Commentary {
        Commentary::default()
    }

    #[cfg_attr(not(feature = "bindings"), allow(dead_code))]
    fn locals(&self) -> Locals {
        Locals::default()
    }
}

/// What a program that made this step would have in its variables. What the step is not about is left out.
#[derive(Default)]
#[cfg_attr(not(feature = "bindings"), allow(dead_code))]
pub(crate) struct Locals {
    /// The cell in hand. After a move, it is the one that was left.
    pub at: Option<Cell>,
    /// The neighbour that it tests or has moved to.
    pub to: Option<Cell>,
    pub has_moved: bool,
    pub direction: Option<Direction>,
    /// How many directions the cell has tried, this one included.
    pub tried: Option<usize>,
    pub vector: Option<u8>,
    /// How many entries have left its queue.
    pub taken: usize,
    /// Where a step has a test that decides whether more of its lines run, how that came out.
    pub test: bool,
}

/// What the page adds to a step's [`Frame`] for a reader who follows whole moves.
#[derive(Default)]
#[cfg_attr(not(feature = "bindings"), allow(dead_code))]
pub(crate) struct Commentary {
    /// The sentences for a reader who goes a move at a time, and has not seen the lines before this
    /// one. It is empty where the step's own sentence will do.
    pub whole_move: Vec<Message>,
    /// It is shown in place of the frame's compass and facts.
    pub choice: Option<Choice>,
    /// The entry that this step took out of the stack or the queue.
    pub removed: Option<Cell>,
    /// The places of the entries that the whole move is about, besides those whose [`Row`] is lit.
    pub lit_rows: Vec<usize>,
    /// What those sentences speak of, besides the frame's own hints.
    pub hints: Vec<(Cell, Hint)>,
    /// How many of the first facts say only what the compass shows.
    pub facts_in_compass: usize,
}

/// How the directions stand at the cell where a choice is made. After a move, that is the cell it left.
#[cfg_attr(not(feature = "bindings"), allow(dead_code))]
pub(crate) struct Choice {
    pub cell: Cell,
    pub compass: Vec<Bearing>,
    /// For a walker that goes by its own right and left, the key of each bearing's side.
    pub sides: Vec<&'static str>,
    pub facts: Vec<Message>,
}

/// One step of a run, apart from its [`Mark`]s and its table's [`Row`]s, which can be many.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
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
    /// The hand that the wall follower keeps on the wall.
    pub enum Hand {
        Right = "right",
        Left = "left",
    }
}

named_enum! {
    /// A reason to point at a cell.
    #[non_exhaustive]
    pub enum Hint {
        Remembered = "remembered",
        /// Where two remembered moves agree, or the cell whose call returns true.
        Match = "match",
        Stair = "stair",
        /// The wall that spoils a staircase, or a cell that is skipped.
        Obstacle = "obstacle",
        /// Just put in a queue.
        Added = "added",
    }
}

/// One point of the compass.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bearing {
    pub direction: Direction,
    pub status: Status,
    /// A bit, a place in the order of trying, or a count of marks.
    pub number: Option<usize>,
}

named_enum! {
    /// What is known of a direction.
    #[non_exhaustive]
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
#[non_exhaustive]
pub struct Row {
    pub cell: Cell,
    pub values: Vec<Value>,
    pub lit: bool,
}

named_enum! {
    /// A step worth a mark on the timeline.
    #[non_exhaustive]
    pub enum Milestone {
        /// A retreat from a dead end.
        Pop = "pop",
        Repeat = "repeat",
        Shortcut = "shortcut",
        /// A lap of a loop closes.
        Loop = "loop",
        /// A cheaper way to a queued cell.
        Cheaper = "cheaper",
        /// A recursion finds a route to the destination.
        Route = "route",
        /// A queue gives its first cell that is one move further from the start.
        Ring = "ring",
    }
}
