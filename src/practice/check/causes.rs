//! Naming the bug. A cause is named only if a program with just that bug prints the whole output, and
//! a program with any other of them does not.

use super::expected::Kind;
use super::grading::{Graded, Grader};
use super::rules::{self, Mistake, Printed};
use crate::geometry::{Cell, Direction};
use crate::maze::grid::Movement;
use crate::message::Message;
use crate::solvers::Algorithm;
use crate::solvers::options::Options;
use crate::solvers::spec::{DIRECTIONS, Judging};
use crate::solvers::task::Task;
use crate::solvers::wall_follower::walker::HAND;

/// A bug that would explain a program's whole output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    StackForQueue,
    QueueForStack,
    NeverPops,
    NeverMarks,
    MissingDirection(Direction),
    OffTheEdge,
    OtherHand,
    OtherOrder,
    OtherOption,
    StopsEarly,
}

impl Cause {
    /// The name that JavaScript knows it by.
    pub fn name(self) -> &'static str {
        &self.key()["cause.".len()..]
    }

    pub fn message(self) -> Message {
        let message = Message::new(self.key());
        match self {
            Self::MissingDirection(way) => message.with("direction", way.compass_word()),
            _ => message,
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::StackForQueue => "cause.stack-for-queue",
            Self::QueueForStack => "cause.queue-for-stack",
            Self::NeverPops => "cause.never-pops",
            Self::NeverMarks => "cause.never-marks",
            Self::MissingDirection(_) => "cause.missing-direction",
            Self::OffTheEdge => "cause.off-the-edge",
            Self::OtherHand => "cause.other-hand",
            Self::OtherOrder => "cause.other-order",
            Self::OtherOption => "cause.other-option",
            Self::StopsEarly => "cause.stops-early",
        }
    }
}

/// `matches` are the solvers that print the output, and one that shows the bug is put first.
pub(super) async fn cause(grader: &Grader<'_>, graded: &Graded, matches: &mut [Options]) -> Option<Cause> {
    let fault = graded.finding.as_ref().err()?;
    let Grader { task, expected, .. } = *grader;
    let printed = graded.printed();
    let judging = graded.kind.judging;
    let mut causes = Vec::new();

    let follows_wall =
        judging == Some(Judging::Wall) || matches.iter().any(|options| options.spec().path_is_walk);
    // A search that goes round and round also stops short, and seems to lack a direction.
    if !follows_wall && is_circling(graded) {
        return Some(Cause::NeverMarks);
    }

    let has_stack = judging.is_some_and(Judging::takes_newest);
    let (swapped, cause) = if has_stack {
        (Algorithm::judged_as(Judging::Oldest), Cause::QueueForStack)
    } else {
        (Algorithm::judged_as(Judging::Newest), Cause::StackForQueue)
    };
    if has_stack || judging == Some(Judging::Oldest) {
        let mut other = expected.clone();
        other.options.algorithm = swapped;
        // Nearly any route could come from a stack in some order, so a route has to match in one fixed order.
        let place = matches.iter().position(|options| options.algorithm == swapped);
        if fault.at.is_some()
            && (place.is_some() || !printed.is_route)
            && is_right(&other.kinds(task), printed).await
        {
            matches[..place.map_or(0, |place| place + 1)].reverse();
            causes.push(cause);
        }
    }
    if printed.is_route && fault.at.is_some() && keeps_dead_ends(grader, printed).await {
        causes.push(Cause::NeverPops);
    }
    for option in task
        .spec()
        .options
        .iter()
        .filter(|option| expected.names_algorithm && expected.options.is_given(option))
    {
        let mut freed = expected.clone();
        freed.options.unset(option);
        if !printed.gives_up && is_right(&freed.kinds(task), printed).await {
            let cause = match option.name {
                name if name == HAND.name => Cause::OtherHand,
                name if name == DIRECTIONS.name => Cause::OtherOrder,
                _ => Cause::OtherOption,
            };
            causes.push(cause);
        }
    }
    if steps_off_the_edge(task, printed.cells) {
        causes.push(Cause::OffTheEdge);
    }
    // A bare route or claim could come from nearly any bug. Only visits show which cells were passed over.
    for way in Direction::ALL.into_iter().filter(|_| judging != Some(Judging::Wall)) {
        if lacks(way, graded, &grader.kinds).await {
            causes.push(Cause::MissingDirection(way));
        }
    }
    if fault.reason.mistake == Mistake::StopsShort {
        causes.push(Cause::StopsEarly);
    }
    causes.dedup();
    causes.pop().filter(|_| causes.is_empty())
}

