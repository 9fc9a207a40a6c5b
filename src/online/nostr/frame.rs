//! The text frames that pass between a client and a relay.

use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};

use super::Event;
use crate::online::hash::Bytes32;

/// Over twice the longest frame of the protocol. Anything longer is not even parsed.
pub const MAX_FRAME_BYTES: usize = 4096;

/// What a relay says, as far as it matters here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    Event { subscription: String, event: Box<Event> },
    Ok { id: Option<Bytes32>, answer: Answer },
    EndOfStored { subscription: String },
    Closed { subscription: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Accepted,
    RateLimited,
    Refused,
}

impl Frame {
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() > MAX_FRAME_BYTES {
            return None;
        }
        let parts: Vec<&RawValue> = serde_json::from_str(text).ok()?;
        Some(match part::<String>(&parts, 0)?.as_str() {
            "EVENT" => Self::Event { subscription: part(&parts, 1)?, event: part(&parts, 2)? },
            "EOSE" => Self::EndOfStored { subscription: part(&parts, 1)? },
            "CLOSED" => Self::Closed { subscription: part(&parts, 1)? },
            "OK" => {
                let reason: String = part(&parts, 3).unwrap_or_default();
                // Some relays put a word of their own before the reason's prefix.
                let answer = if part(&parts, 2)? || reason.contains("duplicate:") {
                    Answer::Accepted
                } else if reason.contains("rate-limited:") {
                    Answer::RateLimited
                } else {
                    Answer::Refused
                };
                // Some leave the id empty when they refuse.
                Self::Ok { id: part(&parts, 1), answer }
            }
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
