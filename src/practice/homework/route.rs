//! A route that a student draws. It moves by the rule of the page's algorithm.

use crate::geometry::Cell;
use crate::message::Message;
use crate::named::named_enum;
use crate::practice::Verdict;
use crate::solvers::Algorithm;
use crate::solvers::spec::Judging;
use crate::solvers::task::Task;

named_enum! {
    pub enum RouteGoal {
        Any = "any",
        /// One with the fewest moves.
        Shortest = "shortest",
        /// The one that the page's algorithm finds.
        Algorithm = "algorithm",
    }
}

impl RouteGoal {
    pub(super) fn judge(self, task: &Task, cells: &[Cell]) -> Verdict {
        let wrong = |message| Verdict { correct: false, message };
        let (start, destination) = task.ends();
        if cells.first() != Some(&start) {
            return wrong(Message::new("route.no-start"));
        }
        if let Some(fault) = cells.windows(2).find_map(|pair| fault_of_move(task, pair[0], pair[1])) {
            return wrong(fault);
        }
        if cells.last() != Some(&destination) {
            return wrong(Message::new("route.no-end"));
        }
        let model = self.model(task);
        let judging = (task.spec().judging)(&task.options);
        // Nobody can know which of several tied cells our priority queue gives back.
        let has_ties = matches!(judging, Judging::Cheapest | Judging::Nearest | Judging::BestSum);
        let (correct, message) = match self {
            Self::Any => (true, Message::new("route.arrives")),
            Self::Shortest if cells.len() == model.len() => (true, Message::new("route.is-shortest")),
            Self::Shortest => (false, Message::new("route.is-longer").with("fewest", model.len() - 1)),
            Self::Algorithm if cells == model => (true, Message::new("route.is-same")),
            Self::Algorithm if has_ties && task.cost_of(cells) == task.cost_of(&model) => {
                (true, Message::new("check.as-short"))
            }
            Self::Algorithm => (false, parting(cells, &model)),
        };
        Verdict { correct, message: message.with("moves", cells.len() - 1) }
    }

    /// A route that meets the goal, if any does.
    pub(crate) fn model(self, task: &Task) -> Vec<Cell> {
        let finder = match self {
            Self::Algorithm => task.clone(),
            _ => task.with(task.options.for_algorithm(Algorithm::BreadthFirst).moving_by(task.grid.movement)),
        };
        finder.finished().machine.path()
    }

    /// The route once the student has pointed at `cell`. It grows by a straight line, or is cut back to
    /// a cell that it has. A walker's may pass a cell twice, so that one is never cut.
    pub(crate) fn extend(self, task: &Task, mut cells: Vec<Cell>, cell: Cell) -> Result<Vec<Cell>, Message> {
        let is_walk = self == Self::Algorithm && task.spec().path_is_walk;
        if let Some(place) = cells.iter().position(|&known| known == cell).filter(|_| !is_walk) {
            cells.truncate(place + 1);
            return Ok(cells);
        }
        let mut end = cells.last().copied().unwrap_or(task.ends().0);
        let (down, right) = end.gap(cell);
        if down != right && down.min(right) > 0 {
            return Err(Message::new("route.not-in-line").with("cell", end).with("guess", cell));
        }
        while end != cell {
            let toward = |from: usize, to: usize| from + usize::from(to > from) - usize::from(to < from);
            let next = Cell::new(toward(end.row, cell.row), toward(end.col, cell.col));
            if let Some(fault) = fault_of_move(task, end, next) {
                return Err(fault);
            }
            cells.push(next);
            end = next;
        }
        Ok(cells)
    }
}

fn fault_of_move(task: &Task, from: Cell, to: Cell) -> Option<Message> {
    task.grid
        .fault_of_move(from, to)
        .map(|fault| Message::new(fault.key()).with("cell", from).with("guess", to))
}

/// Where a route leaves the algorithm's.
fn parting(cells: &[Cell], model: &[Cell]) -> Message {
    match cells.iter().zip(model).position(|(ours, theirs)| ours != theirs) {
        Some(at) => Message::new("route.parts")
            .with("cell", cells[at - 1])
            .with("guess", cells[at])
            .with("next", model[at]),
        None => Message::new("route.is-other"),
    }
}
