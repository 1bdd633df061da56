//! An array with a `top`, or with a `front` and a `rear`. Those are known by how they move, whatever their names.

use super::counter::Counter;
use super::{ArrayLayout, Discipline, Holder, Variable, Waiting, variables_in};
use crate::cells::{CellPath, first_best};
use crate::maze::Found;
use crate::trace::{Step, Trace, spread};
use crate::walker::Walker;
use maze_lab_trace::{Id, Kind, Value};
use std::collections::BTreeSet;

pub struct Indexed {
    store: Store,
    /// `top` or `rear`, and what must be added to it to give the place after the last entry.
    end: (Variable, i32),
    /// The same for the place of the first entry. A stack has none.
    front: Option<(Variable, i32)>,
    /// The place of a stack's first entry. Some books leave place 0 empty.
    base: i32,
    /// Where the places go round to 0, if they ever do.
    ring: Option<i32>,
    /// Whether the indices themselves go round. If not, each use takes the remainder.
    wraps: bool,
}

/// An entry may be written this many steps after its index has moved: a line for each of its fields.
const LONGEST_PUSH: Step = 3;

/// One array of entries, or one of rows beside one of columns.
#[derive(Clone, Copy)]
struct Store {
    array: Id,
    /// The array of columns, and the maze's width. An entry is then made up, as a count of cells.
    beside: Option<(Id, i32)>,
}

impl Store {
    fn entry(self, trace: &Trace, place: i32, step: Step) -> Option<Value> {
        let slot = |array| trace.slot(array, place.try_into().ok()?, step);
        self.joined(slot(self.array)?, || slot(self.beside?.0))
    }

    fn joined(self, entry: Value, col: impl Fn() -> Option<Value>) -> Option<Value> {
        let Some((_, width)) = self.beside else { return Some(entry) };
        let col = col()?.as_number().filter(|col| (0..width).contains(col))?;
        Value::number(i64::from(entry.as_number()?) * i64::from(width) + i64::from(col))
    }
}

impl Indexed {
    fn index(&self, trace: &Trace, (holder, slot): Variable, step: Step) -> Option<i32> {
        let value = trace.slot(holder, slot, step).filter(|_| trace.object(holder).born <= step)?;
        index_in(trace, value, self.store.array)
    }

    /// The place of the first entry, and how many there are.
    fn span(&self, trace: &Trace, step: Step) -> (i32, i32) {
        let place = |(variable, shift): (Variable, i32)| Some(self.index(trace, variable, step)? + shift);
        let (Some(first @ 0..), Some(end)) = (self.front.map_or(Some(self.base), place), place(self.end))
        else {
            return (self.base, 0);
        };
        // A program that reads its front entry before it moves on has one fewer waiting, but never fewer than none.
        let is_past = i32::from(self.front.is_some_and(|front| front.1 > self.end.1));
        let count = match self.ring {
            Some(ring) if self.wraps => (end - first + is_past).rem_euclid(ring) - is_past,
            _ => end - first,
        };
        (self.wrapped(first), count.max(0))
    }

    fn wrapped(&self, place: i32) -> i32 {
        self.ring.map_or(place, |ring| place % ring)
    }

    pub fn layout(&self, trace: &Trace, step: Step) -> ArrayLayout {
        let pointer = |&(variable, _): &(Variable, i32)| {
            Some((trace.member_name(variable.0, variable.1), self.index(trace, variable, step)?))
        };
        ArrayLayout {
            first: self.span(trace, step).0,
            ring: self.ring,
            length: Some(trace.length(self.store.array, Step::MAX)),
            pointers: self.front.iter().chain([&self.end]).filter_map(pointer).collect(),
        }
    }

    /// Whether the index has moved on to a place whose cell is still to be written, as between `top++` and `s[top] = p`.
    fn awaits_entry(&self, trace: &Trace, path: &CellPath, step: Step) -> bool {
        let index = |step| self.index(trace, self.end.0, step);
        let Some(now) = index(step).filter(|_| self.end.1 == 1) else { return false };
        let has_just_risen = (1..=LONGEST_PUSH.min(step))
            .find_map(|ago| index(step - ago).filter(|&before| before != now))
            .is_some_and(|before| self.wrapped(before + 1) == self.wrapped(now));
        let stays =
            (step..=trace.last_step().min(step + LONGEST_PUSH)).take_while(|&at| index(at) == Some(now));
        let cell = |step| path.cell(trace, self.store.entry(trace, self.wrapped(now), step)?, step);
        has_just_risen && stays.last().is_some_and(|later| cell(later) != cell(step))
    }

