//! The wall follower: a hand on the wall, a shortcut near the destination, and a short memory
//! that breaks small loops. It may never arrive; then the run shows two laps and stops.
//!
//! `walker` has the rules. This file ends the run and explains each step.

use super::loop_proof::Scout;
use super::walker::{Did, Move, Walker};
use super::{Solver, Spec, Step, Task};
use crate::frame::TRAIL_LIMIT;
use crate::heap::*;
use crate::practice::{Expects, Question};
use crate::{Bearing, Cell, Diagonals, Frame, Hand, Hint, Loop, Mark, Message};
use crate::{Milestone, Outcome, Row, Status, Value};
use alloc::rc::Rc;
use core::cell::RefCell;
use core::ops::Range;

pub(super) const SPEC: Spec = Spec {
    family: "wall-follower",
    options: &["reach", "memory", "hand"],
    diagonals: Diagonals::Never,
    marks_cells: false,
    needs_two_cells: false,
    idle_lines: |options| {
        let shortcut: &[u8] = if options.reach == 0 { &[3, 4] } else { &[] };
        let memory: &[u8] = if options.memory == 0 { &[5] } else { &[] };
        [shortcut, memory].concat()
    },
    build: |task| Box::new(WallFollower::new(task)),
};

#[derive(Clone)]
struct WallFollower {
    walker: Walker,
    /// Every copy of the machine shares it, since the walk is the same for all.
    scout: Rc<RefCell<Scout>>,
    /// The scout's proof, as of the last move.
    endless: Option<(Loop, Outcome)>,
    /// For the picture only: the walker never reads them.
    footprints: Box<[Mark]>,
}

impl WallFollower {
    fn new(task: Task) -> Self {
        let mut footprints = task.grid.copy();
        footprints[task.start] = Mark::Visited;
        let walker = Walker::new(task);
        let scout = Rc::new(RefCell::new(Scout::new(walker.clone())));
        Self { walker, scout, endless: None, footprints }
    }

    /// Whether the last step closed the first or the second lap of the loop.
    fn closed_lap(&self) -> bool {
        let Walker { did, moves, .. } = self.walker;
        let closes = |Loop { from, length }| moves == from + length || moves == from + 2 * length;
        did == Did::Moved && self.proved_loop().is_some_and(closes)
    }

    fn remembered(&self) -> usize {
        self.walker.recent.len().min(self.walker.task.options.memory)
    }

    /// The words for a turn toward the hand and for one away from it.
    fn sides(&self) -> (Value, Value) {
        let (right, left) = (Value::Word("side.right"), Value::Word("side.left"));
        match self.walker.task.options.hand {
            Hand::Right => (right, left),
            Hand::Left => (left, right),
        }
    }

