//! The three rules of a verdict: no wrong output is right, no right one is wrong, and the rest is unread.

mod common;
use common::printing::*;
use common::searching::*;
use common::*;
use maze_lab::*;
use proptest::prelude::*;
use proptest::sample::select;

#[test]
fn every_output_of_the_table_gets_an_allowed_verdict() {
    for row in table("verdicts.tsv") {
        let judgement =
            judge(&maze(&row[1]), &case(&format!("verdicts/{}", row[0])), &expecting(&row[2])).unwrap();
        assert!(
            row[3].split('|').any(|grade| grade == judgement.grade.name()),
            "{row:?}\n{}",
            described(&judgement)
        );
    }
}

const FORK: &str = "S..#/.#../...D";
const ROUTE: &str = "(0,0) (0,1) (0,2) (1,2) (1,3) (2,3)";
const VISITS: &str = "(0,0) (0,1) (1,0) (0,2) (2,0) (1,2) (2,1) (1,3) (2,2) (2,3)";

/// In a text, `ROUTE` and `VISITS` stand for those.
fn judged(rows: &str, expected: &str, text: &str) -> Judgement {
    judge(&maze(rows), &text.replace("ROUTE", ROUTE).replace("VISITS", VISITS), &expecting(expected)).unwrap()
}

#[test]
fn ordinary_styles_are_right() {
    for (expected, text) in [
        ("", "sh: 1: pause: not found\nsh: cls: command not found\nROUTE"),
        (
            "",
            "a.c:3:6: warning: return type of 'main' is not 'int'\n    3 | void main() {\n      |      ^~~~\nROUTE",
        ),
        ("", "0 is a way and 1 is not a way if blocked\n3 4\n0 0\n0 1\n0 2\n1 2\n1 3\n2 3"),
        ("", "Start:\n0 0\nEnd:\n2 3\nResult:\n0 0\n0 1\n0 2\n1 2\n1 3\n2 3"),
        (
            "",
            "Maze: [[0, 0, 0, 1], [0, 1, 0, 0], [0, 0, 0, 0]]\nPath: [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [2, 3]]",
        ),
        ("", "[(np.int64(0), np.int64(0)), (1, 0), (2, 0), (2, 1), (2, 2), (np.int64(2), np.int64(3))]"),
        ("", "0.0 0.0\n1.0 0.0\n2.0 0.0\n2.0 1.0\n2.0 2.0\n2.0 3.0"),
        ("", "2:3\n2:2\n2:1\n2:0\n1:0"),
        ("", "第1行第1列\n第2行第1列\n第3行第1列\n第3行第2列\n第3行第3列\n第3行第4列"),
        ("", "0 0, 1 0, 2 0, 2 1, 2 2, 2 3"),
        ("", "Path: ROUTE\nNone"),
        ("", "Path: ROUTE\nThere are no more paths."),
        ("", "Path: {{0,0},{1,0},{2,0},{2,1},{2,2},{2,3}}"),
        ("", "Keys: U up, D down, L left, R right\nPath: ROUTE"),
        ("", "Path: ROUTE\nMoves: right → right → down → right → down"),
        ("", "Start at (0,0)\nGo to (1,0)\nGo to (2,0)\nGo to (2,1)\nGo to (2,2)\nReached the exit at (2,3)"),
        (
            "",
            "Path: (0,0)\nPath: (0,0) (1,0)\nPath: (0,0) (1,0) (2,0)\nPath: (0,0) (1,0) (2,0) (2,1)\nPath: (0,0) (1,0) (2,0) (2,1) (2,2)\nPath: (0,0) (1,0) (2,0) (2,1) (2,2) (2,3)",
        ),
        ("", "DFS path: ROUTE\nBFS path: (0,0) (1,0) (2,0) (2,1) (2,2) (2,3)"),
        ("", "Visited: [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (1, 3), (2, 0), (2, 3)]\nPath: ROUTE"),
        ("", "True True True False\nTrue False True True\nFalse False False True\nPath: ROUTE"),
        ("", "> > v #\n. # > v\n. . . D"),
        ("", "2 2 2 1\n3 1 2 2\n3 0 0 2"),
        ("algorithm=bfs", "5 4 3 #\n4 # 2 1\n3 2 1 0"),
        (
            "algorithm=dfs",
            "Moved down\nMoved Back\nMoved right\nMoved right\nMoved down\nMoved right\nMoved down",
        ),
        ("algorithm=dfs", "at (0,0)\nat (0,1)\nat (0,2)\nno way on from (0,2)\nat (1,2)\nat (1,3)\nat (2,3)"),
        (
            "algorithm=astar",
            "current (0,0) g=0 h=5\ncurrent (0,1) g=1 h=4\ncurrent (0,2) g=2 h=3\ncurrent (1,2) g=3 h=2\ncurrent (2,2) g=4 h=1\ncurrent (2,3) g=5 h=0",
        ),
        ("as=route", "Visited: VISITS\nPath: ROUTE"),
        ("as=route", "Visited: VISITS\nS**#\n.#**\n...D"),
        ("", "Visited: VISITS\nPath found!\nPath length: 5"),
        ("", "Directions: [(0, 1), (1, 0), (0, -1), (-1, 0)]\nPath: ROUTE"),
        ("", "Path: ROUTE\nMoves: [(0,1), (0,1), (1,0), (0,1), (1,0)]"),
    ] {
        let judgement = judged(FORK, expected, text);
        assert_eq!(judgement.grade, Grade::Right, "{text}\n{}", described(&judgement));
    }
}

