//! Makes a double tap or a held key one action.
//!
//! A tap leaves a shield under the finger, which takes the second half of a double tap whatever has
//! come to lie there since, and which `style/controls.css` lifts after a moment.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, MouseEvent};

use super::lifetime::on_window;
use crate::platform::document;

const TAKEN_BY_INPUT_METHOD: u32 = 229;

thread_local! {
    static LED_BY_POINTER: Cell<bool> = const { Cell::new(false) };
}

pub fn guard_input() {
    on_window("mousedown", |press| {
        LED_BY_POINTER.set(true);
        // The shield must not take the focus from the screen that it protects.
        if press
            .target()
            .is_some_and(|target| target.unchecked_ref::<Element>().class_name() == "shield")
        {
            press.prevent_default();
        }
    });
    on_window("keydown", |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        match event.key().as_str() {
            "Tab" => LED_BY_POINTER.set(false),
            "Enter" if event.repeat() => event.prevent_default(),
            _ => {}
        }
        document::place("shield", None);
    });
}

/// `repeats` is for a control that is meant to be tapped again and again.
pub(super) fn shield(click: &MouseEvent, repeats: bool) {
    let is_tap = click.detail() > 0;
    document::place("shield", (is_tap && !repeats).then(|| [click.client_x(), click.client_y()]));
}

/// Hands over the keys that are meant for the game: no shortcuts, and none typed into a field or
/// a dialog. `handler` says whether it used the key.
pub fn on_game_key(handler: impl Fn(&str, &KeyboardEvent) -> bool + Send + Sync + 'static) {
    on_window("keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let key = event.key();
        if is_for_game(&key, event) && handler(&key, event) {
            event.prevent_default();
        }
    });
}

/// Whether an input method has taken the key. Safari ends the composition before its Enter comes.
pub(super) fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == TAKEN_BY_INPUT_METHOD || event.key() == "Process"
}

fn is_for_game(key: &str, event: &KeyboardEvent) -> bool {
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    let is_held = event.repeat() && !key.starts_with("Arrow") && key != "Backspace";
    // A button that was clicked has the focus by chance, and one reached by Tab on purpose.
    let is_for_button =
        key == "Enter" && !LED_BY_POINTER.get() && document::focus_is_in("button, a, summary");
    !(is_shortcut
        || is_composing(event)
        || is_held
        || is_for_button
        || document::focus_is_in("dialog, .field"))
}
