//! Who else is waiting in a room.

use crate::online::{
    Millis,
    hash::{Entropy, Key},
};

const CAPACITY: usize = 64;
/// Allows for one lost announcement.
const EXPIRY: Millis = 35_000;

#[derive(Clone)]
struct Seeker {
    key: Key,
    /// The time in their latest announcement, by their own clock.
    at: Millis,
    heard_at: Millis,
    /// Those who have gone stay listed, so that a late announcement cannot bring them back.
    is_waiting: bool,
}

/// Least recently heard first.
#[derive(Clone, Default)]
pub struct Seekers(Vec<Seeker>);

impl Seekers {
    /// Notes an announcement, and says whether it was news.
    pub fn hear(&mut self, key: Key, at: Millis, is_waiting: bool, now: Millis) -> bool {
        if self.0.iter().any(|seeker| seeker.key == key && seeker.at >= at) {
            return false;
        }
        self.0.retain(|seeker| seeker.key != key);
        if self.0.len() == CAPACITY {
            self.0.remove(0);
        }
        self.0.push(Seeker { key, at, heard_at: now, is_waiting });
        true
    }

    /// Passes this player over until they announce themselves again.
    pub fn skip(&mut self, key: Key) {
        for seeker in self.0.iter_mut().filter(|seeker| seeker.key == key) {
            seeker.is_waiting = false;
        }
    }

    pub fn expire(&mut self, now: Millis) {
        self.0.retain(|seeker| now < seeker.heard_at + EXPIRY);
    }

    fn waiting(&self) -> impl Iterator<Item = Key> + '_ {
        self.0.iter().filter(|seeker| seeker.is_waiting).map(|seeker| seeker.key)
    }

    pub fn count(&self) -> u32 {
        self.waiting().count() as u32
    }

    pub fn pick(&self, entropy: &mut Entropy) -> Option<Key> {
        self.waiting().nth(entropy.below(self.count().into()) as usize)
    }
}
