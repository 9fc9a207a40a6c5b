//! Finds out before a game whether a relay can carry one. The player sends messages to themselves,
//! and sends each one when the previous one has come back.

use crate::online::{Millis, api::RelayStatus, backoff, hash::Bytes32};

/// The strictest relays let a short burst through and then almost nothing. This is longer than that
/// burst.
const PROBES: u32 = 12;
/// After a setback, at least this many probes in a row must pass. A relay that allows only a
/// trickle of events never reaches that.
const IN_A_ROW: u32 = 3;
const PATIENCE: Millis = 5_000;
const FIRST_RETRY: Millis = 5_000;
const SLOWEST_RETRY: Millis = 60_000;

pub struct Probe {
    /// The echoes that are still to come.
    pub needed: u32,
    awaited: Option<Bytes32>,
    /// When to send the next probe, or to stop waiting for the current one.
    pub due: Millis,
    setbacks: u32,
    /// The status that the latest setback gives the relay.
    verdict: Option<RelayStatus>,
}

impl Probe {
    pub fn new() -> Self {
        Self { needed: PROBES, awaited: None, due: 0, setbacks: 0, verdict: None }
    }

    pub fn status(&self) -> RelayStatus {
        self.verdict.unwrap_or(RelayStatus::Checking)
    }

    pub fn is_due(&mut self, now: Millis) -> bool {
        if now >= self.due && self.awaited.is_some() {
            self.set_back(RelayStatus::Mute, now);
        }
        now >= self.due
    }

    pub fn sent(&mut self, id: Bytes32, now: Millis) {
        (self.awaited, self.due) = (Some(id), now + PATIENCE);
    }

    pub fn awaits(&self, id: Bytes32) -> bool {
        self.awaited == Some(id)
    }

    /// Counts an echo. Returns whether it was the last one needed.
    pub fn echoed(&mut self) -> bool {
        (self.awaited, self.due, self.needed) = (None, 0, self.needed.saturating_sub(1));
        if self.needed == 0 {
            *self = Self { needed: 0, ..Self::new() };
        }
        self.needed == 0
    }

    /// Sends the probe again after a refusal. The session handles the refusal's status and pause.
    pub fn repeat(&mut self) {
        if self.awaited.take().is_some() {
            self.due = 0;
        }
    }

    pub fn rate_limited(&mut self, now: Millis) {
        self.needed = self.needed.max(IN_A_ROW);
        if self.awaited.is_some() {
            self.set_back(RelayStatus::TooStrict, now);
        }
    }

    fn set_back(&mut self, verdict: RelayStatus, now: Millis) {
        self.needed = self.needed.max(IN_A_ROW);
        self.due = now + backoff(FIRST_RETRY, self.setbacks, SLOWEST_RETRY);
        self.setbacks = self.setbacks.saturating_add(1);
        (self.awaited, self.verdict) = (None, Some(verdict));
    }
}
