mod common;
use common::*;
use maze_lab::*;

fn digits(maze: &Maze) -> String {
    let rows = maze.tiles().chunks(maze.cols());
    rows.map(|row| row.iter().map(|&tile| ['0', '1', '~'][tile as usize]).collect::<String>())
        .collect::<Vec<_>>()
        .join("/")
}

fn refusal(text: &str) -> (&'static str, Option<(usize, usize)>) {
    let error = Maze::parse(text).expect_err(text);
    (error.code.name(), error.place)
}

#[test]
fn every_sample_file_gives_its_answer() {
    for row in table("files.tsv") {
        match Maze::parse(&case(&format!("files/{}", row[0]))) {
            Ok(read) => {
                assert_eq!(digits(&read), row[1], "{}", row[0]);
                assert_eq!((read.start(), read.destination()), (cell(&row[2]), cell(&row[3])), "{}", row[0]);
            }
            Err(error) => assert_eq!(error.code.name(), row[4], "{}: {error}", row[0]),
        }
    }
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    for text in [
        "001\r100\r",
        "\"0\",\"0\",\"1\"\r\n\"1\",\"0\",\"0\"\r\n",
        "sep=;\nMaze 1;;\n;;\n0;0;1;\n1;0;0;\n;;\n",
        "迷宫\n００１\n１００\n",
        "2 x 3\nMaze A\n0\u{a0}0\u{a0}1\n1 0 0\nGood luck!",
        "# Maze 1\n..#\n#..\n\n\n",
        "..#  \n\n#..  \n",
        ".,.,#\n#,.,.\n",
        "--@\n@--",
        " .█\n█\n",
        "maze = [  # Tom's\n  [0, 0, 1],\n  [1, 0, 0],\n]",
        "np.array([(0, 0, 1), (1, 0, 0)])",
        "[[0 0 1]\n [1 0 0]]",
        "int[][] maze = new int[][] { /* {{1}} */ {0,0,1}, {1,0,0} };",
        "{\"maze\": [[\"0\", \"0\", \"1\"], [\"1\", \"0\", \"0\"]]}",
        "char maze[2][4] = {\"..#\", \"#..\"};",
        "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\nGST\r\nW..\r\n",
    ] {
        assert_eq!(Maze::parse(text), Ok(maze("001/100")), "{text}");
    }
}

#[test]
fn doubt_is_refused_at_its_line_and_column() {
    for (text, code, line, column) in [
        ("1 1 1\n0 0\n1 1 1", "ragged-row", 2, 3),
        ("110\n0000\n1111", "ragged-row", 1, 3),
        ("..#\n#.\n#..", "ragged-row", 2, 2),
        ("1171\n0000\n1111", "unknown-symbol", 1, 3),
        ("2 2 2\n0 0 0\n1 1 1", "unknown-symbol", 1, 1),
        ("0 0 0\n1 1 1\nX X X", "unknown-symbol", 3, 1),
        ("1 10 1\n0 00 0", "unknown-symbol", 1, 3),
        ("1,,1,1\n0,,0,0", "ragged-row", 1, 4),
        ("#SxD#\n#####", "unknown-symbol", 1, 3),
        ("####\n\n#  #\n####", "ragged-row", 2, 1),
        ("#-#\n#.#", "unknown-symbol", 1, 2),
        ("S.D\n..e", "duplicate-marker", 2, 3),
        ("10 10\n000\n000", "size-mismatch", 1, 1),
        ("900000 900000\n00", "too-large", 1, 1),
        ("int m[3][2] = {{0,0},{0,0}};", "size-mismatch", 1, 6),
        ("[[0,-1],[0,0]]", "unknown-symbol", 1, 5),
        ("[[0,0],[0,0]", "ragged-row", 1, 1),
        ("a = [[0,0]]\nb = [[0,1]]", "unknown-symbol", 2, 5),
        ("type octile\nheight 2\nwidth 2\nmap\n..", "size-mismatch", 2, 1),
    ] {
        assert_eq!(refusal(text), (code, Some((line, column))), "{text}");
    }
}

#[test]
fn options_swap_walls_and_choose_the_rule() {
    let read = |text: &str, invert, endpoints| {
        Maze::read(text, ReadOptions { invert, endpoints, ..ReadOptions::default() })
    };
    assert_eq!(read("110\n011", true, Endpoints::Auto).unwrap().maze, maze("001/100"));
    assert_eq!(read("001\n100", false, Endpoints::Gates).unwrap().maze, maze("D01/10S"));
    assert_eq!(read("100\n001", false, Endpoints::Corners).unwrap().maze, maze("1S0/0D1"));
    assert_eq!(read("SD", false, Endpoints::Gates).unwrap().rule, None);
    assert_eq!(read("111\n101\n111", false, Endpoints::Gates).unwrap_err().code, ErrorCode::NoExit);
}

#[test]
fn the_limits_are_exact() {
    let square = |side| format!("{}\n", "0".repeat(side)).repeat(side);
    assert_eq!(Maze::parse(&square(MAX_SIDE)).unwrap().rows(), MAX_SIDE);
    let largest = Maze::empty(MAX_SIDE, MAX_SIDE).unwrap();
    assert_eq!(Maze::parse(&largest.write(Format::CArray)), Ok(largest));
    let too_large =
        [square(MAX_SIDE + 1), "0\n".repeat(MAX_SIDE + 1), ".#".repeat(MAX_SIDE), " ".repeat(MAX_TEXT + 1)];
    for text in too_large {
        assert_eq!(Maze::parse(&text).unwrap_err().code, ErrorCode::TooLarge);
    }
}
