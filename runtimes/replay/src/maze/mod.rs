//! Finding the maze among a program's variables. Wherever it came from, by the time that the search
//! begins it is a grid that the program reads here and there.

pub mod ends;
mod extent;
pub mod known;
pub mod layer;
pub mod stated;
pub mod walls;

use crate::cells::first_best;
use crate::search::Told;
use crate::trace::{Cell, Read, Step, Trace};
use layer::{Layer, Write, sweeps};
use maze_lab_trace::{Fact, Id, Value};
use std::collections::{BTreeMap, HashSet};

const MAZE_NAMES: [&str; 10] =
    ["maze", "grid", "map", "board", "lab", "field", "migong", "mg", "miro", "meiro"];
pub const MARK_NAMES: [&str; 8] = ["vis", "seen", "mark", "explored", "closed", "used", "book", "check"];
/// What a function that makes a maze has in its name.
const MAKERS: [&str; 8] = ["gen", "carve", "make", "creat", "build", "dig", "random", "init"];
/// No more grids than this are looked at closely.
const MOST_GRIDS: usize = 60;

pub struct Found {
    pub layer: Layer,
    /// The grid and its copies.
    pub family: HashSet<Id>,
    /// The last step before the search.
    pub ready: Step,
    pub rows: usize,
    pub cols: usize,
    /// In reading order, as they were then. A cell that was never loaded is `None`.
    pub cells: Vec<Option<Value>>,
    /// The search's reads of the family.
    pub reads: Vec<Read>,
    is_read: Vec<bool>,
}

impl Found {
    pub fn index(&self, [row, col]: Cell) -> Option<usize> {
        let (row, col) = (usize::try_from(row).ok()?, usize::try_from(col).ok()?);
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }

    /// The cell that Python reads for these indices.
    pub fn wrapped(&self, [row, col]: Cell) -> Cell {
        [(row, self.rows), (col, self.cols)]
            .map(|(index, count)| if index < 0 { index + count as i32 } else { index })
    }

    pub fn cell_at(&self, index: usize) -> Cell {
        [(index / self.cols) as i32, (index % self.cols) as i32]
    }

    pub fn is_on_border(&self, [row, col]: Cell) -> bool {
        [0, self.rows as i32 - 1].contains(&row) || [0, self.cols as i32 - 1].contains(&col)
    }

    pub fn value(&self, cell: Cell) -> Option<Value> {
        self.cells[self.index(cell)?]
    }

    pub fn is_read(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| self.is_read[index])
    }

    /// Whether the search could have begun there.
    pub fn is_at_first_read(&self, cell: Cell) -> bool {
        self.reads.first().is_some_and(|read| is_near(read.cell, cell))
    }

    /// The few reads just before and after a step.
    pub fn reads_around(&self, step: Step) -> &[Read] {
        let at = self.reads.partition_point(|read| read.step <= step);
        &self.reads[at.saturating_sub(4)..self.reads.len().min(at + 2)]
    }
}

/// The grids that a student could pick as the maze, with the search's reads of each.
pub struct Grids<'a> {
    pub named: Vec<Id>,
    searched: BTreeMap<Id, Vec<Read>>,
    first_read: BTreeMap<Id, Step>,
    told: &'a Told,
}

impl<'a> Grids<'a> {
    pub fn new(trace: &Trace, told: &'a Told) -> Self {
        let mut searched: BTreeMap<Id, Vec<Read>> = BTreeMap::new();
        for &read in &trace.reads {
            searched.entry(read.grid).or_default().push(read);
        }
        let first_read: BTreeMap<Id, Step> =
            searched.iter().map(|(&grid, reads)| (grid, reads[0].step)).collect();
        for reads in searched.values_mut() {
            let mut is_swept = sweeps(&Vec::from_iter(reads.iter().map(|read| read.cell))).into_iter();
            reads.retain(|_| is_swept.next() == Some(false));
        }
        let mut grids = Self { named: Vec::new(), searched, first_read, told };
        // A recursive function may make thousands of one name, and the first few stand for them all.
        let mut counts = BTreeMap::new();
        for (id, _) in trace.named_objects() {
            if grids.named.len() < MOST_GRIDS && !Layer::all_of(trace, id, grids.first_use(id)).is_empty() {
                let count = counts.entry(trace.name(id)).or_insert(0);
                *count += 1;
                grids.named.extend((*count <= 3).then_some(id));
            }
        }
        grids
    }

