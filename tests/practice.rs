mod common;
use common::*;
use maze_lab::*;
use proptest::prelude::*;

fn verdicts(maze: &Maze, text: &str, answers: &str) -> Vec<&'static str> {
    let mut run = Run::new(maze, &options(text)).unwrap();
    let mut quiz = Quiz::new(&mut run);
    let answer = |text: &str| text.parse().map_or_else(|_| Answer::Cell(cell(text)), Answer::Number);
    let keys = answers.split(' ').map(|text| quiz.answer(&mut run, answer(text)).unwrap().message.key);
    keys.map(|key| key.split_once('.').unwrap().1).collect()
}

#[test]
fn a_wrong_answer_is_told_its_own_reason() {
    let room = maze("S..#/..../...D");
    let cases = [
        ("wall-follower reach=0", "0,3 2,2 1,1 0,1 1,0", "wall far diagonal order right"),
        ("wall-follower", "0,1 1,0", "stairs right"),
        ("tremaux", "1,0 0,1", "unmarked right"),
        ("backtracker", "0,2 0,1 1,0 1,1 1,1 0", "far right right right other-kind set-the-bit"),
        ("backtracker order=clockwise", "1,1 0,1 231 0,0", "clockwise right right visited"),
        ("bfs", "0,0 2,2 1,0 0,1 1,1 1,0", "taken not-queued younger right younger right"),
        ("stack", "0,1 1,0", "older right"),
        ("dfs", "1,1 1,0 0,1 0,0 0,2", "diagonal later right marked right"),
        ("recursive directions=S,E", "0,1 1,0 0,0", "later right unlisted"),
        ("astar diagonals=free", "1,0 1,1", "costlier tie"),
    ];
    for (settings, answers, expected) in cases {
        assert_eq!(verdicts(&room, settings, answers).join(" "), expected, "{settings}");
    }
    let corridor = maze("S..#D");
    assert_eq!(
        verdicts(&corridor, "backtracker", "0,1 255 0,0 0,4 0,2 0,1")[2..],
        ["deeper", "not-stacked", "leaving", "right"]
    );
}

/// What really happens next, found by running on and not by asking the quiz.
fn true_answers(maze: &Maze, options: &Options, index: usize, key: &str) -> Vec<Answer> {
    let mut run = Run::new(maze, options).unwrap();
    run.seek(index);
    let here = run.frame().cell;
    if key == "quiz.possible" {
        run.step();
        let untried = run.frame().compass.into_iter().filter(|bearing| bearing.number == Some(0));
        return untried.map(|bearing| Answer::Cell(here.neighbour(bearing.direction))).collect();
    }
    run.advance(Stops { moves: true, ..Stops::default() }, usize::MAX);
    match run.rows(0, 1).first().map(|row| &row.values[..]) {
        Some([.., Value::Number(pushed)]) if key == "quiz.vector" => vec![Answer::Number(*pushed as usize)],
        _ => vec![Answer::Cell(run.frame().cell)],
    }
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn the_true_next_step_is_always_accepted((maze, options) in any_run()) {
        let mut run = Run::new(&maze, &options).unwrap();
        for _round in 0..3 {
            let mut quiz = Quiz::new(&mut run);
            while let Some((question, _)) = quiz.question(&run) {
                let asked = quiz.asked;
                for answer in true_answers(&maze, &options, run.index(), question.key) {
                    prop_assert!(quiz.answer(&mut run, answer).unwrap().correct, "{:?}", question);
                }
                prop_assert_eq!((quiz.asked, quiz.score), (asked + 1, asked + 1));
            }
            prop_assert!(quiz.asked == ROUND || run.frame().outcome.is_some());
        }
    }

    #[test]
    fn a_round_includes_a_dead_end_if_the_run_meets_one((maze, options) in any_run()) {
        let mut run = Run::new(&maze, &options).unwrap();
        run.length();
        let pops: Vec<usize> = run.milestones().iter().filter(|(_, kind)| *kind == Milestone::Pop).map(|(index, _)| index - 1).collect();
        let (mut quiz, mut asked_at) = (Quiz::new(&mut run), Vec::new());
        while let Some((question, _)) = quiz.question(&run) {
            asked_at.push(run.index());
            for answer in true_answers(&maze, &options, run.index(), question.key) {
                quiz.answer(&mut run, answer);
            }
        }
        prop_assert!(pops.first().is_none_or(|first| asked_at.contains(first)), "{:?} {:?}", pops, asked_at);
    }

    #[test]
    fn a_stack_or_a_queue_has_one_right_answer_and_its_number_shows_it(maze in any_maze(), search in "(bfs|stack) mark=(add|take)") {
        let mut run = Run::new(&maze, &options(&search)).unwrap();
        let mut quiz = Quiz::new(&mut run);
        while let Some(mut labels) = quiz.labels(&run) {
            labels.sort_by(|a, b| a.1.total_cmp(&b.1));
            if search.starts_with("bfs") {
                labels.reverse();
            }
            for (place, &(cell, _)) in labels.iter().enumerate() {
                let verdict = quiz.answer(&mut run, Answer::Cell(cell)).unwrap();
                prop_assert_eq!(verdict.correct, place == labels.len() - 1);
            }
        }
    }
}

#[test]
fn each_challenge_is_unsolved_at_its_start_and_can_be_solved() {
    let mut island = lesson_maze("island");
    island.place_start(cell("2,5")).unwrap();
    let mut open = Maze::default();
    open.place_destination(cell("9,0")).unwrap();
    let solutions = [island, open, maze("S.#.../...#.#/..#.#./.#..../.....D"), maze("S~~D/....")];
    for (challenge, solution) in Challenge::ALL.iter().zip(solutions) {
        assert!(!challenge.judge(&lesson_maze("gates")).unwrap().correct, "{challenge:?}");
        let verdict = challenge.judge(&solution).unwrap();
        assert!(verdict.correct, "{challenge:?}: {verdict:?}");
        assert!(!challenge.judge(&solution.resized(11, 10).unwrap()).unwrap().correct);
    }
    assert_eq!(Challenge::Trap.judge(&maze("S.#D")).unwrap().message.key, "challenge.no-route");
}

#[test]
fn the_first_round_of_the_backtracking_lesson_asks_all_three_kinds() {
    let (maze, options) = (lesson_maze("diagonals"), options("backtracker destination=4,5 seed=41"));
    let mut run = Run::new(&maze, &options).unwrap();
    let (mut quiz, mut kinds) = (Quiz::new(&mut run), std::collections::BTreeSet::new());
    while let Some((question, _)) = quiz.question(&run) {
        kinds.insert(question.key);
        for answer in true_answers(&maze, &options, run.index(), question.key) {
            quiz.answer(&mut run, answer);
        }
    }
    assert_eq!(Vec::from_iter(kinds), ["quiz.possible", "quiz.return", "quiz.vector"]);
}
