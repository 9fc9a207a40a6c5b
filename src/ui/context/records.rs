//! The store and the settings, as components use them.

use leptos::{ev, prelude::*, task::spawn_local};

use crate::app::{
    base::choices::{Choice, Notation, Sounds},
    bulls::words::usual_notation,
    pausing::PausingStore,
    store::{ANY_RESULT, PREFIX, StorageProblem, Store},
};
use crate::platform::{
    frames,
    sound::{self, Sound},
    storage, timer,
};
use crate::ui::reactive::{on_window, track_until_cleanup};

/// Time for a screen to be painted, in milliseconds.
const FIRST_FRAME: u32 = 50;

#[derive(Clone, Copy)]
pub struct Records {
    store: StoredValue<Store, LocalStorage>,
    /// A setting or an import has changed what is saved, or another tab has.
    changed: Trigger,
    problem: RwSignal<Option<StorageProblem>>,
}

pub fn use_records() -> Records {
    expect_context()
}

impl Records {
    pub(super) fn new(store: Store) -> Self {
        let problem = RwSignal::new(store.problem());
        Self { store: StoredValue::new_local(store), changed: Trigger::new(), problem }
    }

    /// Reads or writes the store, and neither tracks nor notifies. `action` must not use `Records`.
    pub fn with<T>(self, action: impl FnOnce(&mut Store) -> T) -> T {
        let mut store = self.store.write_value();
        let had_earned = store.has_earned;
        let value = action(&mut store);
        if store.problem() != self.problem.get_untracked() {
            self.problem.set(store.problem());
        }
        // Some browsers ask the player, which a reader of someone's article must be spared.
        if store.has_earned && !had_earned && !frames::is_framed() {
            storage::ask_to_persist();
        }
        value
    }

    /// Reads the store, and tracks its changes.
    pub fn follow<T>(self, read: impl FnOnce(&mut Store) -> T) -> T {
        track_until_cleanup(&self.changed);
        self.with(read)
    }

    /// Writes to the store, and notifies all that follow it.
    pub fn change(self, write: impl FnOnce(&mut Store)) {
        self.with(write);
        self.notify();
    }

    pub fn notify(self) {
        self.changed.notify();
    }

    pub fn problem(self) -> Option<StorageProblem> {
        track_until_cleanup(&self.problem);
        self.problem.get_untracked()
    }

    pub fn setting<T: Choice + Default>(self) -> T {
        self.follow(Store::choice).unwrap_or_default()
    }

    pub fn notation(self) -> Notation {
        self.follow(Store::choice).unwrap_or_else(usual_notation)
    }

    pub fn choose<T: Choice>(self, choice: T) {
        self.change(|store| store.choose(choice));
    }

    /// Plays it unless the player has switched sounds off.
    pub fn sound(self, sound: Sound) {
        if self.with(Store::choice) != Some(Sounds::Off) {
            sound::play(sound);
        }
    }

    /// Reads what is saved, now and whenever another tab changes it.
    pub fn follow_other_tabs(self) {
        if self.with(Store::defer_results) {
            self.read_results_in_slices();
        }
        on_window(ev::storage, move |event| {
            let key = event.key();
            if key.as_ref().is_some_and(|key| !key.starts_with(PREFIX)) {
                return;
            }
            let key = key.as_ref().and_then(|key| key.strip_prefix(PREFIX));
            if self.with(|store| store.changed_elsewhere(key)) {
                self.read_results_in_slices();
            }
            // Thinning changes thousands of results, and a screen would read them all after each.
            if !key.is_some_and(|key| key.starts_with(ANY_RESULT)) || self.with(are_read) {
                self.notify();
            }
        });
    }

    /// Reads a device's many results between frames and taps.
    pub fn read_results_in_slices(self) {
        spawn_local(async move {
            timer::pause(FIRST_FRAME).await;
            storage::list_keys().await;
            timer::pause(0).await;
            while self.with(Store::read_some_results) {
                timer::pause(0).await;
            }
            self.notify();
        });
    }

    /// Becomes true once every result is read, and then stays true.
    pub fn await_results(self) -> Memo<bool> {
        if !self.with(are_read) {
            self.read_results_in_slices();
        }
        Memo::new(move |were_read| were_read == Some(&true) || self.follow(are_read))
    }
}

fn are_read(store: &mut Store) -> bool {
    store.results_if_read().is_some()
}

impl PausingStore for Records {
    fn with_store<T>(self, action: impl FnOnce(&mut Store) -> T) -> T {
        self.with(action)
    }

    fn pause(self) -> impl Future<Output = ()> {
        timer::pause(0)
    }
}
