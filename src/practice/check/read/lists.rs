//! The ways to read one passage of cells. Each of them accounts for every cell of it: as a part of the
//! route or the search, or as a neighbour that the search looked at or kept waiting.

use super::items::Item;
use super::seen::Seen;
use super::tokens::Digest;
use super::vocabulary::Role;
use super::{Entry, Medium, Part, Reading, Source, log, passages};
use crate::geometry::{Cell, Direction};
use crate::practice::check::slices::pause;
use crate::solvers::task::Task;
use std::ops::Range;

/// No program has more kinds of lines about its cells.
const MOST_LABELS: usize = 8;
/// One wrong cell makes a route jump twice.
const MOST_JUMPS: usize = 2;

/// `cells` has the cell of each item, for which `base` was taken off its numbers.
pub(super) async fn parts(items: &[Item], cells: &[Cell], base: usize, task: &Task) -> Vec<Part> {
    let (mut parts, mut seen) = (Vec::new(), Seen::new(&task.grid));
    let passages = passages::cut(items, cells, task);
    for (index, passage) in passages.iter().enumerate() {
        // The line that announces the arrival often has words of its own.
        let arrival = |at: usize, neighbour: usize| {
            let other = passages.get(neighbour).is_some_and(|other: &Range<usize>| other.contains(&at));
            let is_near =
                |item: &&Item| items[passage.clone()].iter().any(|own| own.line.abs_diff(item.line) <= 1);
            let item = items.get(at).filter(|_| cells[at] == task.ends().1 && !other).filter(is_near)?;
            Some(Entry::at(cells[at], item.span))
        };
        let arrivals =
            [arrival(passage.end, index + 1), arrival(passage.start.wrapping_sub(1), index.wrapping_sub(1))];
        let (items, cells) = (&items[passage.clone()], &cells[passage.clone()]);
        let readings = match as_offsets(items, cells, base, task) {
            Some(reading) => vec![reading],
            None => Passage { items, cells, arrivals, task, seen: &mut seen }.readings().await,
        };
        let lines = items[0].line as usize..items[items.len() - 1].line as usize + 1;
        parts.push(Part { medium: Medium::Cells, lines, readings });
    }
    parts
}

/// Pairs such as `(0, -1)` are moves and not cells. One of each is the program's table of directions.
fn as_offsets(items: &[Item], cells: &[Cell], base: usize, task: &Task) -> Option<Reading> {
    let zero = Cell::new(0usize.wrapping_sub(base), 0usize.wrapping_sub(base));
    let ways = cells.iter().map(|&cell| zero.direction_to(cell)).collect::<Option<Vec<_>>>()?;
    let mut entries = vec![Entry::unprinted(task.ends().0)];
    for (item, &way) in items.iter().zip(&ways) {
        entries.push(Entry::at(entries[entries.len() - 1].cell.neighbour(way), item.span));
    }
    let distinct = Direction::bits_of(ways.iter().copied()).count_ones() as usize;
    let source = if distinct == ways.len() { Source::Aside } else { Source::Moves };
    (ways.len() >= Direction::STRAIGHT.len())
        .then(|| Reading { is_sure: false, ..Reading::new(source, entries) })
}

struct Passage<'a, 'b> {
    items: &'a [Item],
    cells: &'a [Cell],
    /// The destination, if it is printed on its own just after the passage, and just before it.
    arrivals: [Option<Entry>; 2],
    task: &'a Task,
    seen: &'a mut Seen<'b>,
}

/// The items that may be the passage's route or visits.
struct Thread {
    places: Vec<usize>,
    role: Role,
    is_sure: bool,
}

