//! A clue, in the player's notation.

use leptos::prelude::*;

use crate::{
    app::{
        base::choices::Notation,
        bulls::words::{self, CluePart},
    },
    engine::bulls::Clue,
    ui::{components::Swap, context::Setting},
};

#[component]
pub fn ClueWords(clue: Clue, notation: Setting<Notation>) -> impl IntoView {
    let part = |(index, CluePart { is_bulls, pegs, words }): (usize, _)| {
        let pegs = (0..pegs).map(|_| view! { <span class="peg"></span> }).collect_view();
        let gap = (index > 0 && !pegs.is_empty()).then_some(" ");
        view! { {gap} <span class=if is_bulls { "bull" } else { "cow" }>{pegs} {words}</span> }
    };
    let current = move || {
        let parts = words::clue_parts(clue, notation.get());
        let miss = parts.is_empty().then(|| words::clue(clue, notation.get()));
        view! {
            <span class=if miss.is_some() { "clue soft" } else { "clue" }>
                {parts.into_iter().enumerate().map(part).collect_view()}
                {miss.clone()}
            </span>
        }
    };
    view! { <Swap view=current /> }
}
