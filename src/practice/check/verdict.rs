//! The three rules. An output is right only if one full reading makes every part of it right, and they
//! agree. It is wrong only if some full reading accounts for it and none is right. Otherwise it is unread.

use super::expected::OutputForm;
use super::grading::{Graded, Grader, Standing};
use super::read::{Claim, Entry, Medium, Numbering, Output, Part, Reading, Seen, Source};
use super::slices::pause;
use super::unread::Doubt;
use crate::geometry::Cell;
use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

/// A program's answer is among this many lists at the end of its output.
const LAST_LISTS: usize = 4;

/// What one full reading of an output comes to. Of several, the last in this order stands.
pub(super) enum Conclusion {
    /// Some part has no reading, or there is no answer.
    Unread(Doubt),
    Wrong(Answer),
    /// It may be right, but does not show that.
    Open(Doubt),
    Right(Answer),
}

pub(super) struct Answer {
    /// The part that is wrong, or else the one that shows most.
    pub main: Rc<Graded>,
    /// The routes, if there are several, and the place of the main one.
    pub routes: (Vec<Vec<Cell>>, usize),
    pub numbering: Option<Numbering>,
    /// The lines that were read.
    pub lines: Vec<Range<usize>>,
    right_parts: usize,
}

impl Conclusion {
    fn rank(&self) -> (u8, usize, (isize, usize)) {
        match self {
            Self::Unread(Doubt::Part(_, lines)) => (0, 0, (0, lines.start)),
            Self::Unread(_) => (0, 1, (0, 0)),
            Self::Wrong(answer) => (1, answer.right_parts, answer.main.likelihood()),
            Self::Open(_) => (2, 0, (0, 0)),
            Self::Right(_) => (3, 0, (0, 0)),
        }
    }
}

pub(super) async fn conclude(grader: &Grader<'_>, output: &Output<'_>) -> Conclusion {
    let mut best: Option<Conclusion> = None;
    for way in output.ways_to_divide() {
        let division = output.divide(way, grader.task).await;
        // The standing of each part that every numbering shares, for a program that does not give up and one that does.
        let mut known = vec![[None, None]; division.parts.len()];
        for (layout, numbering) in division
            .layouts
            .iter()
            .flat_map(|layout| grader.expected.numberings().map(move |numbering| (layout, numbering)))
        {
            pause().await;
            let lists = output.lists(layout, numbering, grader.task).await;
            let parts = Vec::from_iter(division.parts.iter().chain(&lists));
            let mut conclusion = conclude_from(grader, output, &parts, &mut known).await;
            if let Conclusion::Right(answer) | Conclusion::Wrong(answer) = &mut conclusion {
                answer.numbering = (!lists.is_empty()).then_some(numbering);
            }
            match conclusion {
                Conclusion::Right(_) => return conclusion,
                _ if best.as_ref().is_none_or(|best| conclusion.rank() > best.rank()) => {
                    best = Some(conclusion)
                }
                _ => {}
            }
        }
    }
    best.expect("there is some way to read a text")
}

async fn conclude_from(
    grader: &Grader<'_>,
    output: &Output<'_>,
    parts: &[&Part],
    known: &mut [[Option<Standing>; 2]],
) -> Conclusion {
    if let Some(part) = parts.iter().find(|part| part.readings.is_empty()) {
        return with_unread(part, parts, grader).await;
    }
    let claim = claim_of_no_route(output, parts, grader);
    let (gives_up, form) = (claim.is_some(), grader.expected.form);
    // The form that was chosen binds the parts that do not say what they are, or every part if none has it.
    let has_form =
        parts.iter().any(|part| part.readings.iter().any(|reading| says_form(reading.source, form)));
    let is = |part: &Part, sources: &[Source]| sources.contains(&part.readings[0].source);
    let has_route = parts
        .iter()
        .any(|part| is(part, &[Source::Route, Source::Moves, Source::Drawing, Source::Distances]));
    let mut standings = Vec::new();
    for (index, part) in parts.iter().copied().chain(&claim).enumerate() {
        let memory = known.get_mut(index).map(|known| &mut known[usize::from(gives_up)]);
        let standing = match memory {
            Some(Some(standing)) => standing.clone(),
            // Visits that never jump could be meant as the route, but not if the route is there too.
            _ if has_route && is(part, &[Source::Visits, Source::Log]) => {
                grader.mark(part, gives_up, Some(OutputForm::Visits)).await
            }
            _ => grader.mark(part, gives_up, form.filter(|_| !has_form)).await,
        };
        memory.into_iter().for_each(|memory| *memory = Some(standing.clone()));
        if matches!(standing, Standing::Unread) {
            return with_unread(part, parts, grader).await;
        }
        standings.push(standing);
    }
    let lines =
        parts.iter().copied().chain(&claim).filter(|part| part.medium != Medium::Grid || !part.is_aside());
    together(grader, output, &standings, lines.map(|part| part.lines.clone()).collect()).await
}

