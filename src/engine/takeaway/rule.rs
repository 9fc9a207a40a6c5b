//! The trait that a take-away rule implements, and the moves and bots that follow from it.

use std::{fmt, ops::Deref, sync::Arc};

use rand::seq::IndexedRandom;

use super::{Heaps, Move, Proof, SetupError, Source};
use crate::engine::{
    Dice,
    nim::{Last, Level},
};

/// The most stones in a heap, under any rule but the classic one.
pub const MAX_STONES: u32 = 1000;

/// In a lost position, Hard compares the moves from at most this many heaps.
const MOST_COMPARED: usize = 8;

/// The name of classic Nim's rule.
pub const CLASSIC: &str = "classic";

/// The settings of a rule. Each rule refuses or ignores those that it has no use for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub counts: Vec<u32>,
    pub max: Option<u32>,
    pub last: Last,
}

/// The counts that a rule allows, if there are enough stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowed<'a> {
    UpTo(u32),
    /// In ascending order.
    OneOf(&'a [u32]),
}

impl Allowed<'_> {
    pub fn most(self) -> u32 {
        match self {
            Self::UpTo(most) => most,
            Self::OneOf(counts) => counts.last().copied().unwrap_or(0),
        }
    }

    pub fn contains(self, count: u32) -> bool {
        match self {
            Self::UpTo(most) => (1..=most).contains(&count),
            Self::OneOf(counts) => counts.contains(&count),
        }
    }

    pub fn within(self, stones: u32) -> impl Iterator<Item = u32> {
        (1..=stones.min(self.most())).filter(move |&count| self.contains(count))
    }
}

pub trait Rule: Send + Sync {
    /// The rule's name in a link.
    fn name(&self) -> &'static str;
    fn terms(&self) -> Terms;
    /// Checks that these heaps are within the rule's limits.
    fn check(&self, stones: &[u32]) -> Result<(), SetupError>;
    /// Heaps for a game of ordinary length, whoever they favour.
    fn draw(&self, dice: &mut Dice) -> Vec<u32>;
    fn allowed(&self, heaps: &Heaps) -> Allowed<'_>;
    fn is_won(&self, heaps: &Heaps) -> bool;
    fn proof(&self, heaps: &Heaps) -> Proof;

    fn takes_from_both(&self) -> bool {
        false
    }

    /// How many stones a typical move takes. The bots use it to judge how far away the end is.
    fn pace(&self) -> u32 {
        3
    }

    /// Every move that leaves the opponent lost, in order.
    fn winning_moves(&self, heaps: &Heaps) -> Vec<Move> {
        moves(self, heaps).filter(|&step| !self.is_won(&heaps.after(step))).collect()
    }

    /// A bot's move. The weaker ones judge a position only when it is close to the end.
    fn choose(&self, level: Level, heaps: &Heaps, dice: &mut Dice) -> Option<Move> {
        let horizon = match level {
            Level::Easy => self.pace(),
            Level::Medium => 3 * self.pace(),
            Level::Hard => u32::MAX,
        };
        let total: u32 = heaps.stones.iter().sum();
        let taken = |step: &Move| step.count * if step.from == Source::Both { 2 } else { 1 };
        let sees = |step: &Move| total - taken(step) <= horizon;
        let mut choice = self.winning_moves(heaps);
        choice.retain(sees);
        if choice.is_empty() && level == Level::Hard {
            // Taking little keeps the game long. Leaving few winning replies makes the win hard to
            // find.
            let smallest =
                sources(self, heaps).filter_map(|from| moves_from(self, heaps, from).next());
            return smallest
                .take(MOST_COMPARED)
                .min_by_key(|&step| self.winning_moves(&heaps.after(step)).len());
        }
        if choice.is_empty() {
            // Every move that the bot can judge loses, so it picks a move that it cannot judge.
            let (judged, unjudged) = moves(self, heaps).partition::<Vec<_>, _>(sees);
            choice = if unjudged.is_empty() { judged } else { unjudged };
        }
        choice.choose(dice).copied()
    }
}

pub(super) fn sources(rule: &(impl Rule + ?Sized), heaps: &Heaps) -> impl Iterator<Item = Source> {
    (0..heaps.stones.len()).map(Source::Heap).chain(rule.takes_from_both().then_some(Source::Both))
}

pub(super) fn moves_from(
    rule: &(impl Rule + ?Sized),
    heaps: &Heaps,
    from: Source,
) -> impl Iterator<Item = Move> {
    rule.allowed(heaps).within(heaps.holds(from)).map(move |count| Move { from, count })
}

pub(super) fn moves(rule: &(impl Rule + ?Sized), heaps: &Heaps) -> impl Iterator<Item = Move> {
    sources(rule, heaps).flat_map(move |from| moves_from(rule, heaps, from))
}

/// Checks that there are exactly this many heaps, and that none is too large.
pub(super) fn check_heaps(stones: &[u32], heaps: usize) -> Result<(), SetupError> {
    if stones.len() != heaps {
        Err(SetupError::NeedsHeaps(heaps))
    } else if stones.iter().any(|&heap| heap > MAX_STONES) {
        Err(SetupError::HeapTooLarge)
    } else {
        Ok(())
    }
}

/// A rule of any kind. Its clones share the tables that it has computed.
#[derive(Clone)]
pub struct AnyRule(Arc<dyn Rule>);

impl AnyRule {
    pub fn new(rule: impl Rule + 'static) -> Self {
        Self(Arc::new(rule))
    }

    pub fn is_classic(&self) -> bool {
        self.name() == CLASSIC
    }
}

impl Deref for AnyRule {
    type Target = dyn Rule;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for AnyRule {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name() && self.terms() == other.terms()
    }
}

impl Eq for AnyRule {}

impl fmt::Debug for AnyRule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple(self.name()).field(&self.terms()).finish()
    }
}