#[test]
fn an_unread_output_is_told_what_was_seen_and_what_to_do() {
    for (expected, text, keys) in [
        ("", "None", "unread.none next.return"),
        ("", "False", "unread.bare next.route-or-none"),
        ("", "-1", "unread.bare next.route-or-none"),
        ("", "5", "unread.bare next.print-route"),
        ("", "Shortest path length: 5", "unread.nothing next.print-route"),
        ("", "exit found at (2, 3)", "unread.claim next.print-route"),
        ("", "미로 탐색 성공", "unread.claim next.print-route"),
        ("", "S..#\n.#..\n...D", "unread.echo next.print-route"),
        ("", "(0,0) (0,1) (0,2) (1,2) (1,3)\nexit found", "unread.last-cell next.last-cell"),
        ("", "ROUTE\nFalse", "unread.both next.one-answer"),
        ("", "No path found\nPath: ROUTE", "unread.both next.one-answer"),
        ("", "{(0, 1), (1, 2), (0, 0), (0, 2), (2, 3), (1, 3)}", "unread.set next.print-route"),
        ("algorithm=dfs", "S**#\n*#**\n*..D", "unread.area next.unmark"),
        ("algorithm=dfs", "0 1 2 #\n1 # 3 4\n2 3 4 5", "unread.distances next.only-route"),
        ("", "Path: ROUTE\nS..#\n*#..\n***D", "unread.disagree next.only-route"),
        ("", "Path: ROUTE\n0 1 2 #\n1 # 3 4\n2 9 7 5", "unread.grid next.board"),
        ("", "Path: ROUTE\nOther: (2,1) (0,2) (2,0) (1,1)", "unread.cells next.board"),
        ("", "RRRDD", "unread.moves next.board"),
        ("algorithm=bfs", "0 1 2 #\n1 # 3 4\n2 3 4 19", "unread.grid next.board"),
        ("", "Visited: VISITS\nPath: []", "unread.empty-route next.parents"),
        ("", "Path: [(2, 3)]\nVisited: VISITS", "unread.empty-route next.parents"),
        ("", "Visited: VISITS\nThe route is:", "unread.empty-route next.parents"),
        ("", "Visited: VISITS\nPath: [<Node object>, <Node object>]", "unread.empty-route next.parents"),
        ("", "Expected: ROUTE\nGot: None", "unread.both next.one-answer"),
        (
            "",
            "0 0 1 0 0 0\n1 0 1 0 1 0\n1 0 0 0 1 0\nPath: (0,0) (0,1) (1,1) (2,1) (2,2)",
            "unread.other-maze next.same-maze",
        ),
        ("as=grid", "ROUTE", "unread.not-so next.form"),
        ("", "(2,0) (1,0) (0,0) (0,1) (0,2)", "unread.other-ends next.same-maze"),
        ("", "From (0,0) to (2,1):\n(0,0) (1,0) (2,0) (2,1)", "unread.other-ends next.same-maze"),
        ("", "0 0 1 1 0\n1 0 0 1 0\n1 1 0 0 0\nNo path found", "unread.other-maze next.same-maze"),
    ] {
        let judgement = judged(if text == "RRRDD" { "S###/.###/...D" } else { FORK }, expected, text);
        let said = Vec::from_iter(judgement.reasons.iter().map(|reason| reason.key)).join(" ");
        assert_eq!((judgement.grade, &said[..]), (Grade::Unread, keys), "{text}");
    }
}

