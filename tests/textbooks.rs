//! The textbooks' searches: `dfs`, `recursive`, `stack` and `bfs`.

mod common;
use common::*;
use maze_lab::*;
use proptest::prelude::*;
use std::collections::HashSet;

fn visits(maze: &Maze, text: &str) -> Vec<Cell> {
    visit_order(maze, &options(text)).unwrap()
}

fn routes(maze: &Maze, text: &str) -> Routes {
    Run::new(maze, &options(&format!("recursive paths=all {text}"))).unwrap().solution().routes.unwrap()
}

/// The cells that one legal move reaches, written apart from the crate's own rule.
fn reached(maze: &Maze, from: Cell, list: &[Direction], rule: Diagonals) -> Vec<Cell> {
    list.iter().map(|&way| from.neighbour(way)).filter(|&to| is_legal(maze, from, to, rule)).collect()
}

#[test]
fn every_case_has_its_visits_path_and_routes() {
    let cases = table("textbooks.tsv");
    assert_eq!(cases.len(), 156);
    for case in cases {
        let [rows, start, destination, given, visited, path, count] = &case[..] else { panic!("{case:?}") };
        let text = format!("{} start={start} destination={destination}", &given.replace('&', " ")[10..]);
        let (maze, mut run) = (maze(rows), Run::new(&maze(rows), &options(&text)).unwrap());
        assert_eq!(visits(&maze, &text), cells(visited), "{case:?}");
        let outcome = if path.is_empty() { Outcome::NoPath } else { Outcome::Found };
        assert_eq!((run.solution().path, run.solution().outcome), (cells(path), outcome), "{case:?}");
        assert_eq!(run.solution().routes.map(|routes| routes.count), count.parse().ok(), "{case:?}");
        assert_eq!(run.summary().cells_visited, cells(visited).len(), "{case:?}");
    }
}

#[test]
fn the_corridors_give_the_known_figures() {
    let (maze, ends) = (lesson_maze("corridors"), "start=1,1 destination=8,8");
    for (search, visited, moves) in
        [("dfs", 27, 22), ("recursive", 27, 22), ("stack", 22, 16), ("bfs", 42, 14)]
    {
        let text = format!("{search} {ends}");
        assert_eq!((visits(&maze, &text).len(), solved(&maze, &text).moves()), (visited, moves), "{search}");
    }
    assert_eq!(routes(&maze, ends).count, 6);
}

#[test]
fn open_squares_have_the_known_numbers_of_routes() {
    for (side, count) in [(1, 1), (2, 2), (3, 12), (4, 184), (5, 8512)] {
        let found = routes(&Maze::empty(side, side).unwrap(), "");
        assert_eq!((found.count, found.listed.len()), (count, count.min(1000)));
    }
}

#[test]
fn a_search_that_explodes_gives_up_and_keeps_what_it_found() {
    let room = Maze::default();
    let mut run = Run::new(&room, &options("recursive paths=all")).unwrap();
    let (solution, found) = (run.solution(), run.solution().routes.unwrap());
    assert_eq!((solution.outcome, &solution.path), (Outcome::GaveUp, &solved(&room, "dfs").path));
    assert!(found.count > 1 && found.listed[0] == solution.path);
    assert!(transcript(&room, &solution).starts_with("The path is:"));
    run.seek(usize::MAX);
    assert_eq!(run.frame().sentence.key, "recursive.gave-up");

    let mut sealed = room;
    sealed.paint(cell("8,9"), cell("8,8"), Tile::Wall);
    sealed.paint(cell("9,8"), cell("9,8"), Tile::Wall);
    let unmarking = options("recursive unmark=on");
    let solution = solve(&sealed, &unmarking).unwrap();
    assert_eq!(
        (solution.outcome, &*transcript(&sealed, &solution)),
        (Outcome::GaveUp, "The search gave up\n")
    );
    assert_eq!(judged(&sealed, &unmarking, "no path").reasons[0].key, "check.no-path");
}

