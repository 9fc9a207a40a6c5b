//! Timers and window listeners. Each ends with the view or effect that started it, so that none
//! reads a signal that is gone.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use leptos::{
    prelude::*,
    reactive::graph::{Observer, Subscriber},
};
use wasm_bindgen::prelude::*;
use web_sys::Event;

use crate::{
    app::base::day::Day,
    platform::{clock, document, timer},
};

/// How often an open screen looks whether midnight has passed, in milliseconds.
const MIDNIGHT_CHECK: u32 = 20_000;

pub fn after(millis: u32, action: impl FnOnce() + 'static) {
    after_boxed(millis, Box::new(action));
}

fn after_boxed(millis: u32, action: Box<dyn FnOnce()>) {
    let is_cancelled = Arc::new(AtomicBool::new(false));
    let flag = is_cancelled.clone();
    on_cleanup(move || flag.store(true, Ordering::Relaxed));
    // It still fires, which is what frees its closure.
    timer::after(millis, move || {
        if !is_cancelled.load(Ordering::Relaxed) {
            untracked(action);
        }
    });
}

/// Runs after the redrawing that is due, and before the next key or tap. For work on the document
/// only: the view may be gone by then.
pub fn once_drawn(action: impl FnOnce() + 'static) {
    spawn_boxed(Box::new(action));
}

fn spawn_boxed(action: Box<dyn FnOnce()>) {
    leptos::task::spawn_local(async move { action() });
}

/// For a handler or a timer, where a debug build would otherwise warn of each signal that is read.
pub(super) fn untracked(action: impl FnOnce()) {
    #[cfg(debug_assertions)]
    let _zone = leptos::reactive::diagnostics::SpecialNonReactiveZone::enter();
    action();
}

/// Runs now, and again whenever a signal that it read changes.
pub fn watch(action: impl Fn() + Send + Sync + 'static) {
    watch_boxed(Box::new(action));
}

fn watch_boxed(action: Box<dyn Fn() + Send + Sync>) {
    Effect::new_sync(move || {
        unsubscribe_on_cleanup();
        action();
    });
}

/// Leptos leaves a dropped effect on the lists of the signals that it read, so a signal that
/// outlives its views would grow with every game.
pub(super) fn unsubscribe_on_cleanup() {
    if let Some(effect) = Observer::get() {
        on_cleanup(move || effect.clear_sources(&effect));
    }
}

pub fn on_window(event: &'static str, handler: impl Fn(Event) + Send + Sync + 'static) {
    on_window_boxed(event, Box::new(handler));
}

fn on_window_boxed(event: &'static str, handler: Box<dyn Fn(Event) + Send + Sync>) {
    let closure = Closure::<dyn FnMut(Event)>::new(move |event| untracked(|| handler(event)));
    let listener = closure.into_js_value();
    _ = window().add_event_listener_with_callback(event, listener.unchecked_ref());
    on_cleanup(move || {
        _ = window().remove_event_listener_with_callback(event, listener.unchecked_ref())
    });
}

/// For a [`live`](super::live) view: gives the date, and has the view drawn again now and then.
pub fn todays_date() -> impl Fn() -> Day + Copy + Send + Sync {
    let time_passed = Trigger::new();
    on_window("visibilitychange", move |_| time_passed.notify());
    move || {
        time_passed.track();
        after(MIDNIGHT_CHECK, move || time_passed.notify());
        clock::today()
    }
}

/// Once the view being built is drawn, gives the focus to `selector` if its holder has gone.
pub fn keep_focus(selector: &'static str) {
    let had_focus = document::focus_is_in("main");
    once_drawn(move || {
        if had_focus && !document::focus_is_in("main") {
            document::focus(selector);
        }
    });
}

/// For a view that takes the place of another within a screen: it starts at its top.
pub fn begin_stage(focus: &'static str) {
    keep_focus(focus);
    once_drawn(document::scroll_to_top);
}
