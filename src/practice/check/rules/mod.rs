//! Could a correct program of one kind print these cells? If not, which is the first that it could not?

pub(super) mod drawn;
pub(super) mod frontier;
mod objection;
pub(super) mod routes;
mod visits;
mod walk;

use super::expected::Kind;
use super::slices::{ROUNDS, pause, pause_at_times};
use super::unread::Doubt;
use crate::geometry::{Cell, Direction};
use crate::maze::grid::{BadMove, Grid};
use crate::solvers::Solver;
use crate::solvers::spec::Judging;
use crate::solvers::task::Task;
use crate::timeline::machine::Position;
pub(super) use objection::{Mistake, Objection};

/// A search that marks its cells prints each at most this often on average, even with its way back.
pub(super) const MOST_VISITS_EACH: usize = 3;

/// The cells that a program printed, start first.
#[derive(Clone, Copy)]
pub(super) struct Printed<'a> {
    pub cells: &'a [Cell],
    /// Whether they are a route, and not an order of visits.
    pub is_route: bool,
    /// Whether it then says that there is no route.
    pub gives_up: bool,
}

#[derive(Clone)]
pub(super) struct Fault {
    /// The place of the first wrong cell. `None` if they are all right, and stop too soon.
    pub at: Option<usize>,
    pub reason: Objection,
    /// What a correct program prints. It begins as this one did, as far as it can.
    pub correct: Vec<Cell>,
    /// Set if it only fails to show that it is right, and so must not be called wrong.
    pub doubt: Option<Doubt>,
}

impl Fault {
    pub fn new(at: Option<usize>, reason: Objection, correct: Vec<Cell>) -> Self {
        Self { at, reason, correct, doubt: None }
    }

    fn doubt(doubt: Doubt) -> Self {
        Self { doubt: Some(doubt), ..Self::new(None, Objection::default(), Vec::new()) }
    }
}

/// Why an output is right.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reason {
    /// A correct program could arrive in this way.
    Possible,
    /// It stops once it sees the destination.
    Beside,
    NoRoute,
    /// There is a route, but a wall follower never takes it.
    Loops,
}

pub(super) type Finding = Result<Reason, Fault>;

/// What the rules of one algorithm make of cells that are all legal.
#[derive(Default)]
struct Followed {
    /// The place of the first cell that breaks them, and why.
    breach: Option<(usize, Objection)>,
    correct: Vec<Cell>,
    /// Whether a correct program may stop here, although it has not printed the destination.
    is_over: bool,
}

impl Followed {
    /// Of two accounts of one output, the one that allows more of it.
    fn or(self, other: Self) -> Self {
        let reach = |one: &Self| (one.breach.as_ref().map_or(usize::MAX, |(at, _)| *at), one.is_over);
        if reach(&other) > reach(&self) { other } else { self }
    }
}

pub(super) async fn judge(kind: &Kind, printed: Printed<'_>) -> Finding {
    let Printed { cells, is_route, gives_up } = printed;
    let (start, destination) = kind.task.ends();
    if cells[0] != start {
        let reason = Objection::new("check.start").with("guess", cells[0]).with("start", start);
        return Err(Fault::new(Some(0), reason, Vec::new()));
    }
    let illegal = illegal_cells(&kind.task.grid, cells, is_route).next();
    let legal = &cells[..illegal.map_or(cells.len(), |(at, _)| at)];
    let Followed { breach, correct, is_over } = match kind.judging {
        Some(Judging::Wall) => walk::follow(kind, legal, gives_up).await,
        _ if is_route => routes::follow(kind, legal).await,
        _ => visits::follow(kind, legal).await,
    };
    if let Some((at, reason)) = breach.or(illegal.map(|(at, key)| (at, Objection::new(key)))) {
        let reason = reason.with("cell", cells[at - 1]).with("guess", cells[at]);
        return Err(Fault::new(Some(at), reason, correct));
    }
    let has_route = kind.task.fewest_moves().is_some();
    let distinct = || first_visits(cells, &kind.task.grid).len();
    // Cells that could be a route do not show that the program knew there was none.
    let shows_search = || {
        kind.judging == Some(Judging::Wall)
            || illegal_cells(&kind.task.grid, cells, true).next().is_some()
            || distinct() < cells.len()
    };
    let reason = match kind.judging {
        _ if cells.contains(&destination) && !gives_up => Reason::Possible,
        _ if !has_route && (gives_up || is_over && shows_search()) => Reason::NoRoute,
        Some(Judging::Wall) if is_over => Reason::Loops,
        _ if gives_up => {
            return Err(Fault::new(None, Objection::of(Mistake::DeniesRoute, "check.has-path"), correct));
        }
        _ if is_over && has_route && cells.len() <= MOST_VISITS_EACH * distinct() => Reason::Beside,
        _ if has_route || cells.len() > MOST_VISITS_EACH * distinct() => {
            return Err(Fault::new(None, Objection::stops_short(cells[cells.len() - 1]), correct));
        }
        // The board may have another maze than the program.
        _ => return Err(Fault::doubt(Doubt::NoClaim)),
    };
    if kind.judging.is_none() && !is_route && !visits::fit_some_search(&kind.task, cells, gives_up).await {
        return Err(Fault::doubt(Doubt::NoSearch));
    }
    Ok(reason)
}

