//! The program's memory as the objects of a trace. Each object knows which memory it was read from,
//! so after a step only those that were stored into are read again.

mod changes;
mod overwriting;
mod values;

use crate::containers::{Layout, Run, index_at};
use crate::memory::{Blocks, Memory};
use crate::types::{Shape, TypeId, Types};
use maze_lab_trace::{Id, Kind, Value, Writer};
pub use overwriting::Overwrite;
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::rc::Rc;

/// Memory is watched in pages of this many bytes.
const PAGE: u32 = 128;

pub struct Objects {
    pub trace: Writer,
    pub types: Types,
    pub memory: Memory,
    pub blocks: Blocks,
    /// By id. One whose memory has gone is dropped, and stays in the trace as it last was.
    live: Vec<Option<Box<Object>>>,
    by_place: BTreeMap<(u32, TypeId), Id>,
    /// The objects that may have been read from each page.
    watchers: Vec<Vec<Id>>,
    stores: Vec<(Id, Range<u32>)>,
    /// Those that have an id, but are not in the trace yet.
    unwritten: VecDeque<Id>,
}

struct Object {
    kind: Kind,
    label: Value,
    origin: Origin,
    body: Body,
    slots: VecDeque<Value>,
}

/// Where an object was first met.
#[derive(Clone, Default)]
pub struct Origin {
    /// The variable or the field.
    pub name: Rc<str>,
    pub line: u32,
    /// For a row, the object that holds it, and its index there.
    pub row_of: Option<(Id, u32)>,
}

enum Body {
    Members(Vec<Member>),
    /// `container` is the layout and the address of one whose elements come and go.
    Elements {
        item: TypeId,
        runs: Vec<Run>,
        container: Option<(Layout, u32)>,
    },
}

/// A variable of a frame, a field of a record, or a part of a tuple.
#[derive(Clone)]
pub struct Member {
    pub origin: Origin,
    /// Its address and its type.
    pub place: Option<(u32, TypeId)>,
    /// A local variable is not shown until something is stored in it.
    pub is_set: bool,
}

/// An array or a container, as a finding names it.
pub struct Sequence {
    pub name: String,
    pub length: u32,
    pub is_string: bool,
}

impl Objects {
    pub fn new(types: Types, memory: Memory) -> Self {
        Self {
            trace: Writer::default(),
            types,
            memory,
            blocks: Blocks::new(),
            live: Vec::new(),
            by_place: BTreeMap::new(),
            watchers: Vec::new(),
            stores: Vec::new(),
            unwritten: VecDeque::new(),
        }
    }

    pub fn add_frame(&mut self, id: Id, function: &str, members: Vec<Member>) {
        let label = self.trace.word(function);
        self.add(id, Kind::Frame, label, Origin::default(), Body::Members(members));
    }

    /// Drops a frame, and whatever lay in the stack up to its end.
    pub fn drop_frame(&mut self, id: Id, end: u32) {
        self.live[id as usize] = None;
        self.drop_within(0..end);
    }

    pub fn drop_within(&mut self, range: Range<u32>) {
        while let Some((&place, &id)) = self.by_place.range((range.start, 0)..(range.end, 0)).next() {
            self.by_place.remove(&place);
            self.live[id as usize] = None;
        }
    }

    pub fn note_store(&mut self, address: u32, size: u32) {
        let range = address..address.saturating_add(size);
        for watchers in
            self.watchers.iter_mut().take(range.end.div_ceil(PAGE) as usize).skip((address / PAGE) as usize)
        {
            watchers.retain(|&id| self.live[id as usize].is_some());
            self.stores.extend(watchers.iter().map(|&id| (id, range.clone())));
        }
        // A library may store for a long time within one step.
        if self.stores.len() == self.stores.capacity() {
            self.merge_stores();
        }
    }

    /// Sorts them by object, and joins those that overlap.
    fn merge_stores(&mut self) {
        self.stores.sort_unstable_by_key(|(id, range)| (*id, range.start));
        self.stores.dedup_by(|(id, range), (last_id, last)| {
            let overlaps = id == last_id && range.start < last.end;
            if overlaps {
                last.end = last.end.max(range.end);
            }
            overlaps
        });
        self.stores.reserve(self.stores.len().max(64));
    }

    /// Records it, if it reads a cell of something that has rows.
    pub fn note_load(&mut self, address: u32) {
        // A short string lies inside the vector that holds it, and is the one that is read.
        let size = |id| match self.get(id).map(|object| &object.body) {
            Some(Body::Elements { item, .. }) => self.types[*item].size,
            _ => u32::MAX,
        };
        let Some((id, index)) = self.elements_at(address).min_by_key(|found| size(found.0)) else { return };
        self.note_read(id, index);
        // Equal strings are one string in C, so which row is meant shows only when its pointer is loaded.
        let slot = self.get(id).and_then(|outer| outer.slots.get(index as usize)?.as_object());
        if let Some(row) = slot.and_then(|row| self.live.get_mut(row as usize)?.as_mut()) {
            row.origin.row_of = Some((id, index));
        }
    }

