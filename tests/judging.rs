//! Judging what other programs print.

mod common;
use common::printing::*;
use common::*;
use maze_lab::*;
use proptest::prelude::*;

#[test]
fn every_program_of_the_table_gets_its_verdict() {
    for row in table("programs.tsv") {
        let column = |place: usize| row.get(place).map(String::as_str).filter(|text| !text.is_empty());
        let text = case(&format!("programs/{}", row[0]));
        let judgement = judge(&maze(&row[1]), &text, &expecting(&row[2])).unwrap();
        assert_eq!(judgement.grade.name(), row[3], "{row:?}");
        assert!(column(4).is_none_or(|form| judgement.form.unwrap().name() == form), "{row:?}");
        assert!(column(5).is_none_or(|at| judgement.at == at.parse().ok()), "{row:?}");
    }
}

#[test]
fn untidy_outputs_get_their_true_verdicts() {
    use Grade::*;
    let (ring, split, bend) = ("S../.#./#.D", "S#./.#./.#D", "S..../####./D....");
    for (rows, expected, grade, text) in [
        (
            ring,
            "",
            Right,
            "from (0, 0) to (0, 1)\nfrom (0, 1) to (0, 2)\nfrom (0, 2) to (1, 2)\nfrom (1, 2) to (2, 2)",
        ),
        (
            ring,
            "algorithm=recursive",
            Right,
            "try(0,0)\ntry(0,1)\ntry(0,2)\ntry(0,3)\ntry(1,2)\ntry(1,3)\ntry(2,2)",
        ),
        (ring, "", Right, "R2 D2"),
        (ring, "", Right, "向右走2步\n向下走2步"),
        (ring, "", Right, "2 right, 2 down"),
        (ring, "algorithm=dfs", Right, "down\ndead end, going back\nright\nright\ndown\ndown"),
        ("..#./.S../#.#./#.#D", "algorithm=bfs", Right, "2 1 # 3\n1 0 1 2\n# 1 # 3\n# 2 # 4"),
        (ring, "algorithm=bfs", Unread, "Visited: {(0, 1), (1, 2), (0, 0), (0, 2), (2, 2), (1, 0)}"),
        (
            ring,
            "",
            Right,
            "at (0,0) []\nat (1,0) [(0,1)]\nat (0,1) []\nat (0,2) []\nat (1,2) []\nat (2,2) []",
        ),
        (bend, "", Unread, "0 0 0 0 0\n1 1 1 1 0\n0 0 0 0 0\nSolved:\nS . . . .\n# # # # .\nE . . . ."),
        (split, "", Unread, "Traceback:\n  File \"a.py\", line 9\n    if cell not in path:\nIndexError"),
        (split, "", Unread, "Path found: (0,0) (1,0) (2,0)"),
        ("S.D", "", Unread, "hello"),
    ] {
        let judgement = judge(&maze(rows), text, &expecting(expected)).unwrap();
        assert_eq!(judgement.grade, grade, "{text}\n{}", described(&judgement));
    }
}

#[test]
fn an_endless_loop_is_not_read_as_a_walk_through_walls() {
    for (rows, first, lap) in [
        ("#####/#S..#/###.#/#D..#/#####", "(1,1)", " (1,2) (1,3)"),
        ("S.../##.#/##.D", "(0,0) (0,1)", " (0,2) (0,3)"),
    ] {
        let judgement = judge(&maze(rows), &(first.to_owned() + &lap.repeat(50)), &expecting("")).unwrap();
        let keys = Vec::from_iter(
            judgement
                .reasons
                .iter()
                .cloned()
                .chain(judgement.cause.map(Cause::message))
                .map(|message| message.key),
        );
        assert_eq!(keys, ["check.short", "cause.never-marks"], "{rows}");
    }
}

/// The same program with all its options given, as any search at all, and with only its name.
fn expectations(settings: &Options) -> Vec<Expected> {
    let mut all = vec![(*settings).into()];
    let can_go = |way: &Direction| {
        let (mut settings, Cell { row, col }) = (*settings, Cell::new(1, 1).neighbour(*way));
        for (name, text) in [("algorithm", "bfs"), ("start", "1,1"), ("destination", &format!("{row},{col}"))]
        {
            settings.set(name, text).unwrap();
        }
        solve(&maze("S../.../..D"), &settings).unwrap().moves() == 1
    };
    // Unless its list is given, a search that lacks a direction has a bug.
    let ways: Vec<Direction> = Direction::ALL.into_iter().filter(can_go).collect();
    if ways == Direction::STRAIGHT || ways == Direction::ALL {
        all.extend([expecting(""), expecting(&format!("algorithm={}", settings.algorithm.name()))]);
    }
    all
}

/// What a depth-first search pushes and pops, worked out from its visits.
fn pushes_and_pops(maze: &Maze, visits: &[Cell]) -> Vec<(bool, Cell)> {
    let (mut events, mut stack) = (Vec::new(), Vec::new());
    for &cell in visits {
        while let Some(&top) = stack.last().filter(|&&top| !is_legal(maze, top, cell, Diagonals::Never)) {
            events.push((false, top));
            stack.pop();
        }
        events.push((true, cell));
        stack.push(cell);
    }
    events
}

