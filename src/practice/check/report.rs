//! All that is said of a program's output, once it has been read and marked.

use super::causes::{cause, keeps_dead_ends};
use super::details::Details;
use super::expected::OutputForm;
use super::grading::{Graded, Grader};
use super::read::{Output, Source};
use super::rules::routes::Distances;
use super::rules::{Fault, Mistake, Reason, first_visits};
use super::verdict::Answer;
use super::{Grade, Judgement, matches};
use crate::geometry::Cell;
use crate::maze::grid::Diagonals;
use crate::message::{Message, Value};
use crate::solvers::spec::Judging;

/// With more cells than this in walls, the board may have another maze than the program.
const FEW_WALLS: usize = 2;

pub(super) async fn report(grader: &Grader<'_>, output: &Output<'_>, answer: &Answer) -> Judgement {
    let Answer { main: graded, routes: (routes, place), .. } = answer;
    let (reading, routes) = (&graded.reading, if routes.len() > 1 { routes.clone() } else { Vec::new() });
    let form = Some(graded.form())
        .filter(|&form| form != OutputForm::Route || routes.is_empty())
        .unwrap_or(OutputForm::Routes);
    let mut judgement = Judgement {
        form: Some(form),
        cells: graded.cells.clone(),
        routes,
        details: Details::of_text(output, answer),
        ..Judgement::unread(Vec::new())
    };
    if grader.expected.wants_matches && !matches!(reading.source, Source::Claim | Source::Area) {
        add_matches(&mut judgement, grader, graded.is_route).await;
    }
    let better = match &graded.finding {
        &Ok(reason) => praise(&mut judgement, grader, graded, reason).await,
        Err(fault) => blame(&mut judgement, grader, graded, *place, fault).await,
    };
    judgement.reasons.extend(reading.is_backward.then(|| Message::new("check.backward")));
    judgement.reasons.extend(reading.skips_walls.then(|| Message::new("check.probes")));
    judgement.details.add_runs(graded, judgement.matches.first(), better);
    judgement
}

async fn add_matches(judgement: &mut Judgement, grader: &Grader<'_>, is_route: bool) {
    let Grader { task, expected, .. } = *grader;
    if !judgement.routes.is_empty() {
        judgement.matches = matches::find_for_routes(task, expected, &judgement.routes).await;
        return;
    }
    judgement.matches = matches::find_all(task, expected, &judgement.cells, is_route).await;
    let new_cells = first_visits(&judgement.cells, &task.grid);
    if judgement.matches.is_empty() && new_cells.len() < judgement.cells.len() {
        judgement.details.likes = matches::find_all(task, expected, &new_cells, false).await;
    }
}

/// Says why it is right. It gives a shorter route, if there is one.
async fn praise(
    judgement: &mut Judgement,
    grader: &Grader<'_>,
    graded: &Graded,
    reason: Reason,
) -> Option<Vec<Cell>> {
    let Graded { cells, kind, is_route, .. } = graded;
    let (headline, count) = match reason {
        Reason::Loops => ("check.right-loop", 0),
        Reason::NoRoute => ("check.right-no-path", 0),
        _ if !judgement.routes.is_empty() => ("check.right-routes", judgement.routes.len()),
        _ if *is_route => ("check.right-route", cells.len() - 1),
        _ => ("check.right-visits", cells.len()),
    };
    let is_ours = judgement
        .matches
        .first()
        .is_some_and(|options| options.algorithm == grader.expected.options.algorithm);
    let is_straight = kind.task.grid.movement.diagonals == Diagonals::Never;
    let finds_best = kind.judging.is_some_and(Judging::finds_best);
    let key = match reason {
        Reason::Loops => "check.loops",
        Reason::NoRoute => "check.no-path",
        Reason::Beside => "check.beside",
        Reason::Possible if !grader.expected.names_algorithm => "check.legal",
        Reason::Possible if !is_straight && grader.task.grid.movement.diagonals == Diagonals::Never => {
            "check.diagonal"
        }
        Reason::Possible if is_ours => "check.exact",
        Reason::Possible if finds_best && *is_route => "check.as-short",
        Reason::Possible => "check.possible",
    };
    let rule = Value::Word(if is_straight { "rule.never" } else { "rule.free" });
    (judgement.grade, judgement.headline) = (Grade::Right, Message::new(headline).with("count", count));
    let reasons = &mut judgement.reasons;
    reasons.push(Message::new(key).with("rule", rule.clone()));
    let arrives = matches!(reason, Reason::Possible | Reason::Beside);
    if arrives && *is_route && judgement.routes.is_empty() {
        let shortest = Distances::new(&kind.task, None).await.finish(&cells[..1]);
        let is_shortest = shortest.len() == cells.len();
        let key = if is_shortest { "check.shortest" } else { "check.not-shortest" };
        reasons.push(Message::new(key).with("fewest", shortest.len() - 1).with("rule", rule));
        return (!is_shortest).then_some(shortest);
    }
    let could_be_route = graded.reading.source == Source::Cells
        && graded.form() == OutputForm::Visits
        && grader.expected.form.is_none()
        && !grader.expected.is_homework();
    if arrives && !judgement.routes.is_empty() && !judgement.matches.is_empty() {
        reasons.push(Message::new("check.every-route"));
    } else if could_be_route && keeps_dead_ends(grader, graded.printed()).await {
        reasons.push(Message::new("check.if-route"));
    }
    None
}

/// Says where it goes wrong, and why. It gives what a correct program prints.
async fn blame(
    judgement: &mut Judgement,
    grader: &Grader<'_>,
    graded: &Graded,
    route: usize,
    fault: &Fault,
) -> Option<Vec<Cell>> {
    let headline = match (fault.at, fault.reason.mistake) {
        (Some(0), _) => "check.wrong-start",
        (Some(_), _) if !judgement.routes.is_empty() => "check.wrong-route",
        (Some(_), _) if graded.is_route => "check.wrong-move",
        (Some(_), Mistake::NotOldest) => "check.wrong-queue",
        (Some(_), Mistake::NotNewest) => "check.wrong-stack",
        (Some(_), _) => "check.wrong-visit",
        (None, Mistake::DeniesRoute) => "check.wrong-claim",
        (None, Mistake::OmitsRoute) => "check.wrong-count",
        (None, _) => "check.wrong-end",
    };
    let number = fault.at.unwrap_or(0) + usize::from(!graded.is_route);
    judgement.headline = Message::new(headline).with("number", number).with("route", route + 1);
    (judgement.grade, judgement.at) = (Grade::Wrong, fault.at);
    let is_withheld = fault.reason.names_next && grader.expected.is_homework();
    judgement.reasons.push(if is_withheld {
        Message::new("task.withheld")
    } else {
        fault.reason.message.clone()
    });
    if !matches!(graded.reading.source, Source::Claim | Source::Area) {
        judgement.cause = cause(grader, graded, &mut judgement.matches).await;
    }
    let grid = &grader.task.grid;
    let walls = graded.cells.iter().filter(|&&cell| grid.contains(cell) && grid.open_spot(cell).is_none());
    judgement.reasons.extend((walls.count() > FEW_WALLS).then(|| Message::new("check.many-walls")));
    Some(fault.correct.clone()).filter(|correct| correct.len() > 1)
}
