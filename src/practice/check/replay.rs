//! A program's cells as a run that the timeline can play, with its stack or queue where that can be told.

use super::read::{Entry, keeps_waiting_cells};
use super::rules::illegal_cells;
use crate::geometry::Cell;
use crate::maze::grid::{Diagonals, Movement, Spot};
use crate::solvers::spec::Judging;
use crate::solvers::task::Task;
use crate::timeline::recording::{Action, Container, Event, Script};

pub(super) fn container_for(judging: Judging) -> Container {
    match judging {
        Judging::Wall => Container::Nothing,
        Judging::Deepest | Judging::DeepestOrDestination | Judging::DeepestOnFoot => Container::Route,
        Judging::Newest | Judging::NewestAgain => Container::Stack,
        Judging::Oldest => Container::Queue,
        Judging::Cheapest | Judging::Nearest | Judging::BestSum => Container::Waiting,
    }
}

/// What a log's cells were kept in.
pub(super) fn container_of_log(entries: &[Entry]) -> Option<Container> {
    entries.iter().find(|entry| entry.action == Action::Remove)?;
    if !keeps_waiting_cells(entries) {
        return Some(Container::Route);
    }
    let (mut waiting, mut containers) =
        (std::collections::VecDeque::new(), vec![Container::Queue, Container::Stack]);
    for entry in entries {
        if entry.action == Action::Add {
            waiting.push_back(entry.cell);
            continue;
        }
        let end = |container| if container == Container::Queue { waiting.front() } else { waiting.back() };
        containers.retain(|&container| end(container) == Some(&entry.cell));
        match containers.first() {
            Some(Container::Queue) => waiting.pop_front(),
            Some(_) => waiting.pop_back(),
            None => return Some(Container::Waiting),
        };
    }
    Some(containers[0])
}

/// The places of the entries that are visits. In a log they are the cells that join the route, or those
/// that stop waiting. A wall that is added counts too, so that it is blamed.
pub(super) fn visits_of(entries: &[Entry], task: &Task) -> Vec<usize> {
    let visit = match container_of_log(entries) {
        None => return (0..entries.len()).collect(),
        Some(Container::Route) => Action::Add,
        Some(_) => Action::Remove,
    };
    let cells = Vec::from_iter(entries.iter().map(|entry| entry.cell));
    let widest = task.moving_by(Movement::new(Diagonals::Free, u8::MAX));
    let illegal = illegal_cells(&widest.grid, &cells, false).next().map(|(at, _)| at);
    (0..entries.len()).filter(|&place| entries[place].action == visit || Some(place) == illegal).collect()
}

/// A step for each move.
pub(crate) fn of_route(cells: &[Cell]) -> Script {
    let event = |(place, &cell)| Event { action: Action::Move, cell, begins_step: place > 0 };
    Script { events: cells.iter().enumerate().map(event).collect(), container: Container::Nothing }
}

/// A step for each line.
pub(super) fn of_log(entries: &[Entry], container: Container) -> Script {
    let event = |entry: &Entry| Event { action: entry.action, cell: entry.cell, begins_step: true };
    Script { events: entries.iter().map(event).collect(), container }
}

/// A step for each visit, together with what a search of this kind then adds and removes.
pub(super) fn of_visits(cells: &[Cell], task: &Task, judging: Option<Judging>) -> Script {
    let (grid, container) = (&task.grid, judging.map_or(Container::Nothing, container_for));
    // Neighbours are added in the order in which they turn out to be taken.
    let mut turns = vec![u32::MAX; grid.tiles.len()];
    for (turn, spot) in cells.iter().filter_map(|&cell| grid.open_spot(cell)).enumerate() {
        turns[spot] = turns[spot].min(turn as u32);
    }
    let (mut events, mut route) = (Vec::new(), Vec::<Spot>::new());
    let (mut is_held, mut is_visited) = (vec![false; turns.len()], vec![false; turns.len()]);
    for &cell in cells {
        events.push(Event { action: Action::Visit, cell, begins_step: true });
        let Some(spot) = grid.open_spot(cell).filter(|_| container != Container::Nothing) else { continue };
        let mut hold = |spot: Spot, wanted: bool| {
            let changes = std::mem::replace(&mut is_held[spot], wanted) != wanted;
            let action = if wanted { Action::Add } else { Action::Remove };
            events.extend(changes.then(|| Event { action, cell: grid.cell(spot), begins_step: false }));
        };
        let is_new = !std::mem::replace(&mut is_visited[spot], true);
        if container == Container::Route {
            let leads_here = |&from: &Spot| {
                if is_new { grid.moves(from).any(|(_, next)| next == spot) } else { from == spot }
            };
            // A repeat is a return only if it is near the top. Any other is a marked cell that was tried.
            let depth = route.iter().rev().take(if is_new { usize::MAX } else { 2 }).position(leads_here);
            route.drain(route.len() - depth.unwrap_or(0)..).rev().for_each(|left| hold(left, false));
            route.extend(is_new.then_some(spot).inspect(|&spot| hold(spot, true)));
            continue;
        }
        hold(spot, false);
        let is_added = |&next: &Spot| is_new && spot != task.destination && !is_visited[next];
        let mut added: Vec<u64> = grid
            .moves(spot)
            .map(|(_, next)| next)
            .filter(is_added)
            .map(|next| u64::from(turns[next]) << 32 | next as u64)
            .collect();
        added.sort_unstable();
        if container == Container::Stack {
            added.reverse();
        }
        for next in added.into_iter().map(|entry| entry as u32 as Spot) {
            hold(next, judging != Some(Judging::NewestAgain));
            hold(next, true);
        }
    }
    Script { events, container }
}

/// The same run as a log would print it.
pub(super) fn as_log(visits: Script) -> Script {
    let first = visits.events.first().filter(|_| visits.container != Container::Route);
    let opening = first
        .into_iter()
        .flat_map(|&start| [Action::Add, Action::Remove].map(|action| Event { action, ..start }));
    let changes = visits
        .events
        .iter()
        .filter(|event| !event.begins_step)
        .map(|&event| Event { begins_step: true, ..event });
    Script { events: opening.chain(changes).collect(), container: visits.container }
}
