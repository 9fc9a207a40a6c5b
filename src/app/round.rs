//! How a round of either game is saved, and kept the same in every tab.

use serde::{Serialize, de::DeserializeOwned};

use super::{
    base::seed::Seed,
    daily,
    store::{ROUND, RoundResult, Store, from_json},
};
use crate::online::Millis;

pub trait Round: Clone + PartialEq {
    type Setup: Clone;
    /// The data that is stored in the round's record.
    type Saved: Serialize + DeserializeOwned;

    fn start(setup: &Self::Setup, seed: Seed, store: &mut Store) -> Self;
    /// The prefix of the round's key.
    fn kind(_: &Self::Setup) -> &'static str {
        ROUND
    }
    /// The query of the link that resumes a round with this set-up.
    fn link(setup: &Self::Setup) -> String;
    fn setup(&self) -> &Self::Setup;
    fn id(&self) -> &str;
    fn is_over(&self) -> bool;
    /// Whether the player has done anything that they would miss.
    fn is_begun(&self) -> bool;
    /// Whether the round's link starts a new round, although this one is not over.
    fn is_left_behind(&self) -> bool {
        false
    }
    /// Whether the round's link keeps showing its result, and never starts another round.
    fn is_only_try(&self) -> bool {
        daily::is_counting_id(self.id())
    }
    /// Gives a daily puzzle's round a new id, under which it no longer counts.
    fn stop_counting(&mut self, _id: String) {}
    /// A second set-up to save the round under, whose record no later round overwrites.
    fn lasting_setup(&self) -> Option<Self::Setup> {
        None
    }
    /// The entry for the log, once a counted round is over.
    fn result(&self, now: Millis) -> Option<RoundResult>;
    /// One entry for each move, so that an import can compare two copies of the round.
    fn played(&self) -> Vec<String>;
    /// Like [`played`](Self::played), for the player's notes.
    fn noted(&self) -> Vec<String> {
        Vec::new()
    }
    fn to_saved(&self) -> Self::Saved;
    /// Replays saved data, all of it or not at all.
    fn replay(setup: &Self::Setup, saved: Self::Saved) -> Option<Self>;

    fn decode(setup: &Self::Setup, data: &str) -> Option<Self> {
        Self::replay(setup, from_json(data)?)
    }

    fn is_under_way(&self) -> bool {
        self.is_begun() && !self.is_over()
    }

    fn key(setup: &Self::Setup, store: &Store) -> String {
        format!("{}{}{}{}", store.scope, Self::kind(setup), Self::link(setup), store.board)
    }

    fn saved(setup: &Self::Setup, store: &mut Store) -> Option<Self> {
        store.read_with(&Self::key(setup, store), |data| Self::decode(setup, data))
    }

    /// Takes over what another tab did, and says whether there was anything. A result stays on
    /// screen while the other tab goes on to a new round.
    fn sync(&mut self, store: &mut Store) -> bool {
        if self.is_over() {
            return false;
        }
        let newer = Self::saved(self.setup(), store).filter(|saved| saved != self);
        newer.map(|saved| *self = saved).is_some()
    }

    fn save(&self, now: Millis, store: &mut Store) {
        let is_own = store.scope.is_empty();
        if let Some(result) = self.result(now).filter(|_| is_own) {
            store.record(&result);
        }
        for setup in self.lasting_setup().iter().chain([self.setup()]) {
            store.write(&Self::key(setup, store), &self.to_saved());
        }
        if self.is_over() && is_own {
            self.commemorate(now, store);
        }
    }

    /// Saves whatever must outlast a finished round, since the next round overwrites its record.
    fn commemorate(&self, _now: Millis, _store: &mut Store) {}

    /// Stops a daily puzzle from counting once the time to finish it has passed. Returns whether
    /// that happened in this call.
    fn lapse(&mut self, seed: Seed) -> bool {
        let is_overdue = !self.is_over() && daily::is_overdue(self.id(), seed);
        if is_overdue {
            self.stop_counting(seed.id());
        }
        is_overdue
    }

    /// Like [`act`](Self::act), for a round that may have been on screen since yesterday.
    fn act_at<T>(
        &mut self,
        seed: Seed,
        store: &mut Store,
        change: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        self.act(seed.now, store, |round| {
            round.lapse(seed);
            change(round)
        })
    }

    /// Changes the round and saves it. If another tab changed the round first, this only catches up
    /// and returns `None`, since the change was meant for an outdated state.
    fn act<T>(
        &mut self,
        now: Millis,
        store: &mut Store,
        change: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        if self.is_over() || self.sync(store) {
            return None;
        }
        let outcome = change(self);
        self.save(now, store);
        Some(outcome)
    }

    /// Takes back the move that ended an uncounted round. If another tab has begun the next round,
    /// this switches to that one instead.
    fn reopen(&mut self, now: Millis, store: &mut Store, take_back: impl FnOnce(&mut Self)) {
        match Self::saved(self.setup(), store) {
            Some(next) if next.is_under_way() => *self = next,
            _ if self.result(now).is_some() => {}
            _ => {
                take_back(self);
                self.save(now, store);
            }
        }
    }
}
