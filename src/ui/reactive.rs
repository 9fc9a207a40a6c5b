//! Effects, timers and window listeners. Each ends with the view or effect that started it.

use std::{
    rc::Rc,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use leptos::{
    prelude::*,
    reactive::graph::{Observer, Subscriber},
    task::spawn_local,
};
use web_sys::Event;

use crate::platform::timer;

/// [`Effect::new`] with one copy of its code, where each closure would get its own.
pub fn effect(action: impl FnMut() + 'static) {
    fn run(action: Box<dyn FnMut()>) {
        Effect::new(action);
    }
    run(Box::new(action));
}

/// Tracks a signal that outlives its readers. Leptos would keep every dropped reader on the signal's
/// list, which would grow with each game.
pub fn track_while_alive(signal: &impl Track) {
    signal.track();
    unsubscribe_on_cleanup();
}

fn unsubscribe_on_cleanup() {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || reader.clear_sources(&reader));
    }
}

pub fn after(millis: u32, action: impl FnOnce() + 'static) {
    fn start(millis: u32, action: Box<dyn FnOnce()>) {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let flag = is_cancelled.clone();
        on_cleanup(move || flag.store(true, Ordering::Relaxed));
        // A cancelled timer still fires, which is what frees its closure.
        timer::after(millis, move || {
            if !is_cancelled.load(Ordering::Relaxed) {
                untrack(action);
            }
        });
    }
    start(millis, Box::new(action));
}

/// Notifies every so many milliseconds.
pub fn ticks(millis: u32) -> Trigger {
    let tick = Trigger::new();
    effect(move || {
        tick.track();
        after(millis, move || tick.notify());
    });
    tick
}

/// Runs after the drawing that is due, and before the next key or tap. The view may be gone by then.
pub fn once_drawn(action: impl FnOnce() + 'static) {
    fn queue(action: Box<dyn FnOnce()>) {
        spawn_local(async move { action() });
    }
    queue(Box::new(action));
}

/// Listens from an effect, because the build draws the sketch without a window.
pub fn on_window(event: &'static str, handler: impl Fn(Event) + 'static) {
    fn listen(event: &'static str, handler: Rc<dyn Fn(Event)>) {
        effect(move || {
            let handler = handler.clone();
            let listener = window_event_listener_untyped(event, move |event| handler(event));
            on_cleanup(move || listener.remove());
        });
    }
    listen(event, Rc::new(handler));
}
