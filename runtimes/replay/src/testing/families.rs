//! The mazes of a test. Random ones seldom need a particular move, so most are made for one kind of mistake.
//!
//! Hand-ins are marked on these, so the same seed must give the same mazes for ever.

use super::shape::{Shape, Walls};
use crate::message::{Message, Word};
use maze_lab::conventions::Rng;
use maze_lab::{Diagonals, DiceKind, Direction};

/// A family that the shape has no room for is given up after this many tries.
const MOST_TRIES: usize = 300;
/// A tree that branches so seldom has long, winding corridors.
const UNBRANCHED: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    Needs(Direction),
    DeadEnds,
    Loop,
    TwoRoutes,
    NoRoute,
    WalledIn,
    Edges,
    NoWalls,
    Winding,
    Random,
    Own,
}

impl Family {
    /// In the order in which they are tried and listed.
    pub fn all() -> impl Iterator<Item = Self> {
        use Family::*;
        let others = [DeadEnds, Loop, TwoRoutes, WalledIn, NoRoute, Edges, NoWalls, Winding, Random, Own];
        Direction::ALL.map(Needs).into_iter().chain(others)
    }

    pub fn name(self) -> Message {
        Message::new(match self {
            Self::Needs(way) => return Message::new("family.needs").with("way", Word::way(way)),
            Self::DeadEnds => "family.dead-ends",
            Self::Loop => "family.loop",
            Self::TwoRoutes => "family.two-routes",
            Self::NoRoute => "family.no-route",
            Self::WalledIn => "family.walled-in",
            Self::Edges => "family.edges",
            Self::NoWalls => "family.no-walls",
            Self::Winding => "family.winding",
            Self::Random => "family.random",
            Self::Own => "family.own",
        })
    }
}

pub struct Designer<'a> {
    shape: &'a Shape,
    diagonals: Diagonals,
    rng: Rng,
}

impl<'a> Designer<'a> {
    pub fn new(shape: &'a Shape, diagonals: Diagonals, seed: u32) -> Self {
        Self { shape, diagonals, rng: Rng::new(DiceKind::Default, seed) }
    }

    /// The mazes on which a program shows how it moves and how it prints. Some have only a diagonal route.
    /// Those with the start walled in come first, since they show soonest that a program never ends.
    pub fn opening(shape: &'a Shape, seed: u32, has_route: bool) -> Vec<(Family, Walls)> {
        let [mut straight, mut diagonal] =
            [Diagonals::Never, Diagonals::Free].map(|diagonals| Self::new(shape, diagonals, !seed));
        let needs_diagonals = |walls: &Walls| shape.fewest_moves(walls, Diagonals::Never).is_none();
        let rooms = [1, 2, 4].map(|size| straight.room(size)).into_iter();
        let rooms = rooms.filter(|walls| !has_route && shape.fewest_moves(walls, Diagonals::Free).is_none());
        let random = [
            straight.some(3, |designer| designer.tree(2)),
            straight.some(5, |designer| designer.scattered(20).filter(|walls| !needs_diagonals(walls))),
            diagonal.some(4, |designer| designer.tree(2).filter(needs_diagonals)),
        ];
        rooms
            .map(|walls| (Family::WalledIn, walls))
            .chain(random.concat().into_iter().map(|walls| (Family::Random, walls)))
            .collect()
    }

    pub fn mazes(&mut self, family: Family) -> Vec<Walls> {
        let (shape, diagonals) = (self.shape, self.diagonals);
        let is_shut = |walls: &Walls| shape.fewest_moves(walls, diagonals).is_none();
        let mut mazes = match family {
            Family::Needs(way) if way.is_diagonal() && diagonals != Diagonals::Free => Vec::new(),
            Family::Needs(way) => {
                let needs = |walls: &Walls, way| {
                    shape.distances(walls, diagonals, Some(way))[shape.destination].is_none()
                };
                let mut corridors = |count, straight| {
                    self.some(count, |one| one.corridor(straight).filter(|walls| needs(walls, way)))
                };
                let mut mazes = [corridors(30, 1), corridors(10, UNBRANCHED)].concat();
                // The fewer other directions it needs, the more a failure says.
                mazes.sort_by_cached_key(|walls| {
                    Direction::ALL.into_iter().filter(|&way| needs(walls, way)).count()
                });
                mazes.truncate(3);
                mazes
            }
            Family::DeadEnds => {
                let has_branches = |walls: &Walls| {
                    shape.fewest_moves(walls, diagonals).map(|moves| moves + 2)
                        < Some(shape.reach(walls, diagonals))
                };
                self.some(5, |designer| designer.tree(2).filter(has_branches))
            }
            Family::Loop => self.some(5, Self::looped),
            Family::TwoRoutes => self.some(8, Self::two_routes),
            Family::NoRoute => {
                let blocked = [
                    self.some(3, |one| one.tree(3).and_then(|walls| one.blocked(walls))),
                    self.some(2, |one| one.looped().and_then(|walls| one.blocked(walls))),
                ];
                blocked.concat().into_iter().chain(self.cuts()).filter(is_shut).collect()
            }
            Family::Edges => self.along_edges(),
            Family::NoWalls => vec![shape.open()],
            Family::Winding => self.winding(),
            Family::Random => {
                let mut with_route =
                    |percent| self.some(5, |one| one.scattered(percent).filter(|walls| !is_shut(walls)));
                let solvable = [with_route(15), with_route(30), with_route(40)].concat();
                [solvable, self.some(3, |one| one.scattered(45).filter(is_shut))].concat()
            }
            Family::WalledIn | Family::Own => Vec::new(),
        };
        mazes.dedup();
        mazes
    }

