//! One open socket: what may be sent on it, and how the client reacts to each of the relay's
//! answers.

use std::collections::VecDeque;

use super::{login::Login, probe::Probe, subscriptions::Subscriptions};
use crate::online::{
    Millis,
    api::{Refusal, RelayStatus},
    backoff,
    client::{author::Author, envelope, time::Time},
    hash::Bytes32,
    nostr::{Event, Frame, Subscription},
};

const FIRST_PAUSE: Millis = 1_000;
const LONGEST_PAUSE: Millis = 8_000;
const FIRST_BAR: Millis = 10_000;
const LONGEST_BAR: Millis = 300_000;
const MAX_UNCONFIRMED: usize = 16;
const REMEMBERED: usize = 32;

/// What the client asks of a relay at the moment.
pub struct Needs {
    pub subscriptions: Vec<Subscription>,
    /// A game is about to begin, so the relay has to pass the probe.
    pub proof: bool,
}

/// What the client remembers about a relay from one socket to the next.
pub struct RelayMemory {
    pub is_proven: bool,
    /// Events that the relay should store and has not confirmed. Live events are not kept here,
    /// because the protocol repeats them anyway.
    pub unconfirmed: Vec<Event>,
}

impl RelayMemory {
    pub fn keep_until_confirmed(&mut self, event: &Event) {
        if !event.is_ephemeral() {
            if self.unconfirmed.len() == MAX_UNCONFIRMED {
                self.unconfirmed.remove(0);
            }
            self.unconfirmed.push(event.clone());
        }
    }
}

/// What a frame means to the client.
pub enum Incoming {
    Event {
        subscription: String,
        event: Box<Event>,
    },
    /// No more stored events will come for this subscription.
    Finished(String),
    Accepted(Bytes32),
    /// The relay finds this `created_at` too early or too late.
    WrongDate(u64),
    /// The connection has something to do, or its status has changed.
    Change,
}

#[derive(Clone, Copy)]
struct Sent {
    id: Bytes32,
    kind: u16,
    created_at: u64,
}

/// The state of one open socket. It is dropped when the socket closes.
pub struct Session {
    url: String,
    pub since: Millis,
    pub outbox: Vec<String>,
    /// When the oldest message went out that no frame from the relay has followed.
    pub unanswered_since: Option<Millis>,
    subscriptions: Subscriptions,
    login: Login,
    probe: Probe,
    needs_proof: bool,
    was_ready: bool,
    /// The latest events sent, oldest first.
    sent: VecDeque<Sent>,
    /// The latest refusal of an event. It is cleared when the relay accepts something.
    refusal: Option<Refusal>,
    /// The latest refusal of a subscription. It is cleared when all subscriptions are active.
    closure: Option<Refusal>,
    /// Refusals since something was last accepted.
    setbacks: u32,
    paused_until: Option<Millis>,
    /// Kinds of event that are not sent, and until when.
    barred: Vec<(u16, Millis)>,
}

impl Session {
    pub fn new(url: String, now: Millis) -> Self {
        Self {
            url,
            since: now,
            outbox: Vec::new(),
            unanswered_since: None,
            subscriptions: Subscriptions::default(),
            login: Login::default(),
            probe: Probe::new(),
            needs_proof: false,
            was_ready: false,
            sent: VecDeque::new(),
            refusal: None,
            closure: None,
            setbacks: 0,
            // A new socket starts with a pause that has just ended. Unconfirmed events are then
            // sent, as after any pause.
            paused_until: Some(now),
            barred: Vec::new(),
        }
    }

    fn is_unproven(&self, memory: &RelayMemory) -> bool {
        self.needs_proof && !memory.is_proven
    }

    pub fn is_ready(&self, memory: &RelayMemory) -> bool {
        self.subscriptions.are_active() && !self.is_unproven(memory)
    }

    pub fn status(&self, memory: &RelayMemory) -> RelayStatus {
        let probing = self.is_unproven(memory).then(|| self.probe.status());
        match self.closure.or(self.refusal) {
            Some(Refusal::RateLimited) if probing == Some(RelayStatus::TooStrict) => {
                RelayStatus::TooStrict
            }
            Some(refusal) => RelayStatus::Refusing(refusal),
            None if self.subscriptions.is_repeating() => RelayStatus::Unanswering,
            None if !self.subscriptions.are_active() => RelayStatus::Connecting,
            None => probing.unwrap_or(RelayStatus::Open),
        }
    }

