//! Two heaps as a queen on a grid, who walks to its corner.

use std::collections::BTreeSet;

use super::part::ExplanationPart;
use crate::{
    app::{base::typed::joined, display::sentences, nim::boards::queen::QueenGrid, text as t},
    engine::takeaway::{Move, Position},
};

const LISTED_PAIRS: usize = 8;

/// Lists the safe pairs that one move reaches, and fills the list up with the largest safe pairs
/// that may still come up.
pub fn aim(safe: &[[u32; 2]], position: &Position) -> String {
    let [smaller, larger] = ordered(position);
    let wins = position.winning_moves().into_iter().filter_map(|win| position.after(win).ok());
    let mut pairs: BTreeSet<_> = wins.map(|left| ordered(&left)).collect();
    let fitting =
        safe.iter().filter(|&&[one, other]| one <= other && one <= smaller && other <= larger);
    for &pair in fitting.rev() {
        if pairs.len() < LISTED_PAIRS {
            pairs.insert(pair);
        }
    }
    t::aim_safe_pair(joined(pairs.iter().map(|pair| joined(pair, "\u{a0}·\u{a0}")), "; "))
}

/// The two heaps, the smaller first.
fn ordered(position: &Position) -> [u32; 2] {
    let [one, other] = [0, 1].map(|heap| position.heaps()[heap]);
    [one.min(other), one.max(other)]
}

/// `in_reach` says in words where the winning moves lead.
pub fn picture(
    grid: QueenGrid,
    safe: &[[u32; 2]],
    position: &Position,
    played: Option<Move>,
    in_reach: Option<String>,
) -> ExplanationPart {
    let [across, up] = grid.square(position.heaps());
    let grid = grid.squared(across.max(up).max(3) + 1);
    let walk = |step: Move| grid.walk(position, step);
    let drawing = grid.drawing([
        ("safe", safe.iter().map(|pair| grid.filled(grid.square(pair))).collect()),
        ("played", played.into_iter().map(walk).collect()),
        ("winning", position.winning_moves().into_iter().map(walk).collect()),
        ("queen", grid.queen([across, up])),
    ]);
    let caption = [grid.describe(position), t::grid_legend()].map(Some);
    let caption = caption.into_iter().chain([played.map(|_| t::grid_played()), in_reach]);
    ExplanationPart::Grid(drawing, sentences(caption))
}
