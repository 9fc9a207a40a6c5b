//! A pattern that the player claims for their table.

use super::{
    setup::{Entry, MOST_SIZE},
    table::ValueTable,
};
use crate::{
    app::{
        base::typed,
        display::{Status, Tone, sentences},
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

    /// Every pattern that would fill in something of a table up to this size.
    fn within(largest: u32) -> impl Iterator<Item = Self> {
        let repeats = (0..largest).flat_map(move |from| {
            (1..=largest - from).map(move |period| Self::Repeats { from, period })
        });
        repeats.chain([Self::OwnSize])
    }

    /// Why it does not hold for these entries, which begin at size 0.
    fn fault(self, entries: &[Entry]) -> Option<String> {
        let (most, entry) = (entries.len() as u32 - 1, |size: u32| entries[size as usize]);
        match self {
            Self::OwnSize => {
                (0..=most).find(|&size| entry(size) != Entry::Value(size)).map(t::own_size_breaks)
            }
            // A pattern that cannot be seen to repeat once in full has not been checked.
            Self::Repeats { from, period }
                if from.saturating_add(period.saturating_mul(2)) > most =>
            {
                Some(t::pattern_too_long(most))
            }
            Self::Repeats { from, period } => (from + period..=most)
                .find(|&size| entry(size) != entry(size - period))
                .map(|size| t::pattern_breaks(size, size - period)),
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
        if let Some(fault) = pattern.fault(&solution) {
            let mut patterns = Pattern::within(self.setup.largest());
            let is_in_vain = patterns.all(|pattern| pattern.fault(&solution).is_some());
            let detail = sentences([Some(fault), is_in_vain.then(t::no_pattern_in_table)]);
            return Status { title: t::not_quite(), detail, tone: Tone::Bad };
        }
        for size in 1..=most.min(MOST_SIZE) {
            let follows = match pattern {
                Pattern::Repeats { from, period } => {
                    size >= from + period && self.knows(size - period)
                }
                Pattern::OwnSize => true,
            };
            if follows {
                self.learn(size);
            }
        }
        Status { title: t::right(), detail: t::pattern_holds(most), tone: Tone::Good }
    }
}
