//! A whole move of the wall follower: the four sides in the order of looking, and what it found there.

use super::WallFollower;
use super::walker::{Arrival, Did, Walker};
use crate::geometry::{Cell, Direction};
use crate::maze::grid::Spot;
use crate::message::{Message, Value};
use crate::timeline::frame::{Bearing, Choice, Hint, Status};

impl WallFollower {
    pub(super) fn choice(&self) -> Choice {
        let Walker { task, did, .. } = &self.walker;
        let (facing, order) = self.order_of_looking();
        let walls = self.walls_before(order);
        let bearing = |(place, direction)| {
            let status = match did {
                _ if place < walls => Status::Blocked,
                Did::SawWayOpen | Did::Moved if place == walls => Status::Chosen,
                Did::TurnedToHand | Did::TurnedFromWall if place == walls => Status::Untried,
                _ => Status::Idle,
            };
            Bearing { direction, status, number: Some(place + 1) }
        };
        Choice {
            cell: task.grid.cell(self.place_of_choice()),
            compass: order.into_iter().enumerate().map(bearing).collect(),
            sides: order.map(|direction| Walker::side(facing, direction)).to_vec(),
            facts: vec![Message::new("fact.facing").with("heading", facing.plain_word())],
        }
    }

    pub(super) fn whole_move(&self) -> Vec<Message> {
        let Walker { did, heading, moves, arrival, .. } = self.walker;
        if did != Did::Moved {
            return Vec::new();
        }
        let (facing, order) = self.order_of_looking();
        let side = |direction| Value::Word(Walker::side(facing, direction));
        let own = match self.blocked_staircase().last() {
            Some(&(wall, _)) => self.sentence().with("wall", wall),
            None => self.sentence(),
        };
        let walls = [None, Some("wall-follower.one-wall"), Some("wall-follower.two-walls")];
        let keys = [
            arrival.was_shortcut_blocked.then_some("wall-follower.no-shortcut"),
            arrival.repeated.and(Some("wall-follower.repeated")),
            *walls.get(self.walls_before(order)).unwrap_or(&Some("wall-follower.three-walls")),
            Some("wall-follower.went"),
            self.closed_lap().then_some("wall-follower.lap-closed"),
        ];
        let values = own
            .with("last", moves - 1)
            .with("earlier", arrival.repeated.unwrap_or(0))
            .with("first", side(order[0]))
            .with("second", side(order[1]))
            .with("side", side(heading));
        keys.into_iter().flatten().map(|key| values.reworded(key)).collect()
    }

    /// After a move, the staircase that it tested before the move and could not take.
    pub(super) fn blocked_staircase(&self) -> Vec<(Cell, Hint)> {
        let Walker { did, arrival, .. } = self.walker;
        if did == Did::Moved && arrival.was_shortcut_blocked {
            self.staircase_hints(self.place_of_choice()).collect()
        } else {
            Vec::new()
        }
    }

    fn place_of_choice(&self) -> Spot {
        let Walker { task, did, at, heading, .. } = &self.walker;
        if *did == Did::Moved { task.grid.next(*at, heading.reversed()) } else { *at }
    }

    /// The way that it faced when it came to the cell, and the directions as it tries them from there.
    fn order_of_looking(&self) -> (Direction, [Direction; 4]) {
        let walker = &self.walker;
        let Arrival { facing, repeated, .. } = walker.arrival;
        // Lines 5 to 8 turn the walker, so from there on its heading is not the one that it came with.
        let (facing, goes_straight) =
            if walker.did.line() >= 5 { (facing, repeated.is_some()) } else { (walker.heading, false) };
        let first = if goes_straight { 0 } else { 3 };
        (facing, [0, 1, 2, 3].map(|turns| walker.away_from_hand(facing, first + turns)))
    }

    fn walls_before(&self, order: [Direction; 4]) -> usize {
        let Walker { did, heading, walls_met, .. } = self.walker;
        // A move sets the count back to 0.
        if did == Did::Moved { order.iter().take_while(|&&way| way != heading).count() } else { walls_met }
    }
}
