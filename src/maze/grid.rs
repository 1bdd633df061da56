//! The maze as solvers see it: one flat array inside a border of walls, which spares bounds tests.

use super::{Maze, Tile};
use crate::geometry::{Cell, Direction};
use crate::named::named_enum;

/// An index into a [`Grid`]. Spots compare in reading order.
pub(crate) type Spot = usize;

/// The straight directions of a direction vector.
const STRAIGHT_BITS: u8 = 0b0101_0101;

named_enum! {
    /// When a diagonal move is allowed.
    pub enum Diagonals {
        /// Four directions only.
        Never = "never",
        /// Both cells beside the move must be open.
        Strict = "strict",
        /// Only the target must be open.
        Free = "free",
    }
}

/// A rule of movement.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Movement {
    /// `Never` just when no diagonal is among the ways.
    pub diagonals: Diagonals,
    /// A bit for each direction that exists.
    pub ways: u8,
}

impl Movement {
    pub const fn new(diagonals: Diagonals, ways: u8) -> Self {
        if matches!(diagonals, Diagonals::Never) || ways & !STRAIGHT_BITS == 0 {
            Self { diagonals: Diagonals::Never, ways: ways & STRAIGHT_BITS }
        } else {
            Self { diagonals, ways }
        }
    }
}

named_enum! {
    /// The state of a cell in a run's own copy of the maze.
    #[non_exhaustive]
    pub enum Mark {
        Open = "open",
        Wall = "wall",
        Visited = "visited",
        DeadEnd = "dead-end",
        /// Waiting in a queue.
        Frontier = "frontier",
        /// On the route so far.
        Path = "path",
    }
}

pub(crate) struct Grid {
    pub rows: usize,
    pub cols: usize,
    pub movement: Movement,
    pub tiles: Box<[Tile]>,
    offsets: [isize; 8],
}

/// Why a move is not allowed.
#[derive(Clone, Copy)]
pub(crate) enum BadMove {
    Outside,
    Wall,
    Far,
    Diagonal,
    Unlisted,
}

impl BadMove {
    pub fn key(self) -> &'static str {
        match self {
            Self::Outside => "move.outside",
            Self::Wall => "move.wall",
            Self::Far => "move.far",
            Self::Diagonal => "move.diagonal",
            Self::Unlisted => "move.unlisted",
        }
    }
}

impl Grid {
    pub fn new(maze: &Maze, movement: Movement) -> Self {
        let (rows, cols) = (maze.rows(), maze.cols());
        let stride = cols + 2;
        let mut tiles = vec![Tile::Wall; (rows + 2) * stride];
        for (framed, row) in tiles.chunks_mut(stride).skip(1).zip(maze.tiles.chunks(cols)) {
            framed[1..=cols].copy_from_slice(row);
        }
        let offsets = Direction::ALL.map(|direction| {
            let (down, right) = direction.delta();
            down * stride as isize + right
        });
        Self { rows, cols, movement, tiles: tiles.into(), offsets }
    }

    pub fn moving_by(&self, movement: Movement) -> Self {
        Self { movement, tiles: self.tiles.clone(), ..*self }
    }

    /// The spot of a cell that is inside the maze and is no wall.
    pub fn open_spot(&self, cell: Cell) -> Option<Spot> {
        self.contains(cell).then(|| self.spot(cell)).filter(|&spot| self.is_open(spot))
    }

