mod common;
use common::*;
use maze_lab::*;
use proptest::prelude::*;

/// How many more passages there are than a tree has.
fn loops(maze: &Maze) -> usize {
    let passages: usize = maze.open_cells().map(|cell| neighbours(maze, cell, Diagonals::Never).len()).sum();
    passages / 2 + 1 - maze.open_cells().count()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_maze_is_solvable_and_of_its_kind(
        kind in prop::sample::select(Generator::ALL), rows in 1..15usize, cols in 1..15usize, seed: u32,
    ) {
        let maze = Maze::generate(kind, rows, cols, seed).unwrap();
        prop_assert_eq!((maze.rows(), maze.cols()), (rows, cols));
        prop_assert!(!maze.is_wall(maze.start()) && fewest_moves(&maze, Diagonals::Never).is_some(), "{}", maze);
        if kind != Generator::Scatter {
            let reached = pathfinding::prelude::bfs_reach(maze.start(), |&at| neighbours(&maze, at, Diagonals::Never));
            prop_assert_eq!(reached.count(), maze.open_cells().count());
            prop_assert_eq!(loops(&maze) > 0, kind == Generator::Braid && rows > 2 && cols > 2, "{}", maze);
            // No side is left as a strip of wall, even in an even size.
            prop_assert!(rows == 2 || cols == 2 || !maze.is_wall(Cell::new(rows - 1, 0)) && !maze.is_wall(Cell::new(0, cols - 1)));
        }
    }
}

#[test]
fn wilson_makes_every_maze_equally_often() {
    let mut counts = std::collections::HashMap::new();
    for seed in 0..15_000 {
        *counts.entry(Maze::generate(Generator::Wilson, 3, 5, seed).unwrap().to_link()).or_insert(0) += 1;
    }
    // A 2×3 lattice has 15 spanning trees; four standard deviations are 122.
    assert_eq!(counts.len(), 15);
    assert!(counts.values().all(|count| (878..=1122).contains(count)), "{counts:?}");
}

#[test]
fn a_seed_keeps_its_maze() {
    for row in table("generated.tsv") {
        let kind = Generator::named("kind", &row[0]).unwrap();
        assert_eq!(Maze::generate(kind, 10, 10, 1).unwrap().to_link(), row[1], "{}", row[0]);
    }
}