/// The fault of marks that are joined to the start, but not to the destination.
pub(super) fn falls_short(task: &Task, cells: &[Cell], has_gap: bool) -> Finding {
    let last = cells[cells.len() - 1];
    let reason =
        if has_gap { Objection::new("check.gap").with("last", last) } else { Objection::stops_short(last) };
    Err(task.fewest_moves().map_or(Fault::doubt(Doubt::NoClaim), |_| Fault::new(None, reason, Vec::new())))
}

/// The place of each cell that no search could go to, with the key of the reason.
pub(super) fn illegal_cells<'a>(
    grid: &'a Grid,
    cells: &'a [Cell],
    is_route: bool,
) -> impl Iterator<Item = (usize, &'static str)> + 'a {
    let mut is_visited = vec![false; grid.tiles.len()];
    (1..cells.len()).filter_map(move |at| {
        let (from, to) = (cells[at - 1], cells[at]);
        let spot_before = grid.open_spot(from);
        if let Some(spot) = spot_before {
            is_visited[spot] = true;
        }
        let key = match grid.open_spot(to) {
            Some(spot) if !is_route => {
                let leads_here = |way: Direction| {
                    let other = grid.next(spot, way.reversed());
                    is_visited[other] && grid.allows(other, way)
                };
                (!is_visited[spot] && !Direction::ALL.into_iter().any(leads_here)).then_some("check.stray")
            }
            // The move out of a wall is no second mistake.
            Some(_) if spot_before.is_none() => None,
            _ => grid.fault_of_move(from, to).map(BadMove::key),
        };
        Some((at, key?))
    })
}

/// These cells without their repeats.
pub(super) fn first_visits(cells: &[Cell], grid: &Grid) -> Vec<Cell> {
    let mut is_seen = vec![false; grid.tiles.len()];
    let is_first =
        |cell: &Cell| grid.open_spot(*cell).is_none_or(|spot| !std::mem::replace(&mut is_seen[spot], true));
    cells.iter().copied().filter(is_first).collect()
}

/// One of our solvers at work, a slice at a time.
pub(super) struct Ours(pub Position<dyn Solver>);

impl Ours {
    pub fn new(task: &Task) -> Self {
        Self(Position::new(task.solver()))
    }

    /// It finds the same first route, but does not clear its marks or look for more.
    pub fn quickest(task: &Task) -> Self {
        Self::new(&task.with(task.options.with(task.spec().least_work)))
    }

    /// The next cell that it enters, after the start.
    pub async fn next_visit(&mut self, previous: Cell) -> Option<Cell> {
        while self.0.step() {
            pause_at_times(self.0.index).await;
            if let Some(cell) = self.0.machine.entered().filter(|&cell| cell != previous) {
                return Some(cell);
            }
        }
        None
    }

    pub async fn path(&mut self) -> Vec<Cell> {
        while self.0.run(ROUNDS) > 0 {
            pause().await;
        }
        self.0.machine.path()
    }
}