#[test]
fn a_printout_of_every_route_has_to_be_in_the_order_that_is_given() {
    let in_order = options("recursive paths=all directions=N,E,S,W");
    let is_right = |text| judged(&maze("S./.D"), &in_order, text).grade == Grade::Right;
    let texts = ["RD DR", "0,0 0,1 1,1\n0,0 1,0 1,1\nRoutes: 2", "DR RD"];
    assert_eq!(texts.map(is_right), [true, true, false]);
    let at = |text| judge(&maze("S../..D"), text, &in_order.into()).unwrap().at;
    assert_eq!(["RRD RDR DRURD DRR", "RRD RDR DRR DRURD"].map(at), [None, Some(3)]);
}

#[test]
fn long_routes_are_counted_but_only_so_many_are_kept() {
    // A corridor winds down to a room of four rows, which has far more than 1,000 ways through.
    let mut maze = Maze::empty(204, 100).unwrap();
    for row in (1..200).step_by(2) {
        let first = usize::from(row % 4 == 3);
        maze.paint(Cell::new(row, first), Cell::new(row, first + 98), Tile::Wall);
    }
    let found = routes(&maze, "directions=E,S,W");
    let moves: usize = found.listed.iter().map(|route| route.len() - 1).sum();
    assert!(found.count > 1000 && (1_980_000..=2_000_000).contains(&moves), "{} {moves}", found.count);
}

#[test]
fn recursion_solves_the_largest_maze_within_the_history_budget() {
    // This order snakes through every cell, so that the call stack is as deep as it can be.
    let (maze, snake) = (Maze::empty(MAX_SIDE, MAX_SIDE).unwrap(), "destination=0,1023 directions=N,S,E,W");
    let mut run = Run::new(&maze, &options(&format!("recursive {snake}"))).unwrap();
    assert_eq!((run.solution().outcome, run.summary().peak_entries), (Outcome::Found, MAX_SIDE * MAX_SIDE));
    for tenths in [5, 9, 10] {
        let index = run.length() / 10 * tenths;
        run.seek(index);
        assert!(run.history_bytes() < 64_000_000, "{}", run.history_bytes());
    }
}

#[test]
fn a_list_of_directions_is_read_as_people_type_it() {
    let maze = lesson_maze("corridors");
    let visits_with = |list| {
        let mut settings = options("dfs start=4,5 destination=8,8");
        settings.set("directions", list).map(|()| visit_order(&maze, &settings).unwrap())
    };
    for list in ["R,D,L,U", "e, s, w, n", "E S W N", " E,d,W,u ", "Ｅ，Ｓ，Ｗ，Ｎ", "E、S、W、N"] {
        assert_eq!(visits_with(list), visits_with("E,S,W,N"), "{list}");
    }
    assert_ne!(visits_with("E,S,W,N"), visits_with("N,E,S,W"));
    for (list, key, place, entry) in [
        ("N,E,X,W", "error.direction", 3, "X"),
        ("east, sooth", "error.direction", 2, "sooth"),
        ("red", "error.direction", 1, "red"),
        ("N ← E", "error.direction", 2, "←"),
        ("NES", "error.direction-unclear", 1, "NES"),
        ("RD", "error.direction-unclear", 1, "RD"),
        ("east-south", "error.direction-unclear", 1, "east-south"),
        ("东南西", "error.direction-unclear", 1, "东南西"),
        ("W, NESE", "error.direction-unclear", 2, "NESE"),
        ("NNEESESSWWNW", "error.direction-unclear", 1, "NNEESESSWWNW"),
        ("up, north", "error.direction-twice", 2, "north"),
        ("N,E,U", "error.direction-twice", 3, "U"),
        ("N,,E", "error.direction-missing", 2, "N,,E"),
        ("", "error.direction-missing", 1, ""),
    ] {
        let ErrorInfo { code, message, .. } = (*visits_with(list).unwrap_err()).clone();
        assert_eq!((code, message.key), (ErrorCode::BadOption, key), "{list}");
        assert_eq!(message.get("place"), Some(&Value::Number(place.into())), "{list}");
        assert_eq!(message.get("value"), Some(&Value::Text(entry.into())), "{list}");
    }
}

