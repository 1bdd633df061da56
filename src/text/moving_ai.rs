//! The `.map` files of the Moving AI benchmarks, where letters are terrain and never markers.

use super::surround::is_blank;
use super::symbols::{check_even, swap_if};
use super::values::count;
use super::{Draft, Line, Symbol, lines, size_mismatch};
use crate::error::{ErrorCode, MazeError};
use crate::maze::{MAX_SIDE, Tile, too_large};

/// The map in `text`, or `None` if it is of another form.
pub(super) fn read(text: &str, invert: bool) -> Result<Option<Draft>, MazeError> {
    let mut rest = lines(text).filter(|&line| !is_blank(line));
    let Some(header) = rest.by_ref().take(4).find(|line| words(*line).eq(["type", "octile"])) else {
        return Ok(None);
    };
    let (mut height, mut width) = (0, 0);
    for line in rest.by_ref() {
        let side = |number: &str| match count(number) {
            Some(side) if side > MAX_SIDE => Err(too_large().at(line.number as usize, 1)),
            Some(side) => Ok(side),
            None => Err(bad_header(line)),
        };
        match words(line).take(3).collect::<Vec<_>>()[..] {
            ["height", number] => height = side(number)?,
            ["width", number] => width = side(number)?,
            ["map"] => break,
            _ => return Err(bad_header(line)),
        }
    }
    // One row and one column too many are enough to show that the header is wrong.
    let row =
        |line: Line| line.symbols().filter(|symbol| symbol.character > ' ').take(MAX_SIDE + 1).collect();
    let rows: Vec<Vec<Symbol>> = rest.take(MAX_SIDE + 1).map(row).collect();
    check_even(&rows)?;
    let found = (rows.len(), rows.first().map_or(0, Vec::len));
    if found != (height, width) || width == 0 {
        return Err(size_mismatch(header.number + 1, (height, width), found));
    }
    let tile = |symbol: &Symbol| match symbol.character {
        '.' | 'G' | 'S' => Ok(swap_if(invert, Tile::Floor)),
        '@' | 'O' | 'T' | 'W' => Ok(swap_if(invert, Tile::Wall)),
        _ => Err(symbol.refuse("error.unknown-symbol")),
    };
    let tiles = rows.iter().flatten().map(tile).collect::<Result<_, _>>()?;
    Ok(Some(Draft { cols: width, tiles, start: None, destination: None }))
}

fn words<'a>(line: Line<'a>) -> impl Iterator<Item = &'a str> {
    line.text.trim_start_matches('\u{feff}').split_ascii_whitespace()
}

fn bad_header(line: Line) -> MazeError {
    line.error(ErrorCode::UnknownSymbol, "error.map-header")
}