    /// As many different ones as can be found, up to `count`.
    fn some(&mut self, count: usize, mut make: impl FnMut(&mut Self) -> Option<Walls>) -> Vec<Walls> {
        let mut mazes = Vec::new();
        for _ in 0..MOST_TRIES {
            let new = make(self).filter(|walls| !mazes.contains(walls));
            mazes.extend(new);
            if mazes.len() == count {
                break;
            }
        }
        mazes
    }

    fn pick(&mut self, cells: impl Iterator<Item = usize>) -> Option<usize> {
        let cells: Vec<usize> = cells.collect();
        cells.get(self.rng.below(cells.len())).copied()
    }

    fn scattered(&mut self, percent: usize) -> Option<Walls> {
        let walls = self.shape.free.iter().copied().filter(|_| self.rng.below(100) < percent);
        Some(self.shape.changed(self.shape.open(), walls, true))
    }

    /// Corridors that never touch, so that there is just one path to each cell. It branches about once in
    /// `straight` moves, or else only when it is stuck. Nothing if it misses the destination.
    fn tree(&mut self, straight: usize) -> Option<Walls> {
        let (shape, diagonals) = (self.shape, self.diagonals);
        let (mut walls, mut growing) = (shape.solid(), vec![shape.start]);
        walls[shape.destination] = true;
        while !growing.is_empty() {
            let at =
                if self.rng.below(straight) == 0 { self.rng.below(growing.len()) } else { growing.len() - 1 };
            if shape.around(growing[at], diagonals).any(|next| next == shape.destination) {
                walls[shape.destination] = false;
            }
            let is_lone = |&next: &usize| {
                shape.is_free(next)
                    && walls[next]
                    && shape.around(next, diagonals).filter(|&cell| !walls[cell]).count() == 1
            };
            match self.pick(shape.around(growing[at], diagonals).filter(is_lone)) {
                Some(next) => {
                    walls[next] = false;
                    walls[shape.destination] &=
                        shape.around(next, diagonals).all(|cell| cell != shape.destination);
                    growing.push(next);
                }
                None => _ = growing.remove(at),
            }
        }
        (!walls[shape.destination]).then_some(walls)
    }

    /// The route of such a tree, and nothing else.
    fn corridor(&mut self, straight: usize) -> Option<Walls> {
        let route = self.tree(straight).and_then(|tree| self.route(&tree))?;
        Some(self.shape.changed(self.shape.solid(), route, false))
    }

    fn route(&self, walls: &[bool]) -> Option<Vec<usize>> {
        self.shape.route(walls, self.diagonals, |_| false)
    }

    /// A tree with one more cell, which joins two of its corridors.
    fn looped(&mut self) -> Option<Walls> {
        let (shape, diagonals, walls) = (self.shape, self.diagonals, self.tree(4)?);
        let joins = |&cell: &usize| {
            let open: Vec<usize> = shape.around(cell, diagonals).filter(|&next| !walls[next]).collect();
            let is_apart = |a, b| shape.around(a, diagonals).all(|next| next != b);
            walls[cell] && matches!(open[..], [a, b] if is_apart(a, b) && !open.contains(&shape.destination))
        };
        let cell = self.pick(shape.free.iter().copied().filter(joins))?;
        Some(shape.changed(walls, [cell], false))
    }

    /// Two corridors, of which the one is shorter even where it borrows from the other.
    fn two_routes(&mut self) -> Option<Walls> {
        let (shape, diagonals) = (self.shape, self.diagonals);
        let first = self.corridor(UNBRANCHED)?;
        let route = self.route(&first)?;
        let [from, to] = [(); 2].map(|()| self.rng.below(route.len()));
        let skipped = route.get(from + 1..to).filter(|skipped| !skipped.is_empty())?;
        // The other way round keeps clear of the part that it stands for, but at its two ends.
        let beside = skipped.iter().flat_map(|&cell| shape.around(cell, diagonals).chain([cell]));
        let elsewhere =
            shape.changed(shape.open(), beside.filter(|&cell| first[cell] || skipped.contains(&cell)), true);
        let other = self.route(&elsewhere)?;
        let walls = shape.changed(first, other.iter().copied(), false);
        (other.len() != route.len() && shape.is_narrow(&walls, diagonals)).then_some(walls)
    }