/// What a breadth-first search enqueues and dequeues.
fn enqueues_and_dequeues(maze: &Maze, order: &[Direction]) -> Vec<(bool, Cell)> {
    let (mut events, mut added) = (vec![(true, maze.start())], vec![maze.start()]);
    for taken in 0.. {
        let cell = added[taken];
        events.push((false, cell));
        if cell == maze.destination() {
            break;
        }
        for next in order.iter().map(|&way| cell.neighbour(way)) {
            if !maze.is_wall(next) && !added.contains(&next) {
                added.push(next);
                events.push((true, next));
            }
        }
    }
    events
}

/// A run that finds a route of a few moves. One or two cells amid other numbers could mean anything.
fn any_found_route() -> impl Strategy<Value = (Maze, Options, Solution)> {
    any_run().prop_filter_map("a route", |(maze, settings)| {
        let solution = solve(&maze, &settings).unwrap();
        (solution.outcome == Outcome::Found && solution.moves() >= 3).then_some((maze, settings, solution))
    })
}

/// A maze with a route of at least four straight moves, and an order of the four directions.
fn any_straight_problem() -> impl Strategy<Value = (Maze, Vec<Direction>)> {
    let is_long = |maze: &Maze| fewest_moves(maze, Diagonals::Never) > Some(3);
    (any_maze().prop_filter("a route", is_long), Just(Direction::STRAIGHT.to_vec()).prop_shuffle())
}

fn in_order(algorithm: &str, order: &[Direction]) -> Options {
    let names: Vec<String> = order.iter().map(|way| format!("{way:?}")).collect();
    options(&format!("{algorithm} directions={}", names.join(",")))
}

fn assert_right(maze: &Maze, settings: &Options, text: &str) -> Vec<Judgement> {
    let right = |expected| {
        let judgement = judge(maze, text, &expected).unwrap();
        assert_eq!(judgement.grade, Grade::Right, "{expected:?}\n{maze}\n{text}\n{}", described(&judgement));
        judgement
    };
    expectations(settings).into_iter().map(right).collect()
}

