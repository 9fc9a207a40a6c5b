//! Checks that events are genuine, and limits how many signature checks that may cost.

use std::collections::VecDeque;

use crate::online::{Millis, hash::Bytes32, nostr::Event};

const REMEMBERED: usize = 256;
/// On average, one signature is checked in this time.
const CHECK_INTERVAL: Millis = 20;
/// How many checks may be made at once. It is enough for a class that enters the lobby together.
const BURST: Millis = 200;

/// A token bucket of signature checks.
#[derive(Default)]
pub struct Allowance {
    /// When the bucket will be full again.
    full_at: Millis,
}

impl Allowance {
    fn spend(&mut self, now: Millis) -> bool {
        let full_at = self.full_at.max(now) + CHECK_INTERVAL;
        let has_token = full_at <= now + BURST * CHECK_INTERVAL;
        if has_token {
            self.full_at = full_at;
        }
        has_token
    }
}

/// Remembers the latest genuine ids, so that echoes and other relays' copies cost one hash each.
#[derive(Default)]
pub struct Verifier {
    genuine: VecDeque<Bytes32>,
}

impl Verifier {
    pub fn vouch_for(&mut self, id: Bytes32) {
        if self.genuine.len() == REMEMBERED {
            self.genuine.pop_front();
        }
        self.genuine.push_back(id);
    }

    pub fn admits(&mut self, event: &Event, allowance: &mut Allowance, now: Millis) -> bool {
        if self.genuine.contains(&event.id) {
            return event.has_right_id();
        }
        let is_genuine = allowance.spend(now) && event.has_right_id() && event.is_signed();
        if is_genuine {
            self.vouch_for(event.id);
        }
        is_genuine
    }
}
