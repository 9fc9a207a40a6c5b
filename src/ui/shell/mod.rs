//! What all screens share: the store, the current link, and the voice for screen readers.

mod navigation;
mod records;

use std::sync::{Mutex, PoisonError};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::{guest, kit::on_window};
use crate::{
    app::{
        link::Link,
        store::{PREFIX, Store},
    },
    platform::location,
};

pub type Shell = &'static Shared;

/// Time for the first screen to be painted, in milliseconds.
const FIRST_FRAME: u32 = 50;

pub struct Shared {
    visit: Mutex<Visit>,
    navigated: Trigger,
    /// A setting or an import changed what is saved, or another tab did.
    records: Trigger,
    trouble: Trigger,
    announced: Trigger,
}

struct Visit {
    store: Store,
    link: Link,
    /// The history entry before this one is the start screen.
    follows_home: bool,
    screens_shown: u32,
    announcement: String,
}

pub fn open(mut store: Store) -> Shell {
    if location::was_followed() {
        location::leave_note("");
    }
    let link = Link::parse(&location::search());
    guest::dress(link.appearance);
    store.board = link.appearance.board.map(|board| format!("&board={board}")).unwrap_or_default();
    let visit =
        Visit { store, link, follows_home: false, screens_shown: 0, announcement: String::new() };
    // It lives as long as the page.
    let shell: Shell = Box::leak(Box::new(Shared {
        visit: Mutex::new(visit),
        navigated: Trigger::new(),
        records: Trigger::new(),
        trouble: Trigger::new(),
        announced: Trigger::new(),
    }));
    if shell.store(Store::defer_results) {
        shell.read_results_in_slices(FIRST_FRAME);
    }
    on_window("popstate", move |_| shell.show(Link::parse(&location::search()).route, false));
    on_window("storage", move |event| {
        let key = event.unchecked_ref::<StorageEvent>().key();
        if key.as_ref().is_none_or(|key| key.starts_with(PREFIX)) {
            shell.store(|store| {
                store.changed_elsewhere(key.as_ref().and_then(|key| key.strip_prefix(PREFIX)))
            });
            shell.records_changed();
        }
    });
    shell
}

impl Shared {
    fn visit(&self) -> std::sync::MutexGuard<'_, Visit> {
        self.visit.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn announce(&self, message: String) {
        let mut visit = self.visit();
        // A live region is silent unless its text changes.
        let padding = if visit.announcement == message { "\u{a0}" } else { "" };
        visit.announcement = message + padding;
        self.announced.notify();
    }

    pub fn announcement(&self) -> String {
        self.announced.track();
        self.visit().announcement.clone()
    }
}