    fn sentence(&self) -> Message {
        let walker = &self.walker;
        let Task { grid, destination, options, .. } = &walker.task;
        let (cell, goal) = (grid.cell(walker.at), grid.cell(*destination));
        let on_border = [0, grid.rows - 1].contains(&cell.row) || [0, grid.cols - 1].contains(&cell.col);
        let say = Message::new;
        let sentence = match walker.did {
            Did::Nothing => say("wall-follower.ready"),
            Did::FacedInward if on_border => say("wall-follower.face-inward"),
            Did::FacedInward => say("wall-follower.face-default"),
            Did::SawNoDestination => say("wall-follower.not-there"),
            Did::Arrived => say("wall-follower.arrived"),
            Did::SawItFar => say("wall-follower.far")
                .with("rows", cell.gap(goal).0)
                .with("cols", cell.gap(goal).1)
                .with("reach", options.reach),
            Did::SawStairsBlocked => say("wall-follower.stairs-blocked")
                .with("wall", walker.staircase().last().map_or(cell, |spot| grid.cell(spot))),
            Did::SawStairsOpen => say("wall-follower.stairs-open").with("length", walker.staircase().count()),
            Did::TookStair => say("wall-follower.stair"),
            Did::SawNoRepeat if walker.moves < 2 => say("wall-follower.too-early"),
            Did::SawNoRepeat if walker.recent.iter().skip(1).any(|&old| old == walker.recent[0]) => {
                say("wall-follower.repeats-first")
            }
            Did::SawNoRepeat => say("wall-follower.no-repeat").with("count", self.remembered() - 1),
            Did::SawRepeat => {
                say("wall-follower.repeat").with("earlier", walker.repeated_move().unwrap_or(0))
            }
            Did::TurnedToHand if walker.repeated_move().is_some() => say("wall-follower.turn-cancelled"),
            Did::TurnedToHand => say("wall-follower.turn"),
            Did::TurnedFromWall => {
                say("wall-follower.wall").with("tried", walker.away_from_hand(walker.heading, 3).plain_word())
            }
            Did::SawWayOpen => say("wall-follower.open").with("next", cell.neighbour(walker.heading)),
            Did::SawOnlyWalls => say("wall-follower.walled-in"),
            Did::Moved => match self.proved_loop().filter(|_| self.closed_lap()) {
                Some(proved) => say("wall-follower.lap").with("length", proved.length),
                None => say("wall-follower.move"),
            },
        };
        let (hand, other) = self.sides();
        sentence
            .with("cell", cell)
            .with("goal", goal)
            .with("heading", walker.heading.plain_word())
            .with("moves", walker.moves)
            .with("hand", hand)
            .with("other", other)
    }

    /// While it chooses, the four directions are numbered in the order that it tries them.
    fn compass(&self) -> Vec<Bearing> {
        let Walker { did, heading, walls_met, .. } = self.walker;
        let choosing = matches!(did.line(), 6 | 7);
        let bearing = |turn: usize| Bearing {
            direction: self.walker.away_from_hand(heading, turn + 4 - walls_met),
            number: choosing.then_some(turn + 1),
            status: match turn {
                _ if turn < walls_met => Status::Blocked,
                _ if turn > walls_met || !choosing => Status::Idle,
                _ if did == Did::SawWayOpen => Status::Chosen,
                _ => Status::Untried,
            },
        };
        (0..4).map(bearing).collect()
    }

    fn hints(&self) -> Vec<(Cell, Hint)> {
        let walker = &self.walker;
        let grid = &walker.task.grid;
        let mut hints = Vec::new();
        for &(_, spot) in walker.recent.iter().take(self.remembered()) {
            hints.push((grid.cell(spot), Hint::Remembered));
        }
        match walker.did {
            Did::SawRepeat => hints.push((grid.cell(walker.at), Hint::Match)),
            Did::SawStairsBlocked | Did::SawStairsOpen | Did::TookStair => {
                for spot in walker.staircase() {
                    let hint = if grid.is_open(spot) { Hint::Stair } else { Hint::Obstacle };
                    hints.push((grid.cell(spot), hint));
                }
            }
            _ => {}
        }
        hints
    }

    /// The cells of the last `count` moves.
    fn last_moves(&self, count: usize) -> Vec<Cell> {
        let Walker { task, at, moves, .. } = &self.walker;
        task.grid.walk_to(*at, &self.scout.borrow().walk[moves.saturating_sub(count)..*moves])
    }

    fn shortcut_range(&self) -> Option<(Cell, Cell)> {
        let Task { grid, destination, options, .. } = &self.walker.task;
        let (Cell { row, col }, radius) = (grid.cell(*destination), options.reach.checked_sub(1)?);
        Some((
            Cell::new(row.saturating_sub(radius), col.saturating_sub(radius)),
            Cell::new((row + radius).min(grid.rows - 1), (col + radius).min(grid.cols - 1)),
        ))
    }
}

impl Solver for WallFollower {
    fn step(&mut self) {
        self.walker.step();
        if self.walker.did.is_move() {
            self.footprints[self.walker.at] = Mark::Visited;
            let mut scout = self.scout.borrow_mut();
            scout.cover(self.walker.moves);
            self.endless = scout.endless;
        }
    }

