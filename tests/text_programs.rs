//! Mazes in source files: their ends, their brackets, the numbers of their lines, and files with no maze.

mod common;
use common::*;
use maze_lab::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const C_MAZE: &str = "int maze[3][4] = {{0,0,1,0},{1,0,0,0},{0,0,1,0}};";
const PYTHON_MAZE: &str = "maze = [[0,0,1,0],[1,0,0,0],[0,0,1,0]]";

/// The two ends, whether either was guessed, or the key of the error.
fn ends(text: &str) -> String {
    match Maze::read(text, ReadOptions::default()) {
        Ok(Reading { maze, rule, .. }) => {
            let [start, destination] =
                [maze.start(), maze.destination()].map(|end| format!("{},{}", end.row, end.col));
            format!("{start} {destination}{}", if rule.is_some() { " guessed" } else { "" })
        }
        Err(error) => error.message.key.to_string(),
    }
}

/// Tries each piece of code above and below the maze.
fn assert_ends(maze: &str, expected: &str, pieces: &[&str]) {
    let texts = pieces.iter().flat_map(|code| [format!("{maze}\n{code}"), format!("{code}\n{maze}")]);
    let wrong: Vec<String> = texts
        .filter(|text| ends(text) != expected)
        .map(|text| format!("{text}\n→ {}", ends(&text)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn ends_in_variables_are_read() {
    assert_ends(
        C_MAZE,
        "2,0 0,3",
        &[
            "#define START_ROW 2\n#define START_COL 0\n#define DST_ROW 0 // top\n#define DST_COL (3)",
            "#define ROWS 3\n#define COLS 4\nconst int startRow = ROWS-1, startCol = 0, goalRow = 0, goalCol = COLS - 1;",
            "int col_start = 0, row_start = 2, col_end = 3, row_end = 0;",
            "int sr = 2, sc = 0, er = 0, ec = 3;",
            "start.row = 2; start.col = 0;\nend.row = 0; end.col = 3;",
            "Cell start = {.col = 0, .row = 2}, goal = {.col = 3, .row = 0};",
            "int startRow = 2, startCol = 0, endRow = 0, endCol = 3;\nvoid set(int startRow) { this.startRow = startRow; }",
            "int startRow = 2, startCol = 0, endRow = 0, endCol = 3;\n// start = (0, 0)\n// int endRow = 2;",
            "int startRow = 2, startCol = 0, endRow = 0, endCol = 3;\nif (endRow == 1 || startCol >= 2) return;",
        ],
    );
    assert_ends(
        PYTHON_MAZE,
        "2,0 0,3",
        &[
            "start_row, start_col = 2, 0\nend_row, end_col = (0, 3)",
            "start_row: int = 2\nstart_col = exit_row = 0\nexit_col = 3",
            "N = 4\nstart = (2, 0)\ngoal = (0, N - 1)",
            "const start = { row: 2, col: 0 };\nconst end = {\n  row: 0,\n  col: 3,\n};",
            "self.start_row = 2\nself.start_col = 0\nself.goal_row = 0\nself.goal_col = 3",
        ],
    );
}

#[test]
fn ends_in_the_call_that_starts_the_search_are_read() {
    assert_ends(
        C_MAZE,
        "2,0 0,3",
        &[
            "int main() { return solve(maze, 2, 0, 0, 3); }",
            "findPath(maze, new Point(2, 0), new Point(0, 3));",
            "int dfs(int endRow, int endCol, int row, int col, int depth);\ndfs(0, 3, 2, 0, 1);",
            "bool walk(int c1, int r1, int c2, int r2) { return walk(c1 + 1, r1, c2, r2); }\nwalk(0, 2, 3, 0);",
            "#define EXIT_ROW 0\n#define EXIT_COL 3\nint search(int i, int j) { return search(i + 1, j); }\nsearch(2, 0);",
        ],
    );
    assert_ends(
        PYTHON_MAZE,
        "2,0 0,3",
        &[
            "print(bfs(maze, (2, 0), (0, 3)))",
            "def bfs(maze, goal, start):\n    pass\nbfs(maze, (0, 3), (2, 0))",
            "class Solver:\n    def solve(self, sr, sc, tr, tc):\n        pass\nSolver().solve(2, 0, 0, 3)",
        ],
    );
}

#[test]
fn x_and_y_are_read_only_if_one_order_fits() {
    assert_ends(
        C_MAZE,
        "2,0 0,3",
        &[
            "int startX = 2, startY = 0, endX = 0, endY = 3;",
            "int startX = 0, startY = 2, endX = 3, endY = 0;",
            "int bfs(int m[][4], int i, int j, int x, int y) {}\nbfs(maze, 2, 0, 3, 0);",
            "bool path(int xi, int yi, int xe, int ye) {}\npath(0, 2, 3, 0);",
        ],
    );
    assert_ends(C_MAZE, "1,1 0,0", &["int sx = 1, sy = 1, ex = 0, ey = 0;"]);
    assert_ends(
        C_MAZE,
        "error.x-or-y",
        &["int startX = 1, startY = 2;", "goal = {x: 1, y: 2}", "void dfs(int x, int y) {}\ndfs(2, 1);"],
    );
    assert_ends(
        PYTHON_MAZE,
        "error.x-or-y",
        &[
            "start = [1, 2]\nmaze[start[1]][start[0]] = 2",
            "start = (1, 2)\nx, y = start\nmaze[y][x] = 2",
            "start = Point(1, 2)\nmaze[start.y][start.x] = 2",
        ],
    );
    assert_ends(C_MAZE, "1,2 2,3 guessed", &["int startX = 1, startY = 2;\nstart=1,2"]);
}

#[test]
fn numbers_that_may_not_be_the_ends_are_left_alone() {
    assert_ends(
        C_MAZE,
        "0,0 2,3 guessed",
        &[
            "int startRow = 1, startCol = 1;\nscanf(\"%d %d\", &startRow, &startCol);",
            "int startRow = 1, startCol = 1;\ncin >> startRow >> startCol;",
            "int startRow = 1, startCol = 1;\nif (found) { startRow = i; startCol = j; }",
            "int startRow = 1, startCol = 1;\nstartRow, startCol = find(maze)",
            "int startRow = 1, startCol = 1, endRow = 1, endCol = 1;",
            "int startRow = -1, startCol = -1;",
            "int startRow = 1 * 2, startCol = 1;",
            "int startX = 120, startY = 80;",
            "int rows = 2, cols = 1;",
            "start = random(1, 2)",
            "solve(maze, 3, 4);",
            "solve(maze, 0, 0, 3, 4);",
            "int solve(int rows, int cols) {}\nsolve(2, 1);",
            "solve(a, b, 1, 1);",
            "down = [1, 0]\nright = [0, 1]\nsolve(maze, down, right)",
            "steps = [lambda x, y: (x + 1, y),\nlambda x, y: (x - 1, y),\nlambda x, y: (x, y - 1),\nlambda x, y: (x, y + 1)]",
            "solve(1, 1);\nsolve(2, 0);",
            "printPath(1, 1); isPath(1, 1); max(1, 1);",
            "for (int i = 1; i < 3; i++) for (int j = 1; j < 4; j++) dfs(i, j);",
        ],
    );
    assert_ends(C_MAZE, "error.on-wall", &["int startRow = 1, startCol = 0;"]);
}

#[test]
fn a_program_may_show_that_it_counts_from_one() {
    let with_goal = |code| format!("{C_MAZE}\n#define DST_ROW 2\n#define DST_COL 3\n{code}");
    for (code, expected) in [
        ("", "0,0 2,3 guessed"),
        ("if (maze[DST_ROW - 1][DST_COL - 1]) exit(1);", "0,0 1,2 guessed"),
        ("walled[i][j] = maze[i-1][j-1];", "0,0 1,2 guessed"),
        ("walled[i + 1][j + 1] = maze[i][j];", "0,0 1,2 guessed"),
        ("walled[i + 1][j + 1] = maze[i][j];\nfound = row == DST_ROW + 1;", "0,0 2,3 guessed"),
        ("if (maze[i - 1][j - 1] == 0) go();", "0,0 2,3 guessed"),
    ] {
        assert_eq!(ends(&with_goal(code)), expected, "{code}");
    }
    assert_ends(C_MAZE, "0,0 2,3", &["int startRow = 1, startCol = 1, endRow = 3, endCol = 4;"]);
}

#[test]
fn among_several_mazes_a_call_gives_the_ends_of_the_one_that_it_names() {
    let text = "a = [[0,0,1],[1,0,1],[1,0,0]]\nb = [[0,1,1],[0,0,1],[1,0,0]]\nsolve(a, 1, 1)\nsolve(b, 1, 0)\nend_row = 2\nend_col = 1";
    let read = |index| picked(text, index);
    assert_eq!([read(0), read(1)], [maze("001/1S1/10D"), maze("011/S01/10D")]);
}

#[test]
fn statements_with_digits_in_them_are_no_maze() {
    let steps = "step[0].down = -1; step[0].right = 0;\nstep[1].down = 0; step[1].right = 1;\nstep[2].down = 1; step[2].right = 0;\nstep[3].down = 1; step[3].right = 1;";
    assert_ends(C_MAZE, "0,0 2,3 guessed", &[steps]);
    for code in [
        steps,
        "bool isExit(Room* room);\nvoid enter(Room* room);\nvoid leave(Room* room);",
        "const char *names[] = {\"north\", \"south\", \"east\", \"west\"};",
        "int ways[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\nint main(void) { read_maze(stdin); return solve(); }",
        "step(x + 1, y + 2)\nstep(x + 1, y - 2)\nstep(x - 1, y + 2)\nstep(x - 1, y - 2)",
    ] {
        let error = Maze::parse(code).expect_err(code);
        assert_eq!((error.message.key, error.place), ("error.no-maze", None), "{code}");
    }
}

#[test]
fn bytes_that_are_not_utf8_matter_only_in_the_maze() {
    let read = |bytes: &[u8]| Maze::parse(&String::from_utf8_lossy(bytes)).map_err(|error| error.message.key);
    assert_eq!(read(b"\xc3\xd4\xb9\xac 1\n001\n100"), Ok(maze("001/100")));
    assert_eq!(read(b"m = [[0,0,1], # \xc8\xeb\xbf\xda\n[1,0,0]]"), Ok(maze("001/100")));
    assert_eq!(read(b"m = [[0,0,1], # \xc8\xeb\xbf\xda\n[1,7,0]]"), Err("error.unknown-symbol"));
    for bytes in [
        &b"\xa1\xf6\xa1\xf6\xa1\xf6\n\xa1\xf6\xa1\xf5\xa1\xf6\n\xa1\xf6\xa1\xf5\xa1\xf6"[..],
        b"\xdb\xdb\xdb\xdb\n\xdbS \xdb\n\xdb D\xdb\n\xdb\xdb\xdb\xdb",
        b"0\xa00\xa01\n1\xa00\xa00",
        b"\xa3\xb0\xa3\xb0\xa3\xb1\n\xa3\xb1\xa3\xb0\xa3\xb0",
    ] {
        assert_eq!(read(bytes), Err("error.not-utf8"), "{bytes:?}");
    }
}

#[test]
fn numbers_that_count_up_by_chance_are_cells() {
    let marked = with_symbols(&[("2", Meaning::Start), ("3", Meaning::Destination)]);
    let read = |text| Maze::read(text, marked.clone()).map(|reading| reading.maze);
    assert_eq!(read("0 0 1\n1 0 3\n2 0 0"), Ok(maze("001/10D/S00")));
    assert_eq!(read("1 1 1\n1 0 1\n2 0 1\n3 0 1"), Ok(maze("111/101/S01/D01")));
}

fn any_plain_maze() -> impl Strategy<Value = Maze> {
    let is_plain = |maze: &Maze| maze.rows().min(maze.cols()) >= 3 && maze.tiles().contains(&Tile::Wall);
    any_maze().prop_filter("three by three, with a wall", is_plain)
}

/// The head and the foot of a program round an array, and the brackets of that array.
const PROGRAMS: [(&str, &str, [char; 2]); 4] = [
    ("int maze[][COLS] = ", ";", ['{', '}']),
    ("int main() {\n  int grid[R][C] = ", ";\n  return solve(grid);\n}", ['{', '}']),
    ("def main():\n  maze = ", "\n  print(solve(maze))", ['[', ']']),
    ("{\"maze\": ", "}", ['[', ']']),
];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn line_numbers_change_nothing(
        maze in any_plain_maze(), format in select(Format::ALL), first in select(&[1_usize, 7, 96][..]), style in 0..8,
        has_spaces: bool,
    ) {
        let plain = if has_spaces { maze.write(format).replace('.', " ") } else { maze.write(format) };
        prop_assume!(Maze::parse(&plain) == Ok(maze.clone()));
        let numbered = plain.lines().zip(first..).map(|(line, number)| match style {
            0 => format!("{number:>3}  {line}\n"),
            1 => format!("{number:<4}{line}\n"),
            2 => format!("{number} {line}\n"),
            3 => format!("{number:>6}\t{line}\n"),
            4 => format!("{number}. {line}\n"),
            5 => format!("{number:03}: {line}\n"),
            6 => format!("{number:>3} | {line}\n"),
            _ => format!("{number}) {line}\n"),
        });
        let text = format!("Homework: find the way out.\n\n{}", numbered.collect::<String>());
        prop_assert_eq!(Maze::parse(&text), Ok(maze), "{}", text);
    }

    #[test]
    fn a_lost_or_doubled_bracket_is_refused_at_its_line(
        maze in any_plain_maze(), (head, foot, [open, close]) in select(&PROGRAMS[..]), which: Index, is_doubled: bool,
    ) {
        let digits = |row: &[Tile]| row.iter().map(|&tile| if tile == Tile::Wall { "1" } else { "0" }).collect::<Vec<_>>();
        let rows = maze.tiles().chunks(maze.cols()).map(|row| format!("  {open}{}{close}", digits(row).join(", ")));
        let array = format!("{open}\n{}\n{close}", rows.collect::<Vec<_>>().join(",\n"));
        let places: Vec<usize> = array.match_indices([open, close]).map(|(at, _)| at).collect();
        let at = *which.get(&places);
        let bracket = if is_doubled { array[at..=at].repeat(2) } else { String::new() };
        let text = format!("{head}{}{bracket}{}{foot}", &array[..at], &array[at + 1..]);
        let line_of = |at: usize| head.lines().count() + array[..at].matches('\n').count();
        let line = match at {
            // An outer bracket that is lost shows at the first row, or at its partner.
            0 if !is_doubled => line_of(0) + 1,
            _ if !is_doubled && at + 1 == array.len() => line_of(0),
            _ => line_of(at),
        };
        let error = Maze::parse(&text).expect_err(&text);
        prop_assert!(error.message.key.starts_with("error.un") && error.message.key != "error.unknown-symbol", "{}\n{:?}", text, error);
        prop_assert_eq!(error.place.map(|place| place.0), Some(line), "{}", text);
    }
}
