//! All of a tab's play that has to outlast a reload.

use serde::{Deserialize, Serialize};

use super::{Code, OnlineGame, room::Room};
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
    pub(super) current: Option<OnlineGame>,
    /// The invitation that led to the current game.
    pub(super) invitation: Option<Code>,
    /// Oldest first.
    pub(super) past: Vec<OnlineGame>,
}

impl OngoingPlay {
    /// Drops the rooms and games that are finished or expired. Returns `None` if nothing is left.
    pub fn worth_resuming(mut self, now: Millis) -> Option<Self> {
        self.room.take_if(|room| !room.is_worth_resuming(now));
        if let Some(game) = self.current.take_if(|game| game.age(now) > ON_SCREEN) {
            self.move_to_past(game);
        }
        self.past
            .retain(|game| (!game.is_confirmed() || game.has_news()) && game.age(now) < SETTLING);
        (self.room.is_some() || self.games().next().is_some()).then_some(self)
    }

    /// The name that tells this save from another tab's: the invitation's code, or the latest
    /// game's id.
    pub fn name(&self) -> String {
        match (&self.room, self.current.as_ref().or(self.past.last())) {
            (Some(room), _) => room.room_kind().code().map_or("lobby", Code::as_str).to_owned(),
            (None, game) => game.map(|game| game.id().to_string()).unwrap_or_default(),
        }
    }

    /// A new tab resumes the most urgent save. A running game comes before an invitation, and a
    /// later run before an earlier one.
    pub fn urgency(&self) -> impl Ord + use<> {
        (self.current.as_ref().is_some_and(OnlineGame::is_running), self.room.is_some(), self.run)
    }

    /// Whether it holds only games that have left the screen. Any tab can settle those.
    pub fn is_all_past(&self) -> bool {
        self.room.is_none() && self.current.is_none()
    }

    pub fn adopt_past(&mut self, other: Self) {
        self.run = self.run.max(other.run);
        for game in other.past {
            if self.games().all(|known| known.id() != game.id()) {
                self.keep(game);
            }
        }
    }

    pub(super) fn games(&self) -> impl Iterator<Item = &OnlineGame> {
        self.current.iter().chain(&self.past)
    }

    pub(super) fn games_mut(&mut self) -> impl Iterator<Item = &mut OnlineGame> {
        self.current.iter_mut().chain(&mut self.past)
    }

    /// Moves a game from the screen to the past games. The player has seen its result so far.
    pub(super) fn move_to_past(&mut self, mut game: OnlineGame) {
        game.mark_as_told();
        self.keep(game);
    }

    fn keep(&mut self, game: OnlineGame) {
        if self.past.len() >= MAX_PAST {
            self.past.remove(self.past.iter().position(OnlineGame::is_confirmed).unwrap_or(0));
        }
        self.past.push(game);
    }
}
