//! Other players' Bulls and Cows results: one replaceable record for each key and level.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    Millis,
    api::Histogram,
    hash::{Bytes32, Key},
    nostr::{Draft, Event, Subscription},
    protocol::{RelayId, VERSION},
};
use crate::engine::bulls::Length;

/// A relay keeps only the newest event of this kind for each key and `d` tag.
pub const KIND: u16 = 34_747;
const BUCKETS: usize = 20;
const MAX_ROUNDS: usize = 100;
/// The most records that are read from one relay.
const MAX_RECORDS: usize = 500;
const PATIENCE: Millis = 4_500;

#[derive(Serialize, Deserialize)]
struct Content {
    knobel: u8,
    counts: [u8; BUCKETS],
}

/// Orders one key's records: the latest wins, and then the one with the lowest id (NIP-01).
type Recency = (u64, Reverse<Bytes32>);

/// One fetch of everybody else's records.
pub struct ComparisonFetch {
    pub length: Length,
    me: Key,
    started: Millis,
    records: BTreeMap<Key, (Recency, [u8; BUCKETS])>,
    /// The relays that have not finished yet, and how many records each has sent.
    pending: BTreeMap<RelayId, usize>,
}

fn address(length: Length) -> String {
    format!("knobel/{VERSION}/bulls/{}", length.digits())
}

/// The player's own record, or `None` if there is no round to put into it.
pub fn record(length: Length, guesses: &[u16]) -> Option<Draft> {
    let mut counts = [0; BUCKETS];
    for &needed in guesses.iter().rev().filter(|&&needed| needed > 0).take(MAX_ROUNDS) {
        counts[usize::from(needed).min(BUCKETS) - 1] += 1;
    }
    (counts != [0; BUCKETS]).then(|| Draft {
        kind: KIND,
        tags: vec![vec!["d".into(), address(length)]],
        content: json!(Content { knobel: VERSION, counts }).to_string(),
    })
}

impl ComparisonFetch {
    pub fn new(length: Length, me: Key, relays: &[RelayId], now: Millis) -> Self {
        let pending = relays.iter().map(|&relay| (relay, 0)).collect();
        Self { length, me, started: now, records: BTreeMap::new(), pending }
    }

    /// Each fetch has its own id, so that late answers to an earlier fetch are ignored.
    fn subscription_id(&self) -> String {
        format!("bulls-{}-{}", self.length.digits(), self.started)
    }

    pub fn subscription(&self) -> Subscription {
        let filter = json!({ "kinds": [KIND], "#d": [address(self.length)], "limit": MAX_RECORDS });
        Subscription { id: self.subscription_id(), filters: vec![filter], stays_open: false }
    }

    /// Whether an event is a comparison record rather than a game's message.
    pub fn is_record(event: &Event) -> bool {
        event.kind == KIND
    }

    pub fn receive(&mut self, relay: RelayId, subscription: &str, event: &Event) {
        if subscription != self.subscription_id() {
            return;
        }
        let Some(read) = self.pending.get_mut(&relay) else { return };
        *read += 1;
        if *read == MAX_RECORDS {
            self.pending.remove(&relay);
        }
        let Some(counts) = self.counts(event) else { return };
        let recency = (event.created_at, Reverse(event.id));
        let is_news = self.records.get(&event.pubkey).is_none_or(|(known, _)| *known < recency);
        if is_news && event.has_right_id() && event.is_signed() {
            self.records.insert(event.pubkey, (recency, counts));
        }
    }

    fn counts(&self, event: &Event) -> Option<[u8; BUCKETS]> {
        let Content { knobel, counts } = serde_json::from_str(&event.content).ok()?;
        let rounds: usize = counts.iter().map(|&count| usize::from(count)).sum();
        let is_for_level = event.tag("d") == Some(&address(self.length));
        let is_sound = knobel == VERSION && (1..=MAX_ROUNDS).contains(&rounds);
        (is_for_level && is_sound && event.pubkey != self.me).then_some(counts)
    }

    pub fn finish(&mut self, relay: RelayId, subscription: &str) {
        if subscription == self.subscription_id() {
            self.pending.remove(&relay);
        }
    }

    /// Nothing more is to come from this relay.
    pub fn give_up_on(&mut self, relay: RelayId) {
        self.pending.remove(&relay);
    }

    /// A fetch also waits until the player's own record is sent, because the page disconnects next.
    pub fn is_done(&self, is_sending: bool, now: Millis) -> bool {
        self.pending.is_empty() && !is_sending || now >= self.started + PATIENCE
    }

    pub fn sum(&self) -> Option<Histogram> {
        let total = |bucket| self.records.values().map(move |(_, counts)| counts[bucket]);
        let counts: Vec<u32> =
            (0..BUCKETS).map(|bucket: usize| total(bucket).map(u32::from).sum()).collect();
        let (rounds, players) = (counts.iter().sum(), self.records.len() as u32);
        (players > 0).then_some(Histogram { counts, rounds, players })
    }
}