#[test]
fn a_route_in_a_shorthand_that_is_not_read_is_not_called_wrong() {
    for text in ["(0,0) (0,1) ... (1,3) (2,3)", "(0,0) (2,0) (2,3)", "down x2\nright x3", "E E S S O E E"] {
        assert_eq!(judged(FORK, "", text).grade, Grade::Unread, "{text}");
    }
    for text in ["(0,0) (0,1) (1,3) (2,3)", "(0,0)... (1,0)... (1,1)... (1,2)... (1,3)... (2,3)", "E E S S"] {
        assert_eq!(judged(FORK, "", text).grade, Grade::Wrong, "{text}");
    }
}

#[test]
fn a_route_that_is_right_only_with_diagonals_is_told_so() {
    let kept_dead_end = "Path: (0,0) (1,0) (2,0) (1,1) (1,2) (2,2)";
    let Judgement { form, reasons, .. } = judged("S##/.../.#D", "algorithm=dfs", kept_dead_end);
    assert_eq!((form, reasons[0].key), (Some(OutputForm::Route), "check.diagonal"));
    assert_eq!(judged("S##/.../.#D", "algorithm=dfs&diagonals=never", kept_dead_end).grade, Grade::Wrong);
}

#[test]
fn an_error_is_called_that_with_its_line() {
    let python = "Traceback (most recent call last):\n  File \"a.py\", line 30, in <module>\n    print(solve(0, 0))\n  File \"a.py\", line 12, in solve\n    if maze[r][c] == 1:\n       ~~~~^^^\n";
    for (text, key, line, error) in [
        (
            &format!("ROUTE\n{python}IndexError: list index out of range")[..],
            "crashed-at",
            12,
            "IndexError: list index out of range",
        ),
        (
            "  File \"a.py\", line 7\n    if r = 0:\n       ^^^^^\nSyntaxError: invalid syntax",
            "not-compiled-at",
            7,
            "SyntaxError: invalid syntax",
        ),
        (
            "a.c:9:5: warning: unused variable\n    9 | int i;\n      |     ^\nSegmentation fault (core dumped)",
            "crashed",
            0,
            "Segmentation fault (core dumped)",
        ),
        (
            "(0,0) (0,1)\nProcess exited after 2.1 seconds with return value 3221225477",
            "crashed",
            0,
            "Process exited",
        ),
        (
            "Maze.java:41: error: ';' expected\n        int r = 0\n                 ^\n1 error",
            "not-compiled-at",
            41,
            "';' expected",
        ),
        (
            "Exception in thread \"main\" java.util.EmptyStackException\n\tat java.base/java.util.Stack.peek(Stack.java:101)\n\tat Maze.solve(Maze.java:33)\n\tat Maze.main(Maze.java:60)",
            "crashed-at",
            33,
            "EmptyStackException",
        ),
        ("세그멘테이션 오류 (코어 덤프됨)", "crashed", 0, "세그멘테이션"),
        ("maze.cpp(18): error C2065: 'top': undeclared identifier", "not-compiled-at", 18, "C2065"),
        ("maze.c:(.text+0x1a): undefined reference to `push'", "not-compiled", 0, "undefined reference"),
        ("bash: ./maze: No such file or directory", "not-started", 0, "No such file"),
    ] {
        let Judgement { grade, reasons, .. } = judged(FORK, "", text);
        let (said, quoted) = (&reasons[0], reasons[0].get("error").map(Value::to_string).unwrap_or_default());
        assert_eq!(
            (grade, said.key, said.get("line")),
            (Grade::Unread, &format!("unread.{key}")[..], Some(&Value::from(line))),
            "{text}"
        );
        assert!(quoted.contains(error), "{quoted}");
    }
    let raised = judged("S#D", "", &format!("{python}Exception: no solution"));
    assert_eq!(raised.grade, Grade::Right, "{}", described(&raised));
}

