//! The keys and pastes that are meant for the game, wherever the focus is.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, Event, KeyboardEvent};

use super::reactive::on_window;

/// These have uses of their own for any key.
const TYPED_INTO: &str = "dialog, .field";
const PRESSED_BY_ENTER: &str = "button, a, summary";

fn is_within(event: &Event, kinds: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.and_then(|target| target.closest(kinds).ok()?).is_some()
}

/// `handler` gets the key and its place on the keyboard, and says whether it used them.
pub fn on_game_key(handler: impl Fn(&str, &str) -> bool + 'static) {
    on_window("keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|event| is_for_game(event))
        else {
            return;
        };
        if handler(&event.key(), &event.code()) {
            event.prevent_default();
        }
    });
}

fn is_for_game(event: &KeyboardEvent) -> bool {
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    let is_composing = event.is_composing() || event.key() == "Process";
    let is_pressing = event.key() == "Enter" && is_within(event, PRESSED_BY_ENTER);
    !(is_shortcut || is_composing || is_pressing || is_within(event, TYPED_INTO))
}

pub fn on_game_paste(handler: impl Fn(&str) + 'static) {
    on_window("paste", move |event| {
        let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        let text = pasted.and_then(|pasted| pasted.get_data("text").ok());
        if let Some(text) = text.filter(|_| !is_within(&event, TYPED_INTO)) {
            event.prevent_default();
            handler(&text);
        }
    });
}
