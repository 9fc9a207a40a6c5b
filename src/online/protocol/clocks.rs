//! Both players' time, as one side sees it. Only durations are exchanged, so skew does no harm.

use serde::{Deserialize, Serialize};

use crate::online::Millis;

pub const BUDGET: Millis = 60_000;
/// How long after the opponent's flag their move may still be under way.
pub const GRACE: Millis = 2_000;

// The lag quota of lichess for games of this length.
const FIRST_QUOTA: Millis = 1_170;
const QUOTA_GAIN: Millis = 390;
const MAX_QUOTA: Millis = 2_730;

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
}

impl Clocks {
    pub fn new() -> Self {
        Self { mine: Stopwatch::default(), theirs: Stopwatch::default(), quota: FIRST_QUOTA }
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