/// A list that is right shows that this is how the program numbers its cells, so no other numbering may accuse it.
async fn with_unread(unread: &Part, parts: &[&Part], grader: &Grader<'_>) -> Conclusion {
    let doubt = Doubt::Part(unread.medium, unread.lines.clone());
    let lists = parts.iter().filter(|part| part.medium == Medium::Cells && !part.readings.is_empty());
    for list in lists.rev().take(LAST_LISTS) {
        if grader.mark(list, false, None).await.graded().is_some_and(|graded| graded.finding.is_ok()) {
            return Conclusion::Open(doubt);
        }
    }
    Conclusion::Unread(doubt)
}

fn says_form(source: Source, form: Option<OutputForm>) -> bool {
    match form {
        Some(OutputForm::Route | OutputForm::Routes) => {
            matches!(source, Source::Route | Source::Moves | Source::Drawing)
        }
        Some(OutputForm::Visits) => source == Source::Visits,
        _ => true,
    }
}

/// Within a search, or said again and again before it ends, it is only news of a dead end.
fn claim_of_no_route(output: &Output, parts: &[&Part], grader: &Grader) -> Option<Part> {
    let lines = Vec::from_iter(
        output.claims.iter().filter(|(_, claim)| *claim == Claim::NoRoute).map(|&(line, _)| line),
    );
    let is_news = |line: usize| {
        parts.iter().any(|part| line + 1 < part.lines.end && (part.lines.start < line || lines.len() > 2))
    };
    let line = lines.iter().rev().take(2).copied().find(|&line| !is_news(line))?;
    let entry = Entry::at(grader.task.ends().0, output.lines()[line].span);
    Some(Part {
        medium: Medium::Words,
        lines: line..line + 1,
        readings: vec![Reading::new(Source::Claim, vec![entry])],
    })
}

/// What the parts come to, once each has its standing.
async fn together(
    grader: &Grader<'_>,
    output: &Output<'_>,
    standings: &[Standing],
    lines: Vec<Range<usize>>,
) -> Conclusion {
    let graded = Vec::from_iter(standings.iter().filter_map(Standing::graded));
    let (right, wrong): (Vec<_>, Vec<_>) = graded.iter().copied().partition(|one| one.finding.is_ok());
    let answer = |main: &Rc<Graded>| Answer {
        main: main.clone(),
        routes: routes_like(main, &graded),
        numbering: None,
        lines: lines.clone(),
        right_parts: right.len(),
    };
    let routes = Vec::from_iter(right.iter().copied().filter(|one| one.is_route && one.arrives()));
    let claims = graded.iter().any(|one| one.reading.source == Source::Claim);
    if claims && right.iter().any(|one| one.arrives()) {
        return Conclusion::Open(Doubt::Contradiction);
    }
    let last_line = lines.iter().map(|lines| lines.end).max().unwrap_or(0);
    let says =
        |wanted: Claim| output.claims.iter().any(|&(line, claim)| claim == wanted && line >= last_line);
    // A program may print the routes of two searches, or every route and then the best.
    if let Some(main) = wrong
        .iter()
        .find(|one| !one.is_legal_route() || !routes.iter().any(|route| route.medium == one.medium))
    {
        let stops_beside = main.reach() == main.cells.len()
            && main.cells[main.cells.len() - 1].touches(grader.task.ends().1);
        return match () {
            _ if stops_beside && says(Claim::Arrival) && !claims => Conclusion::Open(Doubt::LastCell),
            // Marks that are no route may be meant as something else.
            _ if wrong.iter().all(|one| one.reading.source == Source::Area) && !routes.is_empty() => {
                Conclusion::Open(Doubt::Disagreement)
            }
            _ => Conclusion::Wrong(answer(main)),
        };
    }
    if let Some(Standing::Open(doubt)) =
        standings.iter().find(|standing| matches!(standing, Standing::Open(_)))
    {
        return Conclusion::Open(doubt.clone());
    }
    let has_form = |one: &&&Rc<Graded>| grader.expected.form.is_none_or(|form| one.has_form(form));
    let Some(&main) =
        right.iter().filter(has_form).rev().max_by_key(|one| (one.medium != Medium::Grid, one.cells.len()))
    else {
        return match standings.iter().find_map(Standing::unordered) {
            _ if !right.is_empty() => Conclusion::Open(Doubt::OtherForm),
            Some((Source::Area, _)) => Conclusion::Open(Doubt::OnlyArea),
            Some(_) => Conclusion::Open(Doubt::OnlySet),
            None => Conclusion::Unread(Doubt::NoAnswer),
        };
    };
    let (printed, _) = routes_like(main, &graded);
    if printed.len() > 1 {
        match grader.mark_routes(main, &printed, &graded).await {
            Standing::Graded(wrong) => return Conclusion::Wrong(answer(&wrong)),
            Standing::Open(doubt) => return Conclusion::Open(doubt),
            _ => {}
        }
    } else if !wrong.is_empty() {
        return Conclusion::Open(Doubt::Several);
    }
    let ends_well = right.iter().any(|one| one.cells.ends_with(&[grader.task.ends().1]));
    let is_contradicted = match right.iter().any(|one| one.finds_no_route()) {
        true => says(Claim::Arrival),
        false => says(Claim::Negative) || says(Claim::Nothing) && !ends_well,
    };
    match () {
        _ if claims && right.len() == 1 && grader.hangs_on_diagonals() => Conclusion::Open(Doubt::Diagonals),
        _ if routes.is_empty()
            && !main.finds_no_route()
            && let Some(line) = output.missing_route(&lines) =>
        {
            Conclusion::Open(Doubt::EmptyRoute(line))
        }
        _ if is_contradicted => Conclusion::Open(Doubt::Contradiction),
        _ if !agree(standings, &right, &routes, grader) => Conclusion::Open(Doubt::Disagreement),
        _ => Conclusion::Right(answer(main)),
    }
}

