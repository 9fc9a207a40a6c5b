//! What all screens share: the store, the current link, and the voice for screen readers.

mod navigation;
mod records;

use std::sync::{Mutex, PoisonError};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::{
    guest,
    kit::{Node, on_window},
};
use crate::{
    app::{
        link::Link,
        store::{PREFIX, Store},
    },
    engine::bulls::Length,
    platform::location,
};

pub type Shell = &'static Shared;

/// Compares a solved round with other players'. The first load has none, and so links no online code.
pub type Comparison = fn(Shell, Length, u32) -> Node;

pub struct Shared {
    visit: Mutex<Visit>,
    pub comparison: Option<Comparison>,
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

/// Only the full app has a `comparison`, and it always takes over from the first load.
pub fn open(mut store: Store, comparison: Option<Comparison>) -> Shell {
    let link = Link::parse(&location::search());
    guest::dress(link.appearance);
    store.board = link.appearance.board.map(|board| format!("&board={board}")).unwrap_or_default();
    let visit = Visit {
        store,
        link,
        follows_home: false,
        screens_shown: comparison.is_some().into(),
        announcement: String::new(),
    };
    // It lives as long as the page.
    let shell: Shell = Box::leak(Box::new(Shared {
        visit: Mutex::new(visit),
        comparison,
        navigated: Trigger::new(),
        records: Trigger::new(),
        trouble: Trigger::new(),
        announced: Trigger::new(),
    }));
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
