//! Rules, bots and analysis. Pure and deterministic: randomness comes in as a value.

pub mod bulls;
mod game;
pub mod nim;
#[doc(hidden)]
pub mod takeaway;

use rand::SeedableRng;

/// The generator behind every draw. Unlike `StdRng` it is the same on every target.
pub type Dice = rand_pcg::Pcg32;

/// Dice that always roll the same for this seed.
pub fn dice(seed: u64) -> Dice {
    Dice::seed_from_u64(seed)
}