    fn last_step(&self) -> Step {
        let did = self.walker.did;
        Step {
            line: did.line(),
            moved: did.is_move(),
            milestone: match did {
                Did::SawRepeat => Some(Milestone::Repeat),
                Did::SawStairsOpen => Some(Milestone::Shortcut),
                _ => self.closed_lap().then_some(Milestone::Loop),
            },
            entries: self.remembered(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.endless {
            Some((Loop { from, length }, outcome)) => {
                (self.walker.moves == from + 2 * length).then_some(outcome)
            }
            None if self.walker.has_arrived() => Some(Outcome::Found),
            None => self.walker.has_stopped().then_some(Outcome::NoPath),
        }
    }

    fn path(&self) -> Vec<Cell> {
        self.last_moves(usize::MAX)
    }

    fn proved_loop(&self) -> Option<Loop> {
        self.endless.map(|(proved, _)| proved)
    }

    fn marks(&self) -> &[Mark] {
        &self.footprints
    }

    fn frame(&self) -> Frame {
        let Walker { task, at, heading, moves, .. } = &self.walker;
        let closed = self.proved_loop().filter(|proved| *moves >= proved.from + proved.length);
        Frame {
            sentence: self.sentence(),
            cell: task.grid.cell(*at),
            heading: Some(*heading),
            hand: Some(task.options.hand),
            trail: self.last_moves(TRAIL_LIMIT),
            lane: Some(task.options.hand),
            lap: closed.map_or(Vec::new(), |proved| self.last_moves(proved.length.min(TRAIL_LIMIT))),
            range: self.shortcut_range(),
            hints: self.hints(),
            compass: self.compass(),
            facts: vec![
                Message::new("fact.heading").with("heading", heading.plain_word()),
                Message::new("fact.hand").with("hand", self.sides().0),
                Message::new("fact.moves").with("moves", *moves),
            ],
            columns: &["move", "direction", "cell"],
            ..Frame::default()
        }
    }

    fn rows(&self, range: Range<usize>) -> Vec<Row> {
        let walker = &self.walker;
        let matched = walker.repeated_move().filter(|_| walker.did == Did::SawRepeat);
        let row = |age: usize| {
            let ((direction, spot), number) = (walker.recent[age], walker.moves - age);
            let cell = walker.task.grid.cell(spot);
            Row {
                cell,
                values: vec![number.into(), direction.plain_word(), cell.into()],
                lit: matched.is_some_and(|earlier| age == 0 || number == earlier),
            }
        };
        range.map(row).collect()
    }

    fn question(&self, guess: Cell) -> Option<Question> {
        let Walker { task, at, heading, did, .. } = &self.walker;
        if !matches!(did, Did::SawNoDestination | Did::TookStair) {
            return None;
        }
        let mut ahead = self.walker.clone();
        while ahead.at == *at && !ahead.has_stopped() {
            ahead.step();
        }
        let (cell, next) = (task.grid.cell(*at), task.grid.cell(ahead.at));
        let side = |to| {
            let eighths = cell.direction_to(to).map_or(0, |way| way as usize + 8 - *heading as usize);
            Value::Word(["side.ahead", "side.to-right", "side.behind", "side.to-left"][eighths / 2 % 4])
        };
        let repeated = self.walker.repeated_move();
        let prompt = Message { key: "quiz.next-facing", ..self.sentence() }
            .with("next", next)
            .with("guessed", side(guess))
            .with("side", side(next))
            .with("earlier", repeated.unwrap_or(0));
        let objection = match repeated {
            _ if ahead.did == Did::TookStair => "quiz.stairs",
            Some(_) => "quiz.repeat",
            None => "quiz.order",
        };
        (next != cell).then_some(Question { prompt, expects: Expects::Neighbour(next), objection })
    }

    fn duplicate(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        self.footprints.len() + self.walker.recent.len() * size_of::<Move>()
    }
}
