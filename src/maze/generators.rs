//! Making mazes. Each one can be solved in four directions, from corner to corner.

use super::rooms::Rooms;
use super::{Maze, Tile};
use crate::error::MazeError;
use crate::geometry::Cell;
use crate::named::named_enum;
use crate::rng::{DiceKind, Rng};

named_enum! {
    /// The ways to make a maze. All but the last two leave exactly one route between any two cells.
    #[non_exhaustive]
    pub enum Generator {
        /// Long winding corridors.
        Backtracker = "backtracker",
        /// Many short dead ends around the first room.
        Prim = "prim",
        Kruskal = "kruskal",
        /// Every maze of its kind is equally likely.
        Wilson = "wilson",
        /// Long straight walls.
        Division = "division",
        /// Loops, and no dead end.
        Braid = "braid",
        /// Three cells in ten are walls.
        Scatter = "scatter",
    }
}

/// Finds the cheapest route through a maze. The solvers are built on mazes, so one is handed in.
type RouteFinder = fn(&Maze) -> Result<Vec<Cell>, MazeError>;

pub(crate) fn generate(
    kind: Generator,
    rows: usize,
    cols: usize,
    seed: u32,
    cheapest_route: RouteFinder,
) -> Result<Maze, MazeError> {
    let mut maze = Maze::empty(rows, cols)?;
    let rng = &mut Rng::new(DiceKind::Default, seed);
    let mut rooms = Rooms::new(rows, cols);
    match kind {
        Generator::Scatter => return scatter(maze, rng, cheapest_route),
        Generator::Backtracker | Generator::Braid => grow(&mut rooms, rng, true),
        Generator::Prim => grow(&mut rooms, rng, false),
        Generator::Kruskal => kruskal(&mut rooms, rng),
        Generator::Wilson => wilson(&mut rooms, rng),
        Generator::Division => divide(&mut rooms, rng),
    }
    if kind == Generator::Braid {
        braid(&mut rooms, rng);
    }
    rooms.carve(&mut maze, rng);
    Ok(maze)
}

/// Grows one tree through the newest wall on its edge (the backtracker) or any wall (Prim).
fn grow(rooms: &mut Rooms, rng: &mut Rng, newest: bool) {
    let first = rng.below(rooms.count());
    let (mut walls, mut room) = (Vec::new(), first);
    loop {
        let mut fresh = rooms.neighbours(room);
        while !fresh.is_empty() {
            walls.push((room, fresh.swap_remove(rng.below(fresh.len()))));
        }
        room = loop {
            let Some(last) = walls.len().checked_sub(1) else { return };
            let (from, to) = walls.swap_remove(if newest { last } else { rng.below(last + 1) });
            if rooms.doors(to) == 0 {
                rooms.join(from, to);
                break to;
            }
        };
    }
}

/// Opens the walls in a random order, each unless its two sides are connected already.
fn kruskal(rooms: &mut Rooms, rng: &mut Rng) {
    let (mut walls, mut leaders) = (Vec::new(), Vec::new());
    for room in 0..rooms.count() {
        leaders.push(room);
        for other in rooms.neighbours(room) {
            if other > room {
                walls.push((room, other));
            }
        }
    }
    while !walls.is_empty() {
        let (a, b) = walls.swap_remove(rng.below(walls.len()));
        let (leader_a, leader_b) = (leader_of(&mut leaders, a), leader_of(&mut leaders, b));
        if leader_a != leader_b {
            leaders[leader_a] = leader_b;
            rooms.join(a, b);
        }
    }
}

/// The one that stands for all that are connected with `member`, in a union-find forest.
pub(crate) fn leader_of(leaders: &mut [usize], mut member: usize) -> usize {
    while leaders[member] != member {
        leaders[member] = leaders[leaders[member]];
        member = leaders[member];
    }
    member
}

/// Wanders from each room until it meets the tree. Keeping only each room's last exit erases the loops.
fn wilson(rooms: &mut Rooms, rng: &mut Rng) {
    const IN_TREE: usize = usize::MAX;
    let mut exits = vec![0; rooms.count()];
    exits[rooms.count() / 2] = IN_TREE;
    for first in 0..rooms.count() {
        let mut room = first;
        while exits[room] != IN_TREE {
            if let Some(next) = rooms.beside(room, rng.below(4)) {
                (exits[room], room) = (next, next);
            }
        }
        room = first;
        while exits[room] != IN_TREE {
            let next = std::mem::replace(&mut exits[room], IN_TREE);
            rooms.join(room, next);
            room = next;
        }
    }
}

/// Splits each chamber across its longer side with a wall that has one door.
fn divide(rooms: &mut Rooms, rng: &mut Rng) {
    let strides = [rooms.across, 1];
    let mut chambers = vec![(0, [rooms.count() / rooms.across, rooms.across])];
    while let Some((corner, size)) = chambers.pop() {
        let axis = if size[0] == size[1] { rng.below(2) } else { usize::from(size[1] > size[0]) };
        if size[axis] == 1 {
            continue;
        }
        let (mut near, mut far) = (size, size);
        near[axis] = 1 + rng.below(size[axis] - 1);
        far[axis] -= near[axis];
        let far_corner = corner + near[axis] * strides[axis];
        let door = far_corner + rng.below(size[1 - axis]) * strides[1 - axis];
        rooms.join(door - strides[axis], door);
        chambers.push((corner, near));
        chambers.push((far_corner, far));
    }
}

/// Gives every dead end a second door.
fn braid(rooms: &mut Rooms, rng: &mut Rng) {
    for room in 0..rooms.count() {
        let mut others = rooms.neighbours(room);
        while rooms.doors(room) < 2 && !others.is_empty() {
            rooms.join(room, others.swap_remove(rng.below(others.len())));
        }
    }
}

/// The walls are laid as mud first, so that the cheapest route shows which few of them to leave out.
fn scatter(mut maze: Maze, rng: &mut Rng, cheapest_route: RouteFinder) -> Result<Maze, MazeError> {
    for tile in &mut maze.tiles {
        *tile = if rng.below(10) < 3 { Tile::Mud } else { Tile::Floor };
    }
    for cell in cheapest_route(&maze)? {
        maze.set(cell, Tile::Floor);
    }
    for tile in &mut maze.tiles {
        if *tile == Tile::Mud {
            *tile = Tile::Wall;
        }
    }
    Ok(maze)
}
