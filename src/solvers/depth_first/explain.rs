//! The sentence and the picture of each step of the two depth-first searches.

use super::Descent;
use super::iterative::{self, Iterative};
use super::recursive::{self, CALL_LIMIT, Recursive};
use crate::geometry::Direction;
use crate::maze::grid::{Mark, Spot};
use crate::message::{Message, Value};
use crate::solvers::Solver;
use crate::solvers::directions::Directions;
use crate::timeline::frame::{Bearing, Commentary, Explain, Frame, Hint, Locals, Row, Status, TRAIL_LIMIT};
use crate::timeline::machine::Machine;
use std::ops::Range;

impl Descent {
    /// The picture of the top entry. `focus` is the direction that the step is about, and how it stands.
    fn frame(&self, sentence: Message, focus: Option<(Direction, Status)>) -> Frame {
        let (cell, tried) = (self.cell(), usize::from(self.top().1));
        let is_searching = !self.stack.is_empty() && !self.has_arrived();
        let bearing = |(place, direction)| {
            let status = match focus {
                Some((way, status)) if way == direction => status,
                _ if is_searching && place >= tried => Status::Untried,
                _ => Status::Idle,
            };
            Bearing { direction, status, number: Some(place + 1) }
        };
        let heading = focus.map(|(way, _)| way);
        let came = self.arrival().unwrap_or(Direction::N);
        let way = heading.or(self.next_direction()).unwrap_or(Direction::N);
        Frame {
            sentence: sentence
                .with("cell", cell)
                .with("goal", self.task.grid.cell(self.task.destination))
                .with("direction", way.compass_word())
                .with("came", came.compass_word())
                .with("next", cell.neighbour(way))
                .with("order", self.order)
                .with("left", self.order.iter().skip(tried).collect::<Directions>())
                .with("depth", self.stack.len()),
            cell,
            heading,
            trail: self.route(TRAIL_LIMIT + 1),
            compass: self.order.iter().enumerate().map(bearing).collect(),
            ..Frame::default()
        }
    }

    /// A sentence about the move to the top cell, from the values of its last step.
    fn moved(&self, sentence: Message, key: &'static str) -> Message {
        Message { key, ..sentence }.with("from", self.route(2)[0])
    }

    /// The direction by which the top cell was entered.
    fn arrival(&self) -> Option<Direction> {
        self.task.grid.direction_between(self.stack.peek(1)?.0, self.top().0)
    }

    /// Those of the top entry, while it tries this direction or none.
    fn locals(&self, direction: Option<Direction>) -> Locals {
        Locals { at: Some(self.cell()), direction, tried: Some(self.top().1.into()), ..Locals::default() }
    }

    /// Why a cell cannot be entered, as the words that follow "it".
    fn obstacle(&self, spot: Spot) -> Value {
        let grid = &self.task.grid;
        Value::Word(match self.marks[spot] {
            _ if !grid.contains(grid.cell(spot)) => "obstacle.outside",
            Mark::Wall => "obstacle.wall",
            _ => "obstacle.marked",
        })
    }
}

impl Explain for Iterative {
    fn marks(&self) -> &[Mark] {
        &self.descent.marks
    }

    fn frame(&self) -> Frame {
        use iterative::Did;
        let (descent, say) = (&self.descent, Message::new);
        let grid = &descent.task.grid;
        let sentence = match self.did {
            Did::Nothing => say("dfs.ready"),
            Did::PushedStart => say("dfs.start"),
            Did::TestedCell if descent.has_arrived() => say("dfs.there"),
            Did::TestedCell => say("dfs.not-there"),
            Did::TestedEntry if descent.next_direction().is_none() => say("dfs.dead-end"),
            Did::TestedEntry => say("dfs.has-direction"),
            Did::Popped(_) if descent.stack.is_empty() => say("dfs.empty"),
            Did::Popped(dead_end) => say("dfs.pop").with("from", grid.cell(dead_end)),
            Did::Chose(_) => match descent.next_direction() {
                Some(later) => say("dfs.choose").with("later", later.compass_word()),
                None => say("dfs.choose-last"),
            },
            Did::SawOpen(_) => say("dfs.open"),
            Did::SawShut(way) if descent.marks[descent.neighbour(way)] == Mark::Open => say("dfs.corner"),
            Did::SawShut(way) => say("dfs.shut").with("obstacle", descent.obstacle(descent.neighbour(way))),
            Did::Pushed => say("dfs.push"),
            Did::BuiltPath => say("dfs.path"),
        };
        let focus = match self.did {
            Did::Chose(way) | Did::SawOpen(way) => Some((way, Status::Chosen)),
            Did::SawShut(way) => Some((way, Status::Blocked)),
            _ => None,
        };
        let frame = descent.frame(sentence, focus);
        let heading = if self.did == Did::Pushed { descent.arrival() } else { frame.heading };
        Frame { heading, columns: &["cell", "next"], ..frame }
    }

