//! The rules for a walk along the wall. Given its options and its first heading, there is only one.

use super::routes::without_loops;
use super::{Followed, Mistake, Objection, Ours, first_visits};
use crate::geometry::{Cell, Direction};
use crate::practice::check::expected::Kind;
use crate::solvers::Solver;
use crate::solvers::task::Task;
use crate::solvers::wall_follower::facing;
use crate::timeline::machine::Position;

pub(super) async fn follow(kind: &Kind, cells: &[Cell], gives_up: bool) -> Followed {
    let task = &kind.task;
    let mut best = follow_one(task, task.solver(), cells, gives_up).await;
    let is_right = |one: &Followed| one.breach.is_none() && (one.is_over || cells.contains(&task.ends().1));
    for heading in Direction::STRAIGHT {
        // Some heading circles in nearly any open room, so a bare claim cannot rest on that.
        if is_right(&best) || cells.len() == 1 {
            break;
        }
        let turned = follow_one(task, facing(task.clone(), heading), cells, gives_up).await;
        // Any first move has some heading, so that alone would excuse a wrong one.
        let explains_more = turned.breach.as_ref().map_or(cells.len(), |(at, _)| *at) > FIRST_MOVES;
        if is_right(&turned) || explains_more && !kind.is_fixed {
            best = best.or(turned);
        }
    }
    best
}

const FIRST_MOVES: usize = 3;

async fn follow_one(task: &Task, walker: Box<dyn Solver>, cells: &[Cell], gives_up: bool) -> Followed {
    let mut ours = Ours(Position::new(walker));
    let mut again = Ours(ours.0.clone());
    let walk = ours.path().await;
    let lap = ours.0.machine.proved_loop();
    // A proved loop goes on for ever.
    let place = |at: usize| {
        lap.filter(|lap| at > lap.from).map_or(at, |lap| lap.from + 1 + (at - lap.from - 1) % lap.length)
    };
    let arrives = walk.ends_with(&[task.ends().1]);
    let Some(at) = (1..cells.len()).find(|&at| walk.get(place(at)) != Some(&cells[at])) else {
        // A walker that never arrives may stop once it is somewhere that it has been.
        let is_back = cells[..cells.len() - 1].contains(&cells[cells.len() - 1]) || walk.len() == 1;
        return Followed { breach: None, correct: walk, is_over: !arrives && (gives_up || is_back) };
    };
    // It may print its route without the dead ends, or mark only the cells that are new.
    if arrives && without_loops(&walk, &task.grid) == cells || first_visits(&walk, &task.grid) == cells {
        return Followed { is_over: !arrives, ..Followed::default() };
    }
    let Some(&next) = walk.get(place(at)) else {
        return Followed {
            breach: Some((at, Objection::new("check.past-the-end"))),
            correct: walk,
            is_over: false,
        };
    };
    // Predict's objection to the same guess says why.
    for &cell in &walk[..place(at) - 1] {
        again.next_visit(cell).await;
    }
    let question = loop {
        match again.0.machine.question(cells[at]) {
            None if again.0.step() => {}
            found => break found,
        }
    };
    let departs = || Objection::new("check.departs").with_next(next);
    let reason = question.map_or_else(departs, |question| Objection {
        mistake: Mistake::Other,
        message: question.prompt.reworded(question.objection),
        names_next: true,
    });
    Followed {
        breach: Some((at, reason)),
        correct: (0..walk.len().max(at + 1)).map(|at| walk[place(at)]).collect(),
        is_over: false,
    }
}
