//! The connection to one relay: opening it, and opening it again.

mod login;
mod probe;
mod session;
mod subscriptions;

use super::{
    author::Author, connection::session::Session, io::Effect, time::Time, verifier::Allowance,
};
use crate::online::{
    Millis, api::RelayStatus, backoff, hash::sha256, nostr::Event, protocol::RelayId,
};
pub use session::{Incoming, Needs};

const FIRST_RETRY: Millis = 500;
const SLOWEST_RETRY: Millis = 8_000;
/// A socket that takes this long to open, or to react to a message, is dead.
const TIMEOUT: Millis = 10_000;
/// The back-off starts again only after a connection that has lasted this long.
const STABLE: Millis = 10_000;

enum Socket {
    Off,
    Connecting { since: Millis },
    Open(Box<Session>),
    Down { retry_at: Millis },
}

pub struct Connection {
    pub url: String,
    pub id: RelayId,
    /// Strangers' events have their own allowance, so that a flood of them cannot stop a game.
    pub strangers: Allowance,
    pub acquaintances: Allowance,
    slot: usize,
    socket: Socket,
    failures: u32,
    memory: session::RelayMemory,
}

impl Connection {
    pub fn new(url: String, slot: usize, is_proven: bool) -> Self {
        Self {
            id: RelayId(sha256(url.trim_end_matches('/').as_bytes()).number()),
            url,
            strangers: Allowance::default(),
            acquaintances: Allowance::default(),
            slot,
            socket: Socket::Off,
            failures: 0,
            memory: session::RelayMemory { is_proven, unconfirmed: Vec::new() },
        }
    }

    pub fn slot(&self) -> usize {
        self.slot
    }

    pub fn is_open(&self) -> bool {
        matches!(self.socket, Socket::Open(_))
    }

    /// Whether the relay has yet to confirm an event that it should store.
    pub fn is_sending(&self) -> bool {
        self.is_open() && !self.memory.unconfirmed.is_empty()
    }

    /// Whether the relay has passed the probe, and has not asked for a pause since.
    pub fn is_proven(&self) -> bool {
        self.memory.is_proven
    }

    /// Whether a game may begin on this relay.
    pub fn is_ready(&self) -> bool {
        matches!(&self.socket, Socket::Open(session) if session.is_ready(&self.memory))
    }

    pub fn status(&self) -> RelayStatus {
        match &self.socket {
            Socket::Off => RelayStatus::Off,
            Socket::Connecting { .. } if self.failures == 0 => RelayStatus::Connecting,
            Socket::Connecting { .. } | Socket::Down { .. } => RelayStatus::Down,
            Socket::Open(session) => session.status(&self.memory),
        }
    }

    fn waiting_since(&self) -> Option<Millis> {
        match &self.socket {
            Socket::Connecting { since } => Some(*since),
            Socket::Open(session) => session.unanswered_since,
            Socket::Off | Socket::Down { .. } => None,
        }
    }

    /// The next time at which [`advance`](Self::advance) has work to do, or
    /// [`is_dead`](Self::is_dead) becomes true.
    pub fn deadline(&self) -> Option<Millis> {
        let due = match &self.socket {
            Socket::Down { retry_at } => Some(*retry_at),
            Socket::Open(session) => session.deadline(),
            Socket::Off | Socket::Connecting { .. } => None,
        };
        self.waiting_since().map(|since| since + TIMEOUT).into_iter().chain(due).min()
    }

    pub fn is_dead(&self, now: Millis) -> bool {
        self.waiting_since().is_some_and(|since| now >= since + TIMEOUT)
    }

    pub fn opened(&mut self, now: Millis) {
        if matches!(self.socket, Socket::Connecting { .. }) {
            self.socket = Socket::Open(Box::new(Session::new(self.url.clone(), now)));
        }
    }

    /// Closes the socket and schedules another attempt.
    pub fn fail(&mut self, now: Millis, effects: &mut Vec<Effect>) {
        match &self.socket {
            Socket::Off | Socket::Down { .. } => return,
            Socket::Open(session) if now >= session.since + STABLE => self.failures = 0,
            Socket::Open(_) | Socket::Connecting { .. } => {}
        }
        effects.push(Effect::Close { relay: self.slot });
        let retry_at = now + backoff(FIRST_RETRY, self.failures, SLOWEST_RETRY);
        self.socket = Socket::Down { retry_at };
        self.failures = self.failures.saturating_add(1);
    }

    pub fn switch_off(&mut self, effects: &mut Vec<Effect>) {
        if matches!(self.socket, Socket::Connecting { .. } | Socket::Open(_)) {
            effects.push(Effect::Close { relay: self.slot });
        }
        (self.socket, self.failures) = (Socket::Off, 0);
    }

    /// Connects if necessary, and sends what `needs` calls for. Returns true if the relay has just
    /// become usable.
    pub fn advance(
        &mut self,
        needs: &Needs,
        author: &Author,
        time: Time,
        effects: &mut Vec<Effect>,
    ) -> bool {
        match &mut self.socket {
            Socket::Open(session) => {
                let is_usable_anew = session.advance(needs, &self.memory, author, time);
                self.flush(effects);
                return is_usable_anew;
            }
            Socket::Connecting { .. } => {}
            Socket::Down { retry_at } if time.now < *retry_at => {}
            Socket::Off | Socket::Down { .. } => {
                effects.push(Effect::Connect { relay: self.slot, url: self.url.clone() });
                self.socket = Socket::Connecting { since: time.now };
            }
        }
        false
    }

    pub fn publish(&mut self, event: &Event, now: Millis, effects: &mut Vec<Effect>) {
        self.memory.keep_until_confirmed(event);
        if let Socket::Open(session) = &mut self.socket {
            session.publish(event, now);
        }
        self.flush(effects);
    }

    fn flush(&mut self, effects: &mut Vec<Effect>) {
        if let Socket::Open(session) = &mut self.socket {
            let relay = self.slot;
            effects.extend(session.outbox.drain(..).map(|frame| Effect::Send { relay, frame }));
        }
    }

    /// `None` for a frame that changes nothing.
    pub fn read(&mut self, text: &str, now: Millis) -> Option<Incoming> {
        let Socket::Open(session) = &mut self.socket else { return None };
        session.read(text, &mut self.memory, now)
    }
}
