//! Works out whose connection has failed.
//!
//! Silence looks the same from both ends, but echoes tell the two apart. If a player's own messages
//! come back from a relay that the opponent uses, that player is not the one who is cut off.

use serde::{Deserialize, Serialize};

use super::{RelayId, silence_timer::SilenceTimer};
use crate::online::Millis;

pub const HEARTBEAT: Millis = 5_000;
/// An echo that took longer, such as a replayed one, says nothing about the connection now.
const FRESH_ECHO: Millis = 5_000;
/// A player is cut off after this long without an echo. It allows for one lost heartbeat.
const LONGEST_GAP: Millis = 12_000;
/// Time for a stored result to arrive after reconnecting.
const CATCHING_UP: Millis = 2_000;
/// The player is warned of an echo that takes longer, well before they count as cut off.
const LATE_ECHO: Millis = 2_000;
/// Silence is shown after this long.
const NOTICEABLE: Millis = 8_000;
/// An opponent who is silent for this long has left.
pub const LEAVING: Millis = 20_000;
/// A player who is cut off for this long stops waiting.
const GIVING_UP: Millis = 60_000;
const MAX_SHARED: usize = 16;

#[derive(Clone, Serialize, Deserialize)]
/// What this side knows about its own connection and the opponent's during a game.
pub struct Contact {
    /// The relays that have brought a message from the opponent.
    shared: Vec<RelayId>,
    heard_at: Millis,
    echoed_at: Millis,
    /// When the current unbroken run of echoes began. `None` if the sockets are known to be closed.
    unbroken_since: Option<Millis>,
    /// The time spent connected, up to `echoed_at`.
    uptime: Millis,
    had_long_gap: bool,
    /// When the oldest message went out that no echo has followed.
    #[serde(skip)]
    unechoed_since: Option<Millis>,
    #[serde(skip)]
    silence_timer: SilenceTimer,
}

impl Contact {
    pub fn new(shared: Vec<RelayId>, now: Millis) -> Self {
        let unbroken_since = Some(now);
        Self {
            shared,
            heard_at: now,
            echoed_at: now,
            unbroken_since,
            uptime: 0,
            had_long_gap: false,
            unechoed_since: None,
            silence_timer: SilenceTimer::default(),
        }
    }

    pub fn shared(&self) -> &[RelayId] {
        &self.shared
    }

    pub fn share(&mut self, relay: RelayId) {
        if !self.shared.contains(&relay) && self.shared.len() < MAX_SHARED {
            self.shared.push(relay);
        }
    }

    pub fn hear(&mut self, now: Millis) {
        self.heard_at = now;
        self.silence_timer = SilenceTimer::begin(now);
    }

    /// From now until the opponent is heard again, their silence does not prove that they have
    /// gone.
    pub fn stop_silence_timer(&mut self) {
        self.silence_timer = SilenceTimer::default();
    }

    pub fn note_sending(&mut self, now: Millis) {
        self.unechoed_since.get_or_insert(now);
    }

    /// Notes that the device may have slept. The durations here leave that time out, but the
    /// opponent may have counted it as an outage.
    pub fn allow_for_sleep(&mut self) {
        self.had_long_gap = true;
    }

    /// Notes the echo of a message sent at `sent`, and says whether it counts.
    pub fn echo(&mut self, relay: RelayId, sent: Millis, now: Millis) -> bool {
        if !self.shared.contains(&relay) || now.saturating_sub(sent) > FRESH_ECHO {
            return false;
        }
        self.had_long_gap = self.was_ever_cut_off(now);
        self.uptime = self.uptime(now);
        self.unbroken_since = self.connected_since(now).or(Some(now));
        self.echoed_at = now;
        self.unechoed_since = None;
        self.silence_timer.echo(relay, now);
        true
    }

    /// Only these relays are open now.
    pub fn limit_to(&mut self, open: &[RelayId]) {
        if !self.shared.iter().any(|relay| open.contains(relay)) {
            self.unbroken_since = None;
        }
        if !self.shared.iter().all(|relay| open.contains(relay)) {
            self.stop_silence_timer();
        }
    }

    fn gap(&self, now: Millis) -> Millis {
        now.saturating_sub(self.echoed_at)
    }

    fn connected_since(&self, now: Millis) -> Option<Millis> {
        self.unbroken_since.filter(|_| self.gap(now) <= LONGEST_GAP)
    }

    pub fn is_connected(&self, now: Millis) -> bool {
        self.connected_since(now).is_some()
    }

    pub fn has_caught_up(&self, now: Millis) -> bool {
        self.connected_since(now).is_some_and(|since| now >= since + CATCHING_UP)
    }

    pub fn was_ever_cut_off(&self, now: Millis) -> bool {
        self.had_long_gap || self.gap(now) > LONGEST_GAP
    }

    /// A clock that stops while this side is cut off. The opponent is timed by it, so that they do
    /// not pay for this side's outage. Once an outage is detected, it goes back to its reading at
    /// the last echo.
    pub fn uptime(&self, now: Millis) -> Millis {
        self.uptime + if self.is_connected(now) { self.gap(now) } else { 0 }
    }

    /// For how long the opponent has been silent while this side could have heard them.
    fn silence(&self, now: Millis) -> Millis {
        self.connected_since(now).map_or(0, |since| now.saturating_sub(since.max(self.heard_at)))
    }

    pub fn has_opponent_left(&self, now: Millis) -> bool {
        self.silence(now) >= LEAVING
    }

    pub fn is_silence_timer_running(&self, now: Millis) -> bool {
        self.silence_timer.is_running(&self.shared, now)
    }

    pub fn is_opponent_recent(&self, now: Millis) -> bool {
        now < self.heard_at + LEAVING
    }

    pub fn should_give_up(&self, now: Millis) -> bool {
        self.gap(now) >= GIVING_UP
    }

    /// Whether this side is cut off, or looks as if it soon will be.
    pub fn is_failing(&self, now: Millis) -> bool {
        !self.is_connected(now) || self.unechoed_since.is_some_and(|sent| now > sent + LATE_ECHO)
    }

    /// The latest moment at which this side is known to have got through.
    pub fn echoed_at(&self) -> Millis {
        self.echoed_at
    }

    /// When the opponent will decide that this side has left, if nothing more gets through.
    pub fn missed_at(&self) -> Millis {
        self.echoed_at + LEAVING
    }

    pub fn gives_up_at(&self) -> Millis {
        self.echoed_at + GIVING_UP
    }

    /// When the opponent will count as having left. `None` until their silence is long enough to
    /// show.
    pub fn opponent_leaves_at(&self, now: Millis) -> Option<Millis> {
        let silence = self.silence(now);
        (silence >= NOTICEABLE).then(|| now - silence + LEAVING)
    }
}
