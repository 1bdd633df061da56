//! The rules for a route.

use super::frontier::{Frontier, Measure};
use super::{Followed, Objection, Ours};
use crate::geometry::{Cell, Direction};
use crate::maze::grid::{Grid, Spot};
use crate::practice::check::expected::Kind;
use crate::practice::check::slices::pause_at_times;
use crate::solvers::search::{SPOT_BITS, STRAIGHT, spot_of};
use crate::solvers::spec::Judging;
use crate::solvers::task::Task;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(super) async fn follow(kind: &Kind, cells: &[Cell]) -> Followed {
    let task = &kind.task;
    let mut followed = match kind.judging {
        Some(Judging::Oldest) => follow_best(task, None, cells).await,
        Some(Judging::Cheapest | Judging::BestSum) => {
            let mut best = follow_best(task, Some(Measure::USUAL), cells).await;
            for measure in Measure::all_for(Judging::Cheapest, task).into_iter().skip(1) {
                if best.breach.is_some() {
                    best = best.or(follow_best(task, Some(measure), cells).await);
                }
            }
            best
        }
        judging => follow_others(kind, judging, cells).await,
    };
    let arrival = cells.iter().position(|&cell| cell == task.ends().1).filter(|at| at + 1 < cells.len());
    if let Some(at) = arrival.filter(|&at| followed.breach.as_ref().is_none_or(|(other, _)| at < *other)) {
        followed.breach = Some((at + 1, Objection::new("check.past-the-end")));
        followed.correct = cells[..=at].to_vec();
    }
    followed
}

async fn follow_others(kind: &Kind, judging: Option<Judging>, cells: &[Cell]) -> Followed {
    let task = &kind.task;
    let mut breach = judging.and_then(|judging| first_impossible(task, judging, cells));
    let sound = &cells[..breach.as_ref().map_or(cells.len(), |(at, _)| *at)];
    let is_greedy = judging == Some(Judging::Nearest);
    let mut departure = None;
    for measure in Measure::all_for(Judging::Nearest, task).into_iter().filter(|_| is_greedy) {
        departure = departure.max(Some(greedy_length(task, measure, sound).await));
    }
    if kind.is_fixed || is_greedy {
        let correct = Ours::quickest(task).path().await;
        let differs = || sound.iter().zip(&correct).position(|(theirs, ours)| theirs != ours);
        if let Some(at) = departure.or_else(differs).filter(|&at| at < sound.len()) {
            let departs = || Objection::new("check.departs").with_next(correct[at]);
            breach = Some((at, if is_greedy { Objection::new("check.not-greedy") } else { departs() }));
        }
        return Followed { breach, correct, is_over: false };
    }
    let is_right = breach.is_none() && cells.contains(&task.ends().1);
    let correct = if is_right {
        Vec::new()
    } else {
        without_loops(&Distances::new(task, None).await.finish(sound), &task.grid)
    };
    Followed { breach, correct, is_over: false }
}

/// A search can find any route that has no cell twice, apart from these two.
fn first_impossible(task: &Task, judging: Judging, cells: &[Cell]) -> Option<(usize, Objection)> {
    let grid = &task.grid;
    // For each spot, whether it is on the route, and the first cell of the route that is beside it.
    let (mut is_used, mut added_by) = (vec![false; grid.tiles.len()], vec![None; grid.tiles.len()]);
    cells.windows(2).zip(1..).find_map(|(pair, at)| {
        let (from, to) = (grid.spot(pair[0]), grid.spot(pair[1]));
        is_used[from] = true;
        for (_, next) in grid.moves(from) {
            added_by[next].get_or_insert(from as u32);
        }
        let earlier = added_by[to].map(|spot| spot as Spot).filter(|&spot| spot != from);
        let reason = match (judging, earlier) {
            _ if is_used[to] => Objection::repeats(),
            (Judging::DeepestOrDestination, _)
                if to != task.destination && added_by[task.destination].is_some() =>
            {
                Objection::new("quiz.beside")
            }
            (Judging::Newest, Some(earlier)) => {
                Objection::new("check.added-earlier").with("from", grid.cell(earlier))
            }
            _ => return None,
        };
        Some((at, reason))
    })
}

