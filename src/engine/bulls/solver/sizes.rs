//! What the size of a set of secrets alone says about its least total.

use std::sync::OnceLock;

use crate::engine::bulls::{Clue, Length};

/// Typical totals are stored in units of one guess divided by this.
pub const FINE: u32 = 100;

/// The rough average of guesses for each secret, in hundredths, for sets of 1, 2, 4, 8 … secrets
/// that arise in play. These values order the search and feed the estimates. No exact total depends
/// on them.
const TYPICAL_THREE: [u32; 11] = [100, 150, 185, 215, 250, 287, 329, 374, 423, 472, 520];
const TYPICAL_FOUR: [u32; 14] =
    [100, 150, 179, 202, 229, 259, 292, 324, 360, 398, 435, 473, 510, 547];

pub struct Sizes {
    /// The number of different clues, the winning one included.
    pub clues: u8,
    floors: Vec<u32>,
    typical: Vec<u32>,
}

impl Sizes {
    pub fn of(length: Length) -> &'static Self {
        static SIZES: [OnceLock<Sizes>; 2] = [OnceLock::new(), OnceLock::new()];
        SIZES[usize::from(length == Length::Four)].get_or_init(|| Self::new(length))
    }

    fn new(length: Length) -> Self {
        let clues = Clue::all(length).count() as u8;
        let averages: &[u32] = match length {
            Length::Three => &TYPICAL_THREE,
            Length::Four => &TYPICAL_FOUR,
        };
        let sizes = 0..=length.secrets();
        Self {
            clues,
            floors: sizes.clone().map(|size| full_tree(size, u32::from(clues) - 1)).collect(),
            typical: sizes.map(|size| interpolate(size, averages)).collect(),
        }
    }

    /// No set of this size has a smaller total. Exact up to two secrets.
    pub fn floor(&self, size: usize) -> u32 {
        self.floors[size]
    }

    /// The usual total of a set of this size, times [`FINE`].
    pub fn typical(&self, size: usize) -> u32 {
        self.typical[size]
    }
}

/// The total in the ideal case: every guess could win, and each of its other clues occurs too.
fn full_tree(size: u32, branches: u32) -> u32 {
    let (mut total, mut left, mut found) = (0, size, 1);
    while left > 0 {
        total += left;
        left = left.saturating_sub(found);
        found *= branches;
    }
    total
}

fn interpolate(size: u32, averages: &[u32]) -> u32 {
    let Some(octave) = size.checked_ilog2() else { return 0 };
    let start = 1 << octave;
    let (low, high) = (averages[octave as usize], averages[octave as usize + 1]);
    low * start + (2 * high - low) * (size - start)
}