#[test]
fn an_order_is_read_in_letters_words_and_arrows() {
    #[rustfmt::skip]
    let spellings: [(&str, &[&str]); 8] = [
        ("E,S,W,N", &[
            "ESWN", "eswn", "RDLU", "east, south, west, north", "East, south, west and north.",
            "right down left up", "E->S->W->N", "E → S → W → N", "E => S => W => N", "E > S > W > N", "E-S-W-N",
            "E - S - W - N", "east-south-west-north", "E;S;W;N", "E/S/W/N", "[E, S, W, N]",
            "('R', 'D', 'L', 'U')", "→↓←↑", "→, ↓, ←, ↑", "东南西北", "右下左上", "东、南、西、北。", "向右，向下，向左，向上",
            "동남서북", "동, 남, 서, 북", "동쪽 남쪽 서쪽 북쪽", "오른쪽, 아래, 왼쪽, 위",
        ]),
        ("N,E,S,W", &["NESW", "URDL", "N E, S W", "north east south west"]),
        ("N,S,W,E", &["up down left right", "UD LR", "上下左右", "상하좌우"]),
        ("N,NE,E,SE", &[
            "n Ne e sE", "N-NE-E-SE", "north, north-east, east, south-east", "north northeast east southeast",
            "north, north east, east, south east", "U,UR,R,RD", "up, up-right, right, down-right", "↑↗→↘",
            "北 东北 东 东南", "上、右上、右、右下", "북, 북동, 동, 남동", "위, 오른쪽 위, 오른쪽, 오른쪽 아래",
        ]),
        ("NE,SW", &["NE SW", "ne,sw"]),
        ("SE", &["SE", "se", "south-east", "东南", "남동쪽"]),
        ("S,E", &["S E", "south east", "down and right", "↓→", "down, then right"]),
        ("N,S", &["NS"]),
    ];
    for (order, texts) in spellings {
        for text in texts {
            assert_eq!(text.parse::<Directions>().map(|read| read.to_string()), Ok(order.into()), "{text}");
        }
    }
}

#[test]
fn a_listed_diagonal_needs_only_its_target_unless_diagonals_says_otherwise() {
    let (squeeze, corner) = (maze("S#/#D"), maze("S./.D"));
    for search in ["dfs", "recursive", "stack", "bfs"] {
        let outcomes = ["", "diagonals=strict", "diagonals=never"].map(|rule| {
            [&squeeze, &corner].map(|maze| solved(maze, &format!("{search} directions=SE {rule}")).moves())
        });
        assert_eq!(outcomes, [[1, 1], [0, 1], [0, 0]], "{search}");
    }
    // A list means nothing to an algorithm that does not take one.
    assert_eq!(solved(&squeeze, "astar directions=SE").outcome, Outcome::NoPath);
}

#[test]
fn a_solution_names_the_algorithm_that_made_it() {
    assert_eq!(Algorithm::ALL.len(), 10);
    for &algorithm in Algorithm::ALL {
        let (maze, options) = (Maze::default(), Options::new(algorithm));
        assert_eq!(solve(&maze, &options).unwrap().algorithm, algorithm);
        assert_eq!(Run::new(&maze, &options).unwrap().solution().algorithm, algorithm);
    }
}

#[test]
fn a_field_and_its_name_set_the_same_option() {
    use Direction::*;
    let by_fields = Options {
        seed: Some(1),
        directions: Some([S, E, S].into_iter().collect()),
        mark: MarkOn::Take,
        unmark: true,
        paths: Paths::All,
        ..Options::new(Algorithm::Recursive)
    };
    assert_eq!(by_fields, options("recursive directions=S,E mark=take unmark=on paths=all"));
    let too_far = Options { reach: MAX_SPAN + 1, ..by_fields };
    assert_eq!(solve(&Maze::default(), &too_far).unwrap_err().code, ErrorCode::BadOption);
}