    fn note_read(&mut self, id: Id, col: u32) {
        if let Some((grid, row)) = self.get(id).and_then(|object| object.origin.row_of) {
            self.trace.read(grid, row, col);
        }
    }

    /// The container that begins at an address. If it holds bits, reading one is recorded here, since no load shows which.
    pub fn container_at(&mut self, address: u32, index: Option<u32>) -> Option<Sequence> {
        let (id, layout, item) = self.beginning_at(address).find_map(|(id, body)| match *body {
            Body::Elements { item, container: Some((layout, _)), .. } => Some((id, layout, item)),
            _ => None,
        })?;
        let length = layout.length(self.memory, address, &self.types[item]);
        if let Some(index) = index.filter(|&index| layout == Layout::Bits && index < length) {
            self.note_read(id, index);
        }
        Some(Sequence { name: self.name_of(id), length, is_string: layout == Layout::String })
    }

    /// The array from `malloc` that an address has just missed, and the index that it stands for.
    pub fn overrun_at(&self, address: u32) -> Option<(Sequence, i32)> {
        /// `support.c` leaves this much room after a block, and the allocator four bytes before it.
        const ROOM: u32 = 32;
        if address < self.blocks.lowest.saturating_sub(4) || self.blocks.holding(address).is_some() {
            return None;
        }
        let [before, after] = self.blocks.around(address);
        let block = after
            .filter(|block| block.start - address <= 4)
            .or(before.filter(|block| address - block.end < ROOM))?;
        self.beginning_at(block.start).find_map(|(id, body)| {
            let Body::Elements { item, container: None, .. } = *body else { return None };
            let size = self.types[item].size.max(1);
            let array =
                Sequence { name: self.name_of(id), length: block.len() as u32 / size, is_string: false };
            Some((array, address.wrapping_sub(block.start).cast_signed().div_euclid(size as i32)))
        })
    }

    fn name_of(&self, id: Id) -> String {
        let Some(Origin { name, row_of, .. }) = self.get(id).map(|object| &object.origin) else {
            return String::new();
        };
        row_of.map_or_else(|| name.to_string(), |(_, row)| format!("{name}[{row}]"))
    }

    fn get(&self, id: Id) -> Option<&Object> {
        self.live.get(id as usize)?.as_deref()
    }

    fn beginning_at(&self, address: u32) -> impl Iterator<Item = (Id, &Body)> {
        let ids = self.by_place.range((address, 0)..=(address, TypeId::MAX));
        ids.filter_map(|(_, &id)| Some((id, &self.get(id)?.body)))
    }

    /// Each array or container that has an element at this address, with that element's index.
    fn elements_at(&self, address: u32) -> impl Iterator<Item = (Id, u32)> {
        let watchers = self.watchers.get((address / PAGE) as usize).into_iter().flatten();
        watchers.filter_map(move |&id| match &self.get(id)?.body {
            Body::Elements { container: Some((Layout::Bits, _)), .. } | Body::Members(_) => None,
            Body::Elements { item, runs, .. } => Some((id, index_at(runs, self.types[*item].size, address)?)),
        })
    }

    fn add(&mut self, id: Id, kind: Kind, label: Value, origin: Origin, body: Body) {
        if self.live.len() <= id as usize {
            self.live.resize_with(id as usize + 1, || None);
        }
        self.live[id as usize] = Some(Box::new(Object { kind, label, origin, body, slots: VecDeque::new() }));
        self.unwritten.push_back(id);
    }

    fn watch(&mut self, id: Id, address: u32, size: u32) {
        /// A pointer that was never set may lead anywhere.
        const MOST_MEMORY: u32 = 256 << 20;
        let pages =
            (address / PAGE) as usize..address.saturating_add(size).min(MOST_MEMORY).div_ceil(PAGE) as usize;
        if self.watchers.len() < pages.end {
            self.watchers.resize(pages.end, Vec::new());
        }
        for watchers in self.watchers.get_mut(pages).into_iter().flatten().filter(|ids| !ids.contains(&id)) {
            watchers.retain(|&id| self.live[id as usize].is_some());
            watchers.push(id);
        }
    }

    fn is_array(&self, type_id: TypeId) -> bool {
        matches!(self.types[type_id].shape, Shape::Array { .. })
    }
}
