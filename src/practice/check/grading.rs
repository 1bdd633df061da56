//! Judging one part of an output against every kind of program that would do. It is right if any of them
//! could print it, and else the cell to blame is the one where the last of them gives out.

use super::expected::{Expected, Kind, OutputForm};
use super::matches::{Finder, find_for_routes};
use super::read::{Medium, Part, Reading, Source};
use super::replay::visits_of;
use super::rules::{self, Fault, Finding, Mistake, Objection, Ours, Printed, Reason, drawn, illegal_cells};
use super::unread::Doubt;
use crate::geometry::Cell;
use crate::solvers::routes::MOST_ROUTES;
use crate::solvers::spec::Judging;
use crate::solvers::task::Task;
use std::rc::Rc;

/// What one part of an output comes to.
#[derive(Clone)]
pub(super) enum Standing {
    /// It is right or wrong.
    Graded(Rc<Graded>),
    /// It shows where the search has been, and can only bear out another part.
    Unordered(Source, Rc<[Cell]>),
    /// It has nothing to be judged.
    Aside,
    /// It may be right, but does not show it.
    Open(Doubt),
    /// No reading of it is right, and none is sure enough to be held against the program.
    Unread,
}

impl Standing {
    pub fn graded(&self) -> Option<&Rc<Graded>> {
        if let Self::Graded(graded) = self { Some(graded) } else { None }
    }

    pub fn unordered(&self) -> Option<(Source, &[Cell])> {
        if let Self::Unordered(source, cells) = self { Some((*source, cells)) } else { None }
    }
}

/// The verdict on one reading.
#[derive(Clone)]
pub(super) struct Graded {
    pub medium: Medium,
    pub reading: Reading,
    pub cells: Vec<Cell>,
    pub is_route: bool,
    pub gives_up: bool,
    /// The kind of program that comes nearest to it.
    pub kind: Kind,
    pub finding: Finding,
}

impl Graded {
    pub fn printed(&self) -> Printed<'_> {
        Printed { cells: &self.cells, is_route: self.is_route, gives_up: self.gives_up }
    }

    /// How many of its cells are right.
    pub fn reach(&self) -> usize {
        self.finding.as_ref().err().map_or(usize::MAX, |fault| fault.at.unwrap_or(self.cells.len()))
    }

    /// Of two wrong readings, the one that was meant has more ends in their places and fewer illegal cells.
    pub fn likelihood(&self) -> (isize, usize) {
        let (grid, first) = (&self.kind.task.grid, self.reading.entries[0]);
        let begins = first.cell == self.kind.task.ends().0 && first.is_printed();
        let walls = self.cells.iter().filter(|&&cell| grid.open_spot(cell).is_none()).count();
        (3 * (isize::from(begins) + isize::from(self.arrives())) - walls as isize, self.reach())
    }

    pub fn arrives(&self) -> bool {
        self.cells.contains(&self.kind.task.ends().1)
    }

    pub fn finds_no_route(&self) -> bool {
        matches!(self.finding, Ok(Reason::NoRoute | Reason::Loops))
    }

    pub fn has_returns(&self) -> bool {
        rules::first_visits(&self.cells, &self.kind.task.grid).len() < self.cells.len()
    }

    /// Whether it leads from end to end by legal moves, whatever algorithm found it.
    pub fn is_legal_route(&self) -> bool {
        self.is_route && is_whole_route(&self.kind.task, &self.cells)
    }

    pub fn form(&self) -> OutputForm {
        match self.reading.source {
            _ if self.gives_up => OutputForm::NoPath,
            _ if self.medium == Medium::Grid => OutputForm::Grid,
            Source::Log => OutputForm::Log,
            _ if self.is_route => OutputForm::Route,
            _ => OutputForm::Visits,
        }
    }

    /// A log in which nothing is ever removed looks like any list, any program may find no route, and a
    /// route may be drawn.
    pub fn has_form(&self, form: OutputForm) -> bool {
        use OutputForm::*;
        matches!((self.form(), form), (NoPath, _) | (Route, Routes) | (Visits, Log))
            || self.form() == form
            || form == Route && self.is_route
    }
}

pub(super) struct Grader<'a> {
    pub task: &'a Task,
    pub expected: &'a Expected,
    pub kinds: Vec<Kind>,
}

impl<'a> Grader<'a> {
    pub fn new(task: &'a Task, expected: &'a Expected) -> Self {
        Self { task, expected, kinds: expected.kinds(task) }
    }

