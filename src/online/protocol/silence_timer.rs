//! Whether the opponent's silence proves that they have gone.
//!
//! It does if every relay that they use has echoed this side's heartbeats ever since they were last
//! heard. Two players cannot both keep such a vigil, since each would hear the other.

use super::RelayId;
use crate::online::Millis;

/// A heartbeat and its way back, so that not one can be missing.
const LONGEST_GAP: Millis = 7_000;

/// Broken by default, as after a reload.
#[derive(Clone, Default)]
pub struct SilenceTimer {
    since: Option<Millis>,
    /// Each relay's latest echo since then.
    echoes: Vec<(RelayId, Millis)>,
}

impl SilenceTimer {
    pub fn begin(now: Millis) -> Self {
        Self { since: Some(now), echoes: Vec::new() }
    }

    pub fn echo(&mut self, relay: RelayId, now: Millis) {
        if !self.is_running(&[relay], now) {
            self.since = None;
        }
        self.echoes.retain(|&(other, _)| other != relay);
        self.echoes.push((relay, now));
    }

    pub fn is_running(&self, relays: &[RelayId], now: Millis) -> bool {
        let Some(since) = self.since else { return false };
        relays.iter().all(|&relay| {
            let echo = self.echoes.iter().find(|&&(other, _)| other == relay);
            now <= echo.map_or(since, |&(_, at)| at) + LONGEST_GAP
        })
    }
}