#[test]
fn calls_outside_the_maze_are_shown() {
    let mut run = Run::new(&maze("SD"), &options("recursive")).unwrap();
    let mut seen = Vec::new();
    while run.step() {
        let (frame, top) = (run.frame(), run.rows(0, 1).pop().map(|row| row.values[0].to_string()));
        let returned = frame.facts.first().map(|fact| &fact.key[9..]);
        seen.push(format!("{} {} {}", frame.line, top.unwrap_or_default(), returned.unwrap_or("-")));
    }
    let expected = "1 (0, 0) -/2 (0, 0) -/4 (0, 0) -/5 (0, 0) -/7 (0, 0) -/8 (-1, 0) -/2 (-1, 0) -/3 (0, 0) false/\
        7 (0, 0) false/8 (0, 1) -/2 (0, 1) -/4 (0, 1) -/5 (0, 1) -/6 (0, 0) true/9  true";
    assert_eq!(seen.join("/"), expected);
}

#[test]
fn the_other_algorithms_have_a_visit_order_too() {
    let maze = maze("#.#/S.D");
    for (text, expected) in [
        ("wall-follower hand=left reach=0", "1,0 1,1 0,1 1,1 1,2"),
        ("tremaux", "1,0 1,1 0,1 1,1 1,2"),
        ("backtracker order=clockwise", "1,0 0,1 1,2"),
        ("dijkstra", "1,0 1,1 0,1 1,2"),
        ("astar", "1,0 1,1 1,2"),
        ("dfs destination=1,0", "1,0"),
    ] {
        assert_eq!(visits(&maze, text), cells(expected), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn dfs_and_recursive_visit_alike(maze in any_maze(), (.., movement) in any_movement()) {
        let [looped, recursive] = ["dfs", "recursive"].map(|search| format!("{search} {movement}"));
        prop_assert_eq!(visits(&maze, &looped), visits(&maze, &recursive));
        prop_assert_eq!(solved(&maze, &looped).path, solved(&maze, &recursive).path);
    }

    #[test]
    fn unmarking_changes_no_path(maze in any_maze_up_to(4), (.., movement) in any_movement()) {
        let [kept, cleared] = ["off", "on"].map(|unmark| solved(&maze, &format!("recursive unmark={unmark} {movement}")));
        prop_assert_eq!((kept.outcome, kept.path), (cleared.outcome, cleared.path));
        prop_assert!(kept.steps <= cleared.steps);
    }

    #[test]
    fn every_route_is_legal_and_distinct(maze in any_maze_up_to(4), (list, rule, movement) in any_movement()) {
        let found = routes(&maze, &movement);
        prop_assert_eq!(HashSet::<&Vec<Cell>>::from_iter(&found.listed).len(), found.count.min(1000));
        prop_assert_eq!(found.listed.first().cloned().unwrap_or_default(), solved(&maze, &format!("dfs {movement}")).path);
        for route in &found.listed {
            prop_assert_eq!((route[0], route[route.len() - 1]), (maze.start(), maze.destination()));
            prop_assert_eq!(HashSet::<&Cell>::from_iter(route).len(), route.len());
            prop_assert!(route.windows(2).all(|pair| reached(&maze, pair[0], &list, rule).contains(&pair[1])));
        }
    }

    #[test]
    fn only_the_listed_moves_exist(
        maze in any_maze(),
        (list, rule, movement) in any_movement(),
        search in "dfs|recursive|(stack|bfs) mark=(add|take)",
    ) {
        let best = pathfinding::prelude::bfs(&maze.start(), |&at| reached(&maze, at, &list, rule), |&at| at == maze.destination());
        let fewest = best.map(|path| path.len() - 1);
        let mut run = Run::new(&maze, &options(&format!("{search} {movement}"))).unwrap();
        let solution = run.solution();
        prop_assert_eq!((run.summary().fewest_moves, solution.outcome == Outcome::Found), (fewest, fewest.is_some()));
        prop_assert!(solution.path.windows(2).all(|pair| reached(&maze, pair[0], &list, rule).contains(&pair[1])));
        prop_assert!(!search.starts_with("bfs") || solution.moves() == fewest.unwrap_or(0));
    }

    #[test]
    fn the_wall_followers_visits_are_its_walk(maze in any_maze()) {
        prop_assert_eq!(visits(&maze, "wall-follower"), solved(&maze, "wall-follower").path);
    }
}
