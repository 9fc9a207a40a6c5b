//! The parts of the workbench: a size's cell, a position one move away, and the keys.

use crate::app::{
    base::choices::Ask,
    nim::{
        RowPiece,
        values::{Entry, Reach, TableCell, TableQuestion, ValueTable},
    },
};
use crate::ui::prelude::*;

#[component]
pub fn SizeButton(
    cell: Memo<TableCell>,
    #[prop(into)] is_chosen: Signal<bool>,
    #[prop(into)] on_choose: Callback<u32>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class:filled=move || cell.read().entry.is_some()
            class:safe=move || cell.read().entry.is_some_and(Entry::is_safe)
            aria-label=move || cell.read().label()
            aria-pressed=move || is_chosen.get().to_string()
            data-size=move || cell.read().size
            data-repeats
            on:click=move |_| on_choose.run(cell.get().size)
        >
            <small>{move || cell.read().size}</small>
            <b>{move || cell.read().entry.map(Entry::sign)}</b>
        </button>
    }
}

#[component]
pub fn ReachRow(
    reach: Memo<Reach>,
    piece: Option<RowPiece>,
    #[prop(into)] refutes: Signal<bool>,
) -> impl IntoView {
    let row = move || piece.map(|piece| view! { <SmallRow piece cells=reach.get().row /> });
    view! {
        <li class:refutes=refutes data-testid="reach">
            <span>{row}{move || reach.read().subtraction()}</span>
            <b>{move || reach.read().written()}</b>
            <small>{move || reach.get().working}</small>
            <span class="worth" class:safe=move || reach.read().entry == Some(Entry::Safe)>
                {move || reach.read().entry.map_or("?".to_owned(), Entry::short_words)}
            </span>
        </li>
    }
}

/// The list of moves may be longer than the screen, so its values stand beside the keys too.
#[component]
pub fn InShort(question: Memo<TableQuestion>) -> impl IntoView {
    let values = Memo::new(move |_| question.read().values_in_reach());
    view! {
        <Show when=move || !values.read().is_empty()>
            <div class="in-short" data-testid="in-reach">
                <span class="soft">{t::one_move_away()}</span>
                <Indexed each=move || values.get() let:value><span class="worth">{value}</span></Indexed>
            </div>
        </Show>
    }
}

#[component]
pub fn Keys(table: Memo<ValueTable>, #[prop(into)] on_press: Callback<Entry>) -> impl IntoView {
    let key = move |entry: Entry| {
        let (class, text) = match entry {
            Entry::Safe => ("plain", format!("{} {}", entry.sign(), t::mark_safe())),
            Entry::Unsafe => ("plain", format!("{} {}", entry.sign(), t::mark_unsafe())),
            Entry::Value(_) => ("key", entry.sign()),
        };
        view! {
            <Button class inherits_focus=true on_press=move || on_press.run(entry) attr:data-entry=entry.name()>{text}</Button>
        }
    };
    view! {
        <div class="entries" class:numbers=move || table.read().ask() == Ask::Values>
            <For each=move || table.read().keys() key=|entry| entry.name() children=key />
        </div>
    }
}