    /// When `advance` next has work to do. This leaves out the probe's timer, because the client
    /// polls while it probes.
    pub fn deadline(&self) -> Option<Millis> {
        self.paused_until.or_else(|| self.subscriptions.deadline())
    }

    pub fn advance(
        &mut self,
        needs: &Needs,
        memory: &RelayMemory,
        author: &Author,
        time: Time,
    ) -> bool {
        let now = time.now;
        self.needs_proof = needs.proof;
        self.barred.retain(|&(_, until)| now < until);
        self.outbox.extend(self.subscriptions.update_to(&needs.subscriptions));
        let is_pause_over = self.paused_until.take_if(|until| now >= *until).is_some();
        if self.paused_until.is_some() {
            return false;
        }
        if let Some(event) = self.login.due(&self.url).and_then(|draft| author.sign(draft, time)) {
            self.login.sent(event.id);
            self.send_event(&event, event.login_frame(), now);
        }
        for frame in self.subscriptions.due(&needs.subscriptions, now) {
            self.send(frame, now);
        }
        if is_pause_over {
            memory.unconfirmed.iter().for_each(|event| self.publish(event, now));
        }
        if self.is_unproven(memory) && self.subscriptions.are_active() {
            self.go_on_probing(author, time);
        }
        let was_ready = self.was_ready;
        self.was_ready = self.is_ready(memory);
        self.was_ready && (is_pause_over || !was_ready)
    }

    fn go_on_probing(&mut self, author: &Author, time: Time) {
        if !self.is_barred(envelope::LIVE) && self.probe.is_due(time.now) {
            let draft = envelope::probe(self.probe.needed, author.key(), author.wall(time));
            if let Some(event) = author.sign(draft, time) {
                self.probe.sent(event.id, time.now);
                self.publish(&event, time.now);
            }
        }
    }

    fn is_barred(&self, kind: u16) -> bool {
        self.barred.iter().any(|&(barred, _)| barred == kind)
    }

    pub fn publish(&mut self, event: &Event, now: Millis) {
        if self.paused_until.is_none() && !self.is_barred(event.kind) {
            self.send_event(event, event.frame(), now);
        }
    }

    fn send_event(
        &mut self,
        &Event { id, kind, created_at, .. }: &Event,
        frame: String,
        now: Millis,
    ) {
        if self.sent.len() == REMEMBERED {
            self.sent.pop_front();
        }
        self.sent.push_back(Sent { id, kind, created_at });
        self.send(frame, now);
    }

    fn send(&mut self, frame: String, now: Millis) {
        self.unanswered_since.get_or_insert(now);
        self.outbox.push(frame);
    }

    pub fn read(&mut self, text: &str, memory: &mut RelayMemory, now: Millis) -> Option<Incoming> {
        self.unanswered_since = None;
        Some(match Frame::parse(text)? {
            Frame::Event { subscription, event } => {
                // Some relays acknowledge a live event by nothing but its echo.
                if event.is_ephemeral() && self.sent.iter().any(|sent| sent.id == event.id) {
                    (self.refusal, self.setbacks) = (None, 0);
                }
                if !self.probe.awaits(event.id) {
                    return Some(Incoming::Event { subscription, event });
                }
                memory.is_proven |= self.probe.echoed();
                Incoming::Change
            }
            Frame::Ok { id, refusal: None } => self.accepted(id, memory, now),
            Frame::Ok { id, refusal: Some(refusal) } => self.refused(id, refusal, memory, now),
            Frame::EndOfStored { subscription } => {
                self.subscriptions.confirm(&subscription)?;
                if self.subscriptions.are_active() {
                    self.closure = None;
                }
                Incoming::Finished(subscription)
            }
            Frame::Closed { subscription, refusal } => self.closed(subscription, refusal, now)?,
            Frame::Challenge(challenge) => {
                self.login.challenged(challenge);
                Incoming::Change
            }
            // The relay has dropped something, but a notice does not say what.
            Frame::Notice(Refusal::RateLimited) => {
                let cause = Some(Refusal::RateLimited);
                *(if self.subscriptions.are_active() {
                    &mut self.refusal
                } else {
                    &mut self.closure
                }) = cause;
                self.slow_down(memory, now);
                Incoming::Change
            }
            Frame::Notice(_) => return None,
        })
    }

