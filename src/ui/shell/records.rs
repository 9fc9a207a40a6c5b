//! The store and the settings, as views use them.

use leptos::{prelude::*, task::spawn_local};

use super::Shared;
use crate::{
    app::{
        base::choices::{Choice, Notation, Sounds},
        bulls::words::usual_notation,
        store::{RoundResult, SETTING, StorageProblem, Store},
    },
    platform::{
        frames,
        sound::{self, Sound},
        storage, timer,
    },
    ui::chunk::{Download, Fetch, Loading},
};

/// Time for a screen to be painted, in milliseconds.
const FIRST_FRAME: u32 = 50;

impl Fetch for Shared {
    fn fetch(&'static self) -> Loading<()> {
        Box::pin(async {
            timer::pause(FIRST_FRAME).await;
            // The device's own listing is the longest step, and gets a turn to itself.
            self.store(|store| store.keys(SETTING));
            timer::pause(0).await;
            while self.store(Store::read_some_results) {
                timer::pause(0).await;
            }
            self.records_changed();
            Ok(())
        })
    }
}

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

    /// Reads many results between frames and taps, and then has the views show them.
    pub fn read_results_in_slices(&'static self) {
        spawn_local(async { _ = self.fetch().await });
    }

    /// For a view that needs every result.
    pub fn results_read(&'static self) -> Result<(), Download> {
        self.store(|store| store.results_if_read().map(drop)).ok_or(Download(self))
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
        !self.is_embedded() && self.store(|store| store.results_if_read().is_some_and(is_due))
    }

    pub fn choose<T: Choice>(&self, choice: T) {
        self.store(|store| store.choose(choice));
        self.records_changed();
    }
}