    fn blocked(&mut self, walls: Walls) -> Option<Walls> {
        let route = self.route(&walls)?;
        let cell =
            self.pick(route[route.len() / 2..].iter().copied().filter(|&cell| self.shape.is_free(cell)))?;
        Some(self.shape.changed(walls, [cell], true)).filter(|walls| self.route(walls).is_none())
    }

    /// One wall from side to side, which only a program that leaves the maze gets past. And one round the destination.
    fn cuts(&self) -> [Walls; 3] {
        let shape = self.shape;
        let [start, destination] = [shape.start, shape.destination].map(|end| shape.cell(end));
        let across = |axis: usize| {
            let line = shape
                .free
                .iter()
                .copied()
                .filter(|&cell| shape.cell(cell)[axis] == (start[axis] + destination[axis]) / 2);
            shape.changed(shape.open(), line, true)
        };
        [
            across(0),
            across(1),
            shape.changed(shape.open(), shape.around(shape.destination, self.diagonals), true),
        ]
    }

    /// The start has this many cells to itself, and the rest of the maze is open.
    fn room(&mut self, size: usize) -> Walls {
        let (shape, mut room) = (self.shape, vec![self.shape.start]);
        let fence = |room: &[usize], diagonals| {
            let beside = room.iter().flat_map(|&cell| shape.around(cell, diagonals));
            Vec::from_iter(beside.filter(|cell| shape.is_free(*cell) && !room.contains(cell)))
        };
        for _ in 1..size {
            let next = self.pick(fence(&room, Diagonals::Never).into_iter());
            room.extend(next);
        }
        shape.changed(shape.open(), fence(&room, Diagonals::Free), true)
    }

    /// For each edge, a maze whose only route needs it, and one that has all of it open.
    fn along_edges(&mut self) -> Vec<Walls> {
        let (shape, diagonals, mut mazes) = (self.shape, self.diagonals, Vec::new());
        for (axis, sign) in [(0, -1), (1, 1), (0, 1), (1, -1)] {
            let depth = |&cell: &usize| sign * shape.cell(cell)[axis];
            let outermost = shape.free.iter().map(depth).max();
            let edge =
                Vec::from_iter(shape.free.iter().copied().filter(|cell| Some(depth(cell)) == outermost));
            let used = |walls: &Walls| edge.iter().filter(|&&cell| !walls[cell]).count();
            let needs = |walls: &Walls| {
                shape
                    .fewest_moves(&shape.changed(walls.clone(), edge.iter().copied(), true), diagonals)
                    .is_none()
            };
            let best =
                self.some(20, |one| one.corridor(UNBRANCHED).filter(needs)).into_iter().max_by_key(used);
            mazes.extend(best);
            if let (Some(&first), Some(&last)) = (edge.first(), edge.last()) {
                let [near, far] = if first.abs_diff(shape.start) <= last.abs_diff(shape.start) {
                    [first, last]
                } else {
                    [last, first]
                };
                let legs = [(shape.start, near), (near, far), (far, shape.destination)]
                    .map(|(from, to)| self.leg(from, to, axis));
                mazes.extend(
                    Some(shape.changed(shape.solid(), legs.concat(), false))
                        .filter(|walls| self.route(walls).is_some()),
                );
            }
        }
        mazes
    }

    /// The cells of two straight lines from one cell to another. The first runs along the edge whose rows or columns are `axis`.
    fn leg(&self, from: usize, to: usize, axis: usize) -> Vec<usize> {
        let [from, to] = [from, to].map(|cell| self.shape.cell(cell));
        let is_between = |cell: [i32; 2], axis: usize| {
            (from[axis].min(to[axis])..=from[axis].max(to[axis])).contains(&cell[axis])
        };
        let is_on_leg = |&cell: &usize| {
            let cell = self.shape.cell(cell);
            cell[axis] == from[axis] && is_between(cell, 1 - axis)
                || cell[1 - axis] == to[1 - axis] && is_between(cell, axis)
        };
        self.shape.free.iter().copied().filter(is_on_leg).collect()
    }

    /// The two with the longest routes, among corridors and mazes that snake from side to side.
    fn winding(&mut self) -> Vec<Walls> {
        let (shape, diagonals, mut mazes) =
            (self.shape, self.diagonals, self.some(40, |one| one.corridor(UNBRANCHED)));
        for (axis, phase) in (0..2).flat_map(|axis| (0..4).map(move |phase| (axis, phase))) {
            let along = || shape.free.iter().map(|&cell| shape.cell(cell)[1 - axis]);
            let gaps = [along().min(), None, along().max(), None];
            let is_wall = |&cell: &usize| {
                let (line, place) = (shape.cell(cell)[axis] + phase, shape.cell(cell)[1 - axis]);
                gaps[line as usize % 4].is_some_and(|gap| gap != place)
            };
            mazes.push(shape.changed(shape.open(), shape.free.iter().copied().filter(is_wall), true));
        }
        mazes.retain(|walls| shape.fewest_moves(walls, diagonals).is_some());
        mazes.sort_by_cached_key(|walls| std::cmp::Reverse(shape.fewest_moves(walls, diagonals)));
        mazes.truncate(2);
        mazes
    }
}
