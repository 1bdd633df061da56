//! The stack, the queue or the heap in which a program keeps the cells that wait.

mod counter;
mod indexed;
mod linked;

use crate::cells::{CellPath, first_best};
use crate::maze::Found;
use crate::trace::{Cell, Step, Trace, spread};
use crate::walker::Walker;
use indexed::Indexed;
use linked::Linked;
use maze_lab_trace::{Id, Kind, Value};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Discipline {
    Stack,
    Queue,
    /// A heap, or a list from which any entry may be taken.
    Waiting,
}

/// Where in an array the entries lie. The page draws it as it draws that of a solver's run.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct ArrayLayout {
    /// The index of the oldest entry.
    pub first: i32,
    /// How many places it has, if its indices go round to 0.
    #[tsify(optional)]
    pub ring: Option<i32>,
    /// How many places it has, unless it can grow.
    #[tsify(optional)]
    pub length: Option<usize>,
    /// The variables that point into it, such as `front` and `rear`, each with its value.
    pub pointers: Vec<(String, i32)>,
}

/// One slot of a frame or a record.
type Variable = (Id, usize);

/// The first 60 of a frame or a record.
fn variables_in(trace: &Trace, holder: Id) -> impl Iterator<Item = Variable> {
    (1..trace.length(holder, Step::MAX).min(120)).step_by(2).map(move |slot| (holder, slot))
}

pub struct Waiting {
    pub name: String,
    pub discipline: Discipline,
    pub path: CellPath,
    /// The first entry that it was given.
    pub first: (Step, Value),
    holder: Holder,
    /// The page asks for one step's entries several times, and there may be very many.
    latest: std::cell::Cell<Option<(Step, Rc<[Value]>)>>,
}

enum Holder {
    /// Each search may make its own. `leaves_last` says at which end entries leave.
    Growing {
        ids: Vec<Id>,
        leaves_last: bool,
    },
    Indexed(Indexed),
    Linked(Linked),
}

impl Waiting {
    pub fn find(trace: &Trace, found: &Found, walker: Option<&Walker>, source: &str) -> Option<Self> {
        let is_open = |id: &Id| !found.family.contains(id);
        let named = || trace.named_objects().map(|(id, _)| id).filter(is_open);
        let growing = named()
            .filter(|&id| !trace.edits(id).is_empty())
            .take(200)
            .filter_map(|id| growing(trace, found, id, source));
        let in_arrays = || {
            // The short rows of a small second grid could pass for entries.
            let is_grid = |id| {
                trace.length(id, Step::MAX) == found.rows
                    && trace
                        .slot(id, 0, Step::MAX)
                        .and_then(Value::as_object)
                        .is_some_and(|row| trace.length(row, Step::MAX) == found.cols)
            };
            let arrays =
                named().filter(|&id| matches!(trace.object(id).kind, Kind::Array | Kind::List)).take(100);
            first_best(
                indexed::find(trace, found, walker, &Vec::from_iter(arrays.filter(|&id| !is_grid(id))))
                    .into_iter(),
            )
        };
        let mut waiting = first_best(growing).or_else(in_arrays).or_else(|| linked::find(trace, found))?;
        if let Holder::Growing { ids, .. } = &mut waiting.holder {
            let place = |id| trace.object(id).home.map(|(holder, slot)| (trace.object(holder).label, slot));
            let like = ids[0];
            *ids = named().filter(|&id| place(id) == place(like)).collect();
        }
        Some(waiting)
    }

    /// The objects that it is made of, where it is a container.
    pub fn containers(&self) -> &[Id] {
        match &self.holder {
            Holder::Growing { ids, .. } => ids,
            _ => &[],
        }
    }

    /// The one that leaves next comes first.
    pub fn entries(&self, trace: &Trace, step: Step) -> Rc<[Value]> {
        let known = self.latest.take().filter(|latest| latest.0 == step);
        let entries = known.map_or_else(|| self.read(trace, step).into(), |latest| latest.1);
        self.latest.set(Some((step, entries.clone())));
        entries
    }

