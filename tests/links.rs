mod common;
use common::*;
use maze_lab::*;
use proptest::prelude::*;

fn ends(maze: &Maze) -> Option<(Cell, Cell)> {
    Some((maze.start(), maze.destination()))
}

#[test]
fn version_1_values_keep_their_meaning() {
    let corners = Some((cell("0,0"), cell("1,2")));
    for text in ["2x3:001/1~0", "2x3:jh", "001/1~0", "S.#/#~D"] {
        assert_eq!(Maze::from_link(text, corners), Ok(maze("S.#/#~D")), "{text}");
    }
    assert_eq!(Maze::from_link("900000x900000:0", corners).unwrap_err().code, ErrorCode::TooLarge);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_link_reads_back_the_same_and_any_cut_is_noticed(maze in any_maze(), grow in 0..40usize) {
        let maze = maze.resized(maze.rows() + grow, maze.cols() + grow).unwrap();
        let link = maze.to_link();
        prop_assert_eq!(Maze::from_link(&link, ends(&maze)), Ok(maze.clone()));
        for length in 0..=link.len() {
            // A link that is cut in its maze has lost the ends that follow it.
            prop_assert_eq!(Maze::from_link(&link[..length], None).unwrap_err().code, ErrorCode::BadLink);
        }
        // With its ends the whole link is read, so only the missing tiles can be the cause here.
        for length in link.find(':').unwrap() + 1..link.len() {
            prop_assert_eq!(Maze::from_link(&link[..length], ends(&maze)).unwrap_err().code, ErrorCode::BadLink);
        }
    }

    #[test]
    fn no_value_panics_the_reader(text in prop_oneof![".{0,20}", "[0-3]{0,2}x[0-3]{0,2}:[01~/a-e_é]{0,12}"]) {
        if let Ok(maze) = Maze::from_link(&text, Some((cell("0,0"), cell("0,0")))) {
            prop_assert!(!maze.is_wall(maze.start()));
        }
    }
}