    fn accepted(&mut self, id: Option<Bytes32>, memory: &mut RelayMemory, now: Millis) -> Incoming {
        (self.refusal, self.setbacks) = (None, 0);
        memory.unconfirmed.retain(|event| Some(event.id) != id);
        if self.login.judge(id) {
            self.subscriptions.retry_now();
            self.barred.clear();
            self.paused_until = Some(now);
            return Incoming::Change;
        }
        id.map_or(Incoming::Change, Incoming::Accepted)
    }

    fn refused(
        &mut self,
        id: Option<Bytes32>,
        refusal: Refusal,
        memory: &mut RelayMemory,
        now: Millis,
    ) -> Incoming {
        // Some relays leave the id empty when they refuse.
        let found = self.sent.iter().rfind(|sent| id.is_none_or(|id| id == sent.id));
        let Some(&Sent { id, kind, created_at }) = found else { return Incoming::Change };
        let is_login = self.login.judge(Some(id));
        let mut is_shown = true;
        match refusal {
            Refusal::RateLimited => {
                if is_login {
                    self.login.start_over();
                }
                self.slow_down(memory, now);
            }
            Refusal::AuthRequired | Refusal::Restricted => {
                is_shown = !self.login.want();
                self.bar(kind, backoff(FIRST_BAR, self.setbacks, LONGEST_BAR), now);
            }
            Refusal::Blocked | Refusal::Invalid => {
                memory.unconfirmed.retain(|event| event.id != id);
                let is_for_kind = refusal == Refusal::Blocked || self.probe.awaits(id);
                if is_for_kind {
                    self.bar(kind, backoff(FIRST_BAR, self.setbacks, LONGEST_BAR), now);
                }
            }
            // Knobel does no proof of work, so trying again would get the same answer.
            Refusal::ProofOfWork => self.bar(kind, Millis::MAX, now),
            Refusal::WrongClock => {
                memory.unconfirmed.retain(|event| event.id != id);
                if is_login {
                    self.login.start_over();
                }
                self.pause(now);
            }
            Refusal::Fault => self.pause(now),
        }
        if self.probe.awaits(id) {
            self.probe.repeat();
        }
        if is_shown {
            // The reason for a failed login tells the player more than "login required" does.
            self.closure = self.closure.map(|closure| if is_login { refusal } else { closure });
            self.refusal = Some(refusal);
        }
        if refusal == Refusal::WrongClock {
            Incoming::WrongDate(created_at)
        } else {
            Incoming::Change
        }
    }

    fn closed(&mut self, subscription: String, refusal: Refusal, now: Millis) -> Option<Incoming> {
        let stays_open = self.subscriptions.close(&subscription, now)?;
        let wants_login = matches!(refusal, Refusal::AuthRequired | Refusal::Restricted);
        if wants_login && self.login.want() {
            return Some(Incoming::Change);
        }
        if stays_open {
            self.closure = Some(refusal);
        }
        Some(if refusal == Refusal::RateLimited {
            Incoming::Change
        } else {
            Incoming::Finished(subscription)
        })
    }

    fn slow_down(&mut self, memory: &mut RelayMemory, now: Millis) {
        memory.is_proven = false;
        self.probe.rate_limited(now);
        self.pause(now);
    }

    fn pause(&mut self, now: Millis) {
        if self.paused_until.is_none() {
            self.paused_until = Some(now + backoff(FIRST_PAUSE, self.setbacks, LONGEST_PAUSE));
            self.setbacks = self.setbacks.saturating_add(1);
        }
    }

    fn bar(&mut self, kind: u16, duration: Millis, now: Millis) {
        if !self.is_barred(kind) {
            self.barred.push((kind, now.saturating_add(duration)));
            self.setbacks = self.setbacks.saturating_add(1);
        }
    }
}
