//! A pattern that the player claims for their table.

use super::{
    setup::{Entry, MOST_SIZE},
    table::ValueTable,
};
use crate::{
    app::{
        base::typed,
        display::{Status, Tone},
        text as t,
    },
    engine::takeaway::MAX_STONES,
};

/// A pattern needs something to be seen in.
const FEWEST_ENTRIES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// From this size on, the entries repeat with this period.
    Repeats {
        from: u32,
        period: u32,
    },
    OwnSize,
}

impl Pattern {
    pub fn typed(from: &str, period: &str) -> Result<Self, String> {
        match [from, period].map(typed::number) {
            [Some(from), Some(period @ 1..)] => Ok(Self::Repeats { from, period }),
            _ => Err(t::pattern_needs_numbers()),
        }
    }
}

impl ValueTable {
    pub fn takes_claims(&self) -> bool {
        self.filled_in() >= FEWEST_ENTRIES && self.case_for_numbers().is_none()
    }

    /// Checks the pattern as far as the rule's limits allow, and fills in what follows from it.
    pub fn claim(&mut self, pattern: Pattern) -> Status {
        let solution = self.setup.solution(self.ask(), MAX_STONES);
        let most = solution.len() as u32 - 1;
        let entry = |size: u32| solution[size as usize];
        match pattern {
            Pattern::OwnSize => {
                if let Some(size) = (0..=most).find(|&size| entry(size) != Entry::Value(size)) {
                    return wrong(t::own_size_breaks(size));
                }
                (0..=MOST_SIZE).for_each(|size| self.learn(size));
            }
            // A pattern that cannot be seen to repeat once in full has not been checked.
            Pattern::Repeats { from, period }
                if from.saturating_add(period.saturating_mul(2)) > most =>
            {
                return wrong(t::pattern_too_long(most));
            }
            Pattern::Repeats { from, period } => {
                let mut later = from + period..=most;
                if let Some(size) = later.find(|&size| entry(size) != entry(size - period)) {
                    return wrong(t::pattern_breaks(size, size - period));
                }
                for size in from + period..=most.min(MOST_SIZE) {
                    if self.knows(size - period) {
                        self.learn(size);
                    }
                }
            }
        }
        Status { title: t::right(), detail: t::pattern_holds(most), tone: Tone::Good }
    }
}

fn wrong(detail: String) -> Status {
    Status { title: t::not_quite(), detail, tone: Tone::Bad }
}
