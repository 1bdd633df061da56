//! The grid that a literal in C or C++ becomes. A test overwrites that, and so compiles the program only once.

use crate::maze::Grids;
use crate::maze::known::{KnownMaze, fit};
use crate::maze::layer::Layer;
use crate::trace::{Step, Trace};
use maze_lab_trace::Id;

/// A declaration may begin a few lines before its first cell.
const SLACK: u32 = 3;

pub struct Literal {
    /// The first step that finds the grid whole.
    pub step: Step,
    pub grid: Id,
    /// Whether the grid is declared there. If not, it may be a parameter that the literal is passed to.
    pub is_declared: bool,
}

/// The linker drops a variable that no code uses.
pub fn is_used(lines: [u32; 2], trace: &Trace) -> bool {
    trace
        .named_objects()
        .any(|(_, object)| (lines[0].saturating_sub(SLACK)..=lines[0]).contains(&object.line))
}

/// The literal is on these lines, and holds `maze`.
pub fn find([first, last]: [u32; 2], maze: &KnownMaze, trace: &Trace, grids: &Grids) -> Option<Literal> {
    let is_near = |line: u32| (first.saturating_sub(SLACK)..=last + SLACK).contains(&line);
    let holds = |layer: Layer, step| {
        let rows = layer.rows(trace, step);
        let cell = |index: usize| rows.get(index / maze.cols)?.get(index % maze.cols).copied();
        let cells: Option<Vec<_>> = (0..maze.walls.len()).map(cell).collect();
        cells.and_then(|cells| fit(&cells, maze.cols, maze)).is_some_and(|fit| fit.offset == [0, 0])
    };
    let after_literal = (2..=trace.last_step()).filter(|&step| is_near(trace.line(step - 1)));
    let after_literal = Vec::from_iter(after_literal.take(4 * maze.walls.len()));
    let layers = grids.named.iter().flat_map(|&grid| Layer::all_of(trace, grid, grids.first_use(grid)));
    let whole = layers.filter_map(|layer| {
        let object = trace.object(layer.grid);
        let later = after_literal.iter().copied().filter(|&step| step > object.born);
        let is_past =
            |&step: &Step| !(first..=last).contains(&trace.line(step)) && trace.line(step) != object.line;
        let steps = [object.born.max(1)].into_iter().chain(later).filter(is_past);
        let step = steps.take(40).find(|&step| holds(layer, (step - 1).max(object.born)))?;
        Some(Literal { step, grid: layer.grid, is_declared: is_near(object.line) })
    });
    whole.min_by_key(|literal| (!literal.is_declared, literal.step))
}
