mod common;
use common::*;
use maze_lab::*;
use proptest::prelude::*;

#[test]
fn an_end_dropped_on_a_wall_opens_it() {
    let mut edited = maze("S#/#D");
    edited.place_start(cell("0,1")).unwrap();
    assert_eq!(edited, maze(".S/#D"));
    assert_eq!(edited.place_destination(cell("2,0")).unwrap_err().code, ErrorCode::OutOfBounds);
}

#[test]
fn painting_passes_over_the_ends() {
    let mut edited = maze(".S.D.");
    edited.paint(cell("0,4"), cell("0,0"), Tile::Wall);
    assert_eq!(edited, maze("#S#D#"));
}

#[test]
fn resizing_keeps_what_fits() {
    let original = maze("S#./.../..D");
    assert_eq!(original.resized(2, 4).unwrap(), maze("S#../..D."));
    assert_eq!(original.resized(1, 2).unwrap(), maze("SD"));
    assert_eq!(original.resized(1025, 1).unwrap_err().code, ErrorCode::TooLarge);
    assert_eq!(original.resized(0, 1).unwrap_err().code, ErrorCode::BadOption);
}

#[test]
fn gates_run_from_the_last_to_the_first() {
    let mut open = maze("#.#/.S./#D#");
    open.use_gates().unwrap();
    assert_eq!((open.start(), open.destination()), (cell("2,1"), cell("0,1")));
    assert_eq!(maze("####/#SD#/####").use_gates().unwrap_err().code, ErrorCode::NoExit);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_stroke_has_no_gaps(from in (1..20usize, 1..20usize), to in (1..20usize, 1..20usize)) {
        let (from, to) = (Cell::new(from.0, from.1), Cell::new(to.0, to.1));
        let mut drawn = Maze::empty(21, 21).unwrap();
        drawn.paint(from, to, Tile::Wall);
        let swapped = drawn.tiles().iter().map(|&tile| if tile == Tile::Wall { Tile::Floor } else { Tile::Wall });
        let stroke = Maze::new(21, 21, swapped.collect(), from, to).unwrap();
        prop_assert_eq!(fewest_moves(&stroke, Diagonals::Never), Some(stroke.open_cells().count() - 1));
    }
}
