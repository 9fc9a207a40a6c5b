//! A clue, in the player's notation or in plain words.

use crate::app::bulls::words::{self, CluePart};
use crate::engine::bulls::Clue;
use crate::ui::prelude::*;

#[component]
pub fn CluePegs(clue: Clue) -> impl IntoView {
    let records = use_records();
    let notation = Memo::new(move |_| records.notation());
    move || {
        let notation = notation.get();
        view! { <Parts parts=words::clue_parts(clue, notation) whole=words::clue(clue, notation) /> }
    }
}

#[component]
pub fn PlainClue(clue: Clue) -> impl IntoView {
    view! { <Parts parts=words::plain_parts(clue) whole=words::plain_clue(clue) is_wordy=true /> }
}

/// A miss has no parts, and shows its `whole` text.
#[component]
fn Parts(parts: Vec<CluePart>, whole: String, #[prop(optional)] is_wordy: bool) -> impl IntoView {
    let miss = parts.is_empty().then_some(whole);
    let part = |(index, CluePart { is_bulls, pegs, words })| {
        let gap = (index > 0 && pegs > 0).then_some(" ");
        let pegs = (0..pegs).map(|_| view! { <i class="peg" /> }).collect_view();
        view! { {gap}<span class=if is_bulls { "bull" } else { "cow" }>{pegs}<span>{words}</span></span> }
    };
    let is_miss = miss.is_some();
    view! {
        <span class="clue" class:soft=is_miss class:wordy=is_wordy>
            {miss}
            {parts.into_iter().enumerate().map(part).collect_view()}
        </span>
    }
}

/// One of the buttons with which a player gives a clue.
#[component]
pub fn ClueButton(
    clue: Clue,
    #[prop(into)] on_press: Callback<()>,
    #[prop(default = true.into(), into)] enabled: Signal<bool>,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
) -> impl IntoView {
    view! {
        <Button class="plain" enabled node_ref on_press attr:data-clue=format!("{}-{}", clue.bulls, clue.cows)>
            <CluePegs clue />
        </Button>
    }
}
