//! The frontier searches. They differ only in which waiting cell they take next.
//!
//! | Search | Takes | Promises |
//! |---|---|---|
//! | Breadth-first | The oldest | The fewest moves |
//! | Dijkstra | The least cost so far, g | The least cost |
//! | Greedy best-first | The least estimate, h | A route |
//! | A* | The least g + h | The least cost |

use super::frontier::{DIAGONAL, Frontier, Rule, STRAIGHT};
use super::{Solver, Spec, Step, Task};
use crate::frame::TRAIL_LIMIT;
use crate::grid::{STRAIGHT_BITS, Spot};
use crate::heap::*;
use crate::practice::{Expects, Question};
use crate::{Cell, Diagonals, Direction, Frame, Hint, Mark, Message, Milestone, Outcome, Row, Value};
use core::ops::Range;

const fn spec(build: fn(Task) -> Box<dyn Solver>) -> Spec {
    Spec {
        family: "search",
        options: &["diagonals"],
        diagonals: Diagonals::Never,
        marks_cells: true,
        needs_two_cells: false,
        idle_lines: |_| Vec::new(),
        build,
    }
}

pub(super) const BREADTH_FIRST: Spec = spec(|task| Search::boxed(task, Rule::Oldest));
pub(super) const DIJKSTRA: Spec = spec(|task| Search::boxed(task, Rule::Cheapest));
pub(super) const GREEDY: Spec = spec(|task| Search::boxed(task, Rule::Nearest));
pub(super) const A_STAR: Spec = spec(|task| Search::boxed(task, Rule::BestSum));

/// With more waiting cells than this, the cells are too small to write on.
const LABEL_LIMIT: usize = 200;

/// What the last line of pseudocode did. Its number is the line's.
#[derive(Clone, Copy, PartialEq)]
enum Did {
    Nothing,
    QueuedStart,
    SawQueueFilled,
    Took,
    TestedCell,
    Expanded,
    FoundQueueEmpty,
    BuiltPath,
}

#[derive(Clone)]
struct Search {
    task: Task,
    did: Did,
    at: Spot,
    frontier: Frontier,
    marks: Box<[Mark]>,
    /// The number of the direction by which each cell is best reached.
    arrivals: Box<[u8]>,
    /// The neighbours that the last expansion queued, and those that it made cheaper, a bit each.
    added: u8,
    cheaper: u8,
}

impl Search {
    fn boxed(task: Task, rule: Rule) -> Box<dyn Solver> {
        Box::new(Self {
            did: Did::Nothing,
            at: task.start,
            frontier: Frontier::new(&task, rule),
            marks: task.grid.copy(),
            arrivals: vec![0; task.grid.tiles.len()].into(),
            added: 0,
            cheaper: 0,
            task,
        })
    }

    #[inline(never)]
    fn expand(&mut self) {
        let (grid, rule) = (&*self.task.grid, self.frontier.rule);
        let (cell, so_far) = (grid.cell(self.at), self.frontier.costs[self.at]);
        let improves = matches!(rule, Rule::Cheapest | Rule::BestSum);
        let wanted = 1 << Mark::Open as u8 | u8::from(improves) << Mark::Frontier as u8;
        let exits = grid.exits(&self.marks, self.at, wanted);
        (self.added, self.cheaper) = (0, 0);
        // Straight moves first, so that breadth-first search does not zigzag when it need not.
        let mut left = u16::from(exits & STRAIGHT_BITS) | u16::from(exits & !STRAIGHT_BITS) << 8;
        while left != 0 {
            let direction = Direction::ALL[left.trailing_zeros() as usize % 8];
            left &= left - 1;
            let next = grid.next(self.at, direction);
            let is_new = self.marks[next] == Mark::Open;
            let length = if direction.is_diagonal() { DIAGONAL } else { STRAIGHT };
            let cost =
                so_far + if rule == Rule::Oldest { STRAIGHT } else { length * grid.tiles[next].weight() };
            if !is_new && cost >= self.frontier.costs[next] {
                continue;
            }
            *(if is_new { &mut self.added } else { &mut self.cheaper }) |= direction.bit();
            self.marks[next] = Mark::Frontier;
            self.arrivals[next] = direction as u8;
            self.frontier.offer(next, cell.neighbour(direction), cost, is_new);
        }
    }

    fn mark_path(&mut self) {
        for cell in self.route(usize::MAX) {
            self.marks[self.task.grid.spot(cell)] = Mark::Path;
        }
    }

    /// The last `count` moves of the best known route to this cell.
    fn route(&self, count: usize) -> Vec<Cell> {
        let (mut spot, mut moves) = (self.at, Vec::new());
        while spot != self.task.start && moves.len() < count {
            let arrival = Direction::ALL[usize::from(self.arrivals[spot] % 8)];
            moves.push(arrival);
            spot = self.task.grid.next(spot, arrival.reversed());
        }
        moves.reverse();
        self.task.grid.walk_to(self.at, &moves)
    }

    /// A cell's g, h and f.
    fn figures(&self, spot: Spot) -> [f64; 3] {
        let (g, h) = (self.frontier.costs[spot], self.frontier.estimate(self.task.grid.cell(spot)));
        [g, h, g + h].map(|units| f64::from(units) / f64::from(STRAIGHT))
    }

