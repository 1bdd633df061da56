//! The checker, held to one algorithm's options.

mod common;
use common::*;
use maze_lab::*;
use proptest::prelude::*;

/// The wall follower's options bind a program even where they have their defaults.
fn all_given(mut options: Options) -> Options {
    let Options { reach, memory, hand, .. } = options;
    options.set("reach", &reach.to_string()).unwrap();
    options.set("memory", &memory.to_string()).unwrap();
    options.set("hand", hand.name()).unwrap();
    options
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_transcripts_of_the_textbooks_searches_pass((maze, settings) in any_textbook_problem()) {
        let text = transcript(&maze, &solve(&maze, &settings).unwrap());
        let judgement = judged(&maze, &settings, &text);
        prop_assert!(judgement.grade == Grade::Right, "{:?}\n{}\n{}\n{}", settings, maze, text, described(&judgement));
    }

    #[test]
    fn our_own_transcripts_always_pass((maze, options) in any_problem(), other_seed: u32) {
        let text = transcript(&maze, &solve(&maze, &options).unwrap());
        let seed = if options.dice == DiceKind::Msvc { options.seed } else { Some(other_seed) };
        let judgement = judged(&maze, &Options { seed, ..options }, &text);
        prop_assert!(judgement.grade == Grade::Right, "{:?}\n{}\n{}\n{}", options, maze, text, described(&judgement));
    }

    #[test]
    fn one_changed_move_is_caught_at_that_move((maze, options) in any_problem(), which: prop::sample::Index, turn in 1..4usize) {
        const NAMES: [&str; 4] = ["Up", "Right", "Down", "Left"];
        let options = all_given(Options { algorithm: Algorithm::WallFollower, ..options });
        let text = transcript(&maze, &solve(&maze, &options).unwrap());
        let mut places: Vec<_> = (0..4).flat_map(|way| text.match_indices(NAMES[way]).map(move |(at, _)| (at, way))).collect();
        places.sort();
        if !places.is_empty() {
            let number = which.index(places.len());
            let (at, way) = places[number];
            let changed = format!("{}{}{}", &text[..at], NAMES[(way + turn) % 4], &text[at + NAMES[way].len()..]);
            let caught = judged(&maze, &options, &changed).at.unwrap_or(0);
            // A walker may set off in any direction, so a changed first move can be right for a while.
            prop_assert!(caught == number + 1 || number == 0 && caught > 1, "{}: {:?}\n{}\n{}", caught, options, maze, changed);
        }
    }

    #[test]
    fn no_printout_panics((maze, options) in any_problem(), text in "(.|[0-3 ,\n]|[UDLR]|gate|fail|99999999999999999999999){0,30}") {
        let Judgement { grade, cells, .. } = judged(&maze, &options, &text);
        prop_assert!(grade != Grade::Right || cells.iter().all(|&cell| !maze.is_wall(cell)));
    }
}

#[test]
fn a_path_reads_the_same_however_it_is_printed() {
    for text in [
        "RDR",
        "r d r",
        "Path: Right, Down, Right\r\n3 moves",
        "E S E",
        "0 0\n0 1\n1 1\n1 2",
        "(1,1)->(1,2)->(2,2)->(2,3)",
        "（1，2）（1，1）（0，1）（0，0）",
        "Step 1: [0][0]\nStep 2: [0][1]\nStep 3: [1][1]\nStep 4: [1][2]",
    ] {
        let judgement = judged(&maze("S.#/#.D"), &options("wall-follower"), text);
        assert_eq!((judgement.grade, judgement.cells), (Grade::Right, cells("0,0 0,1 1,1 1,2")), "{text}");
    }
    assert_eq!(judged(&maze("S.D"), &options("bfs"), "hello").grade, Grade::Unread);
}

#[test]
fn each_fault_gets_its_reason() {
    for (settings, text, key, number) in [
        ("wall-follower reach=0 hand=right", "R", "quiz.order", Some(1)),
        ("wall-follower", "U", "move.outside", Some(1)),
        ("wall-follower", "DR", "check.short", None),
        ("wall-follower", "fail", "check.has-path", None),
        ("backtracker", "2 2\n2 3", "check.start", Some(0)),
        ("backtracker", "E W", "check.again", Some(2)),
        ("backtracker", "SE E NW", "quiz.beside", Some(3)),
        ("backtracker", "E SE SE W", "check.past-the-end", Some(4)),
        ("backtracker", "S NE E S SE", "check.possible", None),
        ("backtracker order=clockwise", "S", "check.departs", Some(1)),
        ("bfs", "DDRRR", "check.exact", None),
        ("bfs", "DRURDDR", "check.longer", Some(3)),
        ("astar", "DRRRU", "move.wall", Some(5)),
    ] {
        let judgement = judged(&maze("S..#/..../...D"), &options(settings), text);
        assert_eq!((judgement.reasons[0].key, judgement.at), (key, number), "{settings} {text}");
    }
}

#[test]
fn an_option_binds_once_it_is_set_even_to_its_default() {
    let room = maze("S.../#.#./#..D");
    assert_eq!(judged(&room, &options("wall-follower reach=0"), "RRRDD").grade, Grade::Right);
    let judgement = judged(&room, &options("wall-follower reach=0 hand=right"), "RRRDD");
    assert_eq!((judgement.grade, judgement.cause), (Grade::Wrong, Some(Cause::OtherHand)));
}
