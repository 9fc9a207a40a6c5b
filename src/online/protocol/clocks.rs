//! Both players' time, as one side sees it. Only durations are exchanged, so skew does no harm.

use serde::{Deserialize, Serialize};

use super::State;
use crate::online::Millis;

pub const BUDGET: Millis = 60_000;
/// How long after the opponent's flag their move may still be under way.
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

    /// `None` while it stands.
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
    /// Runs on the connection's uptime.
    pub theirs: Stopwatch,
    /// The lag that the opponent can still have refunded.
    quota: Millis,
    /// `theirs` as their own screen has it, where it runs on through this side's outage.
    #[serde(default)]
    theirs_shown: Stopwatch,
    /// `mine` as the opponent's screen has it, where it runs on until the latest move gets through.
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

    /// The opponent is to move, and can know it.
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

    /// Takes in the opponent's account of both clocks, in a game of this age.
    pub fn compare(&mut self, state: &State, age: Millis, uptime: Millis, now: Millis) {
        self.theirs.raise_to(state.spent, uptime);
        // Lag beyond the quota is this side's loss, but no time can have been spent twice.
        let possible = age.saturating_sub(self.charged(uptime));
        self.mine.raise_to(state.charged.min(possible), now);
        // Where each blames the other for a delay, each refuses to pay for it.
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

    /// The time until the opponent's flag can be claimed, which is never before their own screen
    /// shows it.
    pub fn until_claim(&self, uptime: Millis, now: Millis) -> Millis {
        (BUDGET + GRACE).saturating_sub(self.theirs.read(uptime).min(self.theirs_shown.read(now)))
    }

    /// The opponent's time if all of the quota went on the present move.
    pub fn charged(&self, uptime: Millis) -> Millis {
        self.theirs.read(uptime) - self.theirs.lap(uptime).min(self.quota)
    }

    /// Charges a move: the larger of the reported time and the measured time less the quota.
    pub fn charge_move(&mut self, reported: Millis, uptime: Millis) {
        let charged = self.charged(uptime).max(reported.min(BUDGET));
        let refund = self.theirs.read(uptime).saturating_sub(charged);
        self.quota = (self.quota - refund + QUOTA_GAIN).min(MAX_QUOTA);
        self.theirs = Stopwatch { banked: charged, running_since: None };
    }
}
