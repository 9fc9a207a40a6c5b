//! Decides whether the opponent's silence proves that they have gone.
//!
//! The timer starts whenever the opponent is heard. It keeps running as long as every relay that
//! they use echoes this side's heartbeats. It cannot run out on both sides at once, because each
//! player would then hear the other.

use super::RelayId;
use crate::online::Millis;

/// The time between heartbeats plus a round trip. A single missing echo exceeds it.
const LONGEST_GAP: Millis = 7_000;

/// The default is a stopped timer, as after a reload.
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
