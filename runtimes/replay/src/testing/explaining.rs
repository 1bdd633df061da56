//! What is said of the maze on which a program fails. These are facts, and none of them names a cause.

use super::board::Board;
use super::habits::{Fault, Habits, Trial};
use super::outcome::signs_in;
use super::terms::Shown;
use crate::findings::{Finding, circling, findings};
use crate::maze::Grids;
use crate::message::{Message, Word};
use crate::search::Search;
use crate::trace::{Cell, Step, Trace};
use maze_lab::Direction;
use maze_lab::conventions::{PrintedRoute, Prints};

/// `trace` is of a run on the trial's maze. With no fault, its output could not be read.
pub fn explain(
    habits: &Habits,
    board: &Board,
    trial: &Trial,
    fault: Option<&Fault>,
    trace: &Trace,
) -> (Vec<Message>, Shown) {
    let (shape, diagonals) = (habits.rules.shape, habits.rules.diagonals);
    let told = board.told(shape, &trial.walls);
    let search = Search::find(trace, &Grids::new(trace, &told), &told);
    let is_entered = |cell| search.as_ref().is_some_and(|search| search.has_entered(cell));
    let route = shape.route(&trial.walls, diagonals, |cell| is_entered(board.cell(shape, cell)));
    let route = Vec::from_iter(route.into_iter().flatten().map(|cell| board.cell(shape, cell)));

    let (moves, printed) = (trial.fewest_moves.unwrap_or(0), trial.outcome.last_line());
    let about = |key| {
        Message::new(key).number("moves", moves).excerpt("text", printed).with("rule", Word::rule(diagonals))
    };
    let is_drawing =
        signs_in(printed).is_empty() && matches!(habits.rules.prints, Prints::Route | Prints::Shortest);
    let mut step = trace.last_step();
    let mut sentences = match fault {
        None => Vec::new(),
        Some(Fault::Crash(..)) => findings(trace, search.as_ref(), None)
            .into_iter()
            .take(1)
            .flat_map(|finding| finding.sentences)
            .collect(),
        Some(Fault::Endless) => {
            let key = if trial.fewest_moves.is_some() { "test.endless" } else { "test.endless-no-route" };
            [vec![Message::new(key).number("steps", trial.outcome.steps)], circling(trace, search.as_ref())]
                .concat()
        }
        Some(Fault::SaysNo) if printed.is_empty() => vec![about("test.silent")],
        Some(Fault::SaysNo) if matches!(trial.route, PrintedRoute::Absent) && is_drawing => {
            vec![about("test.no-route-seen")]
        }
        Some(Fault::SaysNo) if printed.contains(char::is_alphabetic) || printed.len() <= 3 => {
            vec![about("test.says-no")]
        }
        Some(Fault::SaysNo) => vec![about("test.no-answer")],
        Some(Fault::SaysYes) => vec![about("test.says-yes")],
        Some(Fault::Illegal(reason)) => vec![Message::new("test.illegal"), reason.moved(board.offset)],
        Some(&Fault::Longer(count)) => vec![about("test.longer").number("count", count)],
        Some(&Fault::Length(number)) => {
            let counts_cells = habits.counting.as_ref().is_some_and(|counting| counting.extra == 1);
            let key = if counts_cells { "test.length-cells" } else { "test.length" };
            vec![about(key).number("number", number).number("cells", moves + 1)]
        }
    };
    // A slip that did not end the run says more than where its search has been.
    let is_slip =
        |finding: &Finding| finding.ending.is_none() && matches!(finding.kind, "wrap" | "index" | "wall");
    let slip = findings(trace, search.as_ref(), None).into_iter().find(is_slip);
    if let Some(slip) = slip.filter(|_| !matches!(fault, None | Some(Fault::Crash(..)))) {
        sentences.extend(slip.sentences);
        step = slip.step;
    } else if matches!(fault, Some(Fault::SaysNo | Fault::Longer(_) | Fault::Length(_)))
        && let Some((sentence, at)) =
            search.as_ref().and_then(|search| parting(trace, search, &route, fault == Some(&Fault::SaysNo)))
    {
        sentences.push(sentence);
        step = at;
    }
    (sentences, Shown { maze: board.maze(shape, &trial.walls), told, step, route })
}

impl Search {
    /// A recursion is called on cells that it then refuses, so marks tell more where there are any.
    fn has_entered(&self, cell: Cell) -> bool {
        match self.marks.holder {
            Some(_) => self.marks.of(cell).any(|change| change.is_marked),
            None => self.visits.iter().any(|visit| visit.1 == cell),
        }
    }
}

/// Where a right route leaves the cells that the program marked, and the step at which it last had the chance.
fn parting(trace: &Trace, search: &Search, route: &[Cell], says_no: bool) -> Option<(Message, Step)> {
    let last_read =
        |cell: Cell| search.found.reads.iter().rfind(|read| read.cell == cell).map(|read| read.step);
    let destination = *route.last()?;
    // A walker that keeps nothing may pass a turning on purpose.
    if says_no && search.marks.holder.is_none() && search.waiting.is_none() {
        // Fewer may be just one look round the start.
        let &(_, cell) = search.visits.last().filter(|_| search.visits.len() > 8)?;
        let step = search.found.reads.last()?.step;
        return Some((Message::new("test.ends-on").with("cell", Word::Cell(cell)), step));
    }
    // Many programs never mark the destination, and some never mark the start.
    let left = (1..route.len()).find(|&at| {
        !search.has_entered(route[at]) && (route[at] != destination || last_read(destination).is_none())
    });
    let Some(at) = left else {
        let step = last_read(destination).filter(|_| says_no)?;
        return Some((Message::new("test.reached").number("line", trace.line(step)), step));
    };
    let (cell, next) = (route[at - 1], route[at]);
    let way = Direction::ALL
        .into_iter()
        .find(|way| way.delta() == ((next[0] - cell[0]) as isize, (next[1] - cell[1]) as isize))?;
    let about = |key| {
        Message::new(key)
            .with("cell", Word::Cell(cell))
            .with("next", Word::Cell(next))
            .with("way", Word::way(way))
    };
    if let Some(step) = last_read(next) {
        return Some((about("test.leaves-read").number("line", trace.line(step)), step));
    }
    let stay =
        search.visits.iter().rposition(|visit| visit.1 == cell).filter(|_| !search.found.reads.is_empty())?;
    let leaving = search.visits.get(stay + 1).map_or(Step::MAX, |visit| visit.0);
    let looked = search.found.reads.iter().rfind(|read| read.step < leaving);
    let step = looked.map_or(0, |read| read.step).max(search.visits[stay].0);
    Some((about("test.leaves-unread"), step))
}
