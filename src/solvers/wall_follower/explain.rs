//! The sentence and the picture of each step of the wall follower.

use super::WallFollower;
use super::walker::{Did, Walker};
use crate::geometry::Cell;
use crate::maze::grid::{Mark, Spot};
use crate::message::{Message, Value};
use crate::solvers::Solver;
use crate::solvers::options::Options;
use crate::solvers::spec::Listing;
use crate::solvers::task::Task;
use crate::timeline::frame::{
    Bearing, Commentary, Explain, Frame, Hand, Hint, Locals, Row, Status, TRAIL_LIMIT,
};
use std::ops::Range;

impl Explain for WallFollower {
    fn marks(&self) -> &[Mark] {
        self.footprints.get_or_init(|| self.trace_footprints())
    }

    fn frame(&self) -> Frame {
        let Walker { task, at, heading, moves, hand, .. } = &self.walker;
        let closed = self.proved_loop().filter(|proved| *moves >= proved.from + proved.length);
        Frame {
            sentence: self.sentence(),
            cell: task.grid.cell(*at),
            heading: Some(*heading),
            hand: Some(*hand),
            trail: self.last_moves(TRAIL_LIMIT),
            lane: Some(*hand),
            lap: closed.map_or(Vec::new(), |proved| self.last_moves(proved.length.min(TRAIL_LIMIT))),
            range: self.shortcut_range(),
            hints: self.hints(),
            compass: self.compass(),
            facts: vec![
                Message::new("fact.heading").with("heading", heading.plain_word()),
                Message::new("fact.hand").with("hand", sides(*hand).0),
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

    fn commentary(&self) -> Commentary {
        let Walker { did, moves, arrival, .. } = self.walker;
        // The move that has just been made is in row 0, above the two that agreed.
        let agreed = arrival.repeated.filter(|_| did == Did::Moved).map(|earlier| vec![1, moves - earlier]);
        Commentary {
            whole_move: self.whole_move(),
            choice: Some(self.choice()),
            removed: None,
            lit_rows: agreed.unwrap_or_default(),
            hints: self.blocked_staircase(),
            facts_in_compass: 0,
        }
    }

    fn locals(&self) -> Locals {
        let Walker { task, did, at, heading, .. } = &self.walker;
        // A program takes the whole staircase in one line.
        if *did == Did::TookStair {
            return Locals::default();
        }
        let (cell, has_moved) = (task.grid.cell(*at), *did == Did::Moved);
        Locals {
            at: Some(if has_moved { cell.neighbour(heading.reversed()) } else { cell }),
            to: has_moved.then_some(cell),
            has_moved,
            direction: Some(*heading),
            test: matches!(did, Did::SawRepeat | Did::TurnedFromWall | Did::SawOnlyWalls),
            ..Locals::default()
        }
    }
}

impl WallFollower {
    fn trace_footprints(&self) -> Box<[Mark]> {
        let Walker { task, moves, .. } = &self.walker;
        // A second lap treads on no new cell.
        let new_moves = self.proved_loop().map_or(*moves, |proved| (proved.from + proved.length).min(*moves));
        let (mut footprints, mut spot) = (task.grid.copy(), task.start);
        footprints[spot] = Mark::Visited;
        for &direction in &self.scout.borrow().walk[..new_moves] {
            spot = task.grid.next(spot, direction);
            footprints[spot] = Mark::Visited;
        }
        footprints
    }

    pub(super) fn sentence(&self) -> Message {
        let walker = &self.walker;
        let Task { grid, destination, .. } = &walker.task;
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
                .with("reach", walker.reach)
                .with("most", walker.reach - 1),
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
        let (hand, other) = sides(walker.hand);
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
                hints.extend(self.staircase_hints(walker.at));
            }
            _ => {}
        }
        hints
    }

    pub(super) fn staircase_hints(&self, from: Spot) -> impl Iterator<Item = (Cell, Hint)> + '_ {
        let grid = &self.walker.task.grid;
        let hint = |spot| (grid.cell(spot), if grid.is_open(spot) { Hint::Stair } else { Hint::Obstacle });
        self.walker.staircase_from(from).map(hint)
    }

    fn shortcut_range(&self) -> Option<(Cell, Cell)> {
        let Task { grid, destination, .. } = &self.walker.task;
        let (Cell { row, col }, radius) = (grid.cell(*destination), self.walker.reach.checked_sub(1)?);
        Some((
            Cell::new(row.saturating_sub(radius), col.saturating_sub(radius)),
            Cell::new((row + radius).min(grid.rows - 1), (col + radius).min(grid.cols - 1)),
        ))
    }
}

/// The words for a turn toward the hand and for one away from it.
fn sides(hand: Hand) -> (Value, Value) {
    let (right, left) = (Value::Word("side.right"), Value::Word("side.left"));
    match hand {
        Hand::Right => (right, left),
        Hand::Left => (left, right),
    }
}

pub(super) fn listing(options: &Options) -> Listing {
    let (hand, other) = sides(options.hand);
    let mut listing = Listing::default();
    if options.reach == 0 {
        listing.idle_lines.extend([3, 4]);
        listing.idle_symbols.extend(["range", "stair"]);
    }
    let remembers = options.memory > 0;
    if !remembers {
        listing.idle_lines.push(5);
        listing.idle_symbols.push("remembered");
    }
    let advance = Value::Word(if remembers { "code.step-and-remember" } else { "code.step" });
    Listing { values: vec![("hand", hand), ("other", other), ("advance", advance)], ..listing }
}