/// Every match prints just the cells that were read, and the solver that printed `cells` is the first match.
fn assert_matches(maze: &Maze, settings: &Options, cells: &[Cell], judgements: &[Judgement]) {
    for judgement in judgements.iter().filter(|judgement| judgement.routes.is_empty()) {
        for found in &judgement.matches {
            let mut printed = [solve(maze, found).unwrap().path, visit_order(maze, found).unwrap()];
            printed[1].dedup();
            assert!(printed.contains(&judgement.cells), "{found:?}\n{maze}\n{}", described(judgement));
        }
    }
    // Where both ends are on the diagonal, x first cannot be told from row first. Nor can visits from a route
    // where they never jump.
    let Judgement { matches, form, .. } = &judgements[0];
    let is_as_meant = *form != Some(OutputForm::Route) || cells == solve(maze, settings).unwrap().path;
    if judgements[0].cells == cells && is_as_meant {
        assert_eq!(
            matches.first().map(|found| found.algorithm),
            Some(settings.algorithm),
            "{maze}\n{cells:?}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_local_rejects: u32::MAX, ..seeded(400) })]

    #[test]
    fn any_solvers_route_is_right_as_cells((maze, settings, solution) in any_found_route(), habits in any_habits()) {
        let text = habits.amid_noise(&maze, &habits.route(&solution.path));
        assert_matches(&maze, &settings, &solution.path, &assert_right(&maze, &settings, &text));
    }

    #[test]
    fn any_solvers_route_is_right_as_directions((maze, settings, solution) in any_found_route(), habits in any_habits()) {
        if let Some(directions) = habits.directions(&solution.path) {
            let judgements = assert_right(&maze, &settings, &habits.amid_noise(&maze, &directions));
            assert_matches(&maze, &settings, &solution.path, &judgements);
        }
    }

    #[test]
    fn any_solvers_route_is_right_as_a_drawing((maze, settings, solution) in any_found_route(), habits in any_habits()) {
        // Marks on all the floor are just another drawing of the maze.
        let mut cells = (0..maze.rows()).flat_map(|row| (0..maze.cols()).map(move |col| Cell::new(row, col)));
        if cells.any(|cell| !maze.is_wall(cell) && !solution.path.contains(&cell)) {
            let text = habits.amid_noise(&maze, &habits.drawing(&maze, &solution.path));
            // Marks that lie side by side could be any search's visits, unless the algorithm is known.
            for (place, expected) in expectations(&settings).iter().enumerate() {
                let judgement = judge(&maze, &text, expected).unwrap();
                let is_fair = judgement.grade == Grade::Right || place > 0 && judgement.reasons[0].key == "unread.area";
                prop_assert!(is_fair, "{:?}\n{}\n{}\n{}", expected, maze, text, described(&judgement));
            }
        }
    }

    #[test]
    fn any_solvers_visits_are_right((maze, settings, _) in any_found_route(), habits in any_habits()) {
        let visits = visit_order(&maze, &settings).unwrap();
        let text = habits.amid_noise(&maze, &habits.visits(&visits));
        assert_matches(&maze, &settings, &visits, &assert_right(&maze, &settings, &text));
    }

    #[test]
    fn the_log_of_a_stack_or_a_queue_is_right((maze, order) in any_straight_problem(), habits in any_habits()) {
        let (deep, wide) = (in_order("dfs", &order), in_order("bfs", &order));
        let pushes = pushes_and_pops(&maze, &visit_order(&maze, &deep).unwrap());
        for (settings, events) in [(deep, pushes), (wide, enqueues_and_dequeues(&maze, &order))] {
            let judgements = assert_right(&maze, &settings, &habits.amid_noise(&maze, &habits.log(&events)));
            assert_matches(&maze, &settings, &visit_order(&maze, &settings).unwrap(), &judgements);
        }
    }

    #[test]
    fn every_route_of_a_search_for_all_is_right(maze in any_maze_up_to(4), habits in any_habits()) {
        let settings = options("recursive paths=all");
        let routes = Run::new(&maze, &settings).unwrap().solution().routes.unwrap().listed;
        if routes.len() > 1 && routes.iter().all(|route| route.len() > 3) {
            let print = |routes: &[Vec<Cell>]| {
                let each = routes.iter().zip(1..).map(|(route, number)| format!("Route {number}:\n{}\n", habits.route(route)));
                habits.amid_noise(&maze, &each.collect::<String>())
            };
            let judgement = &assert_right(&maze, &settings, &print(&routes))[0];
            prop_assert_eq!(judgement.routes.len(), routes.len(), "{}\n{}", maze, print(&routes));
            // With such ends, routes that are printed backward are also the routes of the mirror image.
            let is_mirrored = maze.start() == Cell::new(maze.destination().col, maze.destination().row);
            prop_assert!(is_mirrored || judgement.matches.len() == 1, "{}\n{}", maze, print(&routes));
            let incomplete = judge(&maze, &print(&routes[1..]), &settings.into()).unwrap();
            // Lines of numbers can look like drawings of a narrow maze.
            let is_caught = incomplete.grade == Grade::Wrong || maze.cols() <= 3 && incomplete.grade == Grade::Unread;
            prop_assert!(routes.len() == 2 || is_caught, "{}\n{}\n{}", maze, print(&routes[1..]), described(&incomplete));
        }
    }

    #[test]
    fn a_claim_of_no_route_is_right_just_when_there_is_none(maze in any_maze(), habits in any_habits(), claim in "No path found|没有找到路径|경로가 없습니다") {
        let text = habits.amid_noise(&maze, &claim);
        let judgement = judge(&maze, &text, &expecting("diagonals=never")).unwrap();
        let truth = if fewest_moves(&maze, Diagonals::Never).is_none() { Grade::Right } else { Grade::Wrong };
        prop_assert_eq!(judgement.grade, truth, "{}\n{}\n{}", maze, text, described(&judgement));
    }

    #[test]
    fn a_planted_move_into_a_wall_is_caught_at_that_move((maze, settings, solution) in any_found_route(), habits in any_habits(), which: prop::sample::Index) {
        let mut path = solution.path;
        let at = 1 + which.index(path.len() - 2);
        let wall = Direction::STRAIGHT.iter().map(|&way| path[at - 1].neighbour(way)).find(|&cell| maze.is_wall(cell));
        // Otherwise the same numbers with x first would also lead from one end to the other.
        let ends = [maze.start(), maze.destination()];
        let has_one_reading = ends.iter().any(|end| !ends.contains(&Cell::new(end.col, end.row)));
        if let Some(wall) = wall.filter(|_| has_one_reading && ends[0].direction_to(ends[1]).is_none() && maze.cols() > 1) {
            path[at] = wall;
            let text = habits.amid_noise(&maze, &habits.route(&path));
            // Only a whole walk shows an unusual reach or memory, so those have to be given.
            let count = if settings.algorithm == Algorithm::WallFollower { 2 } else { 3 };
            for expected in expectations(&settings).into_iter().take(count) {
                let judgement = judge(&maze, &text, &expected).unwrap();
                prop_assert_eq!((judgement.grade, judgement.at), (Grade::Wrong, Some(at)), "{:?}\n{}\n{}\n{}", expected, maze, text, described(&judgement));
            }
        }
    }

    #[test]
    fn a_planted_detour_is_caught_where_no_shortest_route_remains((maze, order) in any_straight_problem(), habits in any_habits()) {
        let path = solve(&maze, &in_order("dfs", &order)).unwrap().path;
        let moves_left = |from| fewest_moves(&Maze::new(maze.rows(), maze.cols(), maze.tiles().to_vec(), from, maze.destination()).unwrap(), Diagonals::Never);
        let at = (1..path.len()).find(|&at| moves_left(path[at]) >= moves_left(path[at - 1]));
        let text = habits.amid_noise(&maze, &habits.route(&path));
        let judgement = judge(&maze, &text, &expecting("algorithm=bfs&diagonals=never&as=route")).unwrap();
        prop_assert_eq!(judgement.at, at, "{}\n{}\n{}", maze, text, described(&judgement));
    }
}
