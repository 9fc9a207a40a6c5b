//! A view that covers its screen for a while, and from which Back returns to that screen.

use leptos::prelude::*;

use super::{Detour, Shared};
use crate::platform::location;

/// Ends the note on a detour's history entry.
const MARK: &str = " detour";

impl Shared {
    pub fn is_on_detour(&self) -> bool {
        self.detoured.track();
        self.state().detour == Detour::Open
    }

    pub fn begin_detour(&self) {
        // A frame's history is the reader's.
        if !self.is_embedded() {
            let note = location::note().unwrap_or_default();
            if self.state().detour != Detour::Due {
                location::push(&(location::page() + &location::search()));
            }
            location::leave_note(&(note + MARK));
            self.state().detour_from = location::search();
        }
        self.set_detour(Detour::Open);
    }

    /// Before a screen reads its history entry's note.
    pub(super) fn look_for_detour(&self) {
        if let Some(note) = location::note().as_ref().and_then(|note| note.strip_suffix(MARK)) {
            location::leave_note(note);
            self.state().detour = Detour::Due;
        }
    }

    pub fn resume_detour(&self) {
        if self.state().detour == Detour::Due {
            self.begin_detour();
        }
    }

    pub fn end_detour(&self) {
        if self.is_embedded() {
            self.set_detour(Detour::None);
        } else if self.state().detour == Detour::Open {
            self.set_detour(Detour::Closing);
            location::back();
        }
    }

    /// Ends any detour, and says whether the history has only gone back to its screen.
    pub(super) fn returned_from_detour(&self) -> bool {
        let was_on_detour = matches!(self.state().detour, Detour::Open | Detour::Closing);
        self.set_detour(Detour::None);
        was_on_detour && self.state().detour_from == location::search()
    }

    fn set_detour(&self, detour: Detour) {
        self.state().detour = detour;
        self.detoured.notify();
    }
}