    /// `forced` is the form to read it in, whatever it calls itself.
    pub async fn mark(&self, part: &Part, gives_up: bool, forced: Option<OutputForm>) -> Standing {
        let (mut wrong, mut otherwise) = (None::<Graded>, Standing::Unread);
        for reading in &part.readings {
            let cells = Vec::from_iter(
                visits_of(&reading.entries, self.task).into_iter().map(|place| reading.entries[place].cell),
            );
            let arrives = cells.contains(&self.task.ends().1);
            let gives_up = gives_up && (!arrives || reading.source == Source::Claim);
            let graded = |cells, is_route, kind, finding| Graded {
                medium: part.medium,
                reading: reading.clone(),
                cells,
                is_route,
                gives_up,
                kind,
                finding,
            };
            // A drawing does not show the order of its cells, nor how often each was entered.
            if matches!(reading.source, Source::Drawing | Source::Area)
                && arrives
                && let Some((kind, walk)) = drawn::run_of(self.task, self.expected, &self.kinds, &cells).await
            {
                return Standing::Graded(Rc::new(graded(walk, true, kind, Ok(Reason::Possible))));
            }
            let (is_route, kind, finding) = match reading.source {
                Source::Aside => {
                    return wrong.map_or(Standing::Aside, |wrong| Standing::Graded(Rc::new(wrong)));
                }
                Source::Set | Source::Area if arrives || gives_up || reading.source == Source::Set => {
                    return Standing::Unordered(reading.source, cells.into());
                }
                Source::Area => {
                    (false, self.kinds[0].clone(), rules::falls_short(self.task, &cells, reading.has_gap))
                }
                Source::Distances if self.kinds[0].judging.is_some_and(|judging| !judging.finds_best()) => {
                    return Standing::Open(Doubt::OnlyDistances);
                }
                source => self.judge(source, &cells, gives_up, forced).await,
            };
            let graded = graded(cells, is_route, kind, finding);
            match &graded.finding {
                // Under a wrong numbering, many searches seem to try walls and to end beside the destination.
                Ok(Reason::Beside) if reading.skips_walls => {}
                Ok(_) => return Standing::Graded(Rc::new(graded)),
                Err(_) if !reading.is_sure => {}
                // Cells that lack the start fit too many numberings for one of them to cast doubt on the others.
                Err(Fault { doubt: Some(_), .. })
                    if part.medium == Medium::Cells && !reading.entries[0].is_printed() => {}
                Err(Fault { doubt: Some(doubt), .. }) => otherwise = Standing::Open(doubt.clone()),
                Err(_) if wrong.as_ref().is_none_or(|best| graded.likelihood() > best.likelihood()) => {
                    wrong = Some(graded)
                }
                Err(_) => {}
            }
        }
        match (otherwise, wrong) {
            (Standing::Unread, Some(wrong)) => Standing::Graded(Rc::new(wrong)),
            (otherwise, _) => otherwise,
        }
    }

    /// Whether the cells were taken as a route, by which kind of program, and what came of it.
    async fn judge(
        &self,
        source: Source,
        cells: &[Cell],
        gives_up: bool,
        forced: Option<OutputForm>,
    ) -> (bool, Kind, Finding) {
        let forms = self.forms(source, cells, forced);
        let (own_movement, is_called_route) =
            (self.task.grid.movement, matches!(source, Source::Route | Source::Moves));
        let mut best: Option<(bool, &Kind, Fault)> = None;
        for (kind, &is_route) in self.kinds.iter().flat_map(|kind| forms.iter().map(move |form| (kind, form)))
        {
            // That there is no route has to hold for the algorithm's own movement.
            let is_own = kind.task.grid.movement == own_movement;
            if source == Source::Claim && !is_own {
                continue;
            }
            // What is called a route may walk back out of its dead ends, but it never jumps.
            if !is_route
                && forms[0]
                && is_called_route
                && illegal_cells(&kind.task.grid, cells, true).next().is_some()
            {
                continue;
            }
            let fault = match rules::judge(kind, Printed { cells, is_route, gives_up }).await {
                Ok(Reason::NoRoute) if !is_own && self.task.fewest_moves().is_some() => continue,
                Ok(reason) => return (is_route, kind.clone(), Ok(reason)),
                Err(fault) => fault,
            };
            // A search's first visits may happen to be a good route, but that is no reason to blame it later.
            // Nor the reverse, where a search that never retraces its steps has printed one whole walk.
            let could_be_visits =
                || kind.judging.is_none_or(Judging::goes_back) || !is_whole_route(&kind.task, cells);
            let can_blame = is_route == forms[0] || forms[0] && could_be_visits();
            let reach = |fault: &Fault| fault.at.unwrap_or(cells.len());
            if can_blame && best.as_ref().is_none_or(|(.., best)| reach(&fault) > reach(best)) {
                best = Some((is_route, kind, fault));
            }
        }
        let (is_route, kind, fault) = best.expect("some kind of program has the algorithm's own movement");
        // Whatever our own solver prints is right, such as a wall follower with another reach.
        for &is_route in forms.iter().filter(|_| kind.judging == Some(Judging::Wall) && !gives_up) {
            if let Some(options) = Finder::new(self.task, cells, is_route).find(&self.expected.options).await
            {
                let kind = Kind { task: self.task.with(options), ..kind.clone() };
                let reason = match () {
                    _ if cells.contains(&self.task.ends().1) => Reason::Possible,
                    _ if self.task.fewest_moves().is_some() => Reason::Loops,
                    _ => Reason::NoRoute,
                };
                return (is_route, kind, Ok(reason));
            }
        }
        (is_route, kind.clone(), Err(fault))
    }

