//! The notepad: a note for each digit, and the places that are ruled out for it.

use super::{
    pad::{DeleteButton, EnterButton, EntryStatus, Keys, Slots},
    turns::note_class,
    typing::Typing,
};
use crate::app::bulls::{DigitNote, KEY_ORDER, Notes, words};
use crate::engine::bulls::Length;
use crate::ui::prelude::*;

/// The pad and the notepad, of which a phone shows one at a time. Its children are hints or tips.
#[component]
pub fn NotesDock(
    typing: Typing,
    notes: Memo<Notes>,
    #[prop(into)] on_note: Callback<Notes>,
    /// The list of guesses, from which the notepad takes room.
    #[prop(optional)]
    scroller: NodeRef<html::Div>,
    #[prop(default = t::guess())] label: String,
    #[prop(default = true.into(), into)] enabled: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let is_noting = RwSignal::new(false);
    let toggle = move || {
        is_noting.set(!is_noting.get());
        once_drawn_on(scroller, |list| list.set_scroll_top(list.scroll_height()));
    };
    view! {
        <div class="dock" class:noting=move || is_noting.get()>
            <Notepad length=typing.length() notes on_note />
            {children()}
            <EntryStatus typing />
            <Slots typing />
            <Keys typing notes />
            <div class="row">
                <NotesToggle is_noting on_press=toggle />
                <DeleteButton typing />
                <EnterButton typing label enabled />
            </div>
        </div>
    }
}

#[component]
pub fn NotesToggle(
    #[prop(into)] is_noting: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <Button class="plain notes-toggle" id="open-notes" pressed=is_noting on_press attr:aria-controls="notepad">
            {t::notes()}
        </Button>
    }
}

#[component]
fn Notepad(length: Length, notes: Memo<Notes>, on_note: Callback<Notes>) -> impl IntoView {
    let edit = move |change: &dyn Fn(&mut Notes)| {
        let mut changed = notes.get();
        change(&mut changed);
        on_note.run(changed);
    };
    let digit_cell = move |digit: u8| {
        view! {
            <button
                type="button"
                class=move || format!("digit {}", note_class(notes.get().mark(digit)))
                aria-label=move || t::note_digit(words::digit(digit, notes.get().mark(digit)))
                data-repeats
                on:click=move |_| edit(&|notes| notes.cycle(digit))
            >
                {digit}
            </button>
        }
    };
    let place_cell = move |place: usize, digit: u8| {
        view! {
            <button
                type="button"
                class="place"
                class:moot=move || notes.get().mark(digit) == DigitNote::Out
                aria-label=t::not_in_place(digit, place + 1)
                aria-pressed=move || notes.get().is_ruled_out(digit, place).to_string()
                data-repeats
                on:click=move |_| edit(&|notes| notes.toggle_place(digit, place))
            >
                {digit}
            </button>
        }
    };
    let place_row = move |place: usize| {
        view! {
            <span class="soft" aria-hidden="true">{t::place_short(place + 1)}</span>
            {KEY_ORDER.map(|digit| place_cell(place, digit))}
        }
    };
    view! {
        <section class="notepad" id="notepad" aria-label=t::notes()>
            <p class="soft">{t::notes_help()}</p>
            <div class="sheet">
                <span />
                {KEY_ORDER.map(digit_cell)}
                {(0..length.digits()).map(place_row).collect_view()}
            </div>
        </section>
    }
}
