//! Depth-first search as a function that calls itself. The machine keeps the call stack as data, so
//! no maze can overflow the real one.

use super::{Descent, spec};
use crate::geometry::{Cell, Direction};
use crate::maze::grid::{Mark, Spot};
use crate::named::named_enum;
use crate::solvers::Solver;
use crate::solvers::options::Options;
use crate::solvers::routes::RouteLog;
use crate::solvers::spec::{DIRECTIONS, FREE_DIAGONALS, Listing, OptionSpec, Spec, Structure};
use crate::solvers::task::Task;
use crate::timeline::frame::Milestone;
use crate::timeline::machine::{Machine, Outcome, Step};

/// A search that clears its marks gives up after this many calls, which take about a second on the page.
pub(super) const CALL_LIMIT: usize = 5_000_000;

named_enum! {
    /// How many routes the recursive search looks for.
    #[non_exhaustive]
    pub enum Paths {
        First = "first",
        All = "all",
    }
}

const UNMARK: OptionSpec =
    OptionSpec { matters: |options| !finds_all(options), ..OptionSpec::choice("unmark", &["off", "on"]) };
const PATHS: OptionSpec = OptionSpec::choice("paths", Paths::NAMES);

pub(crate) const SPEC: Spec = Spec {
    options: &[DIRECTIONS, FREE_DIAGONALS, UNMARK, PATHS],
    structure: Structure::Calls,
    finds_all,
    least_work: &[(UNMARK.name, "off"), (PATHS.name, "first")],
    listing,
    ..spec(|task| Box::new(Recursive::new(task)))
};

fn finds_all(options: &Options) -> bool {
    options.paths == Paths::All
}

fn listing(options: &Options) -> Listing {
    let variant = match options.unmark {
        _ if finds_all(options) => Some("recursive.all.code"),
        true => Some("recursive.unmark.code"),
        false => None,
    };
    // Where marks are cleared, a dead end leaves no trace. A search for every route never returns true.
    let idle_symbols = [variant.and(Some("dead-end")), finds_all(options).then_some("match")];
    Listing { variant, idle_symbols: idle_symbols.into_iter().flatten().collect(), ..Listing::default() }
}

/// What the last line of pseudocode did.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Did {
    Nothing,
    /// The call for this spot has begun. It joins the stack only if it marks its cell.
    Called(Spot),
    TestedCall(Spot),
    /// A call on a wall, outside or on a mark has returned at once.
    Refused,
    Marked,
    TestedCell,
    Recorded,
    Chose(Direction),
    /// No call is made for a diagonal that the rule of movement forbids.
    SawCorner(Direction),
    Succeeded,
    /// A call has returned with nothing more to try.
    Left(Spot),
    GaveUp,
}

#[derive(Clone)]
pub(super) struct Recursive {
    pub descent: Descent,
    pub did: Did,
    pub unmarks: bool,
    /// Set if it goes on after the first route.
    pub routes: Option<RouteLog>,
    /// The call that returned last, until the next one begins.
    pub returned: Option<Spot>,
    /// How many calls have returned true. They stay in the stack, since it is the path.
    pub successes: usize,
    /// For the explanation: how many calls have returned at once since the last move.
    pub refusals: u8,
    /// The cell that was entered last. If that is the one it leaves, it entered nothing from there.
    deepest: Spot,
    calls: usize,
    cells_entered: usize,
}

impl Recursive {
    fn new(task: Task) -> Self {
        let routes = finds_all(&task.options).then(|| RouteLog::new(task.grid.cell(task.start)));
        Self {
            did: Did::Nothing,
            unmarks: routes.is_some() || task.options.unmark,
            routes,
            returned: None,
            successes: 0,
            refusals: 0,
            deepest: task.start,
            calls: 0,
            cells_entered: 0,
            descent: Descent::new(task),
        }
    }

    /// The call that has begun, and has not yet marked its cell or returned.
    pub fn newest_call(&self) -> Option<Spot> {
        match self.did {
            Did::Called(spot) | Did::TestedCall(spot) => Some(spot),
            _ => None,
        }
    }

    fn call(&mut self, spot: Spot) -> Did {
        self.returned = None;
        if self.unmarks && self.calls == CALL_LIMIT {
            return Did::GaveUp;
        }
        self.calls += 1;
        Did::Called(spot)
    }

    fn arrive(&mut self) -> Did {
        let Some(routes) = &mut self.routes else { return self.succeed() };
        let Descent { stack, order, .. } = &self.descent;
        // Each call below the top is waiting on the direction that it tried last.
        let waiting_on = |depth| stack.peek(depth).and_then(|(_, tried)| order.get(usize::from(tried) - 1));
        routes.record((1..stack.len()).rev().map(|depth| waiting_on(depth).expect("it has made a call")));
        Did::Recorded
    }