impl Passage<'_, '_> {
    async fn readings(mut self) -> Vec<Reading> {
        let mut labels: Vec<Digest> = Vec::new();
        for item in self.items {
            if !labels.contains(&item.label) && labels.len() < MOST_LABELS {
                labels.push(item.label);
            }
        }
        let log = log::read(self.items, self.cells, &labels, self.task)
            .filter(|(log, _)| self.accounts_for_all(&log.entries));
        // Where the log of a queue is plain, its additions or its removals alone could be right by chance.
        let is_plain = |(log, _): &&(Reading, _)| log.is_sure && log::keeps_waiting_cells(&log.entries);
        let logged = log.as_ref().filter(is_plain).map(|&(_, labels)| labels);
        let is_logged =
            |&at: &usize| logged.is_some_and(|labels: [Digest; 2]| labels.contains(&self.items[at].label));
        let mut threads = self.threads(&labels);
        threads.retain(|thread| !thread.places.iter().any(is_logged));
        let mut readings = Vec::from_iter(log.map(|(log, _)| log));
        for thread in threads {
            pause().await;
            self.read_thread(&thread, &mut readings);
        }
        readings.extend(
            self.unordered()
                .filter(|_| labels.len() == 1 || self.items.iter().all(|item| item.role == Role::Tried)),
        );
        readings
    }

    fn threads(&self, labels: &[Digest]) -> Vec<Thread> {
        let (items, mut threads) = (self.items, Vec::new());
        let all = Vec::from_iter(0..items.len());
        let with_label = |label| Vec::from_iter(all.iter().copied().filter(|&at| items[at].label == label));
        let each = Vec::from_iter(labels.iter().map(|&label| with_label(label)));
        let visit_labels = each.iter().filter(|places| items[places[0]].role == Role::Visits).count();
        if labels.len() > 1 && visit_labels == 0 {
            threads.push(Thread { places: all.clone(), role: Role::Unnamed, is_sure: false });
        }
        // Once it has named its visits, the cells that it only tries or keeps are not those.
        let is_aside = |places: &Vec<usize>| {
            visit_labels > 0 && matches!(items[places[0]].role, Role::Tried | Role::Added | Role::Held)
        };
        for places in each.into_iter().filter(|places| !is_aside(places)) {
            let lines = Vec::from_iter(places.chunk_by(|&a, &b| items[a].line == items[b].line));
            let first = &items[places[0]];
            // Lines of all lengths are not one list that has been wrapped.
            let is_wrapped = lines.len() <= 2
                || lines[1..lines.len() - 1].iter().all(|line| line.len() == lines[1].len())
                    && lines[0].len() + 1 >= lines[1].len();
            if lines.len() > 2 && lines[0].len() <= 2 && lines.len() < places.len() {
                // Each line may be a stack or a queue as it stands, or the route so far.
                let ends = [0, 1].map(|end| lines.iter().map(|line| line[end * (line.len() - 1)]).collect());
                threads.extend(ends.map(|places| Thread { places, role: Role::Unnamed, is_sure: false }));
            }
            let grid = &self.task.grid;
            let is_table =
                grid.cols > 1 && lines.len() == grid.rows && lines.iter().all(|line| line.len() == grid.cols);
            let is_sure = match first.role {
                _ if is_table => false,
                _ if labels.len() > 1 => first.role == Role::Visits && visit_labels == 1 && is_wrapped,
                Role::Route => is_wrapped || !self.has_repeats(),
                Role::Unnamed | Role::Visits => is_wrapped && !first.is_in_braces,
                _ => false,
            };
            let role = if labels.len() > 1 && first.role == Role::Route { Role::Unnamed } else { first.role };
            threads.push(Thread { places, role, is_sure });
        }
        threads
    }

    fn has_repeats(&self) -> bool {
        self.cells.iter().skip(1).any(|&cell| cell == self.cells[0])
    }

