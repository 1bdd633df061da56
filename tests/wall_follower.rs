mod common;
use common::*;
use maze_lab::*;
use proptest::prelude::*;

#[test]
fn makes_the_classic_programs_moves() {
    let rows = table("wall-follower.tsv");
    assert_eq!(rows.len(), 300);
    for row in rows {
        let solution =
            solved(&maze(&row[0]), &format!("wall-follower start={} destination={}", row[1], row[2]));
        let proved = row[4].parse().ok().map(|from| Loop { from, length: row[5].parse().unwrap() });
        let found = (solution.outcome.name(), solution.proved_loop, letters(&solution.path));
        assert_eq!(found, (row[3].as_str(), proved, row[6].clone()), "{row:?}");
    }
}

#[test]
fn prints_the_classic_transcript() {
    let gates = lesson_maze("gates");
    assert_eq!(transcript(&gates, &solved(&gates, "wall-follower")), case("transcript-gates.txt"));
}

#[test]
fn prints_fail_when_it_does_not_arrive() {
    let walled = maze("S1D");
    let expected = "0  1  0\n\nStart gate is[0][0]\nEnd gate is[0][2]\n\nfail\n";
    assert_eq!(transcript(&walled, &solved(&walled, "wall-follower")), expected);
}

#[test]
fn memory_frees_the_four_trapped_starts() {
    let gates = lesson_maze("gates");
    let trapped = |memory| -> Vec<Cell> {
        let is_trapped = |start: &Cell| {
            let settings = format!("wall-follower memory={memory} start={},{}", start.row, start.col);
            solved(&gates, &settings).outcome == Outcome::Trapped
        };
        gates.open_cells().filter(is_trapped).collect()
    };
    assert_eq!(trapped(0), cells("3,8 6,4 6,5 7,8"));
    assert_eq!(trapped(10), []);
}

#[test]
fn move_one_is_never_compared() {
    let mut run = Run::new(&lesson_maze("gates"), &options("wall-follower start=3,8")).unwrap();
    assert!(letters(&run.solution().path).starts_with("DLURDLL"));
    run.advance(Stops { milestones: true, ..Stops::default() }, usize::MAX);
    let sentence = run.frame().sentence;
    assert_eq!(sentence.get("moves"), Some(&Value::Number(6.0)));
    assert_eq!(sentence.get("earlier"), Some(&Value::Number(2.0)));
}

#[test]
fn the_island_outlasts_a_short_memory() {
    let island = lesson_maze("island");
    let short = solved(&island, "wall-follower start=2,5 destination=8,0");
    assert_eq!((short.outcome, short.proved_loop.unwrap().length), (Outcome::Trapped, 14));
    let long = solved(&island, "wall-follower start=2,5 destination=8,0 memory=20");
    assert_eq!((long.outcome, long.moves()), (Outcome::Found, 37));
}

#[test]
fn the_shortcut_reaches_a_cell_off_the_wall() {
    let island = lesson_maze("island");
    let walk =
        |reach| solved(&island, &format!("wall-follower start=8,0 destination=3,3 memory=0 reach={reach}"));
    assert_eq!(walk(0).outcome, Outcome::Trapped);
    assert_eq!((walk(4).outcome, walk(4).moves()), (Outcome::Found, 22));
}

#[test]
fn a_random_start_is_uniform_and_never_the_destination() {
    let mut counts = [0; 4];
    for seed in 0..3000 {
        counts[solved(&maze("00D0"), &format!("wall-follower start=random seed={seed}")).start.col] += 1;
    }
    assert_eq!(counts[2], 0);
    assert!([0, 1, 3].iter().all(|&col| (900..1100).contains(&counts[col])), "{counts:?}");
}

/// The classic program as its description reads, with no way to stop but success or `limit`.
fn classic_walk(maze: &Maze, options: &Options, limit: usize) -> Vec<Cell> {
    let (mut at, goal) = (maze.start(), maze.destination());
    let left = if options.hand == Hand::Right { 3 } else { 1 };
    let firsts =
        [(at.col == 0, 1), (at.col == maze.cols() - 1, 3), (at.row == 0, 2), (at.row == maze.rows() - 1, 0)];
    let mut heading = firsts.iter().find(|first| first.0).map_or(1, |first| first.1);
    let (mut path, mut moves) = (vec![at], vec![(9, at)]);
    while at != goal && path.len() <= limit {
        if at.row.abs_diff(goal.row).max(at.col.abs_diff(goal.col)) < options.reach {
            let (mut stairs, mut stair) = (Vec::new(), at);
            while stair != goal {
                if stair.row != goal.row {
                    stair.row = if stair.row < goal.row { stair.row + 1 } else { stair.row - 1 };
                    stairs.push(stair);
                }
                if stair.col != goal.col {
                    stair.col = if stair.col < goal.col { stair.col + 1 } else { stair.col - 1 };
                    stairs.push(stair);
                }
            }
            if !stairs.iter().any(|&stair| maze.is_wall(stair)) {
                return [path, stairs].concat();
            }
        }
        let n = moves.len() - 1;
        if (2..n).any(|k| k + options.memory > n && moves[k] == moves[n]) {
            heading += left;
        }
        let ahead = |heading: usize| at.neighbour(Direction::STRAIGHT[heading]);
        let Some(open) =
            (3..7).map(|turns| (heading + turns * left) % 4).find(|&way| !maze.is_wall(ahead(way)))
        else {
            break;
        };
        (heading, at) = (open, ahead(open));
        path.push(at);
        moves.push((heading, at));
    }
    path
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn walks_as_the_description_says_and_proves_the_tightest_loop(maze in any_maze(), options in any_options()) {
        let options = Options { algorithm: Algorithm::WallFollower, ..options };
        let solution = solve(&maze, &options).unwrap();
        let endless = classic_walk(&maze, &options, 2 * solution.moves() + 50);
        prop_assert_eq!(&solution.path[..], &endless[..solution.path.len()]);
        match solution.proved_loop {
            None => prop_assert_eq!(solution.path, endless),
            Some(Loop { from, length }) => {
                let periodic = |from: usize, length: usize| endless[from..].iter().zip(&endless[from + length..]).all(|(a, b)| a == b);
                prop_assert_eq!(solution.moves(), from + 2 * length);
                prop_assert!(periodic(from, length));
                prop_assert!(from == 0 || !periodic(from - 1, length));
                prop_assert!((1..length).all(|shorter| !periodic(from, shorter)));
            }
        }
    }
}
