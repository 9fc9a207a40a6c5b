//! Two heaps as a queen on a grid, who walks to its corner.

use std::collections::BTreeSet;

use super::part::ExplanationPart;
use crate::{
    app::{
        base::typed::joined,
        display::{Drawing, sentences},
        text as t,
    },
    engine::takeaway::{Move, Position},
};

/// A square's side in the drawing.
const SIDE: u32 = 10;
/// On a larger grid the lines would blur into grey.
const MOST_LINED: u32 = 40;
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
    safe: &[[u32; 2]],
    position: &Position,
    played: Option<Move>,
    in_reach: Option<String>,
) -> ExplanationPart {
    let [across, up] = [0, 1].map(|heap| position.heaps()[heap]);
    let squares = across.max(up).max(3) + 1;
    let size = squares * SIDE;
    let middle = |[across, up]: [u32; 2]| {
        format!("{} {}", across * SIDE + SIDE / 2, size - up * SIDE - SIDE / 2)
    };
    let square = |&pair: &[u32; 2]| format!("M{}m-5-5h10v10h-10z", middle(pair));
    let line = |at: u32| format!("M0 {0}H{size}M{0} 0V{size}", at * SIDE);
    let walk = |step: Move| {
        let goal = [across - step.count_in(0), up - step.count_in(1)];
        format!("M{}L{}", middle([across, up]), middle(goal))
    };
    let is_lined = |at: &u32| squares <= MOST_LINED || at.is_multiple_of(squares);
    let paths = vec![
        ("safe", safe.iter().map(square).collect()),
        ("lines", (0..=squares).filter(is_lined).map(line).collect()),
        ("played", played.into_iter().map(walk).collect()),
        ("winning", position.winning_moves().into_iter().map(walk).collect()),
        (
            "queen",
            format!(
                "M{}m-3.5 4l-1-6.5 2.7 2.5 1.8-4.2 1.8 4.2 2.7-2.5-1 6.5z",
                middle([across, up])
            ),
        ),
    ];
    let caption = [Some(t::grid_caption(across, up)), played.map(|_| t::grid_played()), in_reach];
    ExplanationPart::Grid(Drawing { width: size, height: size, paths }, sentences(caption))
}