    /// Which of the figures this search shows. The last is the one that it goes by.
    fn shown(&self) -> (Range<usize>, &'static [&'static str]) {
        match self.frontier.rule {
            Rule::Oldest => (0..1, &["cell", "moves"]),
            Rule::Cheapest => (0..1, &["cell", "g"]),
            Rule::Nearest => (1..2, &["cell", "h"]),
            Rule::BestSum => (0..3, &["cell", "g", "h", "f"]),
        }
    }

    fn sentence_key(&self) -> &'static str {
        match self.did {
            Did::Nothing => "search.ready",
            Did::QueuedStart => "search.start",
            Did::SawQueueFilled => "search.waiting",
            Did::Took => {
                ["bfs.take", "dijkstra.take", "greedy.take", "astar.take"][self.frontier.rule as usize]
            }
            Did::TestedCell if self.at == self.task.destination => "search.there",
            Did::TestedCell => "search.not-there",
            Did::Expanded if self.cheaper != 0 => "search.cheaper",
            Did::Expanded if self.added != 0 => "search.add",
            Did::Expanded => "search.add-none",
            Did::FoundQueueEmpty => "search.empty",
            Did::BuiltPath => "search.path",
        }
    }
}

impl Solver for Search {
    #[inline(always)]
    fn step(&mut self) {
        self.did = match self.did {
            Did::Nothing => {
                self.marks[self.at] = Mark::Frontier;
                self.frontier.offer(self.at, self.task.grid.cell(self.at), 0, true);
                Did::QueuedStart
            }
            Did::QueuedStart | Did::Expanded if self.frontier.waiting == 0 => Did::FoundQueueEmpty,
            Did::QueuedStart | Did::Expanded => Did::SawQueueFilled,
            Did::SawQueueFilled => {
                self.at = self.frontier.take(&self.marks);
                self.marks[self.at] = Mark::Visited;
                Did::Took
            }
            Did::Took => Did::TestedCell,
            Did::TestedCell if self.at == self.task.destination => {
                self.mark_path();
                Did::BuiltPath
            }
            Did::TestedCell => {
                self.expand();
                Did::Expanded
            }
            over @ (Did::FoundQueueEmpty | Did::BuiltPath) => over,
        };
    }

    fn last_step(&self) -> Step {
        Step {
            line: self.did as u8,
            moved: self.did == Did::Took,
            milestone: (self.did == Did::Expanded && self.cheaper != 0).then_some(Milestone::Cheaper),
            entries: self.frontier.waiting,
        }
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Outcome> {
        match self.did {
            Did::BuiltPath => Some(Outcome::Found),
            Did::FoundQueueEmpty => Some(Outcome::NoPath),
            _ => None,
        }
    }

    fn path(&self) -> Vec<Cell> {
        if self.did == Did::BuiltPath { self.route(usize::MAX) } else { Vec::new() }
    }

    fn marks(&self) -> &[Mark] {
        &self.marks
    }

    fn frame(&self) -> Frame {
        let grid = &self.task.grid;
        let ([g, h, f], (shown, columns)) = (self.figures(self.at), self.shown());
        let mut frame =
            Frame { cell: grid.cell(self.at), trail: self.route(TRAIL_LIMIT), columns, ..Frame::default() };
        for direction in Direction::ALL {
            if self.did == Did::Expanded && (self.added | self.cheaper) & direction.bit() != 0 {
                frame.hints.push((frame.cell.neighbour(direction), Hint::Added));
            }
        }
        if self.frontier.waiting <= LABEL_LIMIT {
            for spot in self.frontier.first(&self.task.grid, LABEL_LIMIT) {
                frame.labels.push((grid.cell(spot), self.figures(spot)[shown.end - 1]));
            }
        }
        frame.sentence = Message::new(self.sentence_key())
            .with("cell", frame.cell)
            .with("goal", grid.cell(self.task.destination))
            .with("count", self.frontier.waiting)
            .with("added", self.added.count_ones() as usize)
            .with("cheaper", self.cheaper.count_ones() as usize)
            .with("g", g)
            .with("h", h)
            .with("f", f);
        let facts = if self.frontier.rule == Rule::Oldest {
            &["fact.depth"][..]
        } else {
            &["fact.g", "fact.h", "fact.f"][shown]
        };
        for &key in facts {
            frame.facts.push(Message { key, ..frame.sentence.clone() });
        }
        frame
    }

    fn rows(&self, range: Range<usize>) -> Vec<Row> {
        let mut rows = Vec::new();
        for &spot in &self.frontier.first(&self.task.grid, range.end)[range.start..] {
            let cell = self.task.grid.cell(spot);
            let mut values = vec![Value::Cell(cell)];
            for &figure in &self.figures(spot)[self.shown().0] {
                values.push(figure.into());
            }
            rows.push(Row { cell, values, lit: range.start + rows.len() == 0 });
        }
        rows
    }

    fn question(&self, guess: Cell) -> Option<Question> {
        let grid = &self.task.grid;
        // That the start is taken first is no question.
        if self.did != Did::SawQueueFilled || self.marks[self.task.start] == Mark::Frontier {
            return None;
        }
        let best = self.frontier.first(grid, 1)[0];
        let guessed = if grid.contains(guess) { grid.spot(guess) } else { self.task.start };
        let (shown, columns) = self.shown();
        let [least, figure] = [best, guessed].map(|spot| self.figures(spot)[shown.end - 1]);
        let prompt = Message::new("quiz.take")
            .with("next", grid.cell(best))
            .with("name", columns[columns.len() - 1].to_owned())
            .with("least", least)
            .with("figure", figure);
        let objection = match self.marks[guessed] {
            Mark::Frontier if self.frontier.rule == Rule::Oldest => "quiz.younger",
            Mark::Frontier => "quiz.costlier",
            Mark::Open => "quiz.not-queued",
            _ => "quiz.taken",
        };
        let guess_ties = self.marks[guessed] == Mark::Frontier && figure == least;
        Some(Question { prompt, expects: Expects::Cell { best: grid.cell(best), guess_ties }, objection })
    }

    fn duplicate(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        2 * self.marks.len() + self.frontier.bytes()
    }
}
