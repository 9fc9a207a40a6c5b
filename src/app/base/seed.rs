//! What a new round needs from the outside world.

use super::{day::Day, query::MOST_ID};
use crate::online::Millis;

#[derive(Clone, Copy, Debug)]
pub struct Seed {
    pub now: Millis,
    pub today: Day,
    /// Minutes since midnight, in the player's time zone.
    pub minutes: u32,
    pub random: u64,
}

impl Seed {
    /// An id for a new round. Ids sort by time. An id holds only half of the random bits, so that
    /// it does not give the secret away.
    pub fn id(self) -> String {
        format!("{:011x}{:08x}", self.now, self.random as u32)
    }
}

/// A round's id, made short enough for a link.
pub fn link_id(id: &str) -> u32 {
    id.bytes().fold(0, |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(byte.into())) % MOST_ID
}
