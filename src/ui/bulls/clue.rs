//! A clue, in the player's notation.

use crate::{
    app::{
        base::choices::Notation,
        bulls::words::{self, CluePart},
    },
    engine::bulls::Clue,
    ui::kit::{Node, el, span},
};

pub fn view(clue: Clue, notation: Notation) -> Node {
    let parts = words::clue_parts(clue, notation);
    if parts.is_empty() {
        return span("clue soft", words::clue(clue, notation));
    }
    let has_gap = parts.get(1).is_some_and(|second| second.pegs > 0);
    let mut parts = parts.into_iter().map(|CluePart { is_bulls, pegs, words }| {
        let pegs = (0..pegs).map(|_| el("i", "peg"));
        el("span", if is_bulls { "bull" } else { "cow" }).children(pegs).child(words)
    });
    span("clue", parts.next()).child(has_gap.then_some(" ")).child(parts.next())
}
