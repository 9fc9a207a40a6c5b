//! Randomness.

use super::clock;
use crate::app::round::Spark;

pub fn spark() -> Spark {
    let now = clock::now();
    Spark { now, today: clock::today(), seed: getrandom::u64().unwrap_or(now) }
}
