//! All of a tab's play that has to outlast a reload.

use serde::{Deserialize, Serialize};

use super::{Code, Duel, room::Room};
use crate::online::Millis;

const MAX_PAST: usize = 8;
/// A reload shows a game again until this long after its start.
const ON_SCREEN: Millis = 600_000;
/// As long as relays are asked to keep an ending.
pub const SETTLING: Millis = 7 * 24 * 3_600_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct OngoingPlay {
    /// The run that wrote this.
    pub(super) run: u64,
    pub(super) room: Option<Room>,
    pub(super) current: Option<Duel>,
    /// The invitation that led to the current game.
    pub(super) invitation: Option<Code>,
    /// Oldest first.
    pub(super) past: Vec<Duel>,
}

impl OngoingPlay {
    /// Without what is over and done with, or `None` if that is everything.
    pub fn worth_resuming(mut self, now: Millis) -> Option<Self> {
        self.room.take_if(|room| !room.is_worth_resuming(now));
        if let Some(duel) = self.current.take_if(|duel| duel.age(now) > ON_SCREEN) {
            self.shelve(duel);
        }
        self.past
            .retain(|duel| (!duel.is_confirmed() || duel.has_news()) && duel.age(now) < SETTLING);
        (self.room.is_some() || self.duels().next().is_some()).then_some(self)
    }

    /// What tells it from another tab's: its invitation, or its latest game.
    pub fn name(&self) -> String {
        match (&self.room, self.current.as_ref().or(self.past.last())) {
            (Some(room), _) => room.venue().code().map_or("lobby", Code::as_str).to_owned(),
            (None, duel) => duel.map(|duel| duel.id().to_string()).unwrap_or_default(),
        }
    }

    /// A new tab takes up the highest: a running game before an invitation, and then the latest.
    pub fn urgency(&self) -> impl Ord + use<> {
        (self.current.as_ref().is_some_and(Duel::is_running), self.room.is_some(), self.run)
    }

    /// Whether it holds only games that have left the screen, which any tab can see to.
    pub fn is_all_past(&self) -> bool {
        self.room.is_none() && self.current.is_none()
    }

    pub fn adopt_past(&mut self, other: Self) {
        self.run = self.run.max(other.run);
        for duel in other.past {
            if self.duels().all(|known| known.id() != duel.id()) {
                self.keep(duel);
            }
        }
    }

    pub(super) fn duels(&self) -> impl Iterator<Item = &Duel> {
        self.current.iter().chain(&self.past)
    }

    pub(super) fn duels_mut(&mut self) -> impl Iterator<Item = &mut Duel> {
        self.current.iter_mut().chain(&mut self.past)
    }

    /// Takes a game off the screen, where the player has seen how it stands.
    pub(super) fn shelve(&mut self, mut duel: Duel) {
        duel.mark_as_told();
        self.keep(duel);
    }

    fn keep(&mut self, duel: Duel) {
        if self.past.len() >= MAX_PAST {
            self.past.remove(self.past.iter().position(Duel::is_confirmed).unwrap_or(0));
        }
        self.past.push(duel);
    }
}
