//! The C that the exercise shows must print what the core prints.

mod common;
use common::*;
use maze_lab::*;
use proptest::prelude::*;
use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

static PROGRAM: LazyLock<String> = LazyLock::new(|| {
    let program = format!("{}/backtracker", env!("CARGO_TARGET_TMPDIR"));
    let compiled = Command::new("cc")
        .args(["-std=c99", "-Wall", "-Wextra", "-Werror", "examples/backtracker.c", "-o", &program])
        .status();
    assert!(compiled.expect("a C compiler called `cc` is needed").success());
    program
});

fn printed(maze: &Maze, seed: u32) -> String {
    let mut input = format!("{} {}", maze.rows(), maze.cols());
    for &tile in maze.tiles() {
        input += if tile == Tile::Wall { " 1" } else { " 0" };
    }
    for end in [maze.start(), maze.destination()] {
        input += &format!(" {} {}", end.row + 1, end.col + 1);
    }
    let mut child = Command::new(&*PROGRAM).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(child.stdin.take().unwrap(), "{input} {seed}").unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn it_prints_the_classic_transcript() {
    let mut maze = lesson_maze("diagonals");
    maze.place_destination(cell("4,5")).unwrap();
    assert_eq!(printed(&maze, 1), case("transcript-diagonals.txt"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn it_agrees_with_the_core((maze, _) in any_problem(), seed: u32) {
        let solution = solved(&maze, &format!("backtracker dice=msvc seed={seed}"));
        prop_assert_eq!(printed(&maze, seed), transcript(&maze, &solution));
    }
}
