//! Spreadsheets whose floor is blank cells.

mod common;
use common::*;
use maze_lab::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn cells_of(maze: &Maze, wall: &'static str) -> Vec<Vec<&'static str>> {
    let symbol = |cell: Cell| match cell {
        _ if cell == maze.start() => "S",
        _ if cell == maze.destination() => "D",
        _ => ["", wall, "~"][maze.tiles()[cell.row * maze.cols() + cell.col] as usize],
    };
    (0..maze.rows()).map(|row| (0..maze.cols()).map(|col| symbol(Cell::new(row, col))).collect()).collect()
}

fn sheet(rows: &[Vec<&str>], delimiter: &str) -> String {
    rows.iter().map(|row| row.join(delimiter) + "\r\n").collect()
}

fn any_sheet_maze() -> impl Strategy<Value = Maze> {
    any_maze_up_to(7).prop_filter("three by three, with two ends on floor and some walls", |maze| {
        let walls = maze.tiles().iter().filter(|&&tile| tile == Tile::Wall).count();
        let floor = maze.tiles().iter().filter(|&&tile| tile == Tile::Floor).count();
        maze.rows().min(maze.cols()) >= 3
            && maze.write(Format::Drawing).contains('S')
            && walls >= 2
            && floor >= 7
    })
}

#[test]
fn titles_notes_and_margins_are_no_part_of_a_sheet() {
    for (text, rows) in [
        ("Maze 1,,,\n,,,\nS,#,,\n,,,\n#,,D,\n,,,\n#,wall,,", "S100/0000/10D0"),
        ("S,#,,,#,wall\n,,,,,\n#,,D,,S,start", "S10/000/10D"),
        ("# Source: week 3\nS,#,,\n,,,\n#,,D,", "S100/0000/10D0"),
        ("3,3,\nS,#,\n,,\n#,,D", "S10/000/10D"),
        (",#,\n,,\n#,,\nstart,0,0\nend,2,2", "S10/000/10D"),
        (",,,,,\n,#,#,#,#,\n,#,S,,,\n,#,#,D,#,\n,,,,,", "1111/1S00/11D1"),
        (",A,B,C,D,E\n1,S,#,,,\n2,,,,,\n3,,#,,D,", "S1000/00000/010D0"),
        ("| | | |\n|-|-|-|\n|S|#| |\n| | | |\n|#| |D|", "S10/000/10D"),
        ("S;1;\n\n;;\n\n1;;D\n", "S10/000/10D"),
        ("\"S\",\"X\",\"\"\n\"\",\"\",\"\"\n\"X\",\"\",\"D\"", "S10/000/10D"),
        (",1.0,\n,,\n1.0,,", "S10/000/10D"),
        ("maze = \"\"\"S,#,\n,,\n#,,D\"\"\"", "S10/000/10D"),
        ("maze = [\"S,#,\", \",,\", \"#,,D\"]", "S10/000/10D"),
        ("S\t#\n\t\t#\n#\t\tD", "S10/001/10D"),
    ] {
        assert_eq!(Maze::parse(text), Ok(maze(rows)), "{text}");
    }
}

#[test]
fn a_blank_row_parts_only_mazes_that_have_outer_walls() {
    let text = "#,#,#,#\n#,S,,D\n#,#,#,#\n,,,\n#,#,#,#\nS,,D,#\n#,#,#,#";
    assert_eq!(picked(text, 1), maze("1111/S0D1/1111"));
}

#[test]
fn a_mistake_in_a_sheet_is_refused_at_its_place() {
    for (text, key, line, column) in [
        ("S\t#\n\t\t#\n\n#\t\tD", "error.blank-line", 3, 1),
        ("S,,#\n,#,\n0,,D", "error.unknown-symbol", 3, 1),
        ("S,,#,\n#,wall,,\n,#,,D", "error.unknown-symbol", 2, 3),
        ("NaN,,S,#\n,,,\n#,,,D", "error.unknown-symbol", 1, 1),
        ("0,0,1\n1,,0\n1,0,0", "error.missing-cell", 2, 4),
    ] {
        let error = Maze::parse(text).expect_err(text);
        assert_eq!((error.message.key, error.place), (key, Some((line, column))), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_sheet_is_read_whole(
        maze in any_sheet_maze(), wall in select(&["#", "1", "X", "█"][..]), delimiter in select(&[",", ";", "\t"][..]),
    ) {
        let text = sheet(&cells_of(&maze, wall), delimiter);
        prop_assert_eq!(Maze::parse(&text), Ok(maze), "{}", text);
    }

    #[test]
    fn a_typo_is_refused_at_its_line(
        maze in any_sheet_maze(), delimiter in select(&[",", "\t"][..]), row: Index, col: Index,
        typo in select(&["##", "9", "?", "$", "#.", "q"][..]),
    ) {
        let mut cells = cells_of(&maze, "#");
        let row = row.index(cells.len());
        *col.get_mut(&mut cells[row]) = typo;
        let text = sheet(&cells, delimiter);
        let error = Maze::parse(&text).expect_err(&text);
        prop_assert_eq!(error.place.map(|place| place.0), Some(row + 1), "{}", text);
    }

    #[test]
    fn a_separator_too_many_or_too_few_is_refused_at_its_line(maze in any_sheet_maze(), row: Index, is_extra: bool) {
        let mut cells = cells_of(&maze, "#");
        let row = row.index(cells.len());
        // Without such a row, the others may only have been trimmed.
        prop_assume!(cells.iter().enumerate().any(|(other, cells)| other != row && cells.last() == Some(&"")));
        if is_extra { cells[row].insert(1, "") } else { cells[row].truncate(maze.cols() - 1) }
        let text = sheet(&cells, ",");
        let error = Maze::parse(&text).expect_err(&text);
        prop_assert_eq!((error.code, error.place.map(|place| place.0)), (ErrorCode::RaggedRow, Some(row + 1)), "{}", text);
    }
}
