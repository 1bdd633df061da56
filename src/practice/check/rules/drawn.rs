//! The rule for marks that show no order: they are right if they are just the cells of one of our runs.

use super::Ours;
use crate::geometry::{Cell, Direction};
use crate::practice::check::expected::{Expected, Kind, variants};
use crate::practice::check::matches::with_other_numbers;
use crate::practice::check::slices::pause;
use crate::solvers::Algorithm;
use crate::solvers::spec::Judging;
use crate::solvers::task::Task;
use crate::solvers::wall_follower::facing;
use crate::timeline::machine::Position;

/// In a larger maze it takes too long to try each reach and memory that a wall follower could have.
const SMALL_MAZE: usize = 1000;

/// A kind of program whose route, or whose whole walk, has just these cells. It gives them in its order.
pub(in crate::practice::check) async fn run_of(
    task: &Task,
    expected: &Expected,
    kinds: &[Kind],
    cells: &[Cell],
) -> Option<(Kind, Vec<Cell>)> {
    let grid = &task.grid;
    let mut is_marked = vec![false; grid.tiles.len()];
    for &cell in cells {
        is_marked[grid.open_spot(cell)?] = true;
    }
    let has_just_these = |path: &[Cell]| {
        let mut is_left = is_marked.clone();
        let marked = path.iter().all(|&cell| is_marked[grid.spot(cell)]);
        path.iter().for_each(|&cell| is_left[grid.spot(cell)] = false);
        marked && path.ends_with(&[task.ends().1]) && !is_left.contains(&true)
    };
    for kind in kinds.iter().filter(|kind| kind.judging.is_some()) {
        let path = Ours::quickest(&kind.task).path().await;
        if has_just_these(&path) {
            return Some((kind.clone(), path));
        }
    }
    let straight = Direction::bits_of(Direction::STRAIGHT);
    let given = match kinds[0].judging {
        Some(Judging::Wall) => expected.options,
        // Any search may be a wall follower.
        None if kinds.iter().any(|kind| kind.task.grid.movement.ways & straight == straight) => {
            expected.options.for_algorithm(Algorithm::judged_as(Judging::Wall))
        }
        _ => return None,
    };
    let usual = variants(&given, None);
    let headings = usual.iter().flat_map(|options| {
        [None].into_iter().chain(Direction::STRAIGHT.map(Some)).map(move |heading| (*options, heading))
    });
    let unusual = usual
        .iter()
        .filter(|_| grid.tiles.len() <= SMALL_MAZE && expected.names_algorithm)
        .flat_map(|options| with_other_numbers(options, &given));
    for (options, heading) in headings.chain(unusual.map(|options| (options, None))) {
        pause().await;
        let task = task.with(options);
        let walker = heading.map_or_else(|| task.solver(), |heading| facing(task.clone(), heading));
        let (mut ours, mut walk) = (Ours(Position::new(walker)), vec![task.ends().0]);
        while is_marked[grid.spot(walk[walk.len() - 1])]
            && let Some(next) = ours.next_visit(walk[walk.len() - 1]).await
        {
            walk.push(next);
        }
        if has_just_these(&walk) {
            return Some((Kind { task, ..kinds[0].clone() }, walk));
        }
    }
    None
}
