//! The ways in which course work writes a maze, each on the same small maze.

mod common;
use common::*;
use maze_lab::*;

/// Lists every text that does not give its maze, so that one run shows a whole kind of fault.
fn assert_read(rows: &str, texts: &[&str]) {
    let wanted = Ok(maze(rows));
    let shown = |read: Result<Maze, MazeError>| {
        read.map_or_else(|error| format!("{error:?}"), |maze| maze.to_string())
    };
    let wrong = texts.iter().filter(|text| Maze::parse(text) != wanted);
    let wrong: Vec<String> = wrong.map(|text| format!("{text}\n→ {}", shown(Maze::parse(text)))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

const PLAIN: &str = "S011/1001/110D";

#[test]
fn a_literal_is_found_in_a_program() {
    assert_read(
        PLAIN,
        &[
            "int dx[] = {0, 1, 0, -1};\nint m[3][4] = {{0,0,1,1},{1,0,0,1},{1,1,0,0}};\nint d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};",
            "int seen[3][4] = {{0,0,0,0},{0,0,0,0},{0,0,0,0}};\nint maze[3][4] = {{0,0,1,1},{1,0,0,1},{1,1,0,0}};",
            "int maze[3][4] = {0,0,1,1,1,0,0,1,1,1,0,0};",
            "#define W 4\nint maze[][W] = {0,0,1,1,1,0,0,1,1,1,0,0};",
            "int maze[12] = {\n 0,0,1,1,\n 1,0,0,1,\n 1,1,0,0\n};",
            "int[,] maze = new int[3, 4] { {0,0,1,1}, {1,0,0,1}, {1,1,0,0} };",
            "maze := [3][4]int{{0,0,1,1}, {1,0,0,1}, {1,1,0,0}}",
            "let maze: Vec<Vec<u8>> = vec![vec![0,0,1,1], vec![1,0,0,1], vec![1,1,0,0]];",
            "val maze = arrayOf(intArrayOf(0,0,1,1), intArrayOf(1,0,0,1), intArrayOf(1,1,0,0))",
            "int[][] maze = { new int[] {0,0,1,1}, new int[] {1,0,0,1}, new int[] {1,1,0,0} };",
            "boolean[][] m = {{false,false,true,true},{true,false,false,true},{true,true,false,false}};",
            "maze = [0 0 1 1; 1 0 0 1; 1 1 0 0];",
            "maze = [0,0,1,1;...\n 1,0,0,1; ...\n 1,1,0,0];",
            "maze = np.array([[0., 0., 1., 1.],\n  [1., 0., 0., 1.],\n  [1., 1., 0., 0.]], dtype=float)",
            "maze = [list(\"..##\"), list(\"#..#\"), list(\"##..\")]",
            "char[][] m = {\"..##\".toCharArray(), \"#..#\".toCharArray(), \"##..\".toCharArray()};",
            "const maze = ['..##', '#..#', '##..'].map((row) => row.split(''));",
            "maze = []\nmaze.append([0,0,1,1])\nmaze.append([1,0,0,1])\nmaze.append([1,1,0,0])\nreturn maze",
            "maze[0] = \"..##\";\nmaze[1] = \"#..#\";\nmaze[2] = \"##..\";",
            "String maze = \"..##\\n\" +\n  \"#..#\\n\" +\n  \"##..\\n\";",
            "maze = \"..##\\n#..#\\n##..\"",
            "def main():\n    maze = \"\"\"\n    ..##\n    #..#\n    ##..\n    \"\"\"\n    solve(maze)",
            "maze = '''..##\n#..#\n##..'''.split()",
            "const maze = `\n..##\n#..#\n##..`;",
            "[0, 0, 1, 1]\n[1, 0, 0, 1]\n[1, 1, 0, 0]",
            "{0,0,1,1},\n{1,0,0,1},\n{1,1,0,0}",
            "// int old[2][2] = {{1,1},{0,0}};\nint maze[3][4] = {{0,0,1,1}, // top\n /* 1 */ {1,0,0,1},\n {1,1,0,0}};",
            "{\"rows\": 3, \"cols\": 4, \"grid\": [[0,0,1,1],[1,0,0,1],[1,1,0,0]], \"path\": [[0,0],[0,1],[1,1]]}",
            "maze:\n  - [0, 0, 1, 1]\n  - [1, 0, 0, 1]\n  - [1, 1, 0, 0]",
            "/*********\n * Maze  *\n *********/\nint m[3][4] = {{0,0,1,1},{1,0,0,1},{1,1,0,0}};",
            "puts(\"*******\");\nputs(\"*     *\");\nputs(\"*******\");\nint m[3][4] = {{0,0,1,1},{1,0,0,1},{1,1,0,0}};",
            "int main() { scanf(\"%d\", &n); }\n/* Sample input\n3 4\n0 0 1 1\n1 0 0 1\n1 1 0 0\n*/",
        ],
    );
    assert_read("0000/0110/0000", &["int m[3][4] = {{0}, {0,1,1,0}, {0}};"]);
}

#[test]
fn plain_rows_are_found_among_titles_and_notes() {
    assert_read(
        PLAIN,
        &[
            "0 0 1 1  // entrance\n1 0 0 1\n1 1 0 0  <- exit",
            "0,0,1,1,entrance here\n1,0,0,1,\n1,1,0,0,",
            "0011 # top\n1001 # middle\n1100 # bottom",
            "0 0 1 1 # 0\n1 0 0 1 # 1\n1 1 0 0 # 2",
            "# Maze\n..##\n#..#\n##..\n# end\n. = floor",
            "0,0,1,1,,\"1 is a wall,\nand 0 is floor\"\n1,0,0,1,,\n1,1,0,0,,",
            "\"0\",\"0\",\"1\",\"1\",\"\",\"1 is a wall\"\n\"1\",\"0\",\"0\",\"1\",\"\",\"\"\n\"1\",\"1\",\"0\",\"0\",\"\",\"\"",
            "0;0;1;1;;入口入口入口\n1;0;0;1;;\n1;1;0;0;;",
            "Maze (week 3\n0 0 1 1\n1 0 0 1\n1 1 0 0",
            "Row 0: 0 0 1 1\nRow 1: 1 0 0 1\nRow 2: 1 1 0 0",
            "0.0 0.0 1.0 1.0\n1.0 0.0 0.0 1.0\n1.0 1.0 0.0 0.0",
            "0E+00,0E+00,1E+00,1E+00\n1E+00,0E+00,0E+00,1E+00\n1.00e+00,1.00e+00,0.00e+00,0.00e+00",
            "Maze 1\n======\n\n```\n..##\n#..#\n##..\n```\nFind the way out.",
            "Input\n1\n3 4\n0011\n1001\n1100\nOutput\n5",
            "Q1\n0011\n1001\n1100\n2024-03-01",
            "3\n4\n..##\n#..#\n##..",
            "|0|0|1|1|\n|-|-|-|-|\n|1|0|0|1|\n|1|1|0|0|",
            ",,1,1\n1,,,1\n1,1,,",
            ".   .   #   #\n#   .   .   #\n#   #   .   .",
            "OOXX\nXOOX\nXXOO",
            "S.WW\nW..W\nWW.F",
            "e011\n1001\n110x",
            "⬜⬜⬛⬛\n⬛⬜⬜⬛\n⬛⬛⬜⬜",
            "□□■■\n■□□■\n■■□□",
        ],
    );
}

#[test]
fn the_numbers_of_rows_and_columns_are_not_cells() {
    assert_read(
        "00110/10000",
        &[
            "0,1,2,3,4\n0,0,1,1,0\n1,0,0,0,0",
            "A,B,C,D,E\n0,0,1,1,0\n1,0,0,0,0",
            ",0,1,2,3,4\n0,0,0,1,1,0\n1,1,0,0,0,0",
            "  1 2 3 4 5\n1 . . # # .\n2 # . . . .",
        ],
    );
    assert_read(
        PLAIN,
        &[
            "  0123\n0 S ##\n1 #  #\n2 ## D",
            "   1 2 3 4\n1  0 0 1 1\n2  1 0 0 1\n3  1 1 0 0",
            "1\n{{0,0,1,1},\n2\n{1,0,0,1},\n3\n{1,1,0,0}\n4\n}",
        ],
    );
}

#[test]
fn stated_ends_are_used() {
    let grid = "0 0 1 1\n1 0 0 1\n1 1 0 0";
    let statements = [
        "start=1,1\ndestination=0,0",
        "Start: (1, 1)\nGOAL: (0, 0)",
        "entrance 1 1\nexit 0 0",
        "start = [1,1], end = [0,0]",
        "start, goal = (1, 1), (0, 0)",
        "start_pos = (1, 1)\nend_pos = (0, 0)",
        "Point start = new Point(1, 1);\nPoint end = new Point(0, 0);",
        "起点：（1，1）\n终点：（0，0）",
    ];
    let texts = statements.map(|ends| [format!("{grid}\n{ends}"), format!("{ends}\n{grid}")]);
    assert_read("D011/1S01/1100", &texts.as_flattened().iter().map(String::as_str).collect::<Vec<_>>());
    assert_read(
        "D011/1S01/1100",
        &[
            "m = [0 0 1 1; 1 0 0 1; 1 1 0 0];\nstart = [2, 2];\ngoal = [1, 1];",
            "3 4\n1 1\n0 0\n..##\n#..#\n##..",
            "3 4\n..##\n#..#\n##..\n1 1 0 0",
            "grid = [[0,0,1,1],[1,0,0,1],[1,1,0,0]], start = [1,1], destination = [0,0]",
        ],
    );
    assert_read(PLAIN, &["3 4\n0011\n1001\n1100\n1 1 3 4", "0011\n1001\n1100\nstart (1,1) end (3,4)"]);
}

#[test]
fn four_numbers_that_are_mostly_bits_are_ends_where_they_can_be_no_row() {
    assert_read(
        "S01D0/10000",
        &[
            "0 0 1 0 0\n1 0 0 0 0\n0 0 0 3",
            "0 0 0 3\n0 0 1 0 0\n1 0 0 0 0",
            "00100\n10000\n0 0 0 3",
            "0,0,1,0,0\n1,0,0,0,0\n0,0\n0,3",
        ],
    );
    assert_read("S0100/1D000", &["00100\n10000\n0 0 1 1", "2 5\n0 0 1 0 0\n1 0 0 0 0\n0 0 1 1"]);
    assert_read("S01D/1000", &["2 4\n0 0 1 0\n1 0 0 0\n0 0 0 3", "2 4\n0 0 0 3\n0 0 1 0\n1 0 0 0"]);
}

#[test]
fn thin_walls_give_a_cell_for_each_room_and_wall() {
    assert_read(
        "11111/1S001/11101/1D001/11111",
        &[
            "+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+",
            "o---o---o\n| S     |\no---o   o\n| G   G |\no---o---o",
            "2 2\n+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+",
            "┌───┬───┐\n│ S     │\n├───┐   │\n│ G     │\n└───┴───┘",
        ],
    );
    assert_read("11111/1S001/10101/1010D/11111", &["+--+--+\n|S    |\n+  +  +\n|  |\n+--+--+\ngoal 3 4"]);
    assert_read("11111/1S1D1/10101/10001/11111", &[" - - \n|S|F|\n     \n|. .|\n - - "]);
    assert_read("111111/1S00D1/111111/110001/111111", &["------\n|S..D|\n|----|\n||...|\n------"]);
    assert_read("111111/1S0101/1000D1/111111", &["------\n|S.|.|\n|...D|\n------"]);
}

#[test]
fn what_could_lose_a_row_is_refused() {
    for (text, key) in [
        ("m = [[1]*4, [1,0,0,1], [1,0,0,1], [1]*4]", "error.computed-row"),
        ("m = [top, [1,0,0,1], [1,0,0,1], [1,1,0,1]]", "error.computed-row"),
        ("m = {{1,1,1},{1,0,1}},{1,0,1},{1,0,1}};", "error.unopened"),
        ("m = {{1,1,1},{1,0,1,{1,0,1},{1,0,1}};", "error.unclosed"),
        ("int m[4][4] = {0,0,1,1,1,0,0,1,1,1,0,0};", "error.size-mismatch"),
        ("int m[R][C] = {0,0,1,1,1,0,0,1,1,1,0,0};", "error.flat-array"),
        ("0 0 1 1\n1 0 0 1\n1 1 0 0 1 is the way out", "error.row-in-doubt"),
        ("m = [\n \"####\",\n #..#\",\n \"#..#\",\n \"####\"]", "error.row-in-doubt"),
        ("1=1 1 1\n1 0 0 1\n1 0 0 1\n1 1 1 1", "error.row-in-doubt"),
        ("#####\n#...#\n#.###\n22222", "error.stray-numbers"),
        ("0011\n1001\nand then\n1001\n1100", "error.several-mazes"),
        ("0011\n1001\n\"\"\"\n1001\n1100", "error.several-mazes"),
        ("+-+-+\n|   |\n+-+ +\n|   |", "error.thin-walls"),
        ("0011\n1001\n1100\nstart = (0, 2)", "error.on-wall"),
        ("3 4\n0000\n0000\n0000\n2 1 1 2", "error.ends-counting"),
        ("0 0 1 0 0\n1 0 0 0 0\n0 0 1 1", "error.row-or-ends"),
        ("0 0 1 0\n1 0 0 0\n0 0 0 3", "error.row-or-ends"),
        ("0 0 1 0 0\n1 0 0 0 0\n1 1 1 1", "error.ragged-row"),
        ("m = {\"####\", \"#..#\",\n\"#..#\"},\n\"#..#\", \"#..#\",\n\"####\"};", "error.unopened"),
        ("PK\u{3}\u{4}\0\0", "error.not-text"),
        ("command not found", "error.no-maze"),
    ] {
        assert_eq!(Maze::parse(text).map_err(|error| error.message.key), Err(key), "{text}");
    }
}

#[test]
fn the_caller_gives_meanings_and_picks_a_maze() {
    let text = "a = [[2, 1, 3], [0, 0, 0], [1, 1, 1]]\nb = [[3, 0, 1], [1, 0, 1], [1, 0, 2]]";
    let marked = with_symbols(&[("2", Meaning::Start), ("3", Meaning::Destination)]);
    let read = |pick| {
        let reading = Maze::read(text, ReadOptions { pick, ..marked.clone() });
        reading.map(|reading| reading.maze).map_err(|error| error.message.key)
    };
    assert_eq!(read(None), Err("error.several-mazes"));
    assert_eq!(read(Some(0)), Ok(maze("S1D/000/111")));
    assert_eq!(read(Some(1)), Ok(maze("D01/101/10S")));
    assert_eq!(read(Some(2)), Err("error.number"));

    let wide = with_symbols(&[("##", Meaning::Wall), ("[]", Meaning::Floor)]);
    let text = r###"m = {{"[]", "##", "##"}, {"[]", "[]", "##"}, {"##", "[]", "[]"}};"###;
    assert_eq!(Maze::read(text, wide).unwrap().maze, maze("011/001/100"));

    let inverted = ReadOptions { invert: true, ..with_symbols(&[("7", Meaning::Wall)]) };
    assert_eq!(Maze::read("110\n711", inverted).unwrap().maze, maze("001/100"));
}

#[test]
fn each_maze_of_a_text_has_its_own_stated_ends() {
    let text =
        "m1 = [[0,0,1],[1,0,1],[1,0,0]]\nstart = (1, 1)\nm2 = [[0,1,1],[0,0,1],[1,0,0]]\nstart = (1, 0)";
    let start = |index| picked(text, index).start();
    assert_eq!([start(0), start(1)], [cell("1,1"), cell("1,0")]);
}
