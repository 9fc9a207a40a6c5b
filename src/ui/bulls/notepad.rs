//! The notepad: a mark for each digit, and the places that are ruled out for it.

use leptos::prelude::*;

use super::marks::marked;
use crate::{
    app::{
        bulls::{KEY_ORDER, Mark, Notes, words},
        text as t,
    },
    engine::bulls::Length,
};

#[component]
pub fn Notepad(
    notes: Memo<Notes>,
    length: Length,
    /// Without this it can only be read.
    on_change: Option<Callback<Notes>>,
) -> impl IntoView {
    let edit = move |change: &dyn Fn(&mut Notes)| {
        let mut changed = notes.get();
        change(&mut changed);
        on_change.inspect(|on_change| on_change.run(changed));
    };
    let read_only = on_change.is_none().then_some("true");
    let head = move |digit: u8| {
        view! {
            <button
                type="button"
                class=move || marked("digit", notes.read().mark(digit))
                aria-label=move || t::note_digit(words::digit(digit, notes.read().mark(digit)))
                aria-disabled=read_only
                on:click=move |_| edit(&|notes| notes.cycle(digit))
            >
                {digit.to_string()}
            </button>
        }
    };
    let cell = move |digit: u8, place: usize| {
        view! {
            <button
                type="button"
                class="place"
                class:moot=move || notes.read().mark(digit) == Mark::Out
                aria-label=t::not_in_place(digit, place + 1)
                aria-pressed=move || notes.read().is_ruled_out(digit, place).to_string()
                aria-disabled=read_only
                on:click=move |_| edit(&|notes| notes.toggle_place(digit, place))
            >
                {digit.to_string()}
            </button>
        }
    };
    let row = move |place: usize| {
        view! {
            <span class="soft" aria-hidden="true">{t::place_short(place + 1)}</span>
            {KEY_ORDER.into_iter().map(|digit| cell(digit, place)).collect_view()}
        }
    };
    view! {
        <section id="notepad" class="notepad" aria-label=t::notes()>
            <p class="soft">{if on_change.is_some() { t::notes_help() } else { t::notes_automatic() }}</p>
            <div class="sheet">
                <span></span>
                {KEY_ORDER.into_iter().map(head).collect_view()}
                {(0..length.digits()).map(row).collect_view()}
            </div>
        </section>
    }
}
