//! Codes, and guesses with their clues.

use leptos::attr::Attribute;

use super::{
    clue::CluePegs,
    noting::{Noting, note_class},
};
use crate::app::{base::symbols::Symbols, bulls::Notes};
use crate::engine::bulls::{Code, Turn, reasoning::Digits};
use crate::ui::prelude::*;

/// A code as tiles, which show the notes.
#[component]
pub fn CodeDigits(
    code: Code,
    #[prop(optional, into)] notes: Signal<Notes>,
    /// With this, a touch on a tile notes its digit. Keyboards and screen readers use the pad for that.
    #[prop(optional_no_strip)]
    noting: Option<Noting>,
    /// The digits that a step is about.
    #[prop(optional, into)]
    lit: Signal<Digits>,
) -> impl IntoView {
    let notes = noting.map_or(notes, |noting| noting.notes.into());
    let tile = |(place, &digit): (usize, &u8)| {
        let class = move || {
            let misplaced = if notes.get().is_ruled_out(digit, place) { "elsewhere" } else { "" };
            let lit = if lit.get().contains(digit) { "lit-digit" } else { "" };
            [note_class(notes.get().mark(digit)), misplaced, lit].join(" ")
        };
        view! { <span class=class on:click=move |_| _ = noting.map(|noting| noting.touch(digit))><Symbol digit /></span> }
    };
    let tiles = code.digits().iter().enumerate().map(tile).collect_view();
    view! { <span class=format!("code {}", Symbols::shown().name()) class:notable=noting.is_some()>{tiles}</span> }
}

/// A code in large tiles.
#[component]
pub fn CodeTiles(code: Code) -> impl IntoView {
    let tile = |&digit: &u8| view! { <span class="slot"><Symbol digit /></span> };
    view! { <div class=format!("slots {}", Symbols::shown().name())>{code.digits().iter().map(tile).collect_view()}</div> }
}

/// What goes into an element of the class `turn`.
#[component]
pub fn TurnText(
    turn: Turn,
    #[prop(optional_no_strip)] noting: Option<Noting>,
    #[prop(optional, into)] lit: Signal<Digits>,
) -> impl IntoView {
    view! { <CodeDigits code=turn.guess noting lit />" "<CluePegs clue=turn.clue /> }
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