    fn succeed(&mut self) -> Did {
        self.returned = self.descent.stack.peek(self.successes).map(|(spot, _)| spot);
        self.successes += 1;
        Did::Succeeded
    }

    fn try_next_direction(&mut self) -> Did {
        let Some(way) = self.descent.next_direction() else { return self.leave() };
        self.descent.use_direction();
        Did::Chose(way)
    }

    fn leave(&mut self) -> Did {
        let spot = self.descent.leave(if self.unmarks { Mark::Open } else { Mark::DeadEnd });
        self.returned = Some(spot);
        Did::Left(spot)
    }
}

impl Machine for Recursive {
    fn step(&mut self) {
        match self.did {
            Did::Marked | Did::Left(_) => self.refusals = 0,
            Did::Refused => self.refusals += 1,
            _ => {}
        }
        self.did = match self.did {
            Did::Nothing => self.call(self.descent.task.start),
            Did::Called(spot) => Did::TestedCall(spot),
            Did::TestedCall(spot) if self.descent.marks[spot] == Mark::Open => {
                self.descent.enter(spot);
                self.deepest = spot;
                self.cells_entered += 1;
                Did::Marked
            }
            Did::TestedCall(spot) => {
                self.returned = Some(spot);
                Did::Refused
            }
            Did::Marked => Did::TestedCell,
            Did::TestedCell if self.descent.has_arrived() => self.arrive(),
            Did::TestedCell | Did::Refused | Did::SawCorner(_) | Did::Left(_) => self.try_next_direction(),
            Did::Recorded => self.leave(),
            Did::Chose(way) if self.descent.cuts_corner(way) => {
                self.returned = None;
                Did::SawCorner(way)
            }
            Did::Chose(way) => self.call(self.descent.neighbour(way)),
            Did::Succeeded => self.succeed(),
            Did::GaveUp => Did::GaveUp,
        };
    }

    fn last_step(&self) -> Step {
        let Descent { stack, task, .. } = &self.descent;
        let (line, moved) = match self.did {
            Did::Nothing => (0, false),
            Did::Called(_) if stack.is_empty() => (1, false),
            Did::TestedCall(_) => (2, false),
            Did::Refused => (3, false),
            Did::Marked => (4, stack.len() > 1),
            Did::TestedCell => (5, false),
            Did::Recorded => (6, false),
            Did::Succeeded => (if self.successes == 1 { 6 } else { 9 }, false),
            Did::Chose(_) => (7, false),
            Did::Called(_) | Did::SawCorner(_) | Did::GaveUp => (8, false),
            Did::Left(_) => (if self.routes.is_some() { 9 } else { 10 }, !stack.is_empty()),
        };
        // A search for every route also leaves the cells that led to the destination.
        let is_dead_end = |spot| self.routes.is_none() || spot == self.deepest && spot != task.destination;
        let left_dead_end = moved && matches!(self.did, Did::Left(spot) if is_dead_end(spot));
        Step {
            line,
            moved,
            milestone: left_dead_end.then_some(Milestone::Pop).or((line == 6).then_some(Milestone::Route)),
            entries: stack.len() - self.successes + usize::from(self.newest_call().is_some()),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.did {
            Did::Succeeded if self.successes == self.descent.stack.len() => Some(Outcome::Found),
            Did::Left(_) if self.descent.stack.is_empty() => match &self.routes {
                Some(routes) if routes.count > 0 => Some(Outcome::Found),
                _ => Some(Outcome::NoPath),
            },
            Did::GaveUp => Some(Outcome::GaveUp),
            _ => None,
        }
    }

    fn bytes(&self) -> usize {
        self.descent.bytes()
    }

    fn shared_bytes(&self) -> usize {
        self.routes.as_ref().map_or(0, RouteLog::shared_bytes)
    }
}

impl Solver for Recursive {
    fn path(&self) -> Vec<Cell> {
        match &self.routes {
            Some(routes) => routes.route(0).unwrap_or_default(),
            None if self.successes > 0 => self.descent.route(usize::MAX),
            None => Vec::new(),
        }
    }

    fn entered(&self) -> Option<Cell> {
        (self.did == Did::Marked).then(|| self.descent.cell())
    }

    /// Its marks may have been cleared, so it keeps a count. A cell counts each time that it is entered.
    fn cells_visited(&self) -> usize {
        self.cells_entered
    }

    fn routes(&self) -> Option<&RouteLog> {
        self.routes.as_ref()
    }
}
