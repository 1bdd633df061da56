//! Which of our solvers print exactly these cells? There are too many orders of directions to try, so
//! the order is worked out from the cells. A solver is always run to make sure.

use super::expected::{Expected, variants};
use super::rules::frontier::{Frontier, Measure};
use super::rules::{Ours, illegal_cells};
use super::slices::{pause, pause_at_times};
use crate::geometry::{Cell, Direction};
use crate::solvers::Algorithm;
use crate::solvers::directions::Directions;
use crate::solvers::options::Options;
use crate::solvers::routes::MOST_ROUTES;
use crate::solvers::spec::{DIRECTIONS, OptionSpec, Values};
use crate::solvers::task::Task;

/// The steps, and the cells set up, that the search for one algorithm's options may take.
const EFFORT: usize = 8_000_000;
/// The largest value that is tried for an option that is a number.
const LARGEST_TRIED: usize = 24;

/// For each algorithm that can print just these cells, one choice of its options. The expected one is first.
pub(super) async fn find_all(
    task: &Task,
    expected: &Expected,
    cells: &[Cell],
    is_route: bool,
) -> Vec<Options> {
    let (given, mut matches) = (&expected.options, Vec::new());
    let named = expected.names_algorithm.then_some(given.algorithm);
    for algorithm in
        named.into_iter().chain(Algorithm::ALL.iter().copied().filter(|&algorithm| Some(algorithm) != named))
    {
        let free = given.for_algorithm(algorithm);
        let mut found = None;
        for options in [given, &free].into_iter().skip(usize::from(Some(algorithm) != named)) {
            if found.is_none() {
                found = Finder { may_lack_directions: true, ..Finder::new(task, cells, is_route) }
                    .find(options)
                    .await;
            }
        }
        matches.extend(found);
    }
    matches
}

pub(super) struct Finder<'a> {
    task: Task,
    cells: &'a [Cell],
    is_route: bool,
    /// A search that lacks a direction may explain an output, but it is not a correct program.
    may_lack_directions: bool,
    effort: usize,
}

impl<'a> Finder<'a> {
    pub fn new(task: &Task, cells: &'a [Cell], is_route: bool) -> Self {
        Self { task: task.clone(), cells, is_route, may_lack_directions: false, effort: EFFORT }
    }

    /// Options that keep what is given.
    pub async fn find(mut self, given: &Options) -> Option<Options> {
        let (spec, (start, destination)) = (given.spec(), self.task.ends());
        let is_finished = !self.is_route || spec.path_is_walk || self.cells.ends_with(&[destination]);
        if self.cells[0] != start || !is_finished || spec.needs_two_cells && start == destination {
            return None;
        }
        let mut plain = Vec::new();
        for options in variants(given, None) {
            let has_chance = spec.chance.is_some() && !(spec.leaves_no_choice)(&options);
            let is_more_work = |(name, text): &(&str, &str)| {
                spec.option(name).is_some_and(|option| !options.is(option, text) && !given.is_given(option))
            };
            let is_idle = self.is_route && spec.least_work.iter().any(is_more_work);
            let task = self.task.with(options);
            let is_legal = illegal_cells(&task.grid, self.cells, self.is_route).next().is_none();
            self.task = task;
            pause().await;
            if is_legal && !is_idle && (!has_chance || given.seed.is_some()) {
                plain.push(options);
            }
        }
        let is_order_free = spec.option(DIRECTIONS.name).is_some() && !given.is_given(&DIRECTIONS);
        for options in &plain {
            let found = if is_order_free {
                self.in_some_order(options, options.rule().ways).await
            } else {
                self.confirm(*options).await.ok()
            };
            if found.is_some() {
                return found;
            }
        }
        for options in &plain {
            let rarer = match is_order_free {
                true if self.may_lack_directions => self.with_fewer_directions(options).await,
                true => None,
                false => self.first_of(with_other_numbers(options, given)).await,
            };
            if rarer.is_some() {
                return rarer;
            }
        }
        None
    }

    async fn with_fewer_directions(&mut self, options: &Options) -> Option<Options> {
        let all = options.rule().ways;
        let moves = self.cells.windows(2).filter_map(|pair| pair[0].direction_to(pair[1]));
        let used = Direction::bits_of(moves);
        for ways in (1..all)
            .rev()
            .filter(|ways| ways & !all == 0 && (!self.is_route || *ways == used))
            .collect::<Vec<u8>>()
        {
            if let Some(found) = self.in_some_order(options, ways).await {
                return Some(found);
            }
        }
        None
    }

    async fn first_of(&mut self, candidates: impl Iterator<Item = Options>) -> Option<Options> {
        for options in candidates {
            if let Ok(found) = self.confirm(options).await {
                return Some(found);
            }
        }
        None
    }

