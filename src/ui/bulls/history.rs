//! The guesses so far, with their clues.

use super::{clue, notepad};
use crate::{
    app::{
        base::choices::Notation,
        bulls::{Notes, words},
        text as t,
    },
    engine::bulls::{Code, Turn, reasoning::Cited},
    platform::document,
    ui::{
        kit::{Node, div, el, once_drawn, p, span},
        shell::Shell,
    },
};

/// The turns of a round in progress, kept scrolled to the latest. `intro` stands in for none.
pub fn scroller(shell: Shell, turns: &[Turn], notes: &Notes, lit: Cited, intro: String) -> Node {
    if turns.is_empty() {
        return introduced(shell, intro);
    }
    let notation = shell.notation();
    let row = |(index, &turn)| {
        hooked(line("li", turn, notation, notes), turn).class_if("lit", lit.contains(index))
    };
    scrolling(turns.len(), el("ol", "history").children(turns.iter().enumerate().map(row)))
}

/// In the place of turns that are still to come.
pub fn introduced(shell: Shell, text: String) -> Node {
    scrolling(0, intro(shell, text))
}

pub fn intro(shell: Shell, text: String) -> Node {
    div("intro").child(el("b", "").child(text)).child(p("soft", words::legend(shell.notation())))
}

/// Only another turn scrolls it, so that a player can work on an earlier one.
pub fn scrolling(turns: usize, content: Node) -> Node {
    if document::find(&format!(".scroller[data-turns='{turns}']")).is_none() {
        show_latest();
    }
    div("scroller")
        .data("data-turns", &turns)
        .attr("tabindex", "0")
        .role("group")
        .label(t::your_guesses())
        .child(content)
}

pub fn show_latest() {
    once_drawn(|| document::scroll_to_end(".scroller"));
}

/// The items of a list of turns that is only shown.
pub fn items(shell: Shell, turns: &[Turn]) -> Vec<Node> {
    turns.iter().map(|&turn| line("li", turn, shell.notation(), &Notes::default())).collect()
}

pub fn line(tag: &'static str, turn: Turn, notation: Notation, notes: &Notes) -> Node {
    el(tag, "turn").child(code(turn.guess, notes)).child(" ").child(clue::view(turn.clue, notation))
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

/// A code in large tiles.
pub fn tiles(code: Code) -> Node {
    div("slots").children(code.digits().iter().map(|&digit| span("slot", u32::from(digit))))
}