    pub fn entries(&self, trace: &Trace, path: &CellPath, step: Step) -> Vec<Value> {
        let (first, count) = self.span(trace, step);
        let count = count - i32::from(self.awaits_entry(trace, path, step));
        let slots = trace.slots(self.store.array, step);
        let cols = self.store.beside.map(|beside| trace.slots(beside.0, step)).unwrap_or_default();
        let places =
            (first..).take(count.clamp(0, slots.len() as i32) as usize).map(|at| self.wrapped(at) as usize);
        places.filter_map(|at| self.store.joined(*slots.get(at)?, || cols.get(at).copied())).collect()
    }
}

/// A number, or a pointer into the array.
pub fn index_in(trace: &Trace, value: Value, array: Id) -> Option<i32> {
    match value.as_object() {
        None => value.as_number(),
        Some(id) if id == array => Some(0),
        Some(id)
            if trace.object(id).kind == Kind::Place && trace.slot(id, 0, 0) == Some(Value::object(array)) =>
        {
            trace.slot(id, 1, 0)?.as_number()
        }
        Some(_) => None,
    }
}

/// Rated by how many entries came.
pub fn find(trace: &Trace, found: &Found, walker: Option<&Walker>, arrays: &[Id]) -> Vec<(f32, Waiting)> {
    let Some(search) = found.reads.first() else { return Vec::new() };
    let filled: Vec<_> =
        arrays.iter().map(|&array| (array, first_fillings(trace, array, search.step))).collect();
    let rated = filled.iter().filter(|(_, own)| own.len() > 1).filter_map(|(array, own)| {
        let is_in_step = |other: &[(Step, i32)]| {
            other.len() == own.len() && own.iter().zip(other).all(|(a, b)| a.0.abs_diff(b.0) <= 2)
        };
        let partners = filled.iter().filter(|other| other.0 != *array && is_in_step(&other.1));
        let mut besides = partners.map(|other| Some((other.0, found.cols as i32))).chain([None]);
        besides.find_map(|beside| in_store(trace, found, walker, Store { array: *array, beside }, own))
    });
    rated.collect()
}