    /// `true` stands for a route and `false` for visits. A fault is blamed on the first.
    fn forms(&self, source: Source, cells: &[Cell], forced: Option<OutputForm>) -> &'static [bool] {
        let is_named = matches!(source, Source::Route | Source::Visits | Source::Moves);
        let goes_back = self.kinds[0].judging.is_none_or(Judging::goes_back);
        match (source, if is_named { forced } else { self.expected.form }) {
            (Source::Drawing | Source::Distances | Source::Claim, _) => &[true],
            (Source::Log, _) | (_, Some(OutputForm::Visits | OutputForm::Log)) => &[false],
            (_, Some(OutputForm::Route | OutputForm::Routes)) => &[true],
            // A route that walks back out of its dead ends is a depth-first search's visits.
            (Source::Route | Source::Moves, _)
                if goes_back && self.expected.form != Some(OutputForm::Route) =>
            {
                &[true, false]
            }
            (Source::Route | Source::Moves, _) => &[true],
            _ if self.looks_like_visits(cells) => &[false, true],
            _ => &[true, false],
        }
    }

    /// Whether cells jump about more than a route with a wrong cell in it would.
    fn looks_like_visits(&self, cells: &[Cell]) -> bool {
        let faults = |kind: &Kind| {
            [true, false].map(|is_route| illegal_cells(&kind.task.grid, cells, is_route).count())
        };
        let [narrowest, widest] = [&self.kinds[0], &self.kinds[self.kinds.len() - 1]].map(faults);
        narrowest[0] > 0 && narrowest[1] == 0 || widest[0] > widest[1] + 2
    }

    /// Whether nothing says how the program moves, and that decides whether the maze has a route.
    pub fn hangs_on_diagonals(&self) -> bool {
        !self.expected.names_algorithm && self.kinds.iter().any(|kind| kind.task.fewest_moves().is_some())
    }

    /// Several legal routes, of which `first` is right. `all` are the output's marked parts.
    pub async fn mark_routes(
        &self,
        first: &Rc<Graded>,
        printed: &[Vec<Cell>],
        all: &[&Rc<Graded>],
    ) -> Standing {
        let options = &self.expected.options;
        if !(self.task.spec().finds_all)(options) {
            let is_ours = async || {
                find_for_routes(self.task, self.expected, printed)
                    .await
                    .iter()
                    .any(|found| found.algorithm == options.algorithm)
            };
            return if all.iter().all(|one| one.finding.is_ok()) || is_ours().await {
                Standing::Aside
            } else {
                Standing::Open(Doubt::Several)
            };
        }
        // A search for every route has to print each one, and in the order that is fixed.
        let mut missing = None;
        for kind in
            self.kinds.iter().filter(|kind| printed.iter().all(|route| is_whole_route(&kind.task, route)))
        {
            let mut ours = Ours::new(&kind.task);
            ours.path().await;
            let Some(routes) = ours.0.machine.routes().map(|log| log.routes()) else { continue };
            let has_enough =
                routes.count > routes.listed.len() && printed.len() >= routes.listed.len().min(MOST_ROUTES);
            let Some(absent) = routes.listed.iter().find(|route| !has_enough && !printed.contains(route))
            else {
                let misplaced =
                    kind.is_fixed.then(|| first_misplaced(printed, &routes.listed, all)).flatten();
                return misplaced.map_or(Standing::Aside, |wrong| Standing::Graded(Rc::new(wrong)));
            };
            let reason = Objection::of(Mistake::OmitsRoute, "check.missing-route")
                .with("printed", printed.len())
                .with("count", routes.count);
            missing.get_or_insert(Fault::new(None, reason, absent.clone()));
        }
        missing.map_or(Standing::Open(Doubt::Several), |fault| {
            Standing::Graded(Rc::new(Graded { finding: Err(fault), ..(**first).clone() }))
        })
    }
}

/// The first route that is printed where another is due, marked wrong where the two part.
fn first_misplaced(printed: &[Vec<Cell>], due: &[Vec<Cell>], all: &[&Rc<Graded>]) -> Option<Graded> {
    let (theirs, ours) = printed.iter().zip(due).find(|(theirs, ours)| theirs != ours)?;
    let at = theirs.iter().zip(ours).position(|(a, b)| a != b)?;
    let reason = Objection::new("check.departs")
        .with("cell", ours[at - 1])
        .with("guess", theirs[at])
        .with_next(ours[at]);
    let graded: &Graded = all.iter().find(|one| one.cells == *theirs)?;
    Some(Graded { finding: Err(Fault::new(Some(at), reason, ours.clone())), ..graded.clone() })
}

fn is_whole_route(task: &Task, cells: &[Cell]) -> bool {
    (cells[0], cells[cells.len() - 1]) == task.ends()
        && illegal_cells(&task.grid, cells, true).next().is_none()
}
