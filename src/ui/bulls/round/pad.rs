//! The pad: the slots of the code that is being entered, the digit keys, and the buttons below them.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, InputEvent, MouseEvent};

use super::{turns::note_class, typing::Typing};
use crate::app::bulls::{KEY_ORDER, Notes, words};
use crate::platform::document;
use crate::ui::prelude::*;

/// All of the pad, for a screen with no notes. `label` is that of the button which sends the code.
#[component]
pub fn PadDock(typing: Typing, label: String) -> impl IntoView {
    view! {
        <div class="dock">
            <EntryStatus typing />
            <Slots typing />
            <Keys typing />
            <div class="row"><DeleteButton typing /><EnterButton typing label /></div>
        </div>
    }
}

#[component]
pub fn EntryStatus(typing: Typing) -> impl IntoView {
    view! { <div class="status"><Refusal text=typing.refusal /></div> }
}

/// The slots lie under a field that takes what no key event brings: composed or dictated text.
#[component]
pub fn Slots(typing: Typing) -> impl IntoView {
    let (entry, places) = (typing.entry, typing.length().digits());
    typing.listen();
    Effect::new(move || {
        if !document::focus_is_in("main") {
            focus(typing.field);
        }
    });
    let slot = move |place: usize| {
        let digit = move || entry.read().digits().get(place).copied();
        let shown = move || {
            digit().map(|digit| if typing.is_secret { "•".to_owned() } else { digit.to_string() })
        };
        view! {
            <span class="slot" class:current=move || place == entry.read().digits().len() aria-hidden="true">
                {shown}
            </span>
        }
    };
    let take = move |event: &Event| {
        if !event.dyn_ref::<InputEvent>().is_some_and(InputEvent::is_composing) {
            let field = event_target::<HtmlInputElement>(event);
            typing.edit(|entry| entry.paste(&field.value()));
            field.set_value("");
        }
    };
    view! {
        <div class="slots" data-testid="entry">
            {(0..places).map(slot).collect_view()}
            <input
                id="entry"
                aria-label=t::entry_label(places)
                inputmode="none"
                autocomplete="off"
                node_ref=typing.field
                on:input=move |event| take(&event)
                on:compositionend=move |event| take(&event)
            />
        </div>
    }
}

#[component]
pub fn Keys(typing: Typing, #[prop(optional, into)] notes: Signal<Notes>) -> impl IntoView {
    let key = move |digit: u8| {
        let note = move || notes.get().mark(digit);
        let likelihood = move || {
            if typing.entry.read().is_unlikely(digit, &notes.get()) { "unlikely" } else { "" }
        };
        view! {
            <button
                type="button"
                class=move || ["key", note_class(note()), likelihood()].join(" ")
                id=format!("key-{digit}")
                aria-label=move || words::digit(digit, note())
                data-digit=digit
                data-repeats
                on:click=pressing(typing, move || typing.edit(|entry| entry.push(digit)))
            >
                {digit}
            </button>
        }
    };
    view! { <div class="pad" role="group" aria-label=t::digit_pad() data-testid="pad">{KEY_ORDER.map(key)}</div> }
}

#[component]
pub fn DeleteButton(typing: Typing) -> impl IntoView {
    let press = pressing(typing, move || typing.delete());
    view! {
        <button type="button" class="plain icon erase" id="erase" aria-label=t::delete() data-repeats on:click=press />
    }
}

#[component]
pub fn EnterButton(
    typing: Typing,
    label: String,
    #[prop(default = true.into(), into)] enabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="go grow"
            id="send"
            aria-disabled=move || true_if(!enabled.get())
            data-testid="confirm"
            on:click=pressing(typing, move || typing.enter())
        >
            {label}
        </button>
    }
}

/// After a click on a key, Enter must send the guess and not press that key again.
fn pressing(typing: Typing, action: impl Fn()) -> impl Fn(MouseEvent) {
    move |click| {
        action();
        if click.detail() > 0 {
            typing.focus();
        }
    }
}