    fn rows(&self, range: Range<usize>) -> Vec<Row> {
        let Descent { task, order, stack, .. } = &self.descent;
        let row = |depth| {
            let (spot, tried) = stack.peek(depth)?;
            let cell = task.grid.cell(spot);
            let next = order.get(tried.into()).map_or(Value::Word("dfs.none-left"), Direction::compass_word);
            Some(Row { cell, values: vec![cell.into(), next], lit: depth == 0 })
        };
        range.map_while(row).collect()
    }

    fn commentary(&self) -> Commentary {
        match self.did {
            iterative::Did::Pushed => {
                let sentence = self.descent.moved(self.frame().sentence, "dfs.went");
                Commentary { whole_move: vec![sentence], ..Commentary::default() }
            }
            iterative::Did::Popped(spot) => {
                Commentary { removed: Some(self.descent.task.grid.cell(spot)), ..Commentary::default() }
            }
            _ => Commentary::default(),
        }
    }

    fn locals(&self) -> Locals {
        use iterative::Did;
        let descent = &self.descent;
        match self.did {
            Did::Popped(_) | Did::BuiltPath => Locals::default(),
            Did::Chose(way) | Did::SawOpen(way) | Did::SawShut(way) => descent.locals(Some(way)),
            Did::Pushed => Locals {
                at: Some(descent.route(2)[0]),
                to: Some(descent.cell()),
                has_moved: true,
                direction: descent.arrival(),
                ..Locals::default()
            },
            _ => descent.locals(None),
        }
    }
}

impl Explain for Recursive {
    fn marks(&self) -> &[Mark] {
        &self.descent.marks
    }

    fn frame(&self) -> Frame {
        use recursive::Did;
        let descent = &self.descent;
        let grid = &descent.task.grid;
        let toward = |spot| grid.direction_between(descent.top().0, spot);
        let focus = match self.did {
            Did::Chose(way) => Some((way, Status::Chosen)),
            Did::SawCorner(way) => Some((way, Status::Blocked)),
            Did::TestedCall(spot) if descent.marks[spot] != Mark::Open => {
                toward(spot).zip(Some(Status::Blocked))
            }
            Did::Called(spot) | Did::TestedCall(spot) => toward(spot).zip(Some(Status::Chosen)),
            Did::Refused => self.returned.and_then(toward).zip(Some(Status::Blocked)),
            _ => None,
        };
        let mut frame = descent.frame(self.sentence(), focus);
        if self.did == Did::Marked {
            frame.heading = descent.arrival();
        }
        frame.columns = &["call", "tried", "trying", "untried"];
        if let Some(spot) = self.returned {
            let key = match self.routes {
                Some(_) => "returned.nothing",
                None if self.successes > 0 => "returned.true",
                None => "returned.false",
            };
            frame.facts.push(Message::new(key).with("cell", grid.cell(spot)));
            frame.hints.extend((self.successes > 1).then(|| (grid.cell(spot), Hint::Match)));
        }
        // Every mark has been cleared by then, so the board would be blank.
        if self.routes.is_some() && descent.stack.is_empty() && self.outcome().is_some() {
            frame.trail = self.path();
            frame.trail.drain(..frame.trail.len().saturating_sub(TRAIL_LIMIT + 1));
        }
        frame
    }