    /// Each legal move from an open spot, and where it ends.
    pub fn moves(&self, spot: Spot) -> impl Iterator<Item = (Direction, Spot)> + '_ {
        let open = Direction::ALL.into_iter().filter(|&way| self.is_open(self.next(spot, way)));
        let legal = self.legal_moves(open.map(Direction::bit).sum());
        let ways = Direction::ALL.into_iter().filter(move |way| legal & way.bit() != 0);
        ways.map(move |way| (way, self.next(spot, way)))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        (cell.row + 1) * (self.cols + 2) + cell.col + 1
    }

    /// On the border it wraps, as [`Cell::neighbour`] does.
    pub fn cell(&self, spot: Spot) -> Cell {
        Cell::new((spot / (self.cols + 2)).wrapping_sub(1), (spot % (self.cols + 2)).wrapping_sub(1))
    }

    pub fn next(&self, spot: Spot, direction: Direction) -> Spot {
        spot.wrapping_add_signed(self.offsets[direction as usize])
    }

    /// The way from one spot to another, if they touch.
    pub fn direction_between(&self, from: Spot, to: Spot) -> Option<Direction> {
        if from.abs_diff(to) > self.cols + 3 { None } else { self.cell(from).direction_to(self.cell(to)) }
    }

    pub fn is_open(&self, spot: Spot) -> bool {
        self.tiles[spot] != Tile::Wall
    }

    /// A bit for each legal move onto a cell whose mark has its bit in `wanted`. It has no branch
    /// that depends on the maze, since a processor cannot guess those.
    #[inline(always)]
    pub fn exits(&self, marks: &[Mark], spot: Spot, wanted: u8) -> u8 {
        let (up, down) = (spot - self.cols - 2, spot + self.cols + 2);
        // Byte d has the bit of the mark that lies in direction d.
        let kinds = u64::from_le_bytes([
            1 << marks[up] as u8,
            1 << marks[up + 1] as u8,
            1 << marks[spot + 1] as u8,
            1 << marks[down + 1] as u8,
            1 << marks[down] as u8,
            1 << marks[down - 1] as u8,
            1 << marks[spot - 1] as u8,
            1 << marks[up - 1] as u8,
        ]);
        let open = !bytes_with(kinds, 1 << Mark::Wall as u8);
        bytes_with(kinds, wanted) & self.legal_moves(open)
    }

    /// Whether the rule of movement allows this move.
    pub fn allows(&self, spot: Spot, direction: Direction) -> bool {
        self.moves(spot).any(|(way, _)| way == direction)
    }

    /// Whether the rule of movement forbids this move for a wall beside it, whatever its target is.
    pub fn cuts_corner(&self, spot: Spot, direction: Direction) -> bool {
        let is_wall = |eighths| !self.is_open(self.next(spot, direction.turned(eighths)));
        self.movement.diagonals == Diagonals::Strict && direction.is_diagonal() && (is_wall(1) || is_wall(7))
    }

    /// The rule of movement: of the directions that are `open`, a bit for each that may be taken.
    fn legal_moves(&self, open: u8) -> u8 {
        let ways = open & self.movement.ways;
        match self.movement.diagonals {
            Diagonals::Strict => ways & (STRAIGHT_BITS | open.rotate_left(1) & open.rotate_right(1)),
            Diagonals::Never | Diagonals::Free => ways,
        }
    }

    /// Why a move from an open cell to any cell at all is illegal, if it is.
    pub fn fault_of_move(&self, from: Cell, to: Cell) -> Option<BadMove> {
        if !self.contains(to) {
            return Some(BadMove::Outside);
        }
        match from.direction_to(to) {
            _ if !self.is_open(self.spot(to)) => Some(BadMove::Wall),
            None => Some(BadMove::Far),
            Some(direction) if self.allows(self.spot(from), direction) => None,
            Some(direction) => {
                Some(if direction.is_diagonal() { BadMove::Diagonal } else { BadMove::Unlisted })
            }
        }
    }

    /// A run's own copy of the maze, to make its marks in.
    pub fn copy(&self) -> Box<[Mark]> {
        let mark = |&tile| if tile == Tile::Wall { Mark::Wall } else { Mark::Open };
        self.tiles.iter().map(mark).collect()
    }

    /// The maze's own rows of an array that has the border.
    pub fn inside<'a, T>(&self, framed: &'a [T]) -> impl Iterator<Item = &'a [T]> + use<'a, T> {
        let cols = self.cols;
        let rows = framed.chunks(cols + 2).skip(1).take(self.rows);
        rows.map(move |row| &row[1..=cols])
    }

    /// The fewest moves between two spots, by flood fill; `None` if there is no route.
    pub fn fewest_moves(&self, from: Spot, to: Spot) -> Option<usize> {
        let mut wet = self.copy();
        let (mut wave, mut next_wave) = (vec![from], Vec::new());
        wet[from] = Mark::Visited;
        let mut moves = 0;
        while wet[to] == Mark::Open {
            for &spot in &wave {
                let mut exits = self.exits(&wet, spot, 1 << Mark::Open as u8);
                while exits != 0 {
                    let next = self.next(spot, Direction::ALL[exits.trailing_zeros() as usize % 8]);
                    wet[next] = Mark::Visited;
                    next_wave.push(next);
                    exits &= exits - 1;
                }
            }
            if next_wave.is_empty() {
                return None;
            }
            std::mem::swap(&mut wave, &mut next_wave);
            next_wave.clear();
            moves += 1;
        }
        Some(moves)
    }

    /// The cells of a walk that ends on `end` after `moves`, first cell first.
    pub fn walk_to(&self, end: Spot, moves: &[Direction]) -> Vec<Cell> {
        let mut cells = vec![self.cell(end); moves.len() + 1];
        for (index, direction) in moves.iter().enumerate().rev() {
            cells[index] = cells[index + 1].neighbour(direction.reversed());
        }
        cells
    }
}

/// Bit n is set if byte n of `word` has any of these `bits`, none of which may be the top one.
fn bytes_with(word: u64, bits: u8) -> u8 {
    const ONES: u64 = 0x0101_0101_0101_0101;
    let flags = ((word & (ONES * u64::from(bits))) + 0x7f * ONES) >> 7 & ONES;
    (flags.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}
