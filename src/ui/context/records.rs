//! The store and the settings, as views use them.

use std::marker::PhantomData;

use leptos::prelude::*;

use crate::{
    app::{
        base::choices::Choice,
        store::{StorageProblem, Store},
    },
    platform::timer,
    ui::reactive::track_while_alive,
};

/// Time for the first screen to be painted, in milliseconds.
const FIRST_FRAME: u32 = 50;

#[derive(Clone, Copy)]
pub struct Records {
    store: StoredValue<Store>,
    /// A setting or an import changed what is saved, or another tab did.
    changed: Trigger,
    problem_changed: Trigger,
}

pub fn use_records() -> Records {
    expect_context()
}

impl Records {
    pub(super) fn new(store: Store) -> Self {
        Self {
            store: StoredValue::new(store),
            changed: Trigger::new(),
            problem_changed: Trigger::new(),
        }
    }

    /// Uses the store, without following its changes. `action` must not use these records again.
    pub fn with<T>(self, action: impl FnOnce(&mut Store) -> T) -> T {
        let mut store = self.store.write_value();
        let before = store.problem();
        let value = action(&mut store);
        if store.problem() != before {
            self.problem_changed.notify();
        }
        value
    }

    /// Reads the store, and has the caller run again when records change.
    pub fn follow<T>(self, read: impl FnOnce(&mut Store) -> T) -> T {
        track_while_alive(&self.changed);
        self.with(read)
    }

    /// Changes the store, and has all who follow it run again.
    pub fn change<T>(self, change: impl FnOnce(&mut Store) -> T) -> T {
        let value = self.with(change);
        self.changed.notify();
        value
    }

    pub fn problem(self) -> Option<StorageProblem> {
        track_while_alive(&self.problem_changed);
        self.with(|store| store.problem())
    }

    pub fn setting<T: Choice + Default>(self) -> Setting<T> {
        let index = self.memo(|store| store.choice::<T>().unwrap_or_default().index());
        Setting { records: self, index, choice: PhantomData }
    }

    fn memo(self, read: fn(&mut Store) -> usize) -> Memo<usize> {
        Memo::new(move |_| self.follow(read))
    }

    /// If there are many results, reads them between frames and taps, and then has the views show them.
    pub fn read_results_when_idle(self) {
        if self.with(Store::defer_results) {
            self.read_a_slice(FIRST_FRAME);
        }
    }

    fn read_a_slice(self, delay: u32) {
        timer::after(delay, move || match self.with(Store::read_some_results) {
            true => self.read_a_slice(0),
            false => self.changed.notify(),
        });
    }
}

/// A saved choice, as a signal.
#[derive(Clone, Copy)]
pub struct Setting<T> {
    records: Records,
    /// Not a `Memo<T>`, whose code would be there once for each kind of choice.
    index: Memo<usize>,
    choice: PhantomData<T>,
}

impl<T: Choice> Setting<T> {
    pub fn get(self) -> T {
        T::ALL[self.index.get()]
    }

    pub fn set(self, choice: T) {
        self.records.change(|store| store.choose(choice));
    }
}
