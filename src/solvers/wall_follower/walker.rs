//! The wall follower's rules, exactly as the classic program has them. Like that program, a
//! walker cannot tell that it will never arrive: `loop_proof` does that.

use crate::geometry::{Cell, Direction};
use crate::maze::grid::Spot;
use crate::solvers::spec::OptionSpec;
use crate::solvers::task::Task;
use crate::timeline::frame::Hand;

/// The largest `reach`, and the largest `memory`.
pub const MAX_SPAN: usize = 1024;

pub(crate) const REACH: OptionSpec = OptionSpec::number("reach", 4, MAX_SPAN).rare();
pub(crate) const MEMORY: OptionSpec = OptionSpec::number("memory", 10, MAX_SPAN).rare();
pub(crate) const HAND: OptionSpec = OptionSpec::choice("hand", Hand::NAMES);
pub(super) const OPTIONS: &[OptionSpec] = &[REACH, MEMORY, HAND];

/// What the last line of pseudocode did.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Did {
    Nothing,
    FacedInward,
    SawNoDestination,
    Arrived,
    SawItFar,
    SawStairsBlocked,
    SawStairsOpen,
    TookStair,
    SawNoRepeat,
    SawRepeat,
    TurnedToHand,
    TurnedFromWall,
    SawWayOpen,
    SawOnlyWalls,
    Moved,
}

impl Did {
    pub fn line(self) -> u8 {
        match self {
            Self::Nothing => 0,
            Self::FacedInward => 1,
            Self::SawNoDestination | Self::Arrived => 2,
            Self::SawItFar | Self::SawStairsBlocked | Self::SawStairsOpen => 3,
            Self::TookStair => 4,
            Self::SawNoRepeat | Self::SawRepeat => 5,
            Self::TurnedToHand => 6,
            Self::TurnedFromWall | Self::SawWayOpen | Self::SawOnlyWalls => 7,
            Self::Moved => 8,
        }
    }

    pub fn is_move(self) -> bool {
        matches!(self, Self::Moved | Self::TookStair)
    }
}

/// A move: its direction and the spot where it ended.
pub(super) type Move = (Direction, Spot);

/// What it found on a cell before it chose a direction. Only the explanation reads this.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub facing: Direction,
    pub was_shortcut_blocked: bool,
    /// The number of the earlier move that was repeated.
    pub repeated: Option<usize>,
}

impl Arrival {
    fn new(facing: Direction) -> Self {
        Self { facing, was_shortcut_blocked: false, repeated: None }
    }
}

#[derive(Clone)]
pub(super) struct Walker {
    pub task: Task,
    pub reach: usize,
    pub memory: usize,
    pub hand: Hand,
    pub did: Did,
    pub at: Spot,
    pub heading: Direction,
    pub moves: usize,
    /// The last `memory` moves, and always the last one. The newest is at the front.
    pub recent: Vec<Move>,
    /// How many walls it has turned from on this cell.
    pub walls_met: usize,
    pub arrival: Arrival,
}

impl Walker {
    pub fn new(task: Task) -> Self {
        let cell = task.grid.cell(task.start);
        let heading = match cell {
            _ if cell.col == 0 => Direction::E,
            _ if cell.col == task.grid.cols - 1 => Direction::W,
            _ if cell.row == 0 => Direction::S,
            _ if cell.row == task.grid.rows - 1 => Direction::N,
            _ => Direction::E,
        };
        Self {
            reach: task.options.reach,
            memory: task.options.memory,
            hand: task.options.hand,
            did: Did::Nothing,
            at: task.start,
            heading,
            moves: 0,
            recent: Vec::new(),
            walls_met: 0,
            arrival: Arrival::new(heading),
            task,
        }
    }

    pub fn has_arrived(&self) -> bool {
        self.did == Did::Arrived || self.did == Did::TookStair && self.at == self.task.destination
    }

    pub fn has_stopped(&self) -> bool {
        self.has_arrived() || self.did == Did::SawOnlyWalls
    }

