//! Counts and moves as links and saves have them. `3-2` takes two from the third heap, and `both-3`
//! three from each. `4-2@3` takes two from the fourth row, beginning at its third place.

use crate::{
    app::base::{
        problem::Problem,
        typed::{self, joined},
    },
    engine::takeaway::{MAX_COUNT, Move, Position, Row, Source},
};

const BOTH: &str = "both";
/// The second is the full-width form, as East Asian keyboards type it.
const AT: [char; 2] = ['@', '＠'];

/// Reads the counts of a subtraction set, where `1-3` is a range. Empty if they cannot be read.
pub fn read_counts(text: &str) -> Vec<u32> {
    let item = |item: &str| match typed::numbers(item)?[..] {
        [least, most] if item.contains(['-', '–']) => {
            (least <= most && most <= MAX_COUNT).then(|| (least..=most).collect())
        }
        ref listed => Some(listed.to_vec()),
    };
    let items: Option<Vec<Vec<u32>>> =
        text.trim_end_matches([',', ' ']).split([',', ';']).map(item).collect();
    items.unwrap_or_default().concat()
}

pub fn read_moves(text: &str) -> Result<Vec<Move>, Problem> {
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let moves: Option<Vec<_>> = text.split([',', ';']).map(read_item).collect();
    moves.map(|moves| moves.concat()).ok_or(Problem::NotMoves)
}

/// Like [`read_moves`], with a refusal that describes the notation of the game's rule.
pub fn read_moves_for(text: &str, has_rows: bool) -> Result<Vec<Move>, Problem> {
    read_moves(text).map_err(|problem| if has_rows { Problem::NotRowMoves } else { problem })
}

/// Reads one item of the list, which may hold several moves with spaces between them.
fn read_item(item: &str) -> Option<Vec<Move>> {
    if item.contains(AT) {
        return read_row_moves(item);
    }
    let mut moves = Vec::new();
    for (index, part) in item.split(BOTH).enumerate() {
        let part = if index > 0 { part.trim_start_matches(['-', '–', ' ']) } else { part };
        if index == 0 && part.trim().is_empty() && item.contains(BOTH) {
            continue;
        }
        let mut numbers = typed::numbers(part)?.into_iter();
        if index > 0 {
            moves.push(Move { from: Source::Both, count: numbers.next()? });
        }
        while let Some(heap) = numbers.next() {
            moves.push(Move::new(heap.checked_sub(1)? as usize, numbers.next()?));
        }
    }
    Some(moves)
}

fn read_row_moves(item: &str) -> Option<Vec<Move>> {
    let parts: Vec<_> = item.split(AT).map(typed::numbers).collect::<Option<_>>()?;
    // Two numbers come before the first sign, and one after the last. Between two signs are three.
    let is_aligned =
        parts[0].len() == 2 && parts[1..parts.len() - 1].iter().all(|it| it.len() == 3);
    let numbers =
        Some(parts.concat()).filter(|all| is_aligned && all.len() == 3 * (parts.len() - 1))?;
    let read = |&[row, count, first]: &[u32; 3]| {
        Some(Move::in_row(row.checked_sub(1)? as usize, first.checked_sub(1)?, count))
    };
    numbers.as_chunks().0.iter().map(read).collect()
}

/// A position's rows, with 1 for each piece that stands: `1,11,101`. `None` for heaps.
pub fn write_rows(position: &Position) -> Option<String> {
    let write = |row: &Row| joined((0..row.places()).map(|place| u8::from(row.stands(place))), "");
    position.rule().has_rows().then(|| joined(position.rows().iter().map(write), ","))
}

pub fn write_moves(moves: &[Move]) -> String {
    let write = |&Move { from, count }: &Move| match from {
        Source::Heap(heap) => format!("{}-{count}", heap + 1),
        Source::Both => format!("{BOTH}-{count}"),
        Source::Row { row, first } => format!("{}-{count}@{}", row + 1, first + 1),
    };
    joined(moves.iter().map(write), ",")
}
