//! All that a run shows of a search through a maze.

use crate::cells::CellPath;
use crate::marks::Marks;
use crate::maze::ends::{Evidence, ends};
use crate::maze::known::{KnownMaze, fit};
use crate::maze::stated::Habit;
use crate::maze::walls::{Walls, walls};
use crate::maze::{Found, Grids};
use crate::trace::{Cell, Step, Trace};
use crate::waiting::Waiting;
use crate::walker::Walker;
use maze_lab_trace::Id;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The program, and what the student has said where the page could not tell.
#[derive(Clone, Default, Serialize, Deserialize, Tsify)]
pub struct Told {
    pub language: String,
    pub source: String,
    /// The name of the variable that holds the maze.
    #[tsify(optional)]
    pub grid: Option<String>,
    #[tsify(optional)]
    pub invert: Option<bool>,
    #[tsify(optional, type = "[number, number]")]
    pub start: Option<Cell>,
    #[tsify(optional, type = "[number, number]")]
    pub destination: Option<Cell>,
    /// The maze that a test has given it.
    #[tsify(optional)]
    pub maze: Option<KnownMaze>,
    /// The maze of its task or its lesson's page, to which it may have added a border.
    #[tsify(optional)]
    pub assigned: Option<KnownMaze>,
}

pub struct Search {
    pub found: Found,
    pub walls: Walls,
    pub ends: [Option<Cell>; 2],
    pub walker: Option<Walker>,
    /// Each cell that the program comes to, with the step. If no variable holds that, they are the cells that it marks.
    pub visits: Vec<(Step, Cell)>,
    pub marks: Marks,
    pub waiting: Option<Waiting>,
}

impl Search {
    pub fn find(trace: &Trace, grids: &Grids, told: &Told) -> Option<Self> {
        let picked = told.grid.as_deref().and_then(|name| grids.maze(trace, Some(name)));
        let found = picked.or_else(|| grids.maze(trace, None))?;
        let walker = Walker::find(trace, &found);
        let waiting = Waiting::find(trace, &found, walker.as_ref(), &told.source);
        let marks = Marks::find(trace, grids, &found, waiting.as_ref().map_or(&[], Waiting::containers));
        let marked: Vec<(Step, Cell)> = marks.firsts().iter().map(|mark| (mark.step, mark.cell)).collect();
        let mut visits =
            walker.as_ref().map_or_else(|| marked.clone(), |walker| walker.visits(trace, &found));

        let waited = waiting.as_ref().and_then(|waiting| {
            let (step, entry) = waiting.first;
            Some((step, waiting.cell(trace, entry, step)?))
        });
        let firsts = [marked.first().copied(), waited, visits.first().copied()].into_iter().flatten();
        let first = firsts
            .filter(|first| {
                found.index(first.1).is_some() && (first.0 > found.ready || found.is_at_first_read(first.1))
            })
            .min_by_key(|first| first.0)
            .map(|first| first.1);
        // A recursion is called on walls too, but it does not mark them.
        let stood_on = if marked.len() > 1 { &marked } else { &visits };
        let entered: Vec<Cell> = first.into_iter().chain(stood_on.iter().map(|visit| visit.1)).collect();
        let mut walls = walls(trace, &found, &entered, told.invert);
        let assigned = told
            .assigned
            .as_ref()
            .filter(|_| told.maze.is_none())
            .and_then(|maze| fit(&found.cells, found.cols, maze));
        if let Some(known) =
            told.maze.as_ref().map(|maze| &maze.walls).or(assigned.as_ref().map(|fit| &fit.walls))
        {
            (walls.is_wall, walls.is_inverted) = (known.clone(), Some(false));
        }

        let path =
            walker.as_ref().map(|walker| &walker.path).or(waiting.as_ref().map(|waiting| &waiting.path));
        let habit = Habit {
            is_swapped: path.is_some_and(CellPath::is_swapped),
            base: path.map_or(0, CellPath::base),
            row_name: walker
                .as_ref()
                .zip(found.reads.first())
                .and_then(|(walker, read)| walker.row_name(trace, read.step)),
        };
        let evidence = Evidence { found: &found, is_wall: &walls.is_wall, first, habit };
        let ends = match assigned {
            Some(fit) => fit.ends.map(|end| Some(found.cell_at(end))),
            None => ends(trace, evidence, told),
        };
        let is_marked = |cell| marks.of(cell).any(|change| change.is_marked);
        visits.retain(|&(_, cell)| {
            found.index(cell).is_some_and(|index| !walls.is_wall[index] || is_marked(cell))
        });
        visits.dedup_by_key(|visit| visit.1);
        Some(Self { found, walls, ends, walker, visits, marks, waiting })
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.found.index(cell).is_some_and(|index| self.walls.is_wall[index])
    }

    /// Whether the board shows this grid, as the maze or as its marks.
    pub fn is_on_board(&self, grid: Id) -> bool {
        self.found.family.contains(&grid) || self.marks.holder == Some(grid)
    }

    /// Those that have been made by the end of a step.
    pub fn visits_by(&self, step: Step) -> &[(Step, Cell)] {
        &self.visits[..self.visits.partition_point(|visit| visit.0 <= step)]
    }
}
