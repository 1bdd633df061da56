//! The rules for an order of visits.

use super::frontier::{Frontier, Measure};
use super::{Followed, Mistake, Objection, Ours};
use crate::geometry::Cell;
use crate::maze::grid::Spot;
use crate::practice::check::expected::Kind;
use crate::practice::check::slices::pause_at_times;
use crate::solvers::spec::Judging;
use crate::solvers::task::Task;

pub(super) async fn follow(kind: &Kind, cells: &[Cell]) -> Followed {
    let task = &kind.task;
    let Some(judging) = kind.judging else { return follow_any(task, cells).await };
    let mut best: Option<Followed> = None;
    for measure in Measure::all_for(judging, task) {
        let (followed, frontier) = follow_search(task, judging, measure, cells).await;
        let sound = followed.breach.as_ref().map_or(cells.len(), |(at, _)| *at);
        let followed = Followed { correct: [&cells[..sound], &frontier.finish().await].concat(), ..followed };
        best = Some(match best {
            Some(best) => best.or(followed),
            None => followed,
        });
        if best.as_ref().is_some_and(|best| best.breach.is_none()) {
            break;
        }
    }
    let followed = best.expect("every search has a measure");
    if followed.breach.is_some() && judging == Judging::Newest && is_order_of_adding(task, cells) {
        return Followed::default();
    }
    if kind.is_fixed { held_to_ours(task, cells, followed).await } else { followed }
}

/// Whether a stack, a queue, a recursion or a priority search could visit these legal cells in this order.
pub(super) async fn fit_some_search(task: &Task, cells: &[Cell], gives_up: bool) -> bool {
    use Judging::*;
    // In an open room every cell ties, so two nested loops would pass for a priority search.
    let is_listing = cells.is_sorted() || cells.is_sorted_by_key(|cell| (cell.col, cell.row));
    let by_priority = [Cheapest, Nearest, BestSum].into_iter().filter(|_| !is_listing);
    for judging in [Deepest, Oldest, Newest, NewestAgain, DeepestOrDestination, DeepestOnFoot]
        .into_iter()
        .chain(by_priority)
    {
        for measure in Measure::all_for(judging, task) {
            let (Followed { breach, is_over, .. }, _) = follow_search(task, judging, measure, cells).await;
            if breach.is_none() && (is_over || gives_up || cells.contains(&task.ends().1)) {
                return true;
            }
        }
    }
    is_order_of_adding(task, cells)
}

async fn follow_any(task: &Task, cells: &[Cell]) -> Followed {
    let mut frontier = Frontier::new(task, Judging::Deepest, Measure::USUAL);
    for (at, spot) in cells.iter().map(|&cell| task.grid.spot(cell)).enumerate() {
        if !frontier.is_taken(spot) {
            frontier.take(spot);
        }
        pause_at_times(at).await;
    }
    let is_over = may_stop(task, &mut frontier, cells);
    Followed { breach: None, correct: [cells, &frontier.finish().await].concat(), is_over }
}

/// A search may stop when nothing waits. It may also test for the destination before it prints a cell,
/// but cells that make a plain route have to arrive.
fn may_stop(task: &Task, frontier: &mut Frontier, cells: &[Cell]) -> bool {
    let has_seen_destination = frontier.parent(task.destination) != task.destination;
    frontier.best().is_none() || has_seen_destination && !is_walk(task, cells)
}

fn is_walk(task: &Task, cells: &[Cell]) -> bool {
    cells.windows(2).all(|pair| task.grid.fault_of_move(pair[0], pair[1]).is_none())
}

