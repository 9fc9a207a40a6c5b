//! How heaps are laid out so that every piece is on the table and large enough to tap.

/// Beyond this, pieces get too small for a finger on a 320 px phone.
const MOST_PLACES: u32 = 64;
const MOST_HEAPS: u32 = 8;
/// A piece's width over its height, in percent.
const PIECE_SHAPE: u32 = 140;

/// The columns and rows that each heap gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub columns: u32,
    pub rows: u32,
}

/// The grid that gives the largest pieces on a table whose width is `shape` percent of its
/// height. `None` where the heaps are too large to draw piece by piece.
pub fn grid(heaps: &[u32], shape: u32) -> Option<Grid> {
    let (count, tallest) = (heaps.len() as u32, *heaps.iter().max()?);
    if count > MOST_HEAPS || count * tallest > MOST_PLACES || (count > 1 && tallest > 24) {
        return None;
    }
    let piece_width = |grid: &Grid| {
        let across = shape * 100 / (count * grid.columns);
        let stacked = PIECE_SHAPE * 100 / (grid.rows + 1);
        // A single stack is easier to read, so use more columns only if they make the pieces
        // clearly larger.
        across.min(stacked) * if count > 1 && grid.columns == 1 { 3 } else { 2 }
    };
    (1..=tallest)
        .rev()
        .map(|columns| Grid { columns, rows: tallest.div_ceil(columns) })
        .max_by_key(piece_width)
}