    /// Each choice between two directions shows which of them comes first in the order.
    async fn in_some_order(&mut self, options: &Options, ways: u8) -> Option<Options> {
        let judging = (options.spec().judging)(options);
        let ordered = |before: &[u8; 8]| {
            let mut options = *options;
            options.choose(&DIRECTIONS, order_with(before, ways)?.0);
            Some(options)
        };
        let mut before = [0; 8];
        if !self.is_route {
            self.effort = self.effort.checked_sub(self.task.grid.tiles.len())?;
            let task = self.task.with(ordered(&before)?);
            let mut frontier = Frontier::new(&task, judging, Measure::USUAL);
            for (at, spot) in self.cells.iter().map(|&cell| task.grid.spot(cell)).enumerate() {
                if !frontier.is_taken(spot) && !frontier.is_taken(task.destination) {
                    frontier.can_take(spot).then(|| frontier.take(spot))?;
                }
                pause_at_times(at).await;
            }
            return self.confirm(ordered(&frontier.tried_before)?).await.ok();
        }
        // A route hides most choices, but where ours parts from it, ours has tried the wrong one first.
        loop {
            let (theirs, ours) = match self.confirm(ordered(&before)?).await {
                Ok(found) => return Some(found),
                Err(parting) => parting?,
            };
            let (first, second) = if judging.takes_newest() { (ours, theirs) } else { (theirs, ours) };
            if before[first as usize] & second.bit() != 0 {
                return None;
            }
            before[first as usize] |= second.bit();
        }
    }

    /// Runs the solver. If it prints something else, the error may have the two ways in which they part.
    async fn confirm(&mut self, options: Options) -> Result<Options, Option<(Direction, Direction)>> {
        let (cells, spec) = (self.cells, options.spec());
        let set_up = if spec.path_is_walk { 1000 } else { self.task.grid.tiles.len() };
        self.effort = self.effort.checked_sub(set_up).ok_or(None)?;
        let is_traced = !self.is_route || spec.path_is_walk;
        self.task = self.task.with(options);
        let mut ours = if is_traced { Ours::new(&self.task) } else { Ours::quickest(&self.task) };
        let mut printed = vec![cells[0]];
        while is_traced && cells.get(printed.len() - 1) == printed.last() {
            let Some(next) = ours.next_visit(printed[printed.len() - 1]).await else { break };
            printed.push(next);
        }
        if !is_traced {
            printed = ours.path().await;
        }
        pause().await;
        self.effort = self.effort.saturating_sub(ours.0.index / 8);
        let way = |cells: &[Cell], at: usize| cells[at - 1].direction_to(cells[at]);
        match cells.iter().zip(&printed).position(|(theirs, ours)| theirs != ours) {
            None if printed.len() == cells.len() => Ok(options),
            parting => Err(parting.and_then(|at| way(cells, at).zip(way(&printed, at)))),
        }
    }
}

/// A copy for each small value of the options that are numbers, and are not given.
pub(super) fn with_other_numbers(options: &Options, given: &Options) -> impl Iterator<Item = Options> {
    let is_free = |option: &&OptionSpec| matches!(option.values, Values::UpTo(_)) && !given.is_given(option);
    let free: Vec<_> = options.spec().options.iter().filter(is_free).collect();
    // The versions differ only in these numbers, so one of them stands for all.
    let is_usual = !free.is_empty() && free.iter().all(|option| options.get(option) == option.default);
    let count = if is_usual { (LARGEST_TRIED + 1).pow(free.len() as u32) } else { 0 };
    (0..count).map(move |mut numbers| {
        let mut options = *options;
        for option in &free {
            options.choose(option, numbers % (LARGEST_TRIED + 1));
            numbers /= LARGEST_TRIED + 1;
        }
        options
    })
}

/// An order of these ways in which each comes before those that `before` has for it, if there is one.
fn order_with(before: &[u8; 8], ways: u8) -> Option<Directions> {
    let (mut order, mut left) = (Vec::new(), ways);
    while left != 0 {
        let rest = Directions::STRAIGHT_FIRST.among(left);
        let next =
            rest.iter().find(|way| rest.iter().all(|other| before[other as usize] & way.bit() == 0))?;
        order.push(next);
        left &= !next.bit();
    }
    Some(order.into_iter().collect())
}

/// The same for several routes: a search for every route that prints just these, in this order.
pub(super) async fn find_for_routes(task: &Task, expected: &Expected, routes: &[Vec<Cell>]) -> Vec<Options> {
    let mut before = [0; 8];
    for pair in routes.windows(2) {
        let parting = pair[0].iter().zip(&pair[1]).position(|(a, b)| a != b).filter(|&at| at > 0);
        let way = |route: &[Cell]| route[parting? - 1].direction_to(route[parting?]);
        if let Some((first, second)) = way(&pair[0]).zip(way(&pair[1])) {
            before[first as usize] |= second.bit();
        }
    }
    let given = &expected.options;
    let free = Algorithm::ALL.iter().map(|&algorithm| given.for_algorithm(algorithm));
    let all = expected.names_algorithm.then_some(*given).into_iter().chain(free);
    for (mut options, is_listed) in all
        .flat_map(|one| variants(&one, None).into_iter().map(move |each| (each, one.is_given(&DIRECTIONS))))
    {
        let Some(order) =
            order_with(&before, options.rule().ways).filter(|_| (options.spec().finds_all)(&options))
        else {
            continue;
        };
        if !is_listed {
            options.choose(&DIRECTIONS, order.0);
        }
        let mut ours = Ours::new(&task.with(options));
        let count = |ours: &Ours| ours.0.machine.routes().map_or(0, |log| log.count);
        while count(&ours) <= routes.len() && ours.0.index < EFFORT && ours.0.run(1000) > 0 {
            pause().await;
        }
        let listed = ours.0.machine.routes().map(|log| log.routes().listed);
        if listed.is_some_and(|listed| listed == routes)
            && (ours.0.outcome().is_some() || routes.len() == MOST_ROUTES)
        {
            return vec![options];
        }
    }
    Vec::new()
}
