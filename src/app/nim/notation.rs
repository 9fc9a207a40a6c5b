//! Counts and moves as links and saves have them. `3-2` takes two from the third heap, `both-3` three from each.

use crate::{
    app::base::{
        problem::Problem,
        typed::{self, joined},
    },
    engine::takeaway::{MAX_COUNT, Move, Source},
};

const BOTH: &str = "both";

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

/// Reads one item of the list, which may hold several moves with spaces between them.
fn read_item(item: &str) -> Option<Vec<Move>> {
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

pub fn write_moves(moves: &[Move]) -> String {
    let write = |&Move { from, count }: &Move| match from {
        Source::Heap(heap) => format!("{}-{count}", heap + 1),
        Source::Both => format!("{BOTH}-{count}"),
    };
    joined(moves.iter().map(write), ",")
}
