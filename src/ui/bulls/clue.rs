//! A clue, in the player's notation or in plain words.

use crate::{
    app::{
        base::choices::Notation,
        bulls::words::{self, CluePart},
    },
    engine::bulls::Clue,
    ui::kit::{Node, el, plain_button, span},
};

pub fn view(clue: Clue, notation: Notation) -> Node {
    of_parts(words::clue_parts(clue, notation), || words::clue(clue, notation))
}

pub fn plain(clue: Clue) -> Node {
    of_parts(words::plain_parts(clue), || words::plain_clue(clue)).class_if("wordy", true)
}

fn of_parts(parts: Vec<CluePart>, miss: impl FnOnce() -> String) -> Node {
    if parts.is_empty() {
        return span("clue soft", miss());
    }
    let has_gap = parts.get(1).is_some_and(|second| second.pegs > 0);
    let mut parts = parts.into_iter().map(|CluePart { is_bulls, pegs, words }| {
        let pegs = (0..pegs).map(|_| el("i", "peg"));
        el("span", if is_bulls { "bull" } else { "cow" }).children(pegs).child(words)
    });
    span("clue", parts.next()).child(has_gap.then_some(" ")).child(parts.next())
}

/// One of the buttons with which a player gives a clue.
pub fn choice(clue: Clue, notation: Notation) -> Node {
    plain_button("plain")
        .attr("data-clue", format!("{}-{}", clue.bulls, clue.cows))
        .child(view(clue, notation))
}