    fn read_thread(&mut self, thread: &Thread, readings: &mut Vec<Reading>) {
        let mut entries =
            Vec::from_iter(thread.places.iter().map(|&at| Entry::at(self.cells[at], self.items[at].span)));
        // A walker prints its cell again when it only turns.
        entries.dedup_by_key(|entry| entry.cell);
        let source = match thread.role {
            Role::Route => Source::Route,
            Role::Visits | Role::Added | Role::Tried => Source::Visits,
            Role::Unnamed | Role::Held => Source::Cells,
        };
        let backward = Vec::from_iter(entries.iter().rev().copied());
        let tried = self.without_probes(&entries).filter(|_| source != Source::Route);
        let ways = [(tried, false, true), (Some(entries), false, false), (Some(backward), true, false)];
        for (entries, is_backward, skips_walls) in ways {
            for entries in entries.map_or(Vec::new(), |entries| self.with_ends(entries, is_backward)) {
                let jumps = entries.windows(2).filter(|pair| !pair[0].cell.touches(pair[1].cell)).count();
                let is_route = source == Source::Route || jumps <= MOST_JUMPS;
                let is_from_start = entries[0].cell == self.task.ends().0;
                // Only a route is followed back from the destination.
                let source = if is_backward { Source::Route } else { source };
                // Dead ends are printed last first too, and a long trace may have lost its beginning.
                let shows_end =
                    entries[0].is_printed() || entries[entries.len() - 1].cell == self.task.ends().1;
                let is_sure = thread.is_sure
                    && !self.is_abridged(thread, &entries)
                    && (is_route && (shows_end || jumps == 0) || is_from_start && !is_backward);
                // What a program calls its route is one, however it jumps about.
                let is_called_route = thread.role == Role::Route && is_from_start && entries[0].is_printed();
                if (is_called_route || self.hangs_together(&entries))
                    && (thread.places.len() == self.items.len() || self.accounts_for_all(&entries))
                {
                    readings.push(Reading {
                        is_sure,
                        is_backward,
                        skips_walls,
                        ..Reading::new(source, entries)
                    });
                }
            }
        }
    }

    /// A program may print dots for the middle of a long route, or only the cells at which it turns.
    fn is_abridged(&self, thread: &Thread, entries: &[Entry]) -> bool {
        let has_dots = thread.places.windows(2).any(|pair| {
            self.items[pair[1]].follows_dots && !self.cells[pair[0]].touches(self.cells[pair[1]])
        });
        let axis = |a: &Entry, b: &Entry| [a.cell.row == b.cell.row, a.cell.col == b.cell.col];
        let turns = |three: &[Entry]| {
            let [first, second] = [axis(&three[0], &three[1]), axis(&three[1], &three[2])];
            first[0] != first[1] && first == [second[1], second[0]]
        };
        let is_corners = thread.role != Role::Route
            && entries.len() > 2
            && (entries[0].cell, entries[entries.len() - 1].cell) == self.task.ends()
            && entries.windows(3).all(turns)
            && entries.windows(2).any(|pair| !pair[0].cell.touches(pair[1].cell));
        has_dots || is_corners
    }

    /// The entries with the ends that go without saying, if they have an end of the maze in its place.
    fn with_ends(&self, mut entries: Vec<Entry>, is_backward: bool) -> Vec<Vec<Entry>> {
        let (start, destination) = self.task.ends();
        let (first, last) = (entries[0].cell, entries[entries.len() - 1].cell);
        let arrives = entries.iter().any(|entry| entry.cell == destination);
        let leaves_out_start = first.touches(start) && (last != start || entries.len() > 2 && arrives);
        if first != start && !leaves_out_start && last != destination || is_backward && first == last {
            return Vec::new();
        }
        if leaves_out_start {
            // Counting from 0 in place of 1 makes up a diagonal first move.
            let is_diagonal =
                |from: Cell, to: Cell| from.direction_to(to).is_some_and(Direction::is_diagonal);
            if is_diagonal(start, first)
                && !entries.windows(2).any(|pair| is_diagonal(pair[0].cell, pair[1].cell))
            {
                return Vec::new();
            }
            entries.insert(0, Entry::unprinted(start));
        }
        let arrival = match self.arrivals[usize::from(is_backward)] {
            _ if arrives => None,
            // It prints only the cells between the ends.
            None => (leaves_out_start && entries.len() > 3 && last.touches(destination))
                .then(|| Entry::unprinted(destination)),
            printed => printed.filter(|_| last.touches(destination)),
        };
        let arrived = arrival.map(|arrival| [&entries[..], &[arrival]].concat());
        arrived.into_iter().chain([entries]).collect()
    }