#[test]
fn a_cause_is_named_only_if_no_other_explains_the_output() {
    let room = "#######/#D....#/#.....#/#..S..#/#.....#/#######";
    for (rows, expected, text, cause) in [
        (FORK, "algorithm=bfs", "No path found", None),
        (FORK, "algorithm=bfs", "Path: (0,0) (0,1) (0,2) (1,2) (2,2) (2,1) (2,2) (2,3)", None),
        (
            FORK,
            "algorithm=bfs",
            "Path: (0,0) (0,1) (1,0) (0,2) (2,0) (1,2) (2,1) (1,3) (2,2) (2,3)",
            Some("cause.never-pops"),
        ),
        (FORK, "algorithm=dfs", "Path: (0,0) (0,1) (0,2)", Some("cause.stops-early")),
        // It never enters the top row, which a wrong bound would explain as well.
        ("D../.../S..", "algorithm=dfs", "(2,0) (2,1) (2,2) (1,2) (1,1) (1,0)\nNo path found", None),
        (
            room,
            "algorithm=dfs",
            "(3,3) (3,4) (3,5) (4,5) (4,4) (4,3) (4,2) (4,1) (3,2) (3,1)\nNo path found",
            Some("cause.missing-direction"),
        ),
    ] {
        let judgement = judged(rows, &format!("{expected}&diagonals=never"), text);
        assert_eq!(
            (judgement.grade, judgement.cause.map(|cause| cause.message().key)),
            (Grade::Wrong, cause),
            "{text}"
        );
    }
}

/// What a program prints as it searches.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Trace {
    Nothing,
    Lines,
    List,
    Set,
    Log,
    WithNeighbours,
}

/// How it prints its route.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Ending {
    Cells,
    Moves,
    Drawing,
    Matrix,
    Numbered,
    CellsAndDrawing,
    MovesAndCells,
}

fn any_style() -> impl Strategy<Value = (Trace, Ending, Habits)> {
    use {Ending::*, Trace::*};
    let traces = select(&[Nothing, Nothing, Nothing, Lines, List, Set, Log, WithNeighbours]);
    (traces, select(&[Cells, Moves, Drawing, Matrix, Numbered, CellsAndDrawing, MovesAndCells]), any_habits())
}

/// All that the program prints, and whether its route is shown only as marks.
fn printed(maze: &Maze, found: &Found, (trace, ending, habits): &(Trace, Ending, Habits)) -> (String, bool) {
    let cell = |&cell: &Cell| habits.cell("(A, B)", 0, cell);
    let list = |cells: &[Cell]| Vec::from_iter(cells.iter().map(cell)).join(", ");
    let looks_round = |here: &Cell| {
        let around = Direction::STRAIGHT.map(|way| format!("  checking {}\n", cell(&here.neighbour(way))));
        format!("Visiting {}\n{}", cell(here), around.concat())
    };
    let mut shuffled = found.visits.clone();
    shuffled.sort_by_key(|cell| (cell.row.wrapping_mul(7) ^ cell.col.wrapping_mul(5)) % 11);
    let trace = match trace {
        Trace::Nothing => String::new(),
        Trace::Lines => found.visits.iter().map(|here| format!("visit {}\n", cell(here))).collect(),
        Trace::List => format!("Explored: [{}]\n", list(&found.visits)),
        Trace::Set => format!("Seen: {{{}}}\n", list(&shuffled)),
        Trace::Log => habits.log(&found.log),
        Trace::WithNeighbours => found.visits.iter().map(looks_round).collect(),
    };
    let Some(route) = &found.route else {
        return (habits.amid_noise(maze, &(trace + "No path found")), false);
    };
    let cells = format!("The path is:\n{}\n", habits.route(route).replace("visiting", "at"));
    let moves = habits.directions(route).map(|moves| format!("Moves:\n{moves}\n"));
    let grid = |symbol: &dyn Fn(Cell) -> String| {
        let line = |row| String::from_iter((0..maze.cols()).map(|col| symbol(Cell::new(row, col)))) + "\n";
        String::from("Result:\n") + &String::from_iter((0..maze.rows()).map(line))
    };
    let step = |cell| route.iter().position(|&step| step == cell);
    let (answer, is_marks) = match ending {
        Ending::Cells => (cells, false),
        Ending::Moves => (moves.unwrap_or(cells), false),
        Ending::Drawing => (format!("Result:\n{}", habits.drawing(maze, route)), true),
        Ending::Matrix => (grid(&|cell| format!("{} ", u8::from(step(cell).is_some()))), true),
        Ending::Numbered => {
            let unnumbered = |cell| if maze.is_wall(cell) { "  #" } else { "  ." }.to_owned();
            (grid(&|cell| step(cell).map_or(unnumbered(cell), |step| format!("{:3}", step + 1))), true)
        }
        Ending::CellsAndDrawing => (cells + &habits.drawing(maze, route), false),
        Ending::MovesAndCells => (moves.unwrap_or_default() + &cells, false),
    };
    (habits.amid_noise(maze, &(trace + &answer)), is_marks)
}