    fn rows(&self, range: Range<usize>) -> Vec<Row> {
        let Descent { task, order, stack, .. } = &self.descent;
        let newest = self.newest_call();
        let row = |depth: usize| {
            let (spot, tried) = match newest {
                Some(spot) if depth == 0 => (spot, 0),
                Some(_) => stack.peek(depth - 1)?,
                None => stack.peek(depth + self.successes)?,
            };
            let (cell, tried) = (task.grid.cell(spot), usize::from(tried));
            let part = |places: Range<usize>| places.map_while(|at| order.get(at)).collect::<Directions>();
            let current = tried.saturating_sub(1);
            let parts = [0..current, current..tried, tried..Direction::ALL.len()].map(part).map(Value::from);
            Some(Row { cell, values: [cell.into()].into_iter().chain(parts).collect(), lit: depth == 0 })
        };
        range.map_while(row).collect()
    }

    fn commentary(&self) -> Commentary {
        if !self.last_step().moved {
            return Commentary::default();
        }
        let own = self.frame().sentence.with("refusals", usize::from(self.refusals));
        let refused = (self.refusals > 0).then(|| own.reworded("recursive.refusals"));
        let last = match self.did {
            recursive::Did::Marked => self.descent.moved(own, "recursive.went"),
            _ => own,
        };
        Commentary { whole_move: refused.into_iter().chain([last]).collect(), ..Commentary::default() }
    }

    fn locals(&self) -> Locals {
        use recursive::Did;
        let (descent, grid) = (&self.descent, &self.descent.task.grid);
        match self.did {
            Did::TestedCall(spot) | Did::Left(spot) => {
                Locals { at: Some(grid.cell(spot)), ..Locals::default() }
            }
            Did::Called(spot) => descent.locals(grid.direction_between(descent.top().0, spot)),
            Did::Chose(way) => descent.locals(Some(way)),
            Did::SawCorner(way) => Locals { test: true, ..descent.locals(Some(way)) },
            _ => descent.locals(None),
        }
    }
}

impl Recursive {
    fn sentence(&self) -> Message {
        use recursive::Did;
        let (descent, say) = (&self.descent, Message::new);
        let grid = &descent.task.grid;
        // A search for every route has no answer to return.
        let either = |first, all| say(if self.routes.is_some() { all } else { first });
        let sentence = match self.did {
            Did::Nothing => either("recursive.ready", "recursive.all.ready"),
            Did::Called(_) if descent.stack.is_empty() => say("recursive.begin"),
            Did::Called(_) => say("recursive.call"),
            Did::TestedCall(spot) if descent.marks[spot] == Mark::Open => say("recursive.open"),
            Did::TestedCall(spot) => say("recursive.shut").with("obstacle", descent.obstacle(spot)),
            Did::Refused => either("recursive.refuse", "recursive.all.refuse"),
            Did::Marked if descent.stack.len() == 1 => say("recursive.mark-start"),
            Did::Marked => say("recursive.mark"),
            Did::TestedCell if descent.has_arrived() => say("recursive.there"),
            Did::TestedCell => say("search.not-there"),
            Did::Recorded => say("recursive.all.record"),
            Did::Chose(_) if descent.top().1 == 1 => say("recursive.first-direction"),
            Did::Chose(_) if self.returned.is_some() && self.routes.is_none() => say("recursive.go-on"),
            Did::Chose(_) => say("recursive.next-direction"),
            Did::SawCorner(_) => say("dfs.corner"),
            Did::Succeeded if self.outcome().is_some() => say("recursive.path"),
            Did::Succeeded if self.successes == 1 => say("recursive.succeed"),
            Did::Succeeded => say("recursive.pass-on"),
            Did::Left(_) if descent.stack.is_empty() => either("recursive.empty", "recursive.all.done"),
            Did::Left(spot) if spot == descent.task.destination => say("recursive.all.leave-goal"),
            Did::Left(_) if self.unmarks => either("recursive.unmark.leave", "recursive.all.leave"),
            Did::Left(_) => say("recursive.leave"),
            Did::GaveUp => say("recursive.gave-up").with("limit", CALL_LIMIT),
        };
        let call = self.newest_call().or(self.returned).unwrap_or(descent.top().0);
        sentence
            .with("call", grid.cell(call))
            .with("moves", descent.stack.len().saturating_sub(1))
            .with("routes", self.routes.as_ref().map_or(0, |routes| routes.count))
    }
}
