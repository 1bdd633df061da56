//! The backtracker: depth-first search in eight directions, with a stack of direction vectors.
//! It finds a route whenever one exists, seldom the shortest, in time linear in the open cells.

mod ask;
mod explain;

use super::Solver;
use super::cell_stack::CellStack;
use super::options::Options;
use super::spec::{Chance, FREE_DIAGONALS, Judging, Listing, OptionSpec, Spec, Structure};
use super::task::Task;
use crate::geometry::{Cell, Direction};
use crate::maze::grid::{Mark, Spot};
use crate::message::{Message, Value};
use crate::named::named_enum;
use crate::rng::{DiceKind, Rng};
use crate::timeline::frame::Milestone;
use crate::timeline::machine::{Machine, Outcome, Step};

named_enum! {
    /// How the backtracker picks among its untried directions.
    #[non_exhaustive]
    pub enum Order {
        Random = "random",
        /// The lowest 0 bit, as in the textbook.
        Clockwise = "clockwise",
    }
}

pub(crate) const ORDER: OptionSpec = OptionSpec::choice("order", Order::NAMES);
pub(crate) const DICE: OptionSpec =
    OptionSpec { matters: Options::has_chance, ..OptionSpec::choice("dice", DiceKind::NAMES).rare() };

pub(super) const SPEC: Spec = Spec {
    is_core: true,
    options: &[FREE_DIAGONALS, ORDER, DICE],
    chance: Some(Chance { without: &[(ORDER.name, "clockwise")], options: &[DICE.name] }),
    structure: Structure::Lifo,
    counts_as_marked: |_, _| true,
    backtracks: true,
    needs_two_cells: true,
    judging: |_| Judging::DeepestOrDestination,
    leaves_no_choice,
    listing,
    definitions,
    ..Spec::new("backtracker", "depth-first", |task| Box::new(Backtracker::new(task)))
};

/// Only with Visual C++'s dice can a student's program draw the same numbers as ours.
fn leaves_no_choice(options: &Options) -> bool {
    options.order == Order::Clockwise || options.dice == DiceKind::Msvc && options.seed.is_some()
}

fn listing(options: &Options) -> Listing {
    let pick = match options.order {
        Order::Random => "code.random",
        Order::Clockwise => "code.clockwise",
    };
    Listing { values: vec![("pick", Value::Word(pick))], ..Listing::default() }
}

fn definitions(options: &Options) -> Vec<Message> {
    let first = (options.order == Order::Clockwise).then_some("define.first-bit");
    ["define.bits", "define.vector"].into_iter().chain(first).map(Message::new).collect()
}

/// A direction vector with every direction shut or tried.
const EXHAUSTED: u8 = 0xff;

/// What the last line of pseudocode did.
#[derive(Clone, Copy, PartialEq)]
enum Did {
    Nothing,
    LookedAround,
    SawDestination(Direction),
    Repeated,
    TestedVector,
    /// It has left this dead end.
    Popped(Spot),
    FoundStackEmpty,
    Chose(Direction),
    SawUnvisited(Direction),
    SawVisited(Direction),
    Moved(Direction),
    BuiltPath(Direction),
}

#[derive(Clone)]
struct Backtracker {
    task: Task,
    did: Did,
    /// The maze's own copy. There is no visited array: any mark here is the C program's −1.
    maze: Box<[Mark]>,
    at: Spot,
    /// dV: bit d is 1 when direction d is shut or was tried.
    vector: u8,
    /// Each entry has the dV that its cell was left with.
    stack: CellStack,
    /// For the explanation: how many choices since the last move have led to a visited cell.
    wasted_choices: u8,
    order: Order,
    rng: Rng,
}

impl Backtracker {
    fn new(task: Task) -> Self {
        Self {
            did: Did::Nothing,
            maze: task.grid.copy(),
            at: task.start,
            vector: 0,
            stack: CellStack::default(),
            wasted_choices: 0,
            order: task.options.order,
            rng: Rng::new(task.options.dice, task.seed),
            task,
        }
    }

    fn look_around(&mut self) -> Did {
        let Task { grid, destination, .. } = &self.task;
        self.vector = !grid.exits(&self.maze, self.at, 1 << Mark::Open as u8);
        match grid.direction_between(self.at, *destination) {
            Some(way) if self.vector & way.bit() == 0 => Did::SawDestination(way),
            _ => Did::LookedAround,
        }
    }

