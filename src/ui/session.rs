//! The round on screen, kept in step with the store and with other tabs.

use leptos::prelude::*;

use super::{
    context::{Records, use_records},
    reactive::{effect, track_while_alive},
};
use crate::{
    app::{round::Round, saved_rounds},
    platform::{clock, location, random},
};

pub struct Session<R: 'static> {
    records: Records,
    round: RwSignal<R>,
}

impl<R> Clone for Session<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> Copy for Session<R> {}

impl<R: Round + Send + Sync + 'static> Session<R> {
    pub fn open(setup: &R::Setup) -> Self {
        let records = use_records();
        let returning_to = location::note();
        let round: R = records.with(|store| {
            saved_rounds::open(setup, returning_to.as_deref(), random::seed(), store)
        });
        location::leave_note(round.id());
        let session = Self { records, round: RwSignal::new(round) };
        effect(move || {
            let mut round = session.peek();
            if records.follow(|store| round.sync(store)) {
                session.show(round);
            }
        });
        session
    }

    pub fn get(self) -> R {
        track_while_alive(&self.round);
        self.peek()
    }

    /// The round, without following its changes.
    pub fn peek(self) -> R {
        self.round.get_untracked()
    }

    /// Changes and saves the round. See [`Round::act`].
    pub fn act<T>(self, change: impl FnOnce(&mut R) -> T) -> Option<T> {
        let mut round = self.peek();
        let outcome = self.records.with(|store| round.act(clock::now(), store, change));
        self.show(round);
        outcome
    }

    pub fn restart(self) {
        let round = self.peek();
        self.show(self.records.with(|store| saved_rounds::restart(&round, random::seed(), store)));
    }

    fn show(self, round: R) {
        // Safari limits how often a page may touch its history.
        if round.id() != self.peek().id() {
            location::leave_note(round.id());
        }
        self.round.set(round);
    }

    /// Says whether the round is over, and changes when it ends or another takes its place.
    pub fn is_over(self) -> impl Fn() -> bool + Copy + Send + Sync {
        let stage = Memo::new(move |_| {
            let round = self.get();
            (round.id().to_owned(), round.is_over())
        });
        move || stage.get().1
    }
}