    /// Runs the next line. Lines that the options switch off are skipped.
    pub fn step(&mut self) {
        self.did = match self.did {
            Did::Nothing => Did::FacedInward,
            Did::FacedInward | Did::Moved if self.at == self.task.destination => Did::Arrived,
            Did::FacedInward | Did::Moved => {
                self.arrival = Arrival::new(self.heading);
                Did::SawNoDestination
            }
            Did::SawNoDestination if self.reach > 0 => self.look_for_shortcut(),
            Did::SawStairsOpen | Did::TookStair => {
                let after = (self.did == Did::TookStair).then_some(self.heading);
                let Task { grid, destination, .. } = &self.task;
                self.heading = next_stair(grid.cell(self.at), grid.cell(*destination), after);
                self.advance();
                Did::TookStair
            }
            Did::SawNoDestination | Did::SawItFar | Did::SawStairsBlocked if self.memory > 0 => {
                self.arrival.repeated = self.repeated_move();
                if self.arrival.repeated.is_some() {
                    self.heading = self.away_from_hand(self.heading, 1);
                    Did::SawRepeat
                } else {
                    Did::SawNoRepeat
                }
            }
            Did::SawNoDestination
            | Did::SawItFar
            | Did::SawStairsBlocked
            | Did::SawNoRepeat
            | Did::SawRepeat => {
                self.heading = self.away_from_hand(self.heading, 3);
                Did::TurnedToHand
            }
            Did::TurnedToHand | Did::TurnedFromWall => self.feel_ahead(),
            Did::SawWayOpen => {
                self.advance();
                Did::Moved
            }
            over @ (Did::Arrived | Did::SawOnlyWalls) => over,
        };
    }

    /// `direction` after so many quarter turns away from the hand: to the left, for a right hand.
    pub fn away_from_hand(&self, direction: Direction, quarters: usize) -> Direction {
        match self.hand {
            Hand::Right => direction.turned(6 * quarters),
            Hand::Left => direction.turned(2 * quarters),
        }
    }

    /// The key for where `direction` lies, to a walker that is `facing` some way.
    pub fn side(facing: Direction, direction: Direction) -> &'static str {
        let eighths = direction as usize + 8 - facing as usize;
        ["side.ahead", "side.to-right", "side.behind", "side.to-left"][eighths / 2 % 4]
    }

    /// The number of the remembered move that the last one repeats. Move 1 is never compared.
    pub fn repeated_move(&self) -> Option<usize> {
        let recent = &self.recent[..];
        let age = (1..recent.len()).find(|&age| recent[age] == recent[0])?;
        Some(self.moves - age).filter(|&number| number >= 2)
    }

    /// The spots of the one staircase that is tested, up to the destination or the first wall.
    pub fn staircase(&self) -> impl Iterator<Item = Spot> + '_ {
        self.staircase_from(self.at)
    }

    pub fn staircase_from(&self, from: Spot) -> impl Iterator<Item = Spot> + '_ {
        let grid = &self.task.grid;
        // A staircase can be two thousand cells long, so no step of it divides a spot to get its cell.
        let (mut spot, mut cell, goal) = (from, grid.cell(from), grid.cell(self.task.destination));
        let mut last = (self.did == Did::TookStair).then_some(self.heading);
        std::iter::from_fn(move || {
            if cell == goal || !grid.is_open(spot) {
                return None;
            }
            let direction = next_stair(cell, goal, last);
            (spot, cell, last) = (grid.next(spot, direction), cell.neighbour(direction), Some(direction));
            Some(spot)
        })
    }

    fn look_for_shortcut(&mut self) -> Did {
        let Task { grid, destination, .. } = &self.task;
        let (rows, cols) = grid.cell(self.at).gap(grid.cell(*destination));
        if rows.max(cols) >= self.reach {
            Did::SawItFar
        } else if self.staircase().last() == Some(*destination) {
            Did::SawStairsOpen
        } else {
            self.arrival.was_shortcut_blocked = true;
            Did::SawStairsBlocked
        }
    }

    fn feel_ahead(&mut self) -> Did {
        if self.task.grid.is_open(self.task.grid.next(self.at, self.heading)) {
            return Did::SawWayOpen;
        }
        self.heading = self.away_from_hand(self.heading, 1);
        self.walls_met += 1;
        if self.walls_met == 4 { Did::SawOnlyWalls } else { Did::TurnedFromWall }
    }

    fn advance(&mut self) {
        self.at = self.task.grid.next(self.at, self.heading);
        self.moves += 1;
        self.walls_met = 0;
        self.recent.truncate(self.memory.saturating_sub(1));
        self.recent.insert(0, (self.heading, self.at));
    }
}

/// Vertical and horizontal moves take turns, vertical first, while both are needed.
fn next_stair(here: Cell, goal: Cell, last: Option<Direction>) -> Direction {
    let was_vertical = matches!(last, Some(Direction::N | Direction::S));
    if here.row != goal.row && (!was_vertical || here.col == goal.col) {
        if here.row < goal.row { Direction::S } else { Direction::N }
    } else if here.col < goal.col {
        Direction::E
    } else {
        Direction::W
    }
}
