//! Anything that has rows of cells, and what a program does to it.

use crate::trace::{Cell, Step, Trace};
use maze_lab::MAX_SIDE;
use maze_lab_trace::{Id, Kind, Value};

/// A grid of plain values, or one field of a grid of records.
#[derive(Clone, Copy, PartialEq)]
pub struct Layer {
    pub grid: Id,
    field: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Write {
    pub step: Step,
    pub cell: Cell,
    pub old: Value,
    pub new: Value,
    /// Whether it is one of many that fill the grid, and so is no part of a search.
    pub is_filling: bool,
}

fn is_sequence(kind: Kind) -> bool {
    matches!(kind, Kind::Array | Kind::List | Kind::Tuple)
}

fn as_row(trace: &Trace, value: Value) -> Option<Id> {
    value.as_object().filter(|&id| is_sequence(trace.object(id).kind) || trace.object(id).kind == Kind::Text)
}

impl Layer {
    /// None if the object has no rows at that step.
    pub fn all_of(trace: &Trace, grid: Id, step: Step) -> Vec<Self> {
        let first_cell = |row| trace.slot(as_row(trace, trace.slot(grid, row, step)?)?, 1, step);
        let Some(cell) = first_cell(1).filter(|_| is_sequence(trace.object(grid).kind)) else {
            return Vec::new();
        };
        let is_plain = |value| matches!(trace.kind(value), None | Some(Kind::Word | Kind::Text));
        match cell.as_object().filter(|_| trace.kind(cell) == Some(Kind::Record)) {
            Some(record) => {
                let plain = trace.members(record, step).into_iter().filter(|member| is_plain(member.1));
                plain.take(8).map(|member| Self { grid, field: Some(member.2) }).collect()
            }
            None => vec![Self { grid, field: None }],
        }
    }

    /// The same field of another grid.
    pub fn in_grid(self, grid: Id) -> Self {
        Self { grid, ..self }
    }

    pub fn name(self, trace: &Trace) -> String {
        trace.name(self.grid)
    }

    /// The name of the field, if it is one.
    pub fn field_name(self, trace: &Trace, step: Step) -> Option<String> {
        let record = trace.slot(as_row(trace, trace.slot(self.grid, 1, step)?)?, 1, step)?.as_object()?;
        Some(trace.member_name(record, self.field?))
    }

    pub fn cell(self, trace: &Trace, [row, col]: Cell, step: Step) -> Option<Value> {
        let row = as_row(trace, trace.slot(self.grid, row.try_into().ok()?, step)?)?;
        Some(self.value_in(trace, trace.slot(row, col.try_into().ok()?, step)?, step))
    }

    pub fn rows(self, trace: &Trace, step: Step) -> Vec<Vec<Value>> {
        let cells = |row| {
            trace.slots(row, step).into_iter().take(MAX_SIDE).map(|cell| self.value_in(trace, cell, step))
        };
        let rows = trace.slots(self.grid, step).into_iter().take(MAX_SIDE);
        rows.map(|row| as_row(trace, row).map(|row| cells(row).collect()).unwrap_or_default()).collect()
    }

    fn value_in(self, trace: &Trace, cell: Value, step: Step) -> Value {
        let Some(field) = self.field else { return cell };
        cell.as_object().and_then(|record| trace.slot(record, field, step)).unwrap_or(Value::NULL)
    }

    /// Every write to the rows that it has at `step`, and to those that take their places, in order.
    pub fn writes(self, trace: &Trace, step: Step) -> Vec<Write> {
        let mut writes = Vec::new();
        for (row, value) in (0..).zip(trace.slots(self.grid, step)).take(MAX_SIDE) {
            as_row(trace, value).inspect(|&id| self.add_writes(trace, id, row, step, &mut writes));
        }
        // A string cannot be changed in Python, so a program marks a cell by replacing its row.
        trace.each_edit(self.grid, |edit, rows| {
            if edit.step > step && edit.removed == 1 && edit.added() == 1 {
                let cells =
                    |row| as_row(trace, row).map(|row| trace.slots(row, edit.step)).unwrap_or_default();
                let pairs =
                    (0..).zip(cells(rows[edit.at]).into_iter().zip(trace.added(edit).flat_map(cells)));
                let write = |(col, (old, new))| Write {
                    step: edit.step,
                    cell: [edit.at as i32, col],
                    old,
                    new,
                    is_filling: false,
                };
                writes.extend(pairs.map(write).filter(|write| write.old != write.new));
            }
        });
        writes.sort_by_key(|write| (write.step, write.cell));
        for together in writes.chunk_by_mut(|a, b| a.step == b.step).filter(|together| together.len() > 2) {
            together.iter_mut().for_each(|write| write.is_filling = true);
        }
        let cells: Vec<Cell> = writes.iter().map(|write| write.cell).collect();
        for (write, is_swept) in writes.iter_mut().zip(sweeps(&cells)) {
            write.is_filling |= is_swept;
        }
        writes
    }

    fn add_writes(self, trace: &Trace, id: Id, row: i32, step: Step, writes: &mut Vec<Write>) {
        let mut add = |step, col: usize, old, new| {
            writes.push(Write { step, cell: [row, col as i32], old, new, is_filling: false });
        };
        trace.each_edit(id, |edit, cells| {
            for (col, new) in (edit.at..MAX_SIDE).zip(trace.added(edit)) {
                let old =
                    cells.get(col).filter(|_| col < edit.at + edit.removed).copied().unwrap_or(Value::NULL);
                let [old, new] = [old, new].map(|cell| self.value_in(trace, cell, edit.step));
                if self.field.is_none() || old != new {
                    add(edit.step, col, old, new);
                }
            }
        });
        let Some(field) = self.field else { return };
        for (col, record) in trace.slots(id, step).into_iter().enumerate().take(MAX_SIDE) {
            for pair in
                record.as_object().map(|record| trace.history(record, field)).unwrap_or_default().windows(2)
            {
                add(pair[1].0, col, pair[0].1, pair[1].1);
            }
        }
    }
}

/// For each of some cells, whether it is part of a pass through whole rows in reading order. That is
/// how a program loads, copies or prints a grid, and no search goes that way.
pub fn sweeps(cells: &[Cell]) -> Vec<bool> {
    let (mut is_swept, mut first) = (vec![false; cells.len()], 0);
    // Each is a stretch of one row from left to right, with its first and last cell and its place in the list.
    let lines: Vec<(Cell, Cell, std::ops::Range<usize>)> = cells
        .chunk_by(|a, b| a[0] == b[0] && (0..=2).contains(&(b[1] - a[1])))
        .map(|line| {
            first += line.len();
            (line[0], line[line.len() - 1], first - line.len()..first)
        })
        .collect();
    let width =
        |line: &(Cell, Cell, std::ops::Range<usize>)| (line.1[1] - line.0[1] + 1).min(line.2.len() as i32);
    // A program that prints its maze may skip the cell where it draws its walker.
    for pass in lines.chunk_by(|a, b| width(a) >= 3 && b.0[0] == a.0[0] + 1 && b.0[1].abs_diff(a.0[1]) <= 1) {
        // A search does read a block of 3×3, round its own cell.
        let [first, second, ..] = pass else { continue };
        let last = &pass[pass.len() - 1];
        // And one that goes east and south by turns reads bits of rows, each further to the right.
        let is_staircase = last.0[1] > first.0[1] && last.1[1] > first.1[1] + 1;
        if (width(second) > 3 || width(second) == 3 && pass.len() > 3) && !is_staircase {
            is_swept[first.2.start..last.2.end].fill(true);
        }
    }
    is_swept
}
