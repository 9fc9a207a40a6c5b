//! Decides when a duel sends its state. News goes out at once. While the opponent owes an answer,
//! the state is repeated with back-off. Otherwise it goes out as a slow heartbeat.

use crate::online::{Millis, backoff};

const FIRST_REPEAT: Millis = 1_000;
const SLOWEST_REPEAT: Millis = 15_000;
const HEARTBEAT: Millis = 30_000;
/// The least time between two answers, however often the opponent asks.
const ANSWER_GAP: Millis = 500;
/// After the match, a request for an answer is repeated this many times. After that, the opponent
/// gets the result from the relays' storage.
const LAST_TRIES: u32 = 10;
/// A connected device answers sooner than this.
const OVERDUE: Millis = 5_000;
/// Allows for one lost heartbeat.
const SILENCE: Millis = 65_000;

/// Why a message has to be sent when there is no news and no answer is owed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SendNeed {
    Nothing,
    Heartbeat,
    Answer,
    LastAnswer,
}

#[derive(Clone, Default)]
pub struct Schedule {
    pub has_news: bool,
    pub owes_answer: bool,
    /// The opponent has been heard since the start, or since the last reconnection.
    pub is_up_to_date: bool,
    sent_at: Millis,
    /// How many messages have been sent since the last news.
    tries: u32,
    heard_at: Option<Millis>,
    /// When the oldest request for an answer went out that no message from the opponent has
    /// followed.
    asked_at: Option<Millis>,
}

impl Schedule {
    pub fn catch_up(&mut self) {
        (self.has_news, self.is_up_to_date, self.asked_at) = (true, false, None);
    }

    pub fn heard(&mut self, now: Millis) {
        (self.heard_at, self.asked_at, self.is_up_to_date) = (Some(now), None, true);
    }

    pub fn is_quiet(&self, now: Millis) -> bool {
        self.asked_at.is_some_and(|asked| now >= asked + OVERDUE)
            || self.heard_at.is_some_and(|heard| now >= heard + SILENCE)
    }

    /// If a message is due, notes it as sent and returns its timestamp.
    pub fn take_turn(&mut self, need: SendNeed, now: Millis) -> Option<Millis> {
        let repeat = backoff(FIRST_REPEAT, self.tries, SLOWEST_REPEAT);
        let pause = match need {
            _ if self.has_news => 0,
            _ if self.owes_answer => ANSWER_GAP,
            SendNeed::Answer => repeat,
            SendNeed::LastAnswer if self.tries < LAST_TRIES => repeat,
            SendNeed::Heartbeat => HEARTBEAT,
            SendNeed::LastAnswer | SendNeed::Nothing => return None,
        };
        if now.saturating_sub(self.sent_at) < pause {
            return None;
        }
        if matches!(need, SendNeed::Answer | SendNeed::LastAnswer) {
            self.asked_at.get_or_insert(now);
        }
        self.tries = if self.has_news { 0 } else { self.tries.saturating_add(1) };
        // Two messages within a millisecond still need an order.
        (self.has_news, self.owes_answer, self.sent_at) = (false, false, now.max(self.sent_at + 1));
        Some(self.sent_at)
    }
}
