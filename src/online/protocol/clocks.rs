//! Both players' clocks, as one side sees them. The players exchange only durations, so their
//! devices need not agree on the time.

use serde::{Deserialize, Serialize};

use super::State;
use crate::online::Millis;

pub const BUDGET: Millis = 60_000;
/// How long to wait after the opponent's time has run out, since their move may still be under way.
pub const GRACE: Millis = 2_000;

// The lag quota of lichess for games of this length.
const FIRST_QUOTA: Millis = 1_170;
const QUOTA_GAIN: Millis = 390;
const MAX_QUOTA: Millis = 2_730;
/// The longest delay that a game survives.
const MAX_CONTESTED: Millis = 20_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Stopwatch {
    banked: Millis,
    running_since: Option<Millis>,
}

impl Stopwatch {
    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    fn lap(&self, now: Millis) -> Millis {
        self.running_since.map_or(0, |since| now.saturating_sub(since))
    }

    pub fn read(&self, now: Millis) -> Millis {
        self.banked + self.lap(now)
    }

    pub fn left(&self, now: Millis) -> Millis {
        BUDGET.saturating_sub(self.read(now))
    }

    /// When the time runs out. `None` while the stopwatch is stopped.
    pub fn runs_out_at(&self) -> Option<Millis> {
        self.running_since.map(|since| since + BUDGET.saturating_sub(self.banked))
    }

    pub fn start(&mut self, now: Millis) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Millis) {
        *self = Self { banked: self.read(now), running_since: None };
    }

    /// Sets it forward if it shows less, but not past the budget.
    pub fn raise_to(&mut self, reading: Millis, now: Millis) {
        self.banked += reading.min(BUDGET).saturating_sub(self.read(now));
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Clocks {
    /// Runs on the device's time.
    pub mine: Stopwatch,
    /// Runs only while this side is connected, so that this side's outage costs the opponent
    /// nothing.
    pub theirs: Stopwatch,
    /// How much lag can still be refunded to the opponent.
    quota: Millis,
    /// The opponent's clock as their own screen shows it. There it keeps running through this
    /// side's outage.
    #[serde(default)]
    theirs_shown: Stopwatch,
    /// This side's clock as the opponent's screen shows it. There it keeps running until the latest
    /// move arrives.
    #[serde(default)]
    mine_in_transit: Option<Stopwatch>,
}

impl Clocks {
    pub fn new() -> Self {
        Self {
            mine: Stopwatch::default(),
            theirs: Stopwatch::default(),
            quota: FIRST_QUOTA,
            theirs_shown: Stopwatch::default(),
            mine_in_transit: None,
        }
    }

    /// This side has moved.
    pub fn press(&mut self, now: Millis) {
        self.mine_in_transit = Some(self.mine.clone());
        self.mine.stop(now);
    }

    /// Starts the opponent's clock. It is their turn, and the move before it has reached a relay.
    pub fn start_theirs(&mut self, uptime: Millis, now: Millis) {
        self.theirs.start(uptime);
        self.theirs_shown.start(now);
        self.mine_in_transit = None;
    }

    /// The opponent has moved.
    pub fn start_mine(&mut self, uptime: Millis, now: Millis) {
        self.stop(uptime, now);
        self.mine.start(now);
    }

    pub fn stop(&mut self, uptime: Millis, now: Millis) {
        self.mine.stop(now);
        self.theirs.stop(uptime);
        self.theirs_shown = self.theirs.clone();
        self.mine_in_transit = None;
    }

    /// Adjusts both clocks to the times in the opponent's message. `age` is how long the game has
    /// lasted.
    pub fn compare(&mut self, state: &State, age: Millis, uptime: Millis, now: Millis) {
        self.theirs.raise_to(state.spent, uptime);
        // This side pays for lag beyond the quota. But both clocks together cannot exceed the
        // game's age.
        let possible = age.saturating_sub(self.charged(uptime));
        self.mine.raise_to(state.charged.min(possible), now);
        // If each side blames the other for a delay, neither pays for it.
        let contested = state.charged.saturating_sub(self.mine.read(now)).min(MAX_CONTESTED);
        self.theirs_shown = Stopwatch {
            banked: self.charged(uptime).saturating_sub(contested).max(state.spent.min(BUDGET)),
            running_since: self.theirs.is_running().then_some(now),
        };
    }

    /// This side's clock and the opponent's, as both screens are to show them.
    pub fn shown(&self) -> [&Stopwatch; 2] {
        [self.mine_in_transit.as_ref().unwrap_or(&self.mine), &self.theirs_shown]
    }

    /// The time until this side can claim a win on time. That is never before the opponent's own
    /// screen shows zero.
    pub fn until_claim(&self, uptime: Millis, now: Millis) -> Millis {
        (BUDGET + GRACE).saturating_sub(self.theirs.read(uptime).min(self.theirs_shown.read(now)))
    }

    /// The opponent's used time, if the whole quota is refunded on the current move.
    pub fn charged(&self, uptime: Millis) -> Millis {
        self.theirs.read(uptime) - self.theirs.lap(uptime).min(self.quota)
    }

    /// Charges the opponent for a move. They pay the time that they report, or the measured time
    /// less the quota if that is more.
    pub fn charge_move(&mut self, reported: Millis, uptime: Millis) {
        let charged = self.charged(uptime).max(reported.min(BUDGET));
        let refund = self.theirs.read(uptime).saturating_sub(charged);
        self.quota = (self.quota - refund + QUOTA_GAIN).min(MAX_QUOTA);
        self.theirs = Stopwatch { banked: charged, running_since: None };
    }
}
