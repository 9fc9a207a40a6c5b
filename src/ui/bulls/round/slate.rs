//! The slate on which a round is played: its turns, the row that is being typed, and the rows to come.

use super::{
    noting::Noting,
    pad::Slots,
    table::{GuessScroller, Intro},
    turns::{TurnText, guess_hooks},
    typing::Typing,
};
use crate::app::{base::symbols::Symbols, bulls::Spotlight};
use crate::engine::bulls::{Rules, Turn};
use crate::ui::prelude::*;

/// So many rows fill the slate. A longer round scrolls.
const ROWS: usize = 7;

#[component]
pub fn Guesses(
    rules: Rules,
    #[prop(into)] turns: Signal<Vec<Turn>>,
    /// It is shown until the first guess.
    #[prop(into)]
    intro: Signal<String>,
    /// A replay has none.
    #[prop(optional)]
    typing: Option<Typing>,
    #[prop(optional)] noting: Option<Noting>,
    /// What a hint is about.
    #[prop(optional, into)]
    lit: Signal<Spotlight>,
) -> impl IntoView {
    let turns = Memo::new(move |_| turns.get());
    let (count, known) = (move || turns.read().len(), turns.read_untracked().len());
    let row = move |(index, turn): (usize, Turn)| {
        view! {
            <li
                class="turn"
                class:landing={index >= known}
                class:lit=move || lit.get().clues.contains(index)
                {..guess_hooks(turn)}
            >
                <TurnText turn noting lit=move || lit.get().digits_in(index) />
            </li>
        }
    };
    let put_pen_down = move |_| _ = noting.map(|noting| noting.pen.set(None));
    let entry = typing.map(
        |typing| view! { <div class="turn typed" on:click=put_pen_down><Slots typing /></div> },
    );
    let filled = move || count() + usize::from(typing.is_some());
    let row_to_come = move |_| {
        let holes = (0..rules.places()).map(|_| view! { <span /> });
        view! { <div class="turn"><span class="code">{holes.collect_view()}</span></div> }
    };
    view! {
        <GuessScroller class="slate" count lit=move || lit.get().clues>
            <div class=format!("rows {}", Symbols::shown().name()) style=("--places", rules.places().to_string()) style=("--rows", ROWS.to_string())>
                <ol class="history">
                    <For
                        each=move || turns.get().into_iter().enumerate()
                        key=|&(index, Turn { guess, clue })| (index, guess, clue.bulls, clue.cows)
                        children=row
                    />
                </ol>
                {entry}
                <Show when=move || count() == 0><Intro text=intro /></Show>
                <div class="holes" aria-hidden="true">
                    <For each=move || filled()..ROWS key=|&row| row children=row_to_come />
                </div>
            </div>
        </GuessScroller>
    }
}

/// The slate on which a secret is set. Its children are other ways to set one.
#[component]
pub fn SecretSlate(
    typing: Typing,
    intro: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <GuessScroller class="slate">
            <div class="intro"><b><Worded text=intro /></b><Slots typing />{children.map(|children| children())}</div>
        </GuessScroller>
    }
}
