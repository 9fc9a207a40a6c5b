//! The text frames that pass between a client and a relay.

use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};

use super::{
    Event,
    refusal::{cause, is_harmless},
};
use crate::online::{api::Refusal, hash::Bytes32};

/// Longer frames are not even parsed. The longest duel's message fills three quarters of this.
pub const MAX_FRAME_BYTES: usize = 4096;

/// What a relay says, as far as it matters here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    Event {
        subscription: String,
        event: Box<Event>,
    },
    /// The answer to an event. Some relays leave the id empty when they refuse.
    Ok {
        id: Option<Bytes32>,
        refusal: Option<Refusal>,
    },
    EndOfStored {
        subscription: String,
    },
    Closed {
        subscription: String,
        refusal: Refusal,
    },
    Notice(Refusal),
    /// What to sign for a login (NIP-42).
    Challenge(String),
}

impl Frame {
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() > MAX_FRAME_BYTES {
            return None;
        }
        let parts: Vec<&RawValue> = serde_json::from_str(text).ok()?;
        let reason = |index| part::<String>(&parts, index).unwrap_or_default();
        Some(match part::<String>(&parts, 0)?.as_str() {
            "EVENT" => Self::Event { subscription: part(&parts, 1)?, event: part(&parts, 2)? },
            "EOSE" => Self::EndOfStored { subscription: part(&parts, 1)? },
            "CLOSED" => Self::Closed { subscription: part(&parts, 1)?, refusal: cause(&reason(2)) },
            "OK" => {
                let is_accepted = part(&parts, 2)? || is_harmless(&reason(3));
                Self::Ok { id: part(&parts, 1), refusal: (!is_accepted).then(|| cause(&reason(3))) }
            }
            "NOTICE" => Self::Notice(cause(&reason(1))),
            "AUTH" => Self::Challenge(part(&parts, 1)?),
            _ => return None,
        })
    }
}

fn part<'a, T: Deserialize<'a>>(parts: &[&'a RawValue], index: usize) -> Option<T> {
    serde_json::from_str(parts.get(index)?.get()).ok()
}

/// A request for events. One id always stands for the same filters.
pub struct Subscription {
    pub id: String,
    pub filters: Vec<Value>,
    /// The subscription waits for future events, and does not only fetch stored ones.
    pub stays_open: bool,
}

impl Subscription {
    pub fn open_frame(&self) -> String {
        let head = [json!("REQ"), json!(self.id)];
        head.iter().chain(&self.filters).cloned().collect::<Value>().to_string()
    }

    pub fn close_frame(id: &str) -> String {
        json!(["CLOSE", id]).to_string()
    }
}