fn in_store(
    trace: &Trace,
    found: &Found,
    walker: Option<&Walker>,
    store: Store,
    filled: &[(Step, i32)],
) -> Option<(f32, Waiting)> {
    let array = store.array;
    // An entry may take a line for each of its fields.
    let entry = |&(step, place): &(Step, i32)| Some((step + 2, store.entry(trace, place, step + 2)?));
    let samples: Vec<(Step, Value)> = filled.iter().filter_map(entry).collect();
    let path = CellPath::best(trace, found, &samples).filter(|_| 2 * samples.len() > filled.len())?;

    let mut holders = BTreeSet::from_iter(trace.object(array).home.map(|home| home.0));
    for frame in spread(filled, 3).flat_map(|fill| trace.near_frames(fill.0)) {
        let held = trace
            .members(frame, Step::MAX)
            .into_iter()
            .filter(|member| trace.kind(member.1) == Some(Kind::Record));
        holders.extend(held.filter_map(|member| member.1.as_object()).chain([frame]));
    }
    let variables = holders.into_iter().flat_map(|holder| variables_in(trace, holder));
    let counters: Vec<Counter> =
        variables.filter_map(|variable| Counter::new(trace, variable, array)).collect();
    let is_named = |counter: &Counter, names: &[&str]| counter.is_named(trace, names);
    let ends = counters.iter().filter_map(|counter| Some((counter, counter.shift(filled)?)));
    // In a corridor a queue's front too moves once for each entry, only later.
    let rating =
        |end: &Counter| f32::from(is_named(end, &["top", "rear", "tail", "back"])) + end.closeness(filled);
    let (end, shift) = first_best(ends.map(|end| (rating(end.0), end)))?;

    let (is_named_front, is_named_rear) =
        (|front: &Counter| is_named(front, &["front", "head"]), is_named(end, &["rear", "tail", "back"]));
    // The two ends of a queue that is reset do not only go up, so only their names tell.
    let is_reset_pair =
        |front: &Counter| end.is_reset && front.is_reset && is_named_rear && is_named_front(front);
    let is_stack = !counters.iter().any(is_reset_pair) && (end.downs > 0 || is_named(end, &["top"]));
    // How often the entry before the first waiting one is the one that the search is working on.
    let votes = |front: &Counter, shift: i32| {
        let is_current = |step: Step| {
            let place =
                index_in(trace, trace.slot(front.variable.0, front.variable.1, step)?, array)? + shift - 1;
            let place = place % trace.length(array, Step::MAX).max(1) as i32;
            Some(path.cell(trace, store.entry(trace, place, step)?, step)? == walker?.cell(trace, step)?)
        };
        spread(&found.reads, 40).filter(|read| is_current(read.step) == Some(true)).count()
    };
    // A loop's counter may happen to come along behind the end, but no entry is taken from where it points.
    let is_used = |front: &Counter| {
        walker.is_none()
            || is_named_front(front)
            || 4 * votes(front, 0).max(votes(front, 1)) >= found.reads.len().min(40)
    };
    let fronts = counters
        .iter()
        .filter(|front| !is_stack && (is_reset_pair(front) || front.follows(end) && is_used(front)));
    let nearness = |front: &Counter| 1.0 / (1 + front.variable.1.abs_diff(end.variable.1)) as f32;
    let front = first_best(fronts.map(|front| (f32::from(is_named_front(front)) + nearness(front), front)));
    let base = base_of(trace, found, store, &path, filled, (end, shift));
    // A stack that begins further up is one that grows downward, which is not drawn.
    if !is_stack && front.is_none() || is_stack && base > 1 {
        return None;
    }
    let front = front.map(|front| {
        let usual = if front.first == end.first && !front.is_reset { shift } else { 0 };
        (front.variable, if votes(front, 1 - usual) > votes(front, usual) { 1 - usual } else { usual })
    });
    let length = trace.length(array, Step::MAX) as i32;
    let discipline = if is_stack { Discipline::Stack } else { Discipline::Queue };
    let name = Vec::from_iter(
        [array].into_iter().chain(store.beside.map(|beside| beside.0)).map(|id| trace.name(id)),
    )
    .join(", ");
    let holder = Holder::Indexed(Indexed {
        store,
        end: (end.variable, shift),
        front,
        base: if is_stack { base.max(0) } else { 0 },
        ring: end.ring.or((end.highest > length).then_some(length)).filter(|_| !is_stack),
        wraps: end.ring.is_some(),
    });
    Some((
        end.ups.len() as f32,
        Waiting { name, discipline, path, first: samples[0], holder, latest: None.into() },
    ))
}

/// The place of a stack's first entry.
fn base_of(
    trace: &Trace,
    found: &Found,
    store: Store,
    path: &CellPath,
    filled: &[(Step, i32)],
    (end, shift): (&Counter, i32),
) -> i32 {
    // The start may have been put in its place before the index first moved.
    let below = end.first + shift - 1;
    let holds_start = filled.iter().any(|fill| fill.1 == below)
        || found.reads.first().is_some_and(|read| {
            let cell =
                store.entry(trace, below, read.step).and_then(|entry| path.cell(trace, entry, read.step));
            end.ups[0].0 > read.step && cell.is_some_and(|cell| found.is_at_first_read(cell))
        });
    below + i32::from(!holds_start)
}

/// The step at which each of the first places got its first entry. A pass that clears the array comes well before the search.
fn first_fillings(trace: &Trace, array: Id, search: Step) -> Vec<(Step, i32)> {
    const MOST: usize = 40;
    let is_single = |edit: &&crate::trace::Edit| edit.removed == 1 && edit.added() == 1;
    let mut writes: Vec<(Step, i32)> =
        trace.edits(array).iter().filter(is_single).map(|edit| (edit.step, edit.at as i32)).collect();
    // An entry that is itself an array, or a large struct, is filled in where it lies.
    for (place, entry) in (0..).zip(trace.first_slots(array)).take(MOST) {
        let edits = entry.as_object().map_or(&[][..], |entry| trace.edits(entry));
        writes.extend(edits.iter().filter(is_single).map(|edit| (edit.step, place)));
    }
    writes.sort_unstable();
    // A line that fills several places gives the array its first values.
    let alone = writes
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|together| together.iter().all(|write| write.1 == together[0].1));
    let writes: Vec<(Step, i32)> = alone.map(|together| together[0]).collect();
    let before = writes.partition_point(|write| write.0 < search);
    let begins = writes[..before].iter().rposition(|write| write.1 > 1).map_or(0, |clearing| clearing + 1);
    let mut seen = BTreeSet::new();
    writes[begins..].iter().copied().filter(|write| seen.insert(write.1)).take(MOST).collect()
}
