//! The guesses so far, with their clues.

use super::{clue, notepad};
use crate::{
    app::{bulls::Notes, choices::Notation},
    engine::bulls::{Code, Turn},
    ui::{
        kit::{Node, el, span},
        text as t,
    },
};

pub fn list(turns: &[Turn], notation: Notation, notes: &Notes) -> Node {
    let rows = turns.iter().map(|&turn| hooked(row(turn, notation, notes), turn));
    el("ol", "history").label(t::your_guesses()).children(rows)
}

pub fn row(turn: Turn, notation: Notation, notes: &Notes) -> Node {
    el("li", "turn")
        .child(code(turn.guess, notes))
        .child(" ")
        .child(clue::view(turn.clue, notation))
}

/// Marks an element as an accepted guess, for tests and for other pages.
pub fn hooked(element: Node, turn: Turn) -> Node {
    element
        .test_id("guess")
        .data("data-code", &turn.guess)
        .data("data-bulls", &turn.clue.bulls)
        .data("data-cows", &turn.clue.cows)
}

/// A code whose digits show the player's marks.
pub fn code(code: Code, notes: &Notes) -> Node {
    let digits = code
        .digits()
        .iter()
        .map(|&digit| span(notepad::class(notes.mark(digit)), u32::from(digit)));
    span("code", digits.collect::<Vec<_>>())
}
