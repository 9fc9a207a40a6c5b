//! The slots, the digit keys, and the buttons that delete and send.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, InputEvent, MouseEvent};

use super::{marks::marked, typing::Typing};
use crate::{
    app::{
        bulls::{KEY_ORDER, Notes, words},
        text as t,
    },
    ui::{
        components::{RefusalOf, Text},
        context::claim_focus,
    },
};

/// The children go first in the row of buttons.
#[component]
pub fn PadControls(
    typing: Typing,
    /// Of the button that sends the code.
    label: String,
    #[prop(optional)] notes: Option<Memo<Notes>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let notes = move || notes.map(|notes| notes.get()).unwrap_or_default();
    let after_tap = move |click: MouseEvent| {
        if click.detail() > 0 {
            typing.focus_field();
        }
    };
    let key = move |digit: u8| {
        let class = move || {
            let is_unlikely = typing.entry.read().is_unlikely(digit, &notes());
            marked(if is_unlikely { "key unlikely" } else { "key" }, notes().mark(digit))
        };
        view! {
            <button
                type="button"
                id=format!("key-{digit}")
                class=move || class()
                data-digit=digit.to_string()
                aria-label=move || words::digit(digit, notes().mark(digit))
                on:click=move |click| { typing.push(digit); after_tap(click) }
            >
                {digit.to_string()}
            </button>
        }
    };
    view! {
        <div class="status"><RefusalOf message=move || typing.refusal.get() /></div>
        <Slots typing />
        <div class="pad" role="group" aria-label=t::digit_pad() data-testid="pad" translate="no">
            {KEY_ORDER.into_iter().map(key).collect_view()}
        </div>
        <div class="row">
            {children.map(|children| children())}
            <button
                type="button"
                id="erase"
                class="plain icon erase"
                aria-label=t::delete()
                on:click=move |click| { typing.delete(); after_tap(click) }
            ></button>
            <button
                type="button"
                id="send"
                class="go grow"
                data-testid="confirm"
                on:click=move |click| { typing.enter(); after_tap(click) }
            >
                {label}
            </button>
        </div>
    }
}

#[component]
fn Slots(typing: Typing) -> impl IntoView {
    let (entry, places) = (typing.entry, typing.entry.read_untracked().length().digits());
    let slot = move |place: usize| {
        let shown = move || match entry.read().digits().get(place) {
            Some(_) if typing.is_secret => "•".to_owned(),
            digit => digit.map(u8::to_string).unwrap_or_default(),
        };
        view! {
            <span class="slot" class:current=move || entry.read().digits().len() == place aria-hidden="true">
                <Text value=shown />
            </span>
        }
    };
    let take = move |event: &Event| {
        let is_composing = event.dyn_ref::<InputEvent>().is_some_and(InputEvent::is_composing);
        if let Some(field) = typing.field.get().filter(|_| !is_composing) {
            typing.paste(&field.value());
            field.set_value("");
        }
    };
    view! {
        <div class="slots" data-testid="entry" translate="no">
            {(0..places).map(slot).collect_view()}
            <input
                id="entry"
                aria-label=t::entry_label(places)
                inputmode="none"
                autocomplete="off"
                node_ref=typing.field
                on:input=move |event| take(&event)
                on:compositionend=move |event| take(&event)
                use:claim_focus
            />
        </div>
    }
}