    fn reads(&self, grid: Id) -> &[Read] {
        self.searched.get(&grid).map_or(&[], Vec::as_slice)
    }

    pub fn first_use(&self, grid: Id) -> Step {
        let searched = self.reads(grid).first().map(|read| read.step);
        searched.or(self.first_read.get(&grid).copied()).unwrap_or(Step::MAX)
    }

    /// The likeliest, or the one that the student has named.
    pub fn maze(&self, trace: &Trace, picked: Option<&str>) -> Option<Found> {
        let wanted = self.named.iter().filter(|&&id| picked.is_none_or(|name| trace.name(id) == name));
        let layers = wanted.flat_map(|&id| Layer::all_of(trace, id, self.first_use(id)));
        let rated = layers.filter_map(|layer| {
            let found = self.as_maze(trace, layer)?;
            let rank = self.rank(trace, &found);
            (picked.is_some() || rank.is_some()).then_some((rank, found))
        });
        let mut found = first_best(rated)?;
        self.add_copies(trace, &mut found);
        for read in &found.reads {
            if let Some(index) = found.index(read.cell) {
                found.is_read[index] = true;
            }
        }
        Some(found)
    }

    fn as_maze(&self, trace: &Trace, layer: Layer) -> Option<Found> {
        let reads = self.reads(layer.grid);
        // A program that makes its own maze reads it too, so the search is the first function to find it made.
        let function = |read: &Read| trace.object(trace.frame(read.step)).label;
        let mut functions = HashSet::new();
        let mut firsts = (0..reads.len()).filter(|&at| functions.insert(function(&reads[at]))).take(12);
        let is_made = |&at: &usize| {
            let is_maker = |frame| {
                let name = trace.symbol(trace.object(frame).label).to_lowercase();
                MAKERS.iter().any(|part| name.trim_start_matches('_').starts_with(part))
            };
            let step = reads[at].step;
            !trace.near_frames(step).any(is_maker) && is_varied(&tally(layer.rows(trace, step).concat()))
        };
        // Where one function does both, it is the first busy line to find it made.
        let by_line = || {
            let lines = tally(reads.iter().map(|read| trace.line(read.step)));
            let busy = lines.iter().take(12).filter(|line| 4 * line.1 >= lines[0].1);
            let firsts =
                busy.filter_map(|line| reads.iter().position(|read| trace.line(read.step) == line.0));
            firsts.filter(|&at| is_varied(&tally(layer.rows(trace, reads[at].step).concat()))).min()
        };
        let reads = &reads[firsts.find(is_made).or_else(by_line).unwrap_or(0)..];
        let first = reads.first().map_or(trace.last_step(), |read| read.step);
        let writes = layer.writes(trace, first);
        let ready = before_first_marks(&writes, reads.first(), first).max(trace.object(layer.grid).born);
        let loading = &writes[..writes.partition_point(|write| write.step <= ready)];
        let rows = layer.rows(trace, ready);
        let (cols, cells) = match &self.told.maze {
            Some(maze) => {
                let cell = |index: usize| rows.get(index / maze.cols)?.get(index % maze.cols).copied();
                (maze.cols, (0..maze.walls.len()).map(cell).collect())
            }
            None => {
                let literal = extent::literal(&self.told.source, &layer.name(trace));
                extent::used_part(trace, &rows, loading, reads, literal)?
            }
        };
        Some(Found {
            layer,
            family: HashSet::from([layer.grid]),
            ready,
            rows: cells.len() / cols,
            cols,
            is_read: vec![false; cells.len()],
            cells,
            reads: reads.to_vec(),
        })
    }

