//! What screen readers are told.

use leptos::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct Announcer(RwSignal<String>);

pub fn use_announcer() -> Announcer {
    expect_context()
}

impl Announcer {
    pub fn say(self, message: String) {
        // A live region is silent unless its text changes.
        let padding = if self.0.get_untracked() == message { "\u{a0}" } else { "" };
        self.0.set(message + padding);
    }

    pub fn latest(self) -> String {
        self.0.get()
    }
}
