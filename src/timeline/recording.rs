//! A run that some other program made, as a machine. It judges nothing: a cell may be a wall, far
//! from the last one, or outside the maze.

// Only the page plays one.
#![cfg_attr(not(feature = "bindings"), allow(dead_code))]

use super::frame::{Explain, Frame, Hand, Hint, Milestone, Row, TRAIL_LIMIT};
use super::machine::{Machine, Outcome, Step};
use crate::geometry::Cell;
use crate::maze::grid::{Grid, Mark};
use crate::message::{Message, Value};
use crate::named::named_enum;
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    /// The next cell of a route.
    Move,
    /// The next cell of an order of visits.
    Visit,
    Add,
    Remove,
}

impl Action {
    pub const ALL: [Self; 4] = [Self::Move, Self::Visit, Self::Add, Self::Remove];
}

named_enum! {
    /// What the cells that are added are kept in.
    pub enum Container {
        Nothing = "nothing",
        /// A stack that is the route so far.
        Route = "route",
        Stack = "stack",
        Queue = "queue",
        /// Waiting cells that leave in some other order.
        Waiting = "waiting",
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Event {
    pub action: Action,
    pub cell: Cell,
    /// If not, it happens in the same step as the event before it.
    pub begins_step: bool,
}

#[derive(Clone)]
pub(crate) struct Script {
    pub events: Vec<Event>,
    pub container: Container,
}

#[derive(Clone)]
pub(crate) struct Recording {
    grid: Rc<Grid>,
    ends: (Cell, Cell),
    script: Rc<Script>,
    /// The events of the last step.
    played: Range<usize>,
    steps: usize,
    marks: Box<[Mark]>,
    /// The cells that were added and not yet removed, oldest first.
    held: VecDeque<Cell>,
}

impl Recording {
    pub fn new(grid: Rc<Grid>, ends: (Cell, Cell), script: Script) -> Self {
        let (marks, script, held) = (grid.copy(), Rc::new(script), VecDeque::new());
        let mut recording = Self { grid, ends, script, played: 0..0, steps: 0, marks, held };
        recording.finish_step();
        recording
    }

    /// The cells that it has been on so far, in order.
    pub fn visits(&self) -> impl DoubleEndedIterator<Item = Cell> {
        let events = self.script.events[..self.played.end].iter();
        events.filter(|event| self.is_visit(event)).map(|event| event.cell)
    }

    /// A log is on the cell that it adds to its route, or that it takes from those that wait.
    fn is_visit(&self, event: &Event) -> bool {
        match event.action {
            Action::Move | Action::Visit => true,
            Action::Add => event.begins_step && self.script.container == Container::Route,
            Action::Remove => event.begins_step && self.script.container != Container::Route,
        }
    }

    fn last_events(&self) -> &[Event] {
        &self.script.events[self.played.clone()]
    }

    fn finish_step(&mut self) {
        while self.script.events.get(self.played.end).is_some_and(|event| !event.begins_step) {
            self.play_event();
        }
    }

    fn play_event(&mut self) {
        let Event { action, cell, .. } = self.script.events[self.played.end];
        self.played.end += 1;
        match action {
            Action::Add => self.held.push_back(cell),
            // A stack removes its newest cell and a queue its oldest, so both ends are tried first.
            Action::Remove if self.held.back() == Some(&cell) => self.held.truncate(self.held.len() - 1),
            Action::Remove => {
                _ = self.held.iter().position(|&held| held == cell).map(|place| self.held.remove(place))
            }
            Action::Move | Action::Visit => {}
        }
        let Some(spot) = self.grid.open_spot(cell) else { return };
        self.marks[spot] = match (action, self.script.container) {
            (Action::Move, _) | (Action::Add, Container::Route) => Mark::Path,
            (Action::Visit, Container::Route) => self.marks[spot],
            (Action::Remove, Container::Route) => Mark::DeadEnd,
            (Action::Add, _) => Mark::Frontier,
            (Action::Visit | Action::Remove, _) => Mark::Visited,
        };
    }

    /// The line behind it: its route so far, back to the last jump.
    fn trail(&self) -> Vec<Cell> {
        let mut trail: Vec<Cell> = match self.script.container {
            Container::Route => self.held.iter().rev().take(TRAIL_LIMIT).copied().collect(),
            _ if self.is_route() => self.visits().rev().take(TRAIL_LIMIT).collect(),
            _ => Vec::new(),
        };
        let is_joined = |pair: &&[Cell]| pair[0].touches(pair[1]) && self.grid.contains(pair[1]);
        trail.drain(..usize::from(trail.first().is_some_and(|&last| !self.grid.contains(last))));
        trail.truncate(1 + trail.windows(2).take_while(is_joined).count());
        trail.reverse();
        trail
    }

    fn is_route(&self) -> bool {
        self.script.events.first().is_some_and(|event| event.action == Action::Move)
    }

    fn sentence(&self) -> Message {
        let cells = |action| {
            let events = self.last_events().iter().skip(1).filter(move |event| event.action == action);
            events.map(|event| event.cell.into()).collect::<Vec<_>>()
        };
        let Some(first) = self.last_events().first().filter(|_| self.steps > 0) else {
            return Message::new("recording.ready").with("cell", self.ends.0);
        };
        let (added, removed) = (cells(Action::Add), cells(Action::Remove));
        let key = match (first.action, self.script.container) {
            (Action::Move, _) => "recording.move",
            (Action::Visit, Container::Route) if !removed.is_empty() => "recording.visit-after",
            (Action::Visit, container) if added.is_empty() || container == Container::Route => {
                "recording.visit"
            }
            (Action::Visit, _) => "recording.visit-and-add",
            (Action::Add, _) => "recording.add",
            (Action::Remove, _) => "recording.remove",
        };
        let sentence = Message::new(key).with("cell", first.cell).with("number", self.steps);
        sentence.with("added", Value::List(added)).with("count", removed.len())
    }
}

impl Machine for Recording {
    fn step(&mut self) {
        self.played.start = self.played.end;
        self.steps += 1;
        self.play_event();
        self.finish_step();
    }

    fn last_step(&self) -> Step {
        let events = self.last_events();
        let goes_back = self.script.container == Container::Route
            && events.iter().any(|event| event.action == Action::Remove);
        Step {
            moved: self.steps > 0,
            milestone: goes_back.then_some(Milestone::Pop),
            entries: self.held.len(),
            ..Step::default()
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let arrives = || self.script.events.iter().rev().any(|event| event.cell == self.ends.1);
        (self.played.end == self.script.events.len())
            .then(|| if arrives() { Outcome::Found } else { Outcome::NoPath })
    }

    fn bytes(&self) -> usize {
        self.marks.len() + self.held.len() * size_of::<Cell>()
    }

    fn shared_bytes(&self) -> usize {
        size_of_val(&self.script.events[..])
    }
}

impl Explain for Recording {
    fn marks(&self) -> &[Mark] {
        &self.marks
    }

    fn frame(&self) -> Frame {
        let trail = self.trail();
        let top = self.held.back().copied().filter(|_| self.script.container == Container::Route);
        let is_numbered = self.script.events.first().is_some_and(|event| event.action == Action::Visit);
        let numbers = (1..=self.steps).rev().map(|number| number as f64);
        let mut labels: Vec<(Cell, f64)> = Vec::new();
        for (cell, number) in self.visits().rev().zip(numbers).take(TRAIL_LIMIT / 4).filter(|_| is_numbered) {
            if self.grid.contains(cell) && labels.iter().all(|&(known, _)| known != cell) {
                labels.push((cell, number));
            }
        }
        let added = self.last_events().iter().filter(|event| event.action == Action::Add && top.is_none());
        let doubles_back = trail.windows(3).any(|three| three[0] == three[2]);
        Frame {
            sentence: self.sentence(),
            cell: top.filter(|_| !is_numbered).or(self.visits().next_back()).unwrap_or(self.ends.0),
            hints: added.map(|event| (event.cell, Hint::Added)).collect(),
            lane: doubles_back.then_some(Hand::Right),
            trail,
            labels,
            columns: &["cell"],
            ..Frame::default()
        }
    }

    fn rows(&self, range: Range<usize>) -> Vec<Row> {
        let is_stack = matches!(self.script.container, Container::Route | Container::Stack);
        let cell = |place| self.held[if is_stack { self.held.len() - 1 - place } else { place }];
        range.map(cell).map(|cell| Row { cell, values: vec![cell.into()], lit: false }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Maze;
    use crate::maze::grid::{Diagonals, Movement};
    use crate::timeline::Timeline;

    #[test]
    fn seeking_in_any_recording_equals_stepping_there() {
        // Many of these cells are outside the maze, and many are removed without having been added.
        let event = |number: usize| {
            let action = [Action::Visit, Action::Add, Action::Add, Action::Remove, Action::Move][number % 5];
            Event { action, cell: Cell::new(number * 7 % 12, number / 9 % 12), begins_step: number % 2 == 1 }
        };
        let grid = Rc::new(Grid::new(&Maze::default(), Movement::new(Diagonals::Never, u8::MAX)));
        let recording = Recording::new(
            grid,
            (Cell::default(), Cell::new(20, 20)),
            Script { events: (0..1000).map(event).collect(), container: Container::Queue },
        );
        let mut timeline = Timeline::new(Box::new(recording));
        let picture = |timeline: &Timeline<Recording>| {
            (timeline.frame(), timeline.rows(0, usize::MAX), timeline.now.machine.marks().to_vec())
        };
        let mut pictures = vec![picture(&timeline)];
        while timeline.now.step() {
            pictures.push(picture(&timeline));
        }
        assert_eq!((pictures.len(), pictures[500].0.outcome), (501, Some(Outcome::NoPath)));
        for (index, stepped) in pictures.iter().enumerate().rev() {
            timeline.seek(index);
            assert_eq!(&picture(&timeline), stepped);
        }
    }
}
