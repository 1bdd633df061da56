mod common;
use common::*;
use maze_lab::*;
use std::collections::HashMap;

const LESSON: &str = "backtracker start=0,0 destination=4,5";

fn paths(maze: &Maze, settings: &str, runs: u32) -> impl Iterator<Item = Vec<Cell>> {
    let options = options(settings);
    (0..runs).map(move |seed| solve(maze, &Options { seed: Some(seed), ..options }).unwrap().path)
}

#[test]
fn replays_the_visual_c_program() {
    let diagonals = lesson_maze("diagonals");
    let solution = solved(&diagonals, &format!("{LESSON} dice=msvc seed=1"));
    assert_eq!(transcript(&diagonals, &solution), case("transcript-diagonals.txt"));
}

#[test]
fn a_seed_means_the_same_run_for_ever() {
    for row in table("seeded.tsv") {
        let settings = format!("backtracker destination=4,5 start={} seed={}", row[0], row[1]);
        assert_eq!(solved(&lesson_maze("diagonals"), &settings).path, cells(&row[2]), "{settings}");
    }
}

#[test]
fn each_path_comes_with_its_exact_probability() {
    const RUNS: u32 = 40_000;
    let rows = table("backtracker.tsv");
    for rows in rows.chunk_by(|a, b| a[0] == b[0]) {
        let settings = format!("backtracker start={} destination={}", rows[0][1], rows[0][2]);
        let mut counts: HashMap<Vec<Cell>, f64> = HashMap::new();
        for path in paths(&maze(&rows[0][0]), &settings, RUNS) {
            *counts.entry(path).or_default() += 1.0;
        }
        assert_eq!(counts.len(), rows.len());
        for row in rows {
            let probability = 1.0 / row[3].strip_prefix("1/").unwrap().parse::<f64>().unwrap();
            let expected = probability * f64::from(RUNS);
            let deviation = (expected * (1.0 - probability)).sqrt();
            assert!((counts[&cells(&row[4])] - expected).abs() < 4.0 * deviation, "{row:?}");
        }
    }
}

#[test]
fn the_lesson_has_the_c_programs_statistics() {
    const RUNS: u32 = 100_000;
    let mut counts = [0.0; 60];
    for path in paths(&lesson_maze("diagonals"), LESSON, RUNS) {
        assert_eq!(path[path.len() - 2..], cells("5,6 4,5"));
        counts[path.len() - 1] += 1.0 / f64::from(RUNS);
    }
    let moment = |power| (0..60).map(|moves| (moves as f64).powi(power) * counts[moves]).sum::<f64>();
    assert!((moment(1) - 23.11).abs() < 0.07, "mean {}", moment(1));
    assert!(((moment(2) - moment(1).powi(2)).sqrt() - 5.64).abs() < 0.05);
    assert_eq!(counts.iter().position(|&share| share > 0.0), Some(12));
    assert!((counts[12] - 0.0035).abs() < 0.0007);
    let peak = |range: std::ops::Range<usize>| range.max_by(|&a, &b| counts[a].total_cmp(&counts[b]));
    assert_eq!((peak(12..21), peak(21..60)), (Some(17), Some(26)));
}

#[test]
fn the_lesson_needs_free_diagonals() {
    let diagonals = lesson_maze("diagonals");
    for rule in ["never", "strict"] {
        let solution = solved(&diagonals, &format!("{LESSON} diagonals={rule}"));
        assert_eq!((solution.outcome, solution.moves()), (Outcome::NoPath, 0));
        assert_eq!(transcript(&diagonals, &solution), "The maze does not have a path\n");
    }
}

#[test]
fn clockwise_takes_the_lowest_zero_bit() {
    let path = solved(&maze("000/010/000"), "backtracker order=clockwise").path;
    assert_eq!(path, cells("0,0 0,1 0,2 1,2 2,2"));
}

#[test]
fn pushes_the_vector_with_the_chosen_bit_set() {
    // From the middle N, SE and SW are shut: 00101001 = 41. NW is bit 7.
    let maze = maze("01000/0S000/1010D");
    let pushed = |seed| {
        let mut run = Run::new(&maze, &options(&format!("backtracker seed={seed}"))).unwrap();
        run.step();
        assert_eq!(run.frame().sentence.get("dv"), Some(&Value::Number(41.0)));
        run.advance(Stops { moves: true, ..Stops::default() }, usize::MAX);
        (run.frame().cell, run.rows(0, 1)[0].values[2].clone())
    };
    let north_west = (0..50).map(pushed).find(|(to, _)| *to == cell("0,0")).unwrap();
    assert_eq!(north_west.1, Value::Number(169.0));
}

#[test]
fn large_coordinates_stay_apart_in_the_transcript() {
    let wide = Maze::empty(1, 1024).unwrap();
    assert!(transcript(&wide, &solved(&wide, "backtracker")).ends_with("\n 1 1023\n 1 1024\n"));
}
