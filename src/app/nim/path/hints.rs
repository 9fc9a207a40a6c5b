//! A stage's three hints: how to go about it, where to look, and the smallest safe positions.

use super::{round::StageRound, stage::Stage};
use crate::{
    app::{
        base::{choices::Look, typed::joined},
        display::{Status, two_sentences},
        round::Round,
        text as t,
    },
    engine::takeaway::{AnyRule, Heaps, Position},
};

const HINTS: usize = 3;
/// The last hint names so many of the smallest safe positions.
const NAMED: usize = 3;
/// Those safe positions have at most this many heaps, not counting empty ones.
const MOST_HEAPS: usize = 3;

/// How many hints the player has taken, and whether the latest is on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StageHints {
    taken: usize,
    is_closed: bool,
}

impl StageHints {
    /// Restores the hints that a pupil has taken before, by their names. The latest is shown again.
    pub fn after(taken: &[String]) -> Self {
        let taken = (1..=HINTS).rfind(|number| taken.contains(&number.to_string())).unwrap_or(0);
        Self { taken, is_closed: false }
    }

    /// A name that tells the latest hint from the task's other hints.
    pub fn name(self) -> String {
        self.taken.to_string()
    }

    /// The index of the hint on screen.
    pub fn shown(self) -> Option<usize> {
        self.taken.checked_sub(1).filter(|_| !self.is_closed)
    }

    pub fn shows_last(self) -> bool {
        self.shown() == Some(HINTS - 1)
    }

    /// Reopens the closed hint, or else opens the next one. Returns whether the hint is new.
    pub fn ask(&mut self) -> bool {
        let is_new = !self.is_closed && self.taken < HINTS;
        *self = Self { taken: self.taken + usize::from(is_new), is_closed: false };
        is_new
    }

    pub fn close(&mut self) {
        self.is_closed = self.taken > 0;
    }

    /// The label of the hint button.
    pub fn label(self) -> String {
        if self.shown().is_some() { t::next_hint() } else { t::hint() }
    }
}

/// A position that wins, with best play, for whoever leaves it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SafePosition {
    /// The smallest first, as the player's marks have them.
    pub heaps: Vec<u32>,
    /// Under a rule where each move limits the next, the most that may be taken to reach this
    /// position safely.
    pub most_taken: Option<u32>,
}

impl SafePosition {
    /// `None` if no move to these heaps is safe.
    fn at(heaps: Vec<u32>, rule: &AnyRule) -> Option<Self> {
        // Trying moves up to the number of stones left is enough: after one that large, the limit
        // no longer binds.
        let stones = heaps.iter().sum();
        let is_safe = |&taken: &u32| {
            !rule.is_won(&Heaps { stones: heaps.clone(), rows: Vec::new(), latest: Some(taken) })
        };
        let most = (1..=stones).take_while(is_safe).last()?;
        Some(Self { heaps, most_taken: (most < stones).then_some(most) })
    }

    fn written(&self) -> String {
        let heaps = joined(&self.heaps, "\u{a0}·\u{a0}");
        match self.most_taken {
            Some(most) => t::safe_by_taking(heaps, most),
            None => heaps,
        }
    }
}

impl Stage {
    /// The smallest safe positions that a game of this stage can come to, under the start's rule.
    pub fn smallest_safe(&self, start: &Position) -> Vec<SafePosition> {
        if start.rule().has_rows() {
            // The very smallest would give the next stage's idea away, as 1 · 4 does.
            let example = |runs: &&[u32]| SafePosition { heaps: runs.to_vec(), most_taken: None };
            return self.examples.iter().map(example).collect();
        }
        let mut largest: Vec<_> = self.heaps.iter().map(|sizes| *sizes.end()).collect();
        largest.sort_unstable();
        let empty = largest.len().saturating_sub(MOST_HEAPS);
        let mut all = vec![vec![0; empty]];
        for &most in &largest[empty..] {
            let longer = |heaps: Vec<u32>| {
                let least = heaps.last().map_or(1, |&last| last.max(1));
                (least..=most).map(move |size| [&heaps[..], &[size]].concat())
            };
            all = all.into_iter().flat_map(longer).collect();
        }
        all.sort_by_key(|heaps| heaps.iter().sum::<u32>());
        let safe = all.into_iter().filter_map(|heaps| SafePosition::at(heaps, start.rule()));
        safe.take(NAMED).collect()
    }
}

impl StageRound {
    pub fn hint(&self, index: usize) -> Status {
        let (stage, start) = (self.setup(), self.seated().game.start());
        let (safe, is_counting) = (stage.smallest_safe(start), stage.look() == Look::Count);
        let (target, has_rows) = (start.heaps()[0], start.rule().has_rows());
        let positions = || joined(safe.iter().map(SafePosition::written), "; ");
        let text = match index {
            0 if is_counting => t::hint_from_the_target(target),
            0 if has_rows && stage.idea.needs_values() => {
                two_sentences(t::hint_use_table(), t::how_values_combine())
            }
            0 if has_rows => t::hint_small_groups(),
            0 if start.heaps().len() > 1 => t::hint_small_heaps(),
            0 if safe.iter().any(|safe| safe.most_taken.is_some()) => t::hint_mind_the_limit(),
            0 => t::hint_from_the_end(),
            1 => stage.texts().nudge,
            _ if is_counting => {
                let said = safe.iter().filter_map(|safe| target.checked_sub(safe.heaps[0]));
                t::hint_safe_to_say(joined(said, ", "))
            }
            _ if has_rows => t::hint_safe_groups(positions()),
            _ => t::hint_safe_to_leave(positions()),
        };
        Status::new(t::hint_stage(index + 1, HINTS), Some(text))
    }
}