/// The different routes that are printed as this one is, and its place among them.
fn routes_like(main: &Graded, all: &[&Rc<Graded>]) -> (Vec<Vec<Cell>>, usize) {
    let mut known = HashSet::new();
    let alike = all.iter().filter(|one| main.is_route && one.is_route && one.medium == main.medium);
    let routes = Vec::from_iter(alike.map(|one| &one.cells).filter(|&cells| known.insert(cells)).cloned());
    let place = routes.iter().position(|route| *route == main.cells).unwrap_or(0);
    (routes, place)
}

/// Whether the parts tell of one route: it is the same in a list and in a drawing, and it was visited.
fn agree(standings: &[Standing], right: &[&Rc<Graded>], routes: &[&Rc<Graded>], grader: &Grader) -> bool {
    let (start, destination) = grader.task.ends();
    let holds = |cells: &[Cell], route: &Graded| {
        let mut held = Seen::new(&grader.task.grid);
        cells.iter().chain([&start, &destination]).for_each(|&cell| held.put(cell));
        route.cells.iter().all(|&cell| held.has(cell))
    };
    let of = |medium| routes.iter().filter(move |route| route.medium == medium);
    // A walk that has been into dead ends holds the route without them.
    let is_same = |a: &Graded, b: &Graded| {
        holds(&a.cells, b) && a.has_returns() || holds(&b.cells, a) && (b.has_returns() || holds(&a.cells, b))
    };
    let pairs =
        [(Medium::Cells, Medium::Moves), (Medium::Cells, Medium::Grid), (Medium::Moves, Medium::Grid)];
    let are_same = pairs.into_iter().all(|(one, other)| {
        let (few, many) = if of(one).count() <= of(other).count() { (one, other) } else { (other, one) };
        of(few).next().is_none_or(|first| of(many).any(|route| is_same(first, route)))
    });
    let visits = Vec::from_iter(right.iter().copied().filter(|one| !one.is_route));
    let mut unordered = standings.iter().filter_map(Standing::unordered).map(|(_, cells)| cells);
    let shown = if routes.is_empty() { &visits } else { routes };
    are_same
        && visits.iter().all(|visited| shown.iter().any(|one| holds(&visited.cells, one)))
        && unordered.all(|cells| {
            shown.iter().any(|one| holds(cells, one)) || right.iter().any(|one| one.finds_no_route())
        })
}
