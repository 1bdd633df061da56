//! What holds for every algorithm.

mod common;
use common::*;
use maze_lab::*;
use proptest::prelude::*;

fn picture(run: &Run) -> (Frame, Vec<Row>, Vec<Mark>) {
    (run.frame(), run.rows(0, usize::MAX), run.marks().flatten().copied().collect())
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn moves_are_legal_and_the_outcome_is_true((maze, options) in any_problem()) {
        let solution = solve(&maze, &options).unwrap();
        let rule = options.movement();
        prop_assert!(solution.path.windows(2).all(|pair| is_legal(&maze, pair[0], pair[1], rule)));
        let fewest = fewest_moves(&maze, rule);
        prop_assert_eq!(solution.outcome == Outcome::NoPath, fewest.is_none());
        prop_assert_eq!(Run::new(&maze, &options).unwrap().summary().fewest_moves, fewest);
        if solution.outcome == Outcome::Found {
            prop_assert_eq!((solution.path[0], solution.path[solution.moves()]), (maze.start(), maze.destination()));
        } else if options.algorithm != Algorithm::WallFollower {
            prop_assert_eq!((solution.outcome, solution.path.len()), (Outcome::NoPath, 0));
        }
    }

    #[test]
    fn solving_equals_stepping((maze, options) in any_run()) {
        let solution = solve(&maze, &options).unwrap();
        let mut run = Run::new(&maze, &options).unwrap();
        while run.step() {}
        prop_assert_eq!((run.index(), run.frame().outcome), (solution.steps, Some(solution.outcome)));
        prop_assert_eq!(run.solution(), solution);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_seek_equals_stepping_there((maze, options) in any_run(), targets in prop::collection::vec(0..700usize, 8)) {
        let mut stepped = Run::new(&maze, &options).unwrap();
        let mut pictures = vec![picture(&stepped)];
        while pictures.len() < 700 && stepped.step() {
            pictures.push(picture(&stepped));
        }
        let mut sought = Run::new(&maze, &options).unwrap();
        for target in targets {
            let reached = target.min(pictures.len() - 1);
            sought.seek(target);
            prop_assert_eq!(&picture(&sought), &pictures[reached]);
            prop_assert_eq!(sought.back(), reached > 0);
            prop_assert_eq!(&picture(&sought), &pictures[reached.saturating_sub(1)]);
        }
    }

    #[test]
    fn retreating_meets_the_same_stops_as_advancing((maze, options) in any_run(), moves: bool) {
        let stops = Stops { lines: 0, moves, milestones: true };
        let mut run = Run::new(&maze, &options).unwrap();
        let mut met = vec![0];
        while run.frame().outcome.is_none() {
            run.advance(stops, usize::MAX);
            met.push(run.index());
        }
        for &index in met.iter().rev().skip(1) {
            run.retreat(stops);
            prop_assert_eq!(run.index(), index);
        }
    }
}

#[test]
fn bad_ends_are_errors() {
    let code = |text: &str| solve(&maze("001"), &options(text)).unwrap_err().code;
    for algorithm in Algorithm::NAMES {
        for end in ["start", "destination"] {
            assert_eq!(code(&format!("{algorithm} {end}=0,2")), ErrorCode::OnWall);
            assert_eq!(code(&format!("{algorithm} {end}=1,0")), ErrorCode::OutOfBounds);
        }
    }
    assert_eq!(code("backtracker destination=0,0"), ErrorCode::SameCell);
}

#[test]
fn bad_options_are_errors() {
    let code = |name, text| options("backtracker").set(name, text).unwrap_err().code;
    let bad = [
        ("memroy", "1"),
        ("memory", "1.5"),
        ("reach", "NaN"),
        ("reach", "1025"),
        ("seed", "-1"),
        ("seed", "4294967296"),
        ("hand", "both"),
        ("start", "1"),
    ];
    for (name, text) in bad {
        assert_eq!(code(name, text), ErrorCode::BadOption, "{name}={text}");
    }
    assert_eq!(code("start", "-1,0"), ErrorCode::OutOfBounds);
}

#[test]
fn a_fresh_seed_is_reported_and_replays() {
    let maze = Maze::default();
    let first = solve(&maze, &Options::new(Algorithm::Backtracker)).unwrap();
    assert_eq!(solved(&maze, &format!("backtracker seed={}", first.seed)), first);
}

#[test]
fn a_breakpoint_stops_play_by_line_and_by_move() {
    for by_move in [false, true] {
        let mut run =
            Run::new(&lesson_maze("diagonals"), &options("backtracker destination=4,5 seed=41")).unwrap();
        assert!(run.play(10_000, by_move, 1 << 4));
        assert_eq!(
            (run.frame().line, run.index()),
            (4, {
                run.length();
                run.milestones()[0].0
            })
        );
    }
}

#[test]
fn the_wall_followers_history_counts_its_whole_walk() {
    let mut maze = Maze::generate(Generator::Kruskal, 501, 501, 1).unwrap();
    maze.paint(cell("499,500"), cell("500,499"), Tile::Wall);
    let mut run = Run::new(&maze, &options("wall-follower")).unwrap();
    let moves = run.solution().moves();
    // Its checkpoints are small, so this holds only if the scout's byte for each move is counted.
    assert!(run.history_bytes() > moves && moves > 400_000, "{} for {moves}", run.history_bytes());
}

#[test]
fn settings_and_options_give_the_same_run() {
    let maze = lesson_maze("island");
    for text in ["wall-follower reach=0 hand=left", "backtracker order=clockwise", "astar diagonals=free"] {
        let mut settings = Options::new(options(text).algorithm);
        for (name, value) in text.split(' ').chain(["seed=1"]).filter_map(|word| word.split_once('=')) {
            settings.set(name, value).unwrap();
        }
        assert_eq!(solve(&maze, &settings), solve(&maze, &options(text)), "{text}");
    }
}

#[test]
fn a_long_transcript_has_no_seam_between_its_pieces() {
    let maze = Maze::generate(Generator::Backtracker, 601, 601, 1).unwrap();
    for algorithm in ["wall-follower", "bfs"] {
        let solution = solved(&maze, algorithm);
        assert!(solution.moves() > 12_000, "{algorithm}: {}", solution.moves());
        let text = transcript(&maze, &solution);
        assert_eq!(judged(&maze, &options(algorithm), &text).cells, solution.path, "{algorithm}");
    }
}

#[test]
fn the_largest_maze_keeps_its_history_within_the_budget() {
    let mut maze = Maze::empty(MAX_SIDE, MAX_SIDE).unwrap();
    maze.paint(cell("1021,1023"), cell("1021,1021"), Tile::Wall);
    maze.paint(cell("1021,1021"), cell("1023,1021"), Tile::Wall);
    for algorithm in Algorithm::NAMES.iter().chain(&["stack mark=take", "bfs mark=take"]) {
        let mut run = Run::new(&maze, &options(algorithm)).unwrap();
        let middle = run.length() / 2;
        run.seek(middle);
        assert!(run.history_bytes() < 64_000_000, "{algorithm}: {}", run.history_bytes());
        assert!(run.milestones().len() <= 400);

        let mut stepped = Run::new(&maze, &options(algorithm)).unwrap();
        stepped.advance(Stops::default(), middle);
        assert_eq!(run.frame(), stepped.frame());
    }
}