    /// Whether nearly every cell is beside an earlier one. It is a measure of sense, and not of being right.
    fn hangs_together(&mut self, entries: &[Entry]) -> bool {
        self.seen.clear();
        let mut strays = 0;
        for pair in entries.windows(2) {
            self.seen.put(pair[0].cell);
            let follows =
                pair[0].cell.touches(pair[1].cell) || self.seen.has_near(pair[1].cell, &Direction::ALL);
            strays += usize::from(!follows);
        }
        let (start, destination) = self.task.ends();
        let ends = [(entries[0], start), (entries[entries.len() - 1], destination)];
        let printed_ends =
            ends.iter().filter(|(entry, end)| entry.is_printed() && entry.cell == *end).count();
        let linked = entries.len() - 1 - strays;
        strays <= MOST_JUMPS + linked / 10 && (printed_ends == 2 || linked + printed_ends > strays + 1)
    }

    /// Whether every cell of the passage is an end, or is on or beside these.
    fn accounts_for_all(&mut self, entries: &[Entry]) -> bool {
        self.seen.clear();
        entries.iter().for_each(|entry| self.seen.put(entry.cell));
        self.cells.iter().all(|&cell| cell == self.task.ends().1 || self.seen.has_near(cell, &Direction::ALL))
    }

    /// A search may print each cell that it tries, walls too. A single wall is a mistake instead.
    fn without_probes(&mut self, entries: &[Entry]) -> Option<Vec<Entry>> {
        let is_open = |entry: &Entry| self.task.grid.open_spot(entry.cell).is_some();
        let probes = entries.iter().filter(|entry| !is_open(entry)).count();
        let mut all_follow = |ways: &[Direction]| {
            self.seen.clear();
            entries.iter().enumerate().all(|(index, entry)| {
                let follows = index == 0 || self.seen.has_near(entry.cell, ways);
                if is_open(entry) {
                    self.seen.put(entry.cell);
                }
                follows
            })
        };
        // A route that cuts through walls is never far from its own open cells, if diagonals count.
        let is_probing = probes >= 2
            && entries[0].cell == self.task.ends().0
            && (all_follow(&Direction::STRAIGHT)
                || probes * 2 > entries.len() && all_follow(&Direction::ALL));
        is_probing.then(|| entries.iter().copied().filter(is_open).collect())
    }

    /// The passage as cells in no order, if that is what it says it is.
    fn unordered(&self) -> Option<Reading> {
        let (Self { items, cells, task, .. }, first) = (self, &self.items[0]);
        let entries =
            Vec::from_iter(items.iter().zip(*cells).map(|(item, &cell)| Entry::at(cell, item.span)));
        let is_one_list = items[1..].iter().all(|item| !item.is_labelled);
        let is_walk = cells.windows(2).all(|pair| pair[0].touches(pair[1]));
        let is_shuffled = cells[0] != task.ends().0 && !cells[0].touches(task.ends().0);
        let source = match first.role {
            Role::Route => return None,
            Role::Tried => return Some(Reading::new(Source::Aside, entries)),
            Role::Held => Source::Aside,
            _ if first.is_in_braces => Source::Set,
            Role::Visits if is_one_list && !is_walk && (is_shuffled || cells.is_sorted()) => Source::Set,
            _ => return None,
        };
        cells.iter().all(|&cell| task.grid.open_spot(cell).is_some()).then(|| Reading::new(source, entries))
    }
}
