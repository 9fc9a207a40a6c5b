//! The store and the settings, as views use them.

use leptos::prelude::*;

use super::{Shared, Shell};
use crate::{
    app::{
        base::choices::{Choice, Notation, Sounds},
        bulls::words::usual_notation,
        pausing::PausingStore,
        store::{RoundResult, StorageProblem, Store},
    },
    platform::{
        frames,
        sound::{self, Sound},
        storage, timer,
    },
};

impl Shared {
    /// Uses the store, without following its changes. `action` must not call the shell.
    pub fn store<T>(&self, action: impl FnOnce(&mut Store) -> T) -> T {
        let mut state = self.state();
        let before = (state.store.problem(), state.store.has_earned);
        let value = action(&mut state.store);
        self.note_changes(before, &state.store);
        value
    }

    #[inline(never)]
    fn note_changes(&self, (problem, had_earned): (Option<StorageProblem>, bool), store: &Store) {
        if problem != store.problem() {
            self.notices.notify();
        }
        // Some browsers ask the player, which a reader of someone's article must be spared.
        if store.has_earned && !had_earned && !frames::is_framed() {
            storage::ask_to_persist();
        }
    }

    /// Reads the store, and has the calling view drawn again when records change.
    pub fn records<T>(&self, read: impl FnOnce(&mut Store) -> T) -> T {
        self.records.track();
        self.store(read)
    }

    pub fn records_changed(&self) {
        self.records.notify();
    }

    /// An embedded board plays on without a word: its reader can do nothing about it.
    pub fn problem(&self) -> Option<StorageProblem> {
        self.notices.track();
        let problem = self.state().store.problem();
        problem.filter(|_| !self.is_embedded())
    }

    pub fn setting<T: Choice + Default>(&self) -> T {
        self.records(Store::choice).unwrap_or_default()
    }

    pub fn notation(&self) -> Notation {
        self.records(Store::choice).unwrap_or_else(usual_notation)
    }

    pub fn sound(&self, sound: Sound) {
        if self.store(Store::choice) != Some(Sounds::Off) {
            sound::play(sound);
        }
    }

    /// Whether to explain a round as it goes. An embedded board has its author for that.
    pub fn guides(&self, is_due: &dyn Fn(&[RoundResult]) -> bool) -> bool {
        !self.is_embedded() && self.records(|store| store.results_if_read().is_some_and(is_due))
    }

    pub fn choose<T: Choice>(&self, choice: T) {
        self.store(|store| store.choose(choice));
        self.records_changed();
    }
}

impl PausingStore for Shell {
    fn with_store<T>(self, action: impl FnOnce(&mut Store) -> T) -> T {
        self.store(action)
    }

    fn pause(self) -> impl Future<Output = ()> {
        timer::pause(0)
    }
}
