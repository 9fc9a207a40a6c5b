//! How the protocol's messages travel as Nostr events.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::online::{
    Millis,
    hash::{Bytes32, Key},
    nostr::{Draft, Event, Subscription},
    protocol::{Address, Message, Outgoing, SETTLING, VERSION},
};

/// Ephemeral: relays pass it on and need not keep it.
pub const LIVE: u16 = 24_747;
/// Regular: relays keep it.
const STORED: u16 = 4_747;
const STORED_LIMIT: u32 = 50;

#[derive(Serialize, Deserialize)]
struct Content {
    knobel: u8,
    message: Message,
}

fn tag(name: &str, value: impl ToString) -> Vec<String> {
    vec![name.to_owned(), value.to_string()]
}

/// Wraps a message in an event that is ready to be signed. Nothing is encrypted.
pub fn seal(Outgoing { to, message, stored }: Outgoing, me: Key, wall: Millis) -> Draft {
    let mut tags = match to {
        Address::Player(key) if key == me => vec![tag("p", me)],
        // The second tag makes the relay echo the event to the sender and the sender's other tabs.
        Address::Player(key) => vec![tag("p", key), tag("p", me)],
        Address::Room(topic) => vec![tag("t", topic)],
    };
    // Without this tag, a resend in the same second would have the same id, and relays would drop
    // it as a duplicate.
    tags.push(tag("ms", wall % 1000));
    if stored {
        tags.push(tag("expiration", (wall + SETTLING) / 1000));
    }
    let content = json!(Content { knobel: VERSION, message }).to_string();
    Draft { kind: if stored { STORED } else { LIVE }, tags, content }
}

/// A message from the player to themselves.
pub fn probe(number: u32, me: Key, wall: Millis) -> Draft {
    let message = Message::Probe { number };
    seal(Outgoing { to: Address::Player(me), message, stored: false }, me, wall)
}

/// The message in an event, if the event has the right kind and protocol version.
pub fn open(event: &Event) -> Option<Message> {
    let Content { knobel, message } = serde_json::from_str(&event.content).ok()?;
    (knobel == VERSION && matches!(event.kind, LIVE | STORED)).then_some(message)
}

pub fn inbox(me: Key) -> Subscription {
    subscription("inbox".into(), "#p", me)
}

pub fn room(topic: Bytes32) -> Subscription {
    subscription(format!("room-{:x}", topic.number()), "#t", topic)
}

/// Old live events are kept out by `limit` rather than `since`, because the sender's clock may be
/// slow.
fn subscription(id: String, tag: &str, value: Key) -> Subscription {
    let filter = |kind, limit| json!({ "kinds": [kind], tag: [value], "limit": limit });
    Subscription {
        id,
        filters: vec![filter(LIVE, 0), filter(STORED, STORED_LIMIT)],
        stays_open: true,
    }
}