/// A maze that takes some searching, or has no route. Its ends show which of a cell's numbers comes first.
fn any_exercise() -> impl Strategy<Value = (Maze, &'static str, Vec<Direction>)> {
    let is_fair = |maze: &Maze| {
        let (start, destination) = (maze.start(), maze.destination());
        let is_long = fewest_moves(maze, Diagonals::Never).map_or(start.row % 4 == 1, |moves| moves > 4);
        let has_room = neighbours(maze, start, Diagonals::Never).len() > 1;
        is_long
            && has_room
            && maze.rows().min(maze.cols()) > 3
            && start.row.abs_diff(start.col) > 1
            && start != Cell::new(destination.col, destination.row)
    };
    let mazes = any_maze_up_to(8).prop_filter("a fair maze", is_fair);
    (mazes, select(&["bfs", "stack", "dfs"]), Just(Direction::STRAIGHT.to_vec()).prop_shuffle())
}

proptest! {
    #![proptest_config(ProptestConfig { max_local_rejects: u32::MAX, ..seeded(1000) })]

    #[test]
    fn a_correct_search_is_right_in_any_style((maze, algorithm, order) in any_exercise(), style in any_style()) {
        let (text, _) = printed(&maze, &search(&maze, algorithm, &order, None), &style);
        for expected in [format!("algorithm={algorithm}&diagonals=never"), format!("algorithm={algorithm}"), String::new()] {
            let judgement = judge(&maze, &text, &expecting(&expected)).unwrap();
            // A bare claim does not show whether a program of no named kind could have moved diagonally.
            if expected.is_empty() && judgement.reasons[0].key == "unread.diagonals" {
                prop_assert!(fewest_moves(&maze, Diagonals::Never).is_none() && fewest_moves(&maze, Diagonals::Free).is_some());
                continue;
            }
            prop_assert_eq!(judgement.grade, Grade::Right, "{}\n{}\n{}\n{}", expected, maze, text, described(&judgement));
        }
    }

    #[test]
    fn the_print_statement_that_we_offer_is_always_read(maze in any_maze(), between in prop::collection::vec((0..14usize, 0..14usize), 0..12)) {
        let found = search(&maze, "bfs", &Direction::STRAIGHT, None).route;
        let between = between.into_iter().map(|(row, col)| Cell::new(row, col)).filter(|&cell| cell != maze.start() && cell != maze.destination());
        let any = Vec::from_iter([maze.start()].into_iter().chain(between).chain([maze.destination()]));
        for (route, is_found) in found.into_iter().map(|route| (route, true)).chain([(any, false)]) {
            let text = String::from_iter(route.iter().map(|Cell { row, col }| format!("route ({row}, {col})\n")));
            let judgement = judge(&maze, &text, &expecting("algorithm=bfs&diagonals=never")).unwrap();
            let is_read = if is_found { judgement.grade == Grade::Right } else { judgement.grade != Grade::Unread };
            prop_assert!(is_read, "{}\n{}\n{}", maze, text, described(&judgement));
        }
    }

    #[test]
    fn a_search_with_a_bug_that_shows_is_never_right((maze, algorithm, order) in any_exercise(), bug in select(BUGS), style in any_style()) {
        let found = search(&maze, algorithm, &order, Some(bug));
        let (text, is_marks) = printed(&maze, &found, &style);
        let is_answer_right = match &found.route {
            None => fewest_moves(&maze, Diagonals::Never).is_none(),
            Some(route) if is_marks => {
                let shown = Vec::from_iter(route.iter().copied().filter(|cell| cell.row < maze.rows()));
                // Visits that are numbered, or drawn beside their list, are right as visits.
                let are_visits = bug == Bug::NeverPops && (style.0 != Trace::Nothing || style.1 == Ending::Numbered);
                // Many marks take too long to order.
                are_visits || shown.len() > 18 || is_right_drawing(&maze, algorithm, &shown, &mut vec![maze.start()])
            }
            Some(route) => is_right_route(&maze, algorithm, route),
        };
        let shows_order = algorithm == "bfs" && bug == Bug::WrongEnd && !matches!(style.0, Trace::Nothing | Trace::Set);
        if !is_answer_right || shows_order && found.route.is_some() && !is_queue_order(&maze, &found.visits) {
            let judgement = judge(&maze, &text, &expecting(&format!("algorithm={algorithm}&diagonals=never"))).unwrap();
            prop_assert_ne!(judgement.grade, Grade::Right, "{:?} {}\n{}\n{}\n{}", bug, algorithm, maze, text, described(&judgement));
        }
    }
}