    fn read(&self, trace: &Trace, step: Step) -> Vec<Value> {
        let (mut entries, leaves_last) = match &self.holder {
            Holder::Growing { ids, leaves_last } => {
                let made = &ids[..ids.partition_point(|&id| trace.object(id).born <= step)];
                (made.last().map(|&id| trace.slots(id, step).into()).unwrap_or_default(), *leaves_last)
            }
            Holder::Indexed(array) => {
                (array.entries(trace, &self.path, step), self.discipline == Discipline::Stack)
            }
            Holder::Linked(list) => (list.entries(trace, step), false),
        };
        if leaves_last {
            entries.reverse();
        }
        entries
    }

    pub fn cell(&self, trace: &Trace, entry: Value, step: Step) -> Option<Cell> {
        self.path.cell(trace, entry, step)
    }

    /// Only an array has one, and a list that is used as a stack.
    pub fn layout(&self, trace: &Trace, step: Step) -> Option<ArrayLayout> {
        match &self.holder {
            Holder::Indexed(array) => Some(array.layout(trace, step)),
            Holder::Growing { leaves_last: true, .. } if self.discipline == Discipline::Stack => {
                Some(ArrayLayout::default())
            }
            _ => None,
        }
    }
}

/// A container that entries come into and leave, rated by how many came.
fn growing(trace: &Trace, found: &Found, id: Id, source: &str) -> Option<(f32, Waiting)> {
    let object = trace.object(id);
    if !matches!(object.kind, Kind::List | Kind::Queue | Kind::Stack | Kind::Heap) {
        return None;
    }
    let mut came: Vec<(Step, Value)> =
        trace.first_slots(id).take(2).map(|entry| (object.born, entry)).collect();
    let [mut left, mut left_first, mut left_last, mut came_first, mut elsewhere] = [0; 5];
    trace.each_edit(id, |edit, slots| {
        let (is_first, is_last) = (edit.at == 0, edit.at + edit.removed == slots.len());
        if edit.added() > edit.removed {
            came.extend(trace.added(edit).map(|entry| (edit.step, entry)));
            came_first += usize::from(is_first && !is_last);
        } else if edit.added() < edit.removed && edit.removed - edit.added() == 1 {
            left += 1;
            left_first += usize::from(is_first && !is_last);
            left_last += usize::from(is_last && !is_first);
        }
        // Entries that trade places are in a heap, and a stack may only change its top.
        elsewhere += usize::from(
            edit.added() > 0 && edit.removed > 0 && !(is_last && edit.removed == 1) || !is_first && !is_last,
        );
    });
    // A run in which it never holds two entries, or never gives one up, does not show at which end they leave.
    let calls = |methods: &[&str]| {
        methods.iter().any(|method| source.contains(&format!("{}.{method}", trace.name(id))))
    };
    let pops_last = calls(&["pop()", "pop(-1)", "pop_back("]);
    let (discipline, leaves_last) = match object.kind {
        Kind::Queue => (Discipline::Queue, false),
        Kind::Stack => (Discipline::Stack, true),
        Kind::Heap => (Discipline::Waiting, false),
        _ if left == 0 && !pops_last => return None,
        _ if elsewhere > left / 8 => (Discipline::Waiting, false),
        _ if left_first > left_last => {
            (if came_first > 0 { Discipline::Stack } else { Discipline::Queue }, false)
        }
        _ if came_first > 0 => (Discipline::Queue, true),
        _ if left_last > 0 || pops_last => (Discipline::Stack, true),
        _ if calls(&["popleft(", "pop(0)", "pop_front("]) => (Discipline::Queue, false),
        _ => (Discipline::Waiting, false),
    };
    // Only the start waits before the search. Anything earlier belongs to the making of the maze.
    came.drain(..came.partition_point(|entry| entry.0 < found.ready).saturating_sub(1));
    let samples = Vec::from_iter(spread(&came[..came.len().min(2000)], 60).copied());
    let (path, holder) =
        (CellPath::best(trace, found, &samples)?, Holder::Growing { ids: vec![id], leaves_last });
    Some((
        came.len() as f32,
        Waiting { name: trace.name(id), discipline, path, first: came[0], holder, latest: None.into() },
    ))
}