/// It also gives the search as it stands after the last sound cell.
async fn follow_search<'a>(
    task: &'a Task,
    judging: Judging,
    measure: Measure,
    cells: &[Cell],
) -> (Followed, Frontier<'a>) {
    let grid = &task.grid;
    let mut frontier = Frontier::new(task, judging, measure);
    let (goes_back, is_walk) = (judging.goes_back(), is_walk(task, cells));
    let mut repeats = vec![0u8; grid.tiles.len()];
    // A program may print the marked cells that it skips. So a repeat is blamed only if no new cell follows it.
    let (mut doubt, mut prints_skips, mut breach) = (None, false, None);
    for (at, spot) in cells.iter().map(|&cell| grid.spot(cell)).enumerate().skip(1) {
        pause_at_times(at).await;
        if frontier.is_taken(task.destination) {
            let goes_on =
                goes_back && is_walk && !frontier.is_taken(spot) && !(task.spec().finds_all)(&task.options);
            breach = goes_on.then(|| (at, Objection::new("check.past-the-end")));
            break;
        }
        if frontier.is_taken(spot) {
            repeats[spot] = repeats[spot].saturating_add(1);
            let is_return = judging == Judging::DeepestOnFoot || goes_back && frontier.is_on_way_back(spot);
            // Only each neighbour can have added it.
            if !goes_back && usize::from(repeats[spot]) > grid.moves(spot).count() {
                (doubt, breach) = (None, Some((at, Objection::repeats())));
                break;
            } else if !is_return && !prints_skips {
                doubt.get_or_insert(at);
            }
        } else if frontier.can_take(spot) && !(is_walk && goes_back && doubt.is_some()) {
            prints_skips |= doubt.take().is_some();
            frontier.take(spot);
        } else {
            breach = Some((at, objection(task, judging, &mut frontier)));
            break;
        }
    }
    // It sees the destination as it adds it or as it takes it, and at no time between.
    let has_just_seen = frontier.parent(task.destination) == grid.spot(cells[cells.len() - 1]);
    let is_moment = has_just_seen || frontier.can_take(task.destination) || frontier.best().is_none();
    let is_over = is_moment && may_stop(task, &mut frontier, cells);
    let breach = doubt
        .filter(|_| breach.is_some() || !is_over && !frontier.is_taken(task.destination))
        .map(|at| (at, Objection::repeats()))
        .or(breach);
    (Followed { breach, correct: Vec::new(), is_over }, frontier)
}

/// Why the search takes another cell now.
fn objection(task: &Task, judging: Judging, frontier: &mut Frontier) -> Objection {
    let next = frontier.best().unwrap_or(task.destination);
    let objection = match judging {
        Judging::DeepestOrDestination if next == task.destination => Objection::new("quiz.beside"),
        Judging::Newest | Judging::NewestAgain => Objection::of(Mistake::NotNewest, "check.not-newest"),
        Judging::Oldest => Objection::of(Mistake::NotOldest, "check.not-oldest"),
        Judging::Cheapest => Objection::new("check.not-cheapest"),
        Judging::Nearest => Objection::new("check.not-nearest"),
        Judging::BestSum => Objection::new("check.not-best-sum"),
        _ => Objection::new("check.not-deepest"),
    };
    objection.with_next(task.grid.cell(next)).with("from", task.grid.cell(frontier.parent(next)))
}

/// A search with a stack may print each cell as it adds it, and not as it takes it.
fn is_order_of_adding(task: &Task, cells: &[Cell]) -> bool {
    let mut is_added = vec![false; task.grid.tiles.len()];
    is_added[task.start] = true;
    let (mut stack, mut spots) = (vec![task.start], cells[1..].iter().map(|&cell| task.grid.spot(cell)));
    while let Some(top) = stack.pop() {
        let new: Vec<Spot> =
            task.grid.moves(top).map(|(_, next)| next).filter(|&next| !is_added[next]).collect();
        for _ in &new {
            match spots.next() {
                Some(spot) if new.contains(&spot) && !std::mem::replace(&mut is_added[spot], true) => {
                    stack.push(spot)
                }
                _ => return is_added[task.destination],
            }
        }
    }
    spots.next().is_none()
}

/// With the order of directions given, the new cells have to come just as our solver visits them.
async fn held_to_ours(task: &Task, cells: &[Cell], followed: Followed) -> Followed {
    let mut ours = Ours::quickest(task);
    let mut is_visited = vec![false; task.grid.tiles.len()];
    is_visited[task.start] = true;
    let Followed { mut breach, is_over, .. } = followed;
    let sound = breach.as_ref().map_or(cells.len(), |(at, _)| *at);
    let (mut correct, mut last) = (vec![cells[0]], cells[0]);
    for (at, &cell) in cells[..sound].iter().enumerate().skip(1) {
        let is_new = !std::mem::replace(&mut is_visited[task.grid.spot(cell)], true);
        let next = if is_new { ours.next_visit(last).await } else { None };
        correct.push(next.unwrap_or(cell));
        last = next.unwrap_or(last);
        if next.is_some_and(|next| next != cell) {
            breach = Some((at, Objection::new("check.other-order").with_next(last)));
            break;
        }
    }
    while let Some(next) = ours.next_visit(last).await {
        correct.push(next);
        last = next;
    }
    Followed { breach, correct, is_over }
}
