//! Makes a double tap or a held key one action, and picks out the keys that are meant for a game.
//!
//! A tap leaves an invisible shield under the finger. It takes the second half of a double tap,
//! whatever has come to lie there since. `style/controls.css` lifts it after a moment.

use std::cell::Cell;

use leptos::ev;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use super::reactive::on_window;
use crate::platform::document;

const TAKEN_BY_INPUT_METHOD: u32 = 229;

thread_local! {
    /// The player has used a pointer since they last pressed Tab.
    static LED_BY_POINTER: Cell<bool> = const { Cell::new(false) };
}

pub fn guard_window() {
    on_window(ev::mousedown, |press| {
        LED_BY_POINTER.set(true);
        // The shield must not take the focus from the screen that it protects.
        if closest(&press, ".shield").is_some() {
            press.prevent_default();
        }
    });
    on_key(|event| {
        match event.key().as_str() {
            "Tab" => LED_BY_POINTER.set(false),
            "Enter" if event.repeat() => event.prevent_default(),
            _ => {}
        }
        document::place_shield(None);
    });
}

/// Sees each click before its control does. A control with `aria-disabled` gets none, and one with
/// `data-repeats` counts each of several quick taps.
pub fn guard_click(click: MouseEvent) {
    let Some(control) = closest(&click, "button, a, summary") else { return };
    if control.has_attribute("aria-disabled") {
        return click.stop_propagation();
    }
    let needs_shield = click.detail() > 0 && !control.has_attribute("data-repeats");
    document::place_shield(needs_shield.then(|| [click.client_x(), click.client_y()]));
}

/// Hands over the keys that are meant for the game: no shortcuts, and none typed into a field or
/// a dialog. `handler` says whether it used the key.
pub fn on_game_key(handler: impl Fn(&str, &KeyboardEvent) -> bool + 'static) {
    on_key(move |event| {
        let key = event.key();
        if is_for_game(&key, &event) && handler(&key, &event) {
            event.prevent_default();
        }
    });
}

/// A `keydown` handler for a field. The app has no forms, since a sandboxed frame never submits one.
pub fn on_enter(action: impl Fn()) -> impl Fn(KeyboardEvent) {
    move |event| {
        let is_enter = event.has_type::<KeyboardEvent>() && event.key() == "Enter";
        if is_enter && !event.repeat() && !is_composing(&event) {
            // The action may open a screen that has its own use for this key.
            event.stop_propagation();
            action();
        }
    }
}

/// A browser's autofill sends a `keydown` that has no key.
fn on_key(handler: impl Fn(KeyboardEvent) + 'static) {
    on_window(ev::keydown, move |event| {
        if event.has_type::<KeyboardEvent>() {
            handler(event);
        }
    });
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Whether an input method has taken the key. Safari ends the composition before its Enter comes.
fn is_composing(event: &KeyboardEvent) -> bool {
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
