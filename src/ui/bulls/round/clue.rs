//! A clue, in the player's notation or in plain words.

use crate::app::{
    base::choices::Notation,
    bulls::words::{self, CluePart},
};
use crate::engine::bulls::Clue;
use crate::ui::prelude::*;

#[component]
pub fn CluePegs(clue: Clue) -> impl IntoView {
    let records = use_records();
    let notation = Memo::new(move |_| records.notation());
    let said = move || {
        let notation = notation.get();
        let (parts, whole) = (words::clue_parts(clue, notation), words::clue(clue, notation));
        view! { <Said parts whole gap=if notation == Notation::Letters { "" } else { " " } /> }
    };
    view! { <span class="clue"><Pegs clue />{said}</span> }
}

#[component]
pub fn PlainClue(clue: Clue) -> impl IntoView {
    let (parts, whole) = (words::plain_parts(clue), words::plain_clue(clue));
    view! { <span class="clue wordy"><Pegs clue /><Said parts whole gap=" " /></span> }
}

/// What the two pegs mean, for a screen with room to spare.
#[component]
pub fn ClueKey() -> impl IntoView {
    let line = |clue| view! { <p><CluePegs clue />" "<span>{words::plain_clue(clue)}</span></p> };
    view! { <div class="card clue-key">{[Clue { bulls: 1, cows: 0 }, Clue { bulls: 0, cows: 1 }].map(line)}</div> }
}

/// A bull's peg is solid, and a cow's is a ring.
#[component]
fn Pegs(clue: Clue) -> impl IntoView {
    let peg = |index| view! { <i class=if index < clue.bulls { "peg bull" } else { "peg cow" } /> };
    view! { <span class="pegs">{(0..clue.bulls + clue.cows).map(peg).collect_view()}</span> }
}

/// A miss has no parts, and shows its `whole` text.
#[component]
fn Said(parts: Vec<CluePart>, whole: String, gap: &'static str) -> impl IntoView {
    let miss = parts.is_empty().then_some(whole);
    let part = |(index, CluePart { is_bulls, words })| {
        view! { {(index > 0).then_some(gap)}<span class=if is_bulls { "bull" } else { "cow" }>{words}</span> }
    };
    view! { <span class="said">{miss}{parts.into_iter().enumerate().map(part).collect_view()}</span> }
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
