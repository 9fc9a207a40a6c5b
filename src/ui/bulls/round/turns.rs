//! Codes, and guesses with their clues.

use leptos::attr::Attribute;

use super::clue::CluePegs;
use crate::app::bulls::{DigitNote, Notes};
use crate::engine::bulls::{Code, Turn};
use crate::ui::prelude::*;

/// A code whose digits show the player's notes.
#[component]
pub fn CodeDigits(code: Code, #[prop(optional, into)] notes: Signal<Notes>) -> impl IntoView {
    let digit = |&digit: &u8| view! { <span class=move || note_class(notes.get().mark(digit))>{digit}</span> };
    view! { <span class="code">{code.digits().iter().map(digit).collect_view()}</span> }
}

/// A code in large tiles.
#[component]
pub fn CodeTiles(code: Code) -> impl IntoView {
    let tile = |&digit: &u8| view! { <span class="slot">{digit}</span> };
    view! { <div class="slots">{code.digits().iter().map(tile).collect_view()}</div> }
}

/// What goes into an element of the class `turn`.
#[component]
pub fn TurnText(turn: Turn, #[prop(optional, into)] notes: Signal<Notes>) -> impl IntoView {
    view! { <CodeDigits code=turn.guess notes />" "<CluePegs clue=turn.clue /> }
}

/// The items of a list of turns that is only shown.
#[component]
pub fn TurnItems(#[prop(into)] turns: Vec<Turn>) -> impl IntoView {
    turns.into_iter().map(|turn| view! { <li class="turn"><TurnText turn /></li> }).collect_view()
}

/// Marks an element as an accepted guess, for tests and for other pages.
pub fn guess_hooks(Turn { guess, clue }: Turn) -> impl Attribute {
    view! { <{..} data-testid="guess" data-code=guess.to_string() data-bulls=clue.bulls data-cows=clue.cows /> }
}

pub(super) fn note_class(note: DigitNote) -> &'static str {
    match note {
        DigitNote::Open => "",
        DigitNote::Out => "out",
        DigitNote::In => "in",
    }
}
