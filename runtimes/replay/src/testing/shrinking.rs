//! Taking walls away for as long as a program still fails in the same way.

use super::habits::{Fault, Grade, Habits, Trial};
use super::session::Runner;
use maze_lab_trace::MOST_STEPS;

/// Counted in runs and steps, so that every computer finds the same maze.
const MOST_RUNS: usize = 400;
const MOST_STEPS_IN_ALL: u32 = 2 * MOST_STEPS;

/// It tries many walls at once and then ever fewer, until no single one can go.
pub async fn shrink(runner: &Runner<'_>, habits: &Habits<'_>, mut failed: Trial, fault: &Fault) -> Trial {
    let (shape, diagonals) = (habits.rules.shape, habits.rules.diagonals);
    let is_endless = *fault == Fault::Endless;
    let most_steps =
        if is_endless { failed.outcome.steps } else { (10_000 + 10 * failed.outcome.steps).min(MOST_STEPS) };
    let walls_of =
        |trial: &Trial| Vec::from_iter(shape.free.iter().copied().filter(|&cell| trial.walls[cell]));
    let (mut runs, mut steps, mut size) = (0, 0, walls_of(&failed).len());
    while size > 0 {
        let before = walls_of(&failed);
        for cells in before.chunks(size) {
            let walls = shape.changed(failed.walls.clone(), cells.iter().copied(), false);
            let keeps_answer =
                shape.fewest_moves(&walls, diagonals).is_some() == failed.fewest_moves.is_some();
            if !keeps_answer || is_endless && !shape.is_narrow(&walls, diagonals) {
                continue;
            }
            if runs == MOST_RUNS || steps > MOST_STEPS_IN_ALL {
                return failed;
            }
            let outcome = runner.outcome(&walls, most_steps).await;
            (runs, steps) = (runs + 1, steps + outcome.steps);
            let trial = habits.rules.trial(failed.family, walls, outcome);
            if matches!(habits.judge(&trial), Grade::Wrong(other) if other.is_like(fault)) {
                failed = trial;
            }
        }
        if size > 1 || walls_of(&failed).len() == before.len() {
            size = if size > 1 { size.div_ceil(3) } else { 0 };
        }
    }
    failed
}