async fn is_right(kinds: &[Kind], printed: Printed<'_>) -> bool {
    for kind in kinds {
        if rules::judge(kind, printed).await.is_ok() {
            return true;
        }
    }
    false
}

/// Whether these cells are all that the search visits, where only its route was wanted.
pub(super) async fn keeps_dead_ends(grader: &Grader<'_>, printed: Printed<'_>) -> bool {
    let Grader { task, kinds, .. } = grader;
    let jumps = printed.cells.windows(2).any(|pair| {
        task.grid.open_spot(pair[0]).is_some() && task.grid.fault_of_move(pair[0], pair[1]).is_some()
    });
    jumps
        && printed.cells.ends_with(&[task.ends().1])
        && is_right(kinds, Printed { is_route: false, ..printed }).await
}

/// Whether it keeps coming back to the same few cells, and breaks no other rule.
pub(super) fn is_circling(Graded { cells, kind: Kind { task, .. }, finding, .. }: &Graded) -> bool {
    if cells.iter().any(|&cell| task.grid.open_spot(cell).is_none()) {
        return false;
    }
    let distinct = rules::first_visits(cells, &task.grid).len();
    let repeats_laps = (2..=cells.len().min(200) / 4).any(|lap| {
        let tail = &cells[cells.len() - 4 * lap..];
        tail[lap..] == tail[..3 * lap]
    });
    (repeats_laps || cells.len() > rules::MOST_VISITS_EACH * distinct)
        && finding
            .as_ref()
            .is_err_and(|fault| matches!(fault.reason.mistake, Mistake::Repeats | Mistake::StopsShort))
}

/// Whether the cells that are wrong all lie outside the maze, where a program that checks no bounds goes.
fn steps_off_the_edge(task: &Task, cells: &[Cell]) -> bool {
    let grid = &task.grid;
    let is_outside = |cell: &Cell| !grid.contains(*cell);
    let Some(first) = cells.iter().position(is_outside) else { return false };
    let follows = |at: usize| {
        cells[..at].iter().rev().take(1000).any(|earlier| earlier.touches(cells[at]) || *earlier == cells[at])
    };
    cells.iter().all(|cell| is_outside(cell) || grid.open_spot(*cell).is_some())
        && (1..cells.len().min(first + 1000)).skip(first.saturating_sub(1)).all(follows)
}

/// Whether the algorithm without this direction would visit these cells, and nothing else would make it.
async fn lacks(way: Direction, graded: &Graded, kinds: &[Kind]) -> bool {
    let Graded { cells, kind: Kind { task, .. }, .. } = graded;
    let (grid, movement) = (&task.grid, task.grid.movement);
    let ways = movement.ways & !way.bit();
    let passed_over =
        cells.iter().filter(|&&cell| grid.open_spot(cell).is_some_and(|spot| grid.allows(spot, way)));
    let passed_over = Vec::from_iter(passed_over.map(|cell| cell.neighbour(way)));
    // One cell that is passed over may be a wrong test of that cell, and some along an edge a wrong bound.
    let is_one_line = |place: fn(&Cell) -> usize, side: usize| {
        let is_edge = |line| line == 0 || line + 1 == side;
        passed_over.iter().all(|cell| place(cell) == place(&passed_over[0]) && is_edge(place(cell)))
            && !cells.iter().any(|cell| place(cell) == place(&passed_over[0]))
    };
    let is_route = graded.is_route && graded.arrives();
    if is_route
        || ways == 0
        || passed_over.iter().all(|cell| *cell == passed_over[0])
        || is_one_line(|cell| cell.row, grid.rows)
        || is_one_line(|cell| cell.col, grid.cols)
    {
        return false;
    }
    let without = |kind: &Kind| {
        let mut options = *kind.task.options;
        options.choose(&DIRECTIONS, options.order().among(ways).0);
        Kind { task: kind.task.with(options).moving_by(Movement::new(movement.diagonals, ways)), ..*kind }
    };
    let kinds = kinds.iter().filter(|kind| kind.task.grid.movement == movement);
    is_right(&Vec::from_iter(kinds.map(without)), Printed { is_route: false, ..graded.printed() }).await
}
