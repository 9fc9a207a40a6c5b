//! The connection to one relay: reconnecting, subscribing, and heeding its rate limit.

use super::{io::Effect, verifier::Allowance};
use crate::online::{
    Millis,
    api::RelayStatus,
    backoff,
    hash::{Bytes32, sha256},
    nostr::{Answer, Event, Subscription},
    protocol::RelayId,
};

const FIRST_RETRY: Millis = 500;
const SLOWEST_RETRY: Millis = 8_000;
/// A socket that takes this long to open, or to react to an event, is dead.
const TIMEOUT: Millis = 10_000;
/// Only a connection that lasted this long starts the back-off afresh.
const STABLE: Millis = 10_000;
const FIRST_PAUSE: Millis = 1_000;
const LONGEST_PAUSE: Millis = 8_000;
const MAX_UNCONFIRMED: usize = 16;

enum Socket {
    Off,
    Connecting { since: Millis },
    Open(Session),
    Down { retry_at: Millis },
}

/// What holds for one open socket only.
#[derive(Default)]
struct Session {
    since: Millis,
    subscriptions: Vec<String>,
    /// When the first event went out that nothing has come back after.
    unanswered_since: Option<Millis>,
    paused_until: Option<Millis>,
    pauses: u32,
    is_refusing: bool,
}

pub struct Link {
    pub url: String,
    pub id: RelayId,
    /// Strangers' events have an allowance of their own, so that their flood cannot stop a game.
    pub strangers: Allowance,
    pub acquaintances: Allowance,
    slot: usize,
    socket: Socket,
    failures: u32,
    /// Events to be stored that the relay has not answered for. Live ones the protocol repeats.
    unconfirmed: Vec<Event>,
}

impl Link {
    pub fn new(url: String, slot: usize) -> Self {
        Self {
            id: RelayId(sha256(url.trim_end_matches('/').as_bytes()).number()),
            url,
            strangers: Allowance::default(),
            acquaintances: Allowance::default(),
            slot,
            socket: Socket::Off,
            failures: 0,
            unconfirmed: Vec::new(),
        }
    }

    pub fn slot(&self) -> usize {
        self.slot
    }

    pub fn is_open(&self) -> bool {
        matches!(self.socket, Socket::Open(_))
    }

    pub fn status(&self) -> RelayStatus {
        match &self.socket {
            Socket::Off => RelayStatus::Off,
            Socket::Connecting { .. } if self.failures == 0 => RelayStatus::Connecting,
            Socket::Connecting { .. } | Socket::Down { .. } => RelayStatus::Down,
            Socket::Open(Session { paused_until: Some(_), .. }) => RelayStatus::Limited,
            Socket::Open(Session { is_refusing: true, .. }) => RelayStatus::Refusing,
            Socket::Open(_) => RelayStatus::Open,
        }
    }

    /// When [`advance`](Self::advance) or [`is_dead`](Self::is_dead) next has something to say.
    pub fn deadline(&self) -> Option<Millis> {
        match &self.socket {
            Socket::Off => None,
            Socket::Connecting { since } => Some(since + TIMEOUT),
            Socket::Down { retry_at } => Some(*retry_at),
            Socket::Open(session) => {
                let timeout = session.unanswered_since.map(|since| since + TIMEOUT);
                timeout.into_iter().chain(session.paused_until).min()
            }
        }
    }

    pub fn is_dead(&self, now: Millis) -> bool {
        match self.socket {
            Socket::Connecting { since }
            | Socket::Open(Session { unanswered_since: Some(since), .. }) => now >= since + TIMEOUT,
            _ => false,
        }
    }

    pub fn opened(&mut self, now: Millis) {
        if matches!(self.socket, Socket::Connecting { .. }) {
            // It starts with a pause that is over, since the same follows both.
            let session = Session { since: now, paused_until: Some(now), ..Session::default() };
            self.socket = Socket::Open(session);
        }
    }

    /// Gives the socket up, to try again later.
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

    /// Connects, and keeps to these subscriptions. True when the relay has just become usable.
    pub fn advance(&mut self, wanted: &[Subscription], now: Millis, out: &mut Vec<Effect>) -> bool {
        let relay = self.slot;
        let session = match &mut self.socket {
            Socket::Open(session) => session,
            Socket::Connecting { .. } => return false,
            Socket::Down { retry_at } if now < *retry_at => return false,
            Socket::Off | Socket::Down { .. } => {
                out.push(Effect::Connect { relay, url: self.url.clone() });
                self.socket = Socket::Connecting { since: now };
                return false;
            }
        };
        let mut send = |frame| out.push(Effect::Send { relay, frame });
        let is_unwanted = |id: &mut String| wanted.iter().all(|wish| wish.id != *id);
        for id in session.subscriptions.extract_if(.., is_unwanted) {
            send(Subscription::close_frame(&id));
        }
        for wish in wanted {
            if !session.subscriptions.contains(&wish.id) {
                session.subscriptions.push(wish.id.clone());
                send(wish.open_frame());
            }
        }
        let is_pause_over = session.paused_until.take_if(|until| now >= *until).is_some();
        if is_pause_over {
            self.unconfirmed.iter().map(Event::frame).for_each(send);
        }
        is_pause_over
    }

    pub fn publish(&mut self, event: &Event, now: Millis, effects: &mut Vec<Effect>) {
        if !event.is_ephemeral() {
            if self.unconfirmed.len() == MAX_UNCONFIRMED {
                self.unconfirmed.remove(0);
            }
            self.unconfirmed.push(event.clone());
        }
        if let Socket::Open(session @ Session { paused_until: None, .. }) = &mut self.socket {
            session.unanswered_since.get_or_insert(now);
            effects.push(Effect::Send { relay: self.slot, frame: event.frame() });
        }
    }

    pub fn is_subscribed(&self, id: &String) -> bool {
        matches!(&self.socket, Socket::Open(session) if session.subscriptions.contains(id))
    }

    pub fn note_sign_of_life(&mut self) {
        if let Socket::Open(session) = &mut self.socket {
            session.unanswered_since = None;
        }
    }

    pub fn note_answer(&mut self, id: Option<Bytes32>, answer: Answer, now: Millis) {
        let Socket::Open(session) = &mut self.socket else { return };
        session.is_refusing = answer == Answer::Refused;
        if answer != Answer::RateLimited {
            session.pauses = 0;
            self.unconfirmed.retain(|event| Some(event.id) != id);
        } else if session.paused_until.is_none() {
            session.paused_until = Some(now + backoff(FIRST_PAUSE, session.pauses, LONGEST_PAUSE));
            session.pauses = session.pauses.saturating_add(1);
        }
    }
}
