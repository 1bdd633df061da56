//! All that is shown of one step.

use crate::maze::is_near;
use crate::message::{Message, Word};
use crate::search::Search;
use crate::trace::{Cell, Step, Trace, at_step};
use crate::variables::{Call, calls};
use crate::waiting::ArrayLayout;
use maze_lab::Mark;
use maze_lab_trace::{GLOBALS, Value};
use serde::Serialize;
use tsify::Tsify;

/// The most cells of a line behind the walker, and the most entries that are drawn on the board.
const MOST_DRAWN: usize = 2000;
/// In bytes. A longer output is shown by its end.
const MOST_SHOWN: usize = 20_000;

#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    pub line: u32,
    /// What the step did. There is none before the first.
    #[tsify(optional)]
    pub sentence: Option<Message>,
    pub calls: Vec<Call>,
    pub output: String,
    pub is_output_cut: bool,
    /// How many times it has gone to another cell.
    pub moves: usize,
    /// The number of each cell's mark, in reading order.
    #[tsify(type = "Uint8Array")]
    #[serde(serialize_with = "as_bytes")]
    pub marks: Vec<u8>,
    #[tsify(optional, type = "[number, number]")]
    pub cell: Option<Cell>,
    #[tsify(type = "[number, number][]")]
    pub reads: Vec<Cell>,
    #[tsify(type = "[number, number][]")]
    pub trail: Vec<Cell>,
    /// How many entries wait, and the cell that this step took from among them.
    pub entries: usize,
    #[tsify(optional, type = "[number, number]")]
    pub removed: Option<Cell>,
    #[tsify(optional)]
    pub array: Option<ArrayLayout>,
}

fn as_bytes<S: serde::Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

impl Moment {
    pub fn new(trace: &Trace, search: Option<&Search>, step: Step, is_python: bool) -> Self {
        let printed = trace.printed(step);
        let mut moment = Self {
            line: trace.line(step),
            calls: calls(trace, step, is_python),
            output: String::from_utf8_lossy(&printed[printed.len().saturating_sub(MOST_SHOWN)..])
                .into_owned(),
            is_output_cut: printed.len() > MOST_SHOWN,
            ..Self::default()
        };
        let on_board = search.and_then(|search| moment.add_board(trace, search, step, is_python));
        moment.sentence = (step > 0).then(|| {
            on_board.unwrap_or_else(|| moment.plain_sentence(trace, step)).number("line", moment.line)
        });
        moment
    }

    /// Returns the sentence for what the step did on the board, if it did anything.
    fn add_board(&mut self, trace: &Trace, search: &Search, step: Step, is_python: bool) -> Option<Message> {
        let Search { found, marks, walls, .. } = search;
        self.marks = vec![Mark::Open as u8; found.cells.len()];
        let visits = search.visits_by(step);
        (self.moves, self.cell) = (visits.len(), visits.last().map(|visit| visit.1));
        for change in marks.at(step).filter(|change| change.is_marked || !change.is_filling) {
            self.mark(search, change.cell, if change.is_marked { Mark::Visited } else { Mark::DeadEnd });
        }
        let queued = self.add_waiting(trace, search, step);
        if let Some(walker) = search.walker.as_ref().filter(|_| self.trail.is_empty()) {
            let mut cells = walker.calls(trace, step, MOST_DRAWN);
            // A walk that keeps nothing has only its own steps to show.
            if cells.len() < 2 && marks.holder.is_none() && search.waiting.is_none() {
                cells =
                    visits[visits.len().saturating_sub(MOST_DRAWN)..].iter().map(|visit| visit.1).collect();
            }
            cells.retain(|&cell| found.index(cell).is_some() && !search.is_wall(cell));
            self.trail = cells.chunk_by(|&a, &b| is_near(a, b)).next_back().unwrap_or_default().to_vec();
        }

        let reads = at_step(&trace.reads, step, |read| read.step)
            .iter()
            .filter(|read| search.is_on_board(read.grid) && step >= found.ready);
        self.reads = reads
            .clone()
            .map(|read| read.cell)
            .take(16)
            .filter(|&cell| found.index(cell).is_some())
            .collect();
        self.reads.dedup();
        if let Some(mark) = at_step(&marks.changes, step, |change| change.step).first() {
            let key = if mark.is_marked { "replay.marks" } else { "replay.unmarks" };
            return Some(
                Message::new(key).with("cell", Word::Cell(mark.cell)).text("name", trace.name(mark.holder)),
            );
        }
        queued.or_else(|| {
            let read = reads.clone().next()?;
            let (layer, [row, col]) = (found.layer.in_grid(read.grid), read.cell);
            let value = layer.cell(trace, read.cell, step)?;
            let is_unchanged = found.family.contains(&read.grid)
                && found.value(read.cell) == Some(value)
                && walls.is_inverted.is_some();
            let key = match (is_unchanged, search.is_wall(read.cell)) {
                (false, _) => "replay.reads",
                (true, true) => "replay.reads-wall",
                (true, false) => "replay.reads-floor",
            };
            let field = layer.field_name(trace, step).map(|field| format!(".{field}")).unwrap_or_default();
            let place = format!("{}[{row}][{col}]{field}", layer.name(trace));
            Some(
                Message::new(key).text("place", place).text("value", trace.shown(value, step, is_python, 20)),
            )
        })
    }

