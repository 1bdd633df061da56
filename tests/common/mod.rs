//! Helpers for the integration tests. Each test file uses some of them.
#![allow(dead_code)]

pub mod printing;
pub mod searching;

use maze_lab::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn cell(text: &str) -> Cell {
    let (row, col) = text.split_once(',').unwrap();
    Cell::new(row.parse().unwrap(), col.parse().unwrap())
}

pub fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(cell).collect()
}

/// A maze from its rows joined by `/`.
pub fn maze(rows: &str) -> Maze {
    Maze::parse(&rows.replace('/', "\n")).unwrap()
}

/// Reads with these meanings of symbols.
pub fn with_symbols(symbols: &[(&str, Meaning)]) -> ReadOptions {
    let symbols = symbols.iter().map(|&(symbol, meaning)| (symbol.to_owned(), meaning)).collect();
    ReadOptions { symbols, ..ReadOptions::default() }
}

/// One of the mazes of a text.
pub fn picked(text: &str, index: usize) -> Maze {
    Maze::read(text, ReadOptions { pick: Some(index), ..ReadOptions::default() }).unwrap().maze
}

pub fn lesson_maze(name: &str) -> Maze {
    Maze::parse(&std::fs::read_to_string(format!("mazes/{name}.txt")).unwrap()).unwrap()
}

pub fn case(name: &str) -> String {
    std::fs::read_to_string(format!("tests/cases/{name}")).unwrap()
}

