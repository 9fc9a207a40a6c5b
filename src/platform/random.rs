//! Randomness.

use super::clock;
use crate::app::round::Spark;

pub fn spark() -> Spark {
    let now = clock::now();
    Spark { now, today: clock::today(), seed: getrandom::u64().unwrap_or(now) }
}

/// For keys, so with no weaker fallback.
pub fn secret() -> Option<[u8; 32]> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).ok().map(|()| bytes)
}
