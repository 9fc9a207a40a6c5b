//! Guesses, with their clues.

use leptos::{html::Div, prelude::*};

use super::{clue::ClueWords, marks::marked};
use crate::{
    app::{
        base::choices::Notation,
        bulls::{Notes, words},
        text as t,
    },
    engine::bulls::{Code, Turn},
    ui::{
        components::Text,
        context::{Setting, use_records},
        reactive::{effect, once_drawn},
    },
};

/// The turns of a round in progress, kept scrolled to the latest.
#[component]
pub fn History(
    turns: Memo<Vec<Turn>>,
    /// What stands there before the first turn.
    intro: String,
    #[prop(optional)] notes: Option<Memo<Notes>>,
    /// The notepad takes room from the list.
    #[prop(optional)]
    is_noting: Option<RwSignal<bool>>,
) -> impl IntoView {
    let notation = use_records().setting();
    let changes = move || {
        turns.track();
        is_noting.inspect(|is_noting| is_noting.track());
    };
    view! {
        <Scroller intro is_empty=Signal::derive(move || turns.read().is_empty()) changes>
            <For each=move || turns.get() key=|turn| turn.guess let:turn>
                <li><Guess turn notation nostrip:notes=notes is_accepted=true /></li>
            </For>
        </Scroller>
    }
}

/// A list of turns that scrolls to its end whenever a signal that `changes` reads does.
#[component]
pub fn Scroller(
    intro: String,
    is_empty: Signal<bool>,
    #[prop(into)] changes: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (scroller, notation) = (NodeRef::<Div>::new(), use_records().setting());
    effect(move || {
        changes.run(());
        // Unlike `scrollIntoView`, this moves nothing around the list.
        if let Some(scroller) = scroller.get().filter(|_| !is_empty.get()) {
            once_drawn(move || scroller.set_scroll_top(scroller.scroll_height()));
        }
    });
    view! {
        <div class="scroller" tabindex="0" role="group" aria-label=t::your_guesses() node_ref=scroller>
            <Show when=move || is_empty.get()>
                <div class="intro">
                    <b>{intro.clone()}</b>
                    <p class="soft"><Text value=move || words::legend(notation.get()) /></p>
                </div>
            </Show>
            <ol class="history">{children()}</ol>
        </div>
    }
}

/// The items of a list of turns that does not change.
#[component]
pub fn Turns(turns: Vec<Turn>, #[prop(optional)] is_accepted: bool) -> impl IntoView {
    let notation = use_records().setting();
    turns
        .into_iter()
        .map(|turn| view! { <li><Guess turn notation is_accepted /></li> })
        .collect_view()
}

#[component]
pub fn Guess(
    turn: Turn,
    notation: Setting<Notation>,
    #[prop(optional)] notes: Option<Memo<Notes>>,
    /// It is one of the round's own guesses, which have hooks for tests and for other pages.
    #[prop(optional)]
    is_accepted: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let digit = |&digit: &u8| {
        match notes {
        Some(notes) => view! { <span class=move || marked("", notes.read().mark(digit))>{digit.to_string()}</span> }.into_any(),
        None => view! { <span>{digit.to_string()}</span> }.into_any(),
    }
    };
    let hook = |value: String| is_accepted.then_some(value);
    view! {
        <div
            class="turn"
            data-testid=hook("guess".to_owned())
            data-code=hook(turn.guess.to_string())
            data-bulls=hook(turn.clue.bulls.to_string())
            data-cows=hook(turn.clue.cows.to_string())
        >
            <span class="code" translate="no">{turn.guess.digits().iter().map(digit).collect_view()}</span>
            " "
            <ClueWords clue=turn.clue notation />
            {children.map(|children| children())}
        </div>
    }
}

/// A code in large tiles.
#[component]
pub fn CodeTiles(code: Code) -> impl IntoView {
    let tile = |digit: &u8| view! { <span class="slot">{digit.to_string()}</span> };
    view! { <div class="slots" translate="no">{code.digits().iter().map(tile).collect_view()}</div> }
}
