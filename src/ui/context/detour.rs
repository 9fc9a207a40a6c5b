//! A detour covers its screen for a while, as a retry covers a review. It has a history entry of its
//! own, so that Back returns to the screen.

use leptos::prelude::*;

use crate::platform::location;
use crate::ui::reactive::track_until_cleanup;

/// Ends the note on a detour's history entry.
const MARK: &str = " detour";

#[derive(Clone, Copy)]
pub struct Detour {
    state: RwSignal<State>,
    /// The query of the screen that it covers.
    covered: StoredValue<String>,
    /// A frame's history is the reader's, so a detour there adds no entry.
    is_embedded: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    None,
    Open,
    /// The view has gone, and its history entry is about to.
    Closing,
    /// A reload or Forward has led to its history entry, and its view is not there yet.
    Due,
}

pub fn use_detour() -> Detour {
    expect_context()
}

impl Detour {
    pub(super) fn new(is_embedded: bool) -> Self {
        Self { state: RwSignal::new(State::None), covered: StoredValue::default(), is_embedded }
    }

    pub fn is_open(self) -> bool {
        track_until_cleanup(&self.state);
        self.state.get_untracked() == State::Open
    }

    pub fn begin(self) {
        if !self.is_embedded {
            let note = location::note().unwrap_or_default();
            if self.state.get_untracked() != State::Due {
                location::push(&(location::page() + &location::search()));
            }
            location::leave_note(&(note + MARK));
            self.covered.set_value(location::search());
        }
        self.state.set(State::Open);
    }

    /// For a component that has a detour: opens it again after a reload, and ends it on leaving.
    pub fn resume(self) {
        if self.state.get_untracked() == State::Due {
            self.begin();
        }
        on_cleanup(move || self.end());
    }

    pub fn end(self) {
        if self.is_embedded {
            self.state.set(State::None);
        } else if self.state.get_untracked() == State::Open {
            self.state.set(State::Closing);
            location::back();
        }
    }

    /// Takes the mark off the history entry's note, before a screen reads that note.
    pub(super) fn look_for_mark(self) {
        if let Some(note) = location::note().as_ref().and_then(|note| note.strip_suffix(MARK)) {
            location::leave_note(note);
            self.state.update_untracked(|state| *state = State::Due);
        }
    }

    /// For when another screen opens. The old one is not told, since it is about to go.
    pub(super) fn forget(self) {
        self.state.update_untracked(|state| *state = State::None);
    }

    /// Ends any detour, and says whether the history has only gone back to the screen that it covered.
    pub(super) fn has_returned(self) -> bool {
        let was_open = matches!(self.state.get_untracked(), State::Open | State::Closing);
        self.state.set(State::None);
        was_open && self.covered.get_value() == location::search()
    }
}