    fn choose(&mut self) -> Did {
        let mut zeros = !self.vector;
        if self.order == Order::Random {
            for _ in 0..self.rng.below(zeros.count_ones() as usize) {
                zeros &= zeros - 1;
            }
        }
        let direction = Direction::ALL[zeros.trailing_zeros() as usize];
        self.vector |= direction.bit();
        Did::Chose(direction)
    }

    fn pop(&mut self) -> Did {
        let dead_end = self.at;
        self.maze[dead_end] = Mark::DeadEnd;
        let Some((spot, vector)) = self.stack.pop() else {
            return Did::FoundStackEmpty;
        };
        (self.at, self.vector) = (spot, vector);
        Did::Popped(dead_end)
    }

    fn push_and_move(&mut self, direction: Direction) {
        self.stack.push(self.at, self.vector);
        self.at = self.next(direction);
        self.maze[self.at] = Mark::Path;
    }

    fn next(&self, direction: Direction) -> Spot {
        self.task.grid.next(self.at, direction)
    }

    /// The top `count` cells of the stack, from the bottom up, and then this cell.
    fn route(&self, count: usize) -> Vec<Cell> {
        let mut cells = self.stack.cells(&self.task.grid, count);
        cells.push(self.task.grid.cell(self.at));
        cells
    }
}

fn untried(vector: u8) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().filter(move |way| vector & way.bit() == 0)
}

impl Machine for Backtracker {
    fn step(&mut self) {
        match self.did {
            Did::Moved(_) | Did::Popped(_) => self.wasted_choices = 0,
            Did::SawVisited(_) => self.wasted_choices += 1,
            _ => {}
        }
        self.did = match self.did {
            Did::Nothing => {
                self.maze[self.at] = Mark::Path;
                self.look_around()
            }
            Did::LookedAround | Did::Popped(_) | Did::SawVisited(_) => Did::Repeated,
            Did::Repeated => Did::TestedVector,
            Did::TestedVector if self.vector == EXHAUSTED => self.pop(),
            Did::TestedVector => self.choose(),
            Did::Chose(way) if self.maze[self.next(way)] == Mark::Open => Did::SawUnvisited(way),
            Did::Chose(way) => Did::SawVisited(way),
            Did::SawUnvisited(way) => {
                self.push_and_move(way);
                Did::Moved(way)
            }
            Did::Moved(_) => self.look_around(),
            Did::SawDestination(way) => {
                // Not a push of the algorithm's, so `last_step` leaves it out: it joins the path.
                self.push_and_move(way);
                Did::BuiltPath(way)
            }
            over @ (Did::FoundStackEmpty | Did::BuiltPath(_)) => over,
        };
    }

    fn last_step(&self) -> Step {
        let popped = matches!(self.did, Did::Popped(_));
        let finished = matches!(self.did, Did::BuiltPath(_));
        Step {
            line: match self.did {
                Did::Nothing => 0,
                Did::LookedAround | Did::SawDestination(_) if self.stack.is_empty() => 1,
                Did::Repeated => 2,
                Did::TestedVector => 3,
                Did::Popped(_) | Did::FoundStackEmpty => 4,
                Did::Chose(_) => 5,
                Did::SawUnvisited(_) | Did::SawVisited(_) => 6,
                Did::Moved(_) => 7,
                Did::LookedAround | Did::SawDestination(_) => 8,
                Did::BuiltPath(_) => 9,
            },
            moved: popped || finished || matches!(self.did, Did::Moved(_)),
            milestone: popped.then_some(Milestone::Pop),
            entries: self.stack.len() - usize::from(finished),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.did {
            Did::BuiltPath(_) => Some(Outcome::Found),
            Did::FoundStackEmpty => Some(Outcome::NoPath),
            _ => None,
        }
    }

    fn bytes(&self) -> usize {
        self.maze.len() + self.stack.bytes()
    }
}

impl Solver for Backtracker {
    fn path(&self) -> Vec<Cell> {
        match self.did {
            Did::BuiltPath(_) => self.route(usize::MAX),
            _ => Vec::new(),
        }
    }

    fn entered(&self) -> Option<Cell> {
        matches!(self.did, Did::Moved(_) | Did::BuiltPath(_)).then(|| self.task.grid.cell(self.at))
    }
}
