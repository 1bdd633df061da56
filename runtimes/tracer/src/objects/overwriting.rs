//! Giving a grid other cells while the program runs, so that a test need not compile it again for each maze.

use super::{Body, Objects};
use crate::containers::{Layout, skipping};
use crate::types::Shape;
use maze_lab_trace::Id;
use std::collections::HashSet;
use std::ops::Range;

/// No program uses this memory, which lies between the null page and the end of the stack.
const SPARE: Range<u32> = 1 << 12..1 << 16;

/// Each cell gets the bytes of another, so nothing need be known of their type.
pub struct Overwrite {
    pub step: u32,
    pub grid: Id,
    /// A cell, and the cell whose value it gets.
    pub copies: Vec<([u32; 2], [u32; 2])>,
    pub poke: fn(u32, &[u8]),
}

impl Objects {
    pub fn overwrite(&mut self, Overwrite { grid, copies, poke, .. }: &Overwrite) {
        self.separate_rows(*grid, *poke);
        let cell =
            |[row, col]: [u32; 2]| self.element(self.get(*grid)?.slots.get(row as usize)?.as_object()?, col);
        let bytes = |place: Range<u32>| Vec::from_iter(place.map(|address| self.memory.word(address) as u8));
        let writes: Vec<(Range<u32>, Vec<u8>)> =
            copies.iter().filter_map(|&(to, from)| Some((cell(to)?, bytes(cell(from)?)))).collect();
        for (place, bytes) in writes.into_iter().filter(|(place, bytes)| place.len() == bytes.len()) {
            poke(place.start, &bytes);
            self.note_store(place.start, place.len() as u32);
        }
        self.settle();
    }

    /// Equal strings are one string in C. Each row that repeats another gets a copy of its own.
    fn separate_rows(&mut self, grid: Id, poke: fn(u32, &[u8])) {
        let Some(Body::Elements { item, .. }) = self.get(grid).map(|object| &object.body) else { return };
        if !matches!(self.types[*item].shape, Shape::Pointer(target) if matches!(self.types[target].shape, Shape::Char))
        {
            return;
        }
        let pointers: Vec<u32> = (0..).map_while(|row| Some(self.element(grid, row)?.start)).collect();
        let (mut seen, mut spare) = (HashSet::new(), SPARE.start);
        for pointer in pointers {
            let target = self.memory.word(pointer);
            let text = [self.memory.string(target), vec![0]].concat();
            if target != 0 && !seen.insert(target) && SPARE.contains(&(spare + text.len() as u32)) {
                poke(spare, &text);
                poke(pointer, &spare.to_le_bytes());
                self.note_store(pointer, 4);
                spare += text.len() as u32;
            }
        }
        self.settle();
    }

    /// The memory of one element of an array or a container.
    fn element(&self, id: Id, index: u32) -> Option<Range<u32>> {
        match &self.get(id)?.body {
            Body::Elements { container: Some((Layout::Bits, _)), .. } | Body::Members(_) => None,
            Body::Elements { item, runs, .. } => {
                let size = self.types[*item].size;
                skipping(runs, size, index).next().map(|run| run.address..run.address + size)
            }
        }
    }
}
