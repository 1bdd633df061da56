//! The backtracker: depth-first search in eight directions, with a stack of direction vectors.
//! It finds a route whenever one exists, seldom the shortest, in time linear in the open cells.

use super::{Solver, Spec, Step, Task};
use crate::dice::Dice;
use crate::frame::TRAIL_LIMIT;
use crate::grid::Spot;
use crate::heap::*;
use crate::practice::{Expects, Question};
use crate::{Bearing, Cell, Diagonals, Direction, Frame, Mark, Message, Milestone};
use crate::{Order, Outcome, Row, Status, Value};
use core::ops::Range;

pub(super) const SPEC: Spec = Spec {
    family: "backtracker",
    options: &["diagonals", "order", "dice", "seed"],
    diagonals: Diagonals::Free,
    marks_cells: true,
    needs_two_cells: true,
    idle_lines: |_| Vec::new(),
    build: |task| Box::new(Backtracker::new(task)),
};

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
    stack: Vec<(u32, u8)>,
    dice: Dice,
}

impl Backtracker {
    fn new(task: Task) -> Self {
        Self {
            did: Did::Nothing,
            maze: task.grid.copy(),
            at: task.start,
            vector: 0,
            stack: Vec::new(),
            dice: Dice::new(task.options.dice, task.seed),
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
        if self.task.options.order == Order::Random {
            for _ in 0..self.dice.below(zeros.count_ones() as usize) {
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
        (self.at, self.vector) = (spot as Spot, vector);
        Did::Popped(dead_end)
    }

    fn push_and_move(&mut self, direction: Direction) {
        self.stack.push((self.at as u32, self.vector));
        self.at = self.next(direction);
        self.maze[self.at] = Mark::Path;
    }

    #[inline(always)]
    fn next(&self, direction: Direction) -> Spot {
        self.task.grid.next(self.at, direction)
    }

    /// The top `count` cells of the stack, from the bottom up, and then this cell.
    fn route(&self, count: usize) -> Vec<Cell> {
        let stacked = self.stack[self.stack.len().saturating_sub(count)..].iter();
        let spots = stacked.map(|&(spot, _)| spot as Spot).chain([self.at]);
        spots.map(|spot| self.task.grid.cell(spot)).collect()
    }

    /// The direction that this step is about.
    fn direction(&self) -> Option<Direction> {
        match self.did {
            Did::SawDestination(way) | Did::Chose(way) | Did::SawUnvisited(way) => Some(way),
            Did::SawVisited(way) | Did::Moved(way) | Did::BuiltPath(way) => Some(way),
            _ => None,
        }
    }

    /// A cell has no dV until it has been looked around from, and none if that ends the search.
    fn known_vector(&self) -> Option<u8> {
        let unknown =
            matches!(self.did, Did::Nothing | Did::Moved(_) | Did::SawDestination(_) | Did::BuiltPath(_));
        (!unknown).then_some(self.vector)
    }

    fn sentence(&self) -> Message {
        let grid = &self.task.grid;
        let say = Message::new;
        let sentence = match self.did {
            Did::Nothing => say("backtracker.ready"),
            Did::LookedAround if self.stack.is_empty() => say("backtracker.look-start"),
            Did::LookedAround => say("backtracker.look"),
            Did::SawDestination(_) => say("backtracker.beside"),
            Did::Repeated => say("backtracker.repeat"),
            Did::TestedVector if self.vector == EXHAUSTED => say("backtracker.dead-end"),
            Did::TestedVector => say("backtracker.has-zero"),
            Did::Popped(dead_end) => say("backtracker.pop").with("from", grid.cell(dead_end)),
            Did::FoundStackEmpty => say("backtracker.empty"),
            Did::Chose(direction) => {
                let before = self.vector & !direction.bit();
                say(match self.task.options.order {
                    Order::Random => "backtracker.choose",
                    Order::Clockwise => "backtracker.choose-lowest",
                })
                .with("before", before as usize)
                .with("count", before.count_zeros() as usize)
                .with("choices", Value::List(untried(before).map(Direction::compass_word).collect()))
                .with("bit", direction as usize)
            }
            Did::SawUnvisited(way) => say("backtracker.unvisited").with("next", grid.cell(self.next(way))),
            Did::SawVisited(way) => say("backtracker.visited").with("next", grid.cell(self.next(way))),
            Did::Moved(_) => say("backtracker.push").with("from", self.route(1)[0]),
            Did::BuiltPath(_) => say("backtracker.path").with("stacked", self.stack.len() - 1),
        };
        let direction = self.direction().unwrap_or(Direction::N);
        sentence
            .with("cell", grid.cell(self.at))
            .with("goal", grid.cell(self.task.destination))
            .with("direction", direction.compass_word())
            .with("dv", self.vector as usize)
            .with("bits", bits(self.vector))
            .with("zeros", self.vector.count_zeros() as usize)
            .with("depth", self.stack.len())
    }

    fn bearing(&self, direction: Direction) -> Bearing {
        let bit = self.known_vector().map(|vector| usize::from(vector & direction.bit() != 0));
        let status = match self.did {
            Did::Chose(way) | Did::SawUnvisited(way) | Did::SawDestination(way) if way == direction => {
                Status::Chosen
            }
            Did::SawVisited(way) if way == direction => Status::Blocked,
            _ if bit == Some(0) => Status::Untried,
            _ => Status::Idle,
        };
        Bearing { direction, status, number: bit }
    }
}

fn bits(vector: u8) -> Value {
    Value::Text((0..8).rev().map(|bit| char::from(b'0' + (vector >> bit & 1))).collect())
}

fn untried(vector: u8) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().filter(move |way| vector & way.bit() == 0)
}

impl Solver for Backtracker {
    #[inline]
    fn step(&mut self) {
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

    #[inline(always)]
    fn outcome(&self) -> Option<Outcome> {
        match self.did {
            Did::BuiltPath(_) => Some(Outcome::Found),
            Did::FoundStackEmpty => Some(Outcome::NoPath),
            _ => None,
        }
    }

    fn path(&self) -> Vec<Cell> {
        match self.did {
            Did::BuiltPath(_) => self.route(usize::MAX),
            _ => Vec::new(),
        }
    }

    fn marks(&self) -> &[Mark] {
        &self.maze
    }

    fn frame(&self) -> Frame {
        let fact = |vector| {
            vec![
                Message::new("fact.bits").with("bits", bits(vector)),
                Message::new("fact.value").with("dv", vector as usize),
            ]
        };
        Frame {
            sentence: self.sentence(),
            cell: self.task.grid.cell(self.at),
            heading: self.direction(),
            trail: self.route(TRAIL_LIMIT),
            compass: Direction::ALL.map(|direction| self.bearing(direction)).to_vec(),
            facts: self.known_vector().map_or_else(|| vec![Message::new("fact.no-vector")], fact),
            columns: &["cell", "bits", "dv"],
            ..Frame::default()
        }
    }

    fn rows(&self, range: Range<usize>) -> Vec<Row> {
        let height = self.last_step().entries;
        let row = |depth: usize| {
            let (spot, vector) = self.stack[height - 1 - depth];
            let cell = self.task.grid.cell(spot as Spot);
            let values = vec![cell.into(), bits(vector), (vector as usize).into()];
            Row { cell, values, lit: depth == 0 }
        };
        range.map(row).collect()
    }

    fn question(&self, guess: Cell) -> Option<Question> {
        let grid = &self.task.grid;
        if !matches!(self.did, Did::Nothing | Did::Moved(_) | Did::TestedVector) {
            return None;
        }
        let mut ahead = self.clone();
        ahead.step();
        let mark = grid.contains(guess).then(|| self.maze[grid.spot(guess)]);
        let (key, expects, objection) = match ahead.did {
            Did::SawDestination(_) => {
                ("quiz.next", Expects::Neighbour(grid.cell(self.task.destination)), "quiz.beside")
            }
            Did::Popped(_) => {
                let best = grid.cell(ahead.at);
                let is_stacked = mark == Some(Mark::Path) && guess != grid.cell(self.at);
                (
                    "quiz.return",
                    Expects::Cell { best, guess_ties: false },
                    if is_stacked { "quiz.deeper" } else { "quiz.not-stacked" },
                )
            }
            Did::LookedAround if ahead.vector != EXHAUSTED => {
                let open: Vec<Cell> = untried(ahead.vector).map(|way| grid.cell(self.next(way))).collect();
                match self.task.options.order {
                    // Not on every cell, or a round would be over before the first dead end.
                    Order::Random if !self.stack.len().is_multiple_of(3) => return None,
                    Order::Random => ("quiz.possible", Expects::Neighbours(open), "quiz.visited"),
                    Order::Clockwise if mark == Some(Mark::Open) => {
                        ("quiz.next", Expects::Neighbour(open[0]), "quiz.clockwise")
                    }
                    Order::Clockwise => ("quiz.next", Expects::Neighbour(open[0]), "quiz.visited"),
                }
            }
            Did::Chose(way)
                if self.maze[self.next(way)] == Mark::Open && self.stack.len().is_multiple_of(6) =>
            {
                ("quiz.vector", Expects::Number(ahead.vector.into()), "quiz.set-the-bit")
            }
            _ => return None,
        };
        let count = ahead.vector.count_zeros() as usize;
        let prompt = Message { key, ..ahead.sentence() }.with("cell", grid.cell(self.at)).with("open", count);
        Some(Question { prompt, expects, objection })
    }

    fn duplicate(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        self.maze.len() + size_of_val(&self.stack[..])
    }
}
