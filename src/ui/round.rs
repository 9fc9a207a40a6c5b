//! The round on screen, kept in step with the store and with other tabs.

use std::ops::Deref;

use leptos::prelude::*;

use super::{components::*, context::*, reactive::track_until_cleanup};
use crate::app::{
    base::day::Day, daily, round::Round, saved_rounds, store::Store, under_way::UnderWay,
};
use crate::platform::{clock, location, random};

/// A signal of a round that saves each change.
pub struct RoundSignal<R: 'static> {
    /// The round's id, and whether it is over.
    pub phase: Memo<(String, bool)>,
    round: RwSignal<R>,
    /// See [`Store::scope`].
    scope: StoredValue<String>,
    records: Records,
    navigator: Navigator,
}

impl<R> Clone for RoundSignal<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> Copy for RoundSignal<R> {}

impl<R: Round + Send + Sync + 'static> RoundSignal<R> {
    pub fn open(setup: &R::Setup) -> Self {
        Self::open_in(setup, String::new(), location::note().as_deref())
    }

    /// A pupil's round. It is kept apart from the device's own, and stays as it is once it is over.
    pub fn open_apart(setup: &R::Setup, scope: String) -> Self {
        Self::open_in(setup, scope, Some(saved_rounds::ANY_ROUND))
    }

    fn open_in(setup: &R::Setup, scope: String, returning_to: Option<&str>) -> Self {
        let (records, navigator, scope) = (use_records(), use_navigator(), StoredValue::new(scope));
        let first: R = records.with(within(scope, |store| {
            saved_rounds::open(setup, returning_to, random::seed(), store)
        }));
        location::leave_note(first.id());
        let (is_under_way, round) = (first.is_under_way(), RwSignal::new(first));
        let phase =
            Memo::new(move |_| round.with(|round| (round.id().to_owned(), round.is_over())));
        let signal = Self { phase, round, scope, records, navigator };
        // It may have ended on another device.
        if !is_under_way {
            signal.offer_to_continue(false);
        }
        Effect::new(move || {
            let mut round = signal.peek();
            if records.follow(within(scope, |store| round.sync(store))) {
                signal.show(round);
            }
        });
        signal
    }

    pub fn read(self) -> impl Deref<Target = R> {
        track_until_cleanup(&self.round);
        self.round.read_untracked()
    }

    /// A copy of the round, without tracking it.
    pub fn peek(self) -> R {
        self.round.get_untracked()
    }

    /// Changes and saves the round. See [`Round::act`].
    pub fn act<T>(self, change: impl FnOnce(&mut R) -> T) -> Option<T> {
        let mut round = self.peek();
        let act = within(self.scope, |store| round.act_at(random::seed(), store, change));
        let outcome = self.records.with(act);
        self.show(round);
        outcome
    }

    /// See [`Round::reopen`].
    pub fn reopen(self, take_back: fn(&mut R)) {
        let mut round = self.peek();
        self.records.with(within(self.scope, |store| round.reopen(clock::now(), store, take_back)));
        self.show(round);
    }

    pub fn restart(self) {
        let round = self.peek();
        let next = within(self.scope, |store| saved_rounds::restart(&round, random::seed(), store));
        self.show(self.records.with(next));
    }

    /// Runs `action` when the component goes, unless another round has taken this one's place.
    pub fn on_leaving(self, action: impl FnOnce() + Send + Sync + 'static) {
        let id = self.peek().id().to_owned();
        on_cleanup(move || {
            if self.peek().id() == id {
                action();
            }
        });
    }

    fn show(self, round: R) {
        let (is_another, was_under_way) =
            self.round.with_untracked(|before| (before.id() != round.id(), before.is_under_way()));
        // Safari limits how often a page may touch its history.
        if is_another {
            location::leave_note(round.id());
        }
        if round.is_under_way() != was_under_way && self.scope.read_value().is_empty() {
            self.offer_to_continue(round.is_under_way());
        }
        self.round.set(round);
    }

    fn offer_to_continue(self, is_under_way: bool) {
        if !self.navigator.is_embedded() {
            let query = self.navigator.own_query();
            self.records.with(|store| UnderWay::note(&query, is_under_way, store));
        }
    }
}

fn within<T>(
    scope: StoredValue<String>,
    action: impl FnOnce(&mut Store) -> T,
) -> impl FnOnce(&mut Store) -> T {
    move |store| {
        store.scope = scope.get_value();
        let value = action(store);
        store.scope.clear();
        value
    }
}

/// Shows its children while a round is played, and then its result. Each new round starts afresh.
#[component]
pub fn UntilOver(
    phase: Memo<(String, bool)>,
    #[prop(into)] result: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let show = move |(_, is_over)| if is_over { result.run() } else { children() };
    view! { <Phases by=phase children=show /> }
}

/// Says so if this try at a daily puzzle does not count.
#[component]
pub fn DailyCaveat(phase: Memo<(String, bool)>, day: Option<Day>) -> impl IntoView {
    let text = move || daily::uncounted(day, &phase.read().0).map(daily::words::caveat);
    view! { <Message class="caveat soft" text /> }
}