/// How many of these cells could begin a greedy search's route. Before it takes each of them, it has to
/// take every waiting cell that is nearer.
async fn greedy_length(task: &Task, measure: Measure, cells: &[Cell]) -> usize {
    let (mut frontier, mut rounds) = (Frontier::new(task, Judging::Nearest, measure), 0);
    for (at, spot) in cells.iter().map(|&cell| task.grid.spot(cell)).enumerate().skip(1) {
        loop {
            let has_passed_it = frontier.is_taken(spot) || frontier.is_taken(task.destination);
            let next = if frontier.can_take(spot) { Some(spot) } else { frontier.best() };
            let Some(next) = next.filter(|_| !has_passed_it) else { return at };
            frontier.take(next);
            rounds += 1;
            pause_at_times(rounds).await;
            if next == spot {
                break;
            }
        }
    }
    cells.len()
}

/// The first wrong move is the one after which no best route remains.
async fn follow_best(task: &Task, measure: Option<Measure>, cells: &[Cell]) -> Followed {
    let distances = Distances::new(task, measure).await;
    let is_best =
        |pair: &[Cell]| distances.onward(task.grid.spot(pair[0])).any(|next| next == task.grid.spot(pair[1]));
    let sound = 1 + cells.windows(2).take_while(|pair| is_best(pair)).count();
    let correct = distances.finish(&cells[..sound]);
    let key = if measure.is_some() && task.grid.tiles.iter().any(|tile| tile.weight() > 1) {
        "check.costlier"
    } else {
        "check.longer"
    };
    let breach = correct
        .get(sound)
        .filter(|_| sound < cells.len())
        .map(|&next| (sound, Objection::new(key).with_next(next)));
    Followed { breach, correct, is_over: false }
}

/// The least cost from each cell to the destination. With no measure it is the fewest moves.
pub(in crate::practice::check) struct Distances<'a> {
    task: &'a Task,
    measure: Option<Measure>,
    costs: Vec<u32>,
}

impl<'a> Distances<'a> {
    pub async fn new(task: &'a Task, measure: Option<Measure>) -> Self {
        let grid = &task.grid;
        let mut distances = Self { task, measure, costs: vec![u32::MAX; grid.tiles.len()] };
        distances.costs[task.destination] = 0;
        let (mut waiting, mut rounds) = (BinaryHeap::new(), 0);
        waiting.push(Reverse(task.destination as u64));
        while let Some(Reverse(entry)) = waiting.pop() {
            let spot = spot_of(entry);
            for way in Direction::ALL.into_iter().filter(|way| grid.movement.ways & way.bit() != 0) {
                let (before, cost) = (grid.next(spot, way.reversed()), distances.through(way, spot));
                if grid.is_open(before) && cost < distances.costs[before] && !grid.cuts_corner(before, way) {
                    distances.costs[before] = cost;
                    waiting.push(Reverse(u64::from(cost) << SPOT_BITS | before as u64));
                }
            }
            rounds += 1;
            pause_at_times(rounds).await;
        }
        distances
    }

    /// The cost to the destination if the first move is this one, onto `spot`.
    fn through(&self, way: Direction, spot: Spot) -> u32 {
        let step = self
            .measure
            .map_or(STRAIGHT, |measure| measure.length(way) * self.task.grid.tiles[spot].weight());
        self.costs[spot].saturating_add(step)
    }

    /// The neighbours through which a best route goes on.
    fn onward(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        let is_best = move |&(way, next): &(Direction, Spot)| self.costs[spot] == self.through(way, next);
        self.task
            .grid
            .moves(spot)
            .filter(is_best)
            .map(|(_, next)| next)
            .filter(|&next| self.costs[next] < u32::MAX)
    }

    /// These cells, and then a best route from the last of them.
    pub fn finish(&self, cells: &[Cell]) -> Vec<Cell> {
        let grid = &self.task.grid;
        let onward =
            std::iter::successors(Some(grid.spot(cells[cells.len() - 1])), |&spot| self.onward(spot).next());
        cells.iter().copied().chain(onward.skip(1).map(|spot| grid.cell(spot))).collect()
    }
}

/// A walk without its dead ends and its loops.
pub(super) fn without_loops(walk: &[Cell], grid: &Grid) -> Vec<Cell> {
    let (mut route, mut is_used) = (Vec::new(), vec![false; grid.tiles.len()]);
    for &cell in walk {
        while is_used[grid.spot(cell)] {
            is_used[grid.spot(route.pop().expect("a used cell is on the route"))] = false;
        }
        is_used[grid.spot(cell)] = true;
        route.push(cell);
    }
    route
}