    fn add_waiting(&mut self, trace: &Trace, search: &Search, step: Step) -> Option<Message> {
        let waiting = search.waiting.as_ref()?;
        self.array = waiting.layout(trace, step);
        let before = trace.changed(step).next().map(|_| waiting.entries(trace, step.saturating_sub(1)));
        let now = waiting.entries(trace, step);
        self.entries = now.len();
        let cells: Vec<Cell> =
            now.iter().take(MOST_DRAWN).filter_map(|&entry| waiting.cell(trace, entry, step)).collect();
        // A stack whose cells touch each other is the route so far.
        let is_route = waiting.discipline == crate::waiting::Discipline::Stack
            && cells.len() > 2
            && cells.windows(2).all(|pair| is_near(pair[0], pair[1]));
        for &cell in &cells {
            self.mark(search, cell, if is_route { Mark::Path } else { Mark::Frontier });
        }
        if is_route {
            self.trail = cells.into_iter().rev().filter(|&cell| search.found.index(cell).is_some()).collect();
        }
        let before = before?;
        let (key, longer, shorter) = match now.len() as isize - before.len() as isize {
            1 => ("replay.adds", now, before),
            -1 => ("replay.takes", before, now),
            _ => return None,
        };
        // A heap moves its other entries too, but equal entries cancel out.
        let entry = Value(longer.iter().chain(shorter.iter()).fold(0, |odd, entry| odd ^ entry.0));
        let cell = waiting.cell(trace, entry, step).filter(|_| longer.contains(&entry))?;
        self.removed = (longer.len() > self.entries).then_some(cell);
        Some(Message::new(key).with("cell", Word::Cell(cell)).text("name", &waiting.name))
    }

    fn mark(&mut self, search: &Search, cell: Cell, mark: Mark) {
        if let Some(index) = search.found.index(cell) {
            self.marks[index] = mark as u8;
        }
    }

    fn plain_sentence(&self, trace: &Trace, step: Step) -> Message {
        let printed = &trace.printed(step)[trace.printed(step - 1).len()..];
        let text = String::from_utf8_lossy(printed);
        if !text.trim().is_empty() {
            let words: String = text.trim().chars().take_while(|&one| one != '\n').take(40).collect();
            let cut = if words.len() < text.trim().len() { "…" } else { "" };
            return Message::new("replay.prints").text("text", words + cut);
        }
        let (frame, last_frame) = (trace.frame(step), trace.frame(step - 1));
        let function = |frame| trace.symbol(trace.object(frame).label);
        let set = self.calls.iter().flat_map(|call| &call.variables).filter(|variable| variable.is_new);
        let set: Vec<Word> = set
            .take(3)
            .map(|variable| Word::Text(format!("{} = {}", variable.name, variable.value)))
            .collect();
        let changed = trace.changed(step).find(|&id| id != frame && id != GLOBALS).map(|id| trace.name(id));
        match changed.filter(|name| !name.is_empty()) {
            _ if !set.is_empty() => Message::new("replay.sets").with("values", Word::List { list: set }),
            Some(name) => Message::new("replay.changes").text("name", name),
            None if frame != GLOBALS && trace.object(frame).born == step => {
                Message::new("replay.begins").text("name", function(frame))
            }
            None if frame != last_frame && step > 1 => {
                Message::new("replay.returned").text("name", function(last_frame))
            }
            None => Message::new("replay.runs"),
        }
    }
}