/// The rows of a table of cases, without its heading.
pub fn table(name: &str) -> Vec<Vec<String>> {
    case(name).lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

/// Options from text such as `backtracker start=0,0 order=clockwise`. The seed is 1 unless given.
pub fn options(text: &str) -> Options {
    let mut words = text.split_whitespace();
    let mut options = Options::new(Algorithm::named("algorithm", words.next().unwrap()).unwrap());
    options.seed = Some(1);
    for (name, value) in words.map(|word| word.split_once('=').unwrap()) {
        options.set(name, value).unwrap();
    }
    options
}

/// From text such as `algorithm=dfs&as=route`.
pub fn expecting(text: &str) -> Expected {
    let mut expected = Expected::default();
    for (name, value) in text.split('&').filter_map(|pair| pair.split_once('=')) {
        expected.set(name, value).unwrap();
    }
    expected
}

pub fn described(judgement: &Judgement) -> String {
    let Judgement { grade, form, at, reasons, cells, .. } = judgement;
    format!("{grade:?} {form:?} at {at:?}: {:?} {cells:?}", reasons.first())
}

pub fn solved(maze: &Maze, text: &str) -> Solution {
    solve(maze, &options(text)).unwrap()
}

/// The verdict on a program that is meant to run with these options.
pub fn judged(maze: &Maze, options: &Options, text: &str) -> Judgement {
    judge(maze, text, &Expected::from(*options)).unwrap()
}

/// A path's straight moves as `R U L D`.
pub fn letters(path: &[Cell]) -> String {
    let letter = |pair: &[Cell]| b"U?R?D?L?"[pair[0].direction_to(pair[1]).unwrap() as usize] as char;
    path.windows(2).map(letter).collect()
}

/// The rule of movement, written apart from the crate's own.
pub fn is_legal(maze: &Maze, from: Cell, to: Cell, rule: Diagonals) -> bool {
    let sides_open = !maze.is_wall(Cell::new(from.row, to.col)) && !maze.is_wall(Cell::new(to.row, from.col));
    !maze.is_wall(to)
        && match (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
            (0, 1) | (1, 0) => true,
            (1, 1) => rule == Diagonals::Free || rule == Diagonals::Strict && sides_open,
            _ => false,
        }
}

pub fn neighbours(maze: &Maze, from: Cell, rule: Diagonals) -> Vec<Cell> {
    Direction::ALL
        .map(|way| from.neighbour(way))
        .into_iter()
        .filter(|&to| is_legal(maze, from, to, rule))
        .collect()
}

/// The fewest moves, by the `pathfinding` crate.
pub fn fewest_moves(maze: &Maze, rule: Diagonals) -> Option<usize> {
    let path = pathfinding::prelude::bfs(
        &maze.start(),
        |&at| neighbours(maze, at, rule),
        |&at| at == maze.destination(),
    );
    path.map(|path| path.len() - 1)
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Rectangular mazes with walls and mud. The ends may coincide, and may be on mud.
pub fn any_maze() -> impl Strategy<Value = Maze> {
    any_maze_up_to(12)
}

pub fn any_maze_up_to(side: usize) -> impl Strategy<Value = Maze> {
    let tile = prop_oneof![6 => Just(Tile::Floor), 3 => Just(Tile::Wall), 1 => Just(Tile::Mud)];
    (1..=side, 1..=side).prop_flat_map(move |(rows, cols)| {
        let count = rows * cols;
        (prop::collection::vec(tile.clone(), count), 0..count, 0..count).prop_map(
            move |(mut tiles, from, to)| {
                for end in [from, to] {
                    if tiles[end] == Tile::Wall {
                        tiles[end] = Tile::Floor;
                    }
                }
                let at = |index| Cell::new(index / cols, index % cols);
                Maze::new(rows, cols, tiles, at(from), at(to)).unwrap()
            },
        )
    })
}

pub fn any_options() -> impl Strategy<Value = Options> {
    use Algorithm::*;
    use prop::sample::select;
    // The textbooks' searches have a strategy of their own, since some of them need a small maze.
    const ALGORITHMS: &[Algorithm] =
        &[WallFollower, Backtracker, Tremaux, BreadthFirst, Dijkstra, Greedy, AStar];
    let choices = (select(Diagonals::ALL), select(Hand::ALL), select(Order::ALL), select(DiceKind::ALL));
    (select(ALGORITHMS), any::<u32>(), 0..6usize, 0..24usize, choices).prop_map(
        |(algorithm, seed, reach, memory, (diagonals, hand, order, dice))| Options {
            seed: Some(seed),
            diagonals: Some(diagonals),
            reach,
            memory,
            hand,
            order,
            dice,
            ..Options::new(algorithm)
        },
    )
}

/// A maze with two different ends, and options to run on it.
pub fn any_problem() -> impl Strategy<Value = (Maze, Options)> {
    (any_maze().prop_filter("two ends", |maze| maze.start() != maze.destination()), any_options())
}

/// Some directions in some order and a rule for the diagonals, with their text for [`options`].
pub fn any_movement() -> impl Strategy<Value = (Vec<Direction>, Diagonals, String)> {
    let lists = prop_oneof![
        Just(Direction::STRAIGHT.to_vec()),
        prop::sample::subsequence(Direction::ALL.to_vec(), 1..=8)
    ];
    (lists.prop_shuffle(), prop::sample::select(Diagonals::ALL)).prop_map(|(list, rule)| {
        let names: Vec<String> = list.iter().map(|direction| format!("{direction:?}")).collect();
        let text = format!("directions={} diagonals={}", names.join(","), rule.name());
        (list, rule, text)
    })
}

/// A maze and one of the textbooks' searches. Those that clear their marks get a small maze.
pub fn any_textbook_problem() -> impl Strategy<Value = (Maze, Options)> {
    let linear =
        prop::sample::select(&["dfs", "recursive", "stack", "stack mark=take", "bfs", "bfs mark=take"]);
    let clearing = prop::sample::select(&["recursive unmark=on", "recursive paths=all"]);
    let searches = prop_oneof![3 => (any_maze(), linear), 1 => (any_maze_up_to(3), clearing)];
    (searches, any_movement())
        .prop_map(|((maze, search), (.., movement))| (maze, options(&format!("{search} {movement}"))))
}

/// A maze and the options of any algorithm at all.
pub fn any_run() -> impl Strategy<Value = (Maze, Options)> {
    prop_oneof![any_problem(), any_textbook_problem()]
}