    /// Nothing if it does not look like a maze at all. A greater rank is likelier.
    fn rank(&self, trace: &Trace, found: &Found) -> Option<(bool, bool, i32, usize)> {
        let counts = tally(found.cells.iter().flatten().copied());
        let grid = found.layer.grid;
        let name = i32::from(trace.is_named_like(grid, &MAZE_NAMES))
            - i32::from(trace.is_named_like(grid, &MARK_NAMES));
        let commonest: usize = counts.iter().take(3).map(|count| count.1).sum();
        let has_few_symbols = 4 * commonest >= 3 * found.cells.iter().flatten().count();
        // A table of directions has two columns, or two rows.
        let is_large = found.rows.min(found.cols) > 2;
        let is_searched = !found.reads.is_empty();
        // A maze that was never loaded is all alike.
        let is_loaded = counts.len() > 1
            || trace.facts.iter().all(|noted| !matches!(noted.fact, Fact::Input | Fact::File));
        let is_maze =
            is_loaded && has_few_symbols && (name > 0 || is_large && is_searched && is_varied(&counts));
        let is_varied_at_first =
            name > 0 || is_varied(&tally(found.layer.rows(trace, self.first_use(grid)).concat()));
        // A program that counts from 1 fills its table of distances but for row 0 and column 0.
        let inner = found.cells.chunks(found.cols).skip(1).flat_map(|row| row[1..].iter().flatten().copied());
        let is_drawn = counts.len() > 1 && is_varied_at_first && (name > 0 || is_varied(&tally(inner)));
        is_maze.then_some((is_drawn, is_searched, name, found.reads.len()))
    }

    /// A function may be given a copy of the maze, and a search may work on one.
    fn add_copies(&self, trace: &Trace, found: &mut Found) {
        /// In cells, so that a copy for each of a million calls takes no longer than a moment.
        const MOST_WORK: usize = 4_000_000;
        let others =
            self.searched.iter().filter(|(grid, reads)| **grid != found.layer.grid && !reads.is_empty());
        let commonest = tally(found.cells.iter().flatten().copied());
        for (&grid, reads) in others.take(MOST_WORK / found.cells.len()) {
            let rows = found.layer.in_grid(grid).rows(trace, reads[0].step);
            let kept = |symbol| {
                let places = (0..found.cells.len()).filter(|&index| found.cells[index] == Some(symbol));
                places
                    .filter(|index| {
                        rows.get(index / found.cols).and_then(|row| row.get(index % found.cols))
                            == Some(&symbol)
                    })
                    .count()
            };
            // Its floor may be marked by now, but every wall is still there, and not all of it is wall.
            let is_copy = commonest.iter().take(2).any(|&(symbol, count)| {
                let all = rows.iter().take(found.rows).flat_map(|row| row.iter().take(found.cols));
                kept(symbol) == count && all.filter(|&&cell| cell == symbol).count() == count
            });
            if is_copy && commonest.len() > 1 && reads[0].step >= found.ready {
                found.family.insert(grid);
                found.reads.extend(reads);
            }
        }
        found.reads.sort_by_key(|read| read.step);
    }
}

/// The last step before the search, which may mark its start before it reads anything.
fn before_first_marks(writes: &[Write], first_read: Option<&Read>, first: Step) -> Step {
    let Some(read) = first_read else { return first };
    let earlier = &writes[..writes.partition_point(|write| write.step <= first)];
    let is_mark = |write: &&Write| {
        // To open a gate is not to mark it.
        let is_used_later =
            writes[earlier.len()..].iter().any(|later| later.new == write.new && !later.is_filling);
        !write.is_filling && write.old != write.new && is_near(write.cell, read.cell) && is_used_later
    };
    earlier.last().filter(is_mark).map_or(first, |mark| mark.step.saturating_sub(1))
}

pub fn is_near(a: Cell, b: Cell) -> bool {
    a[0].abs_diff(b[0]) <= 1 && a[1].abs_diff(b[1]) <= 1
}

/// Each item with how often it comes, from the commonest.
pub fn tally<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|count| std::cmp::Reverse(count.1));
    counts
}

/// A grid of marks begins all alike, but for its start. A maze does not.
fn is_varied(counts: &[(Value, usize)]) -> bool {
    counts.get(1).is_some_and(|second| second.1 > 2)
}
