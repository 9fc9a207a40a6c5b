//! The trait that a take-away rule implements, and the moves and bots that follow from it.

use rand::seq::IndexedRandom;

use super::{Heaps, MAX_ROW, MAX_ROWS, Move, Proof, SetupError, Shape, Source, Split};
use crate::engine::{
    Dice,
    nim::{Last, Level},
};

/// The most stones in a heap, under any rule but the classic one.
pub const MAX_STONES: u32 = 1000;

/// In a lost position, Hard compares the moves from at most this many sources.
const MOST_COMPARED: usize = 8;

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
    fn terms(&self) -> Terms;
    /// Checks that these heaps are within the rule's limits.
    fn check(&self, stones: &[u32]) -> Result<(), SetupError>;
    /// Heaps for a game of ordinary length, whoever they favour.
    fn draw(&self, dice: &mut Dice) -> Vec<u32>;
    fn allowed(&self, heaps: &Heaps) -> Allowed<'_>;
    fn is_won(&self, heaps: &Heaps) -> bool;
    fn proof(&self, heaps: &Heaps) -> Proof;

    /// Together with [`allowed`](Self::allowed), this says which moves the rule has.
    fn shape(&self) -> Shape {
        Shape::Heaps
    }

    /// The value of one heap or row of each size from 0 to `most`, in normal play. `most` is at
    /// most [`MAX_STONES`]. `None` where a position is more than one size.
    fn values(&self, _most: u32) -> Option<Vec<u32>> {
        None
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
            Level::Easy => 1,
            Level::Medium => 3,
            Level::Hard => u32::MAX,
        };
        let distance = distance_after(heaps, self.pace());
        let sees = |step: &Move| distance(*step) <= horizon;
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

/// Roughly how many moves away the end is after a move. Each run of a row takes moves of its own.
fn distance_after(heaps: &Heaps, pace: u32) -> impl Fn(Move) -> u32 {
    let moves_for = move |stones: u32| stones.div_ceil(pace);
    let total: u32 = heaps.stones.iter().sum();
    let of_runs: u32 = heaps.parts().into_iter().map(moves_for).sum();
    move |step| match heaps.split(step) {
        Some(Split { length, parts: [one, other] }) => {
            of_runs - moves_for(length) + moves_for(one) + moves_for(other)
        }
        None if step.from == Source::Both => moves_for(total - 2 * step.count),
        None => moves_for(total - step.count),
    }
}

pub(super) fn sources(rule: &(impl Rule + ?Sized), heaps: &Heaps) -> impl Iterator<Item = Source> {
    let shape = rule.shape();
    let whole_heaps = (0..heaps.stones.len()).filter(move |_| shape != Shape::Rows);
    let places = heaps.rows.iter().enumerate().flat_map(|(row, pieces)| {
        (0..pieces.places()).map(move |first| Source::Row { row, first })
    });
    let both = (shape == Shape::Pair).then_some(Source::Both);
    whole_heaps.map(Source::Heap).chain(both).chain(places)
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

pub(super) fn check_rows(rows: &[u32]) -> Result<(), SetupError> {
    let fits = rows.len() <= MAX_ROWS && rows.iter().all(|&row| row <= MAX_ROW);
    if fits { Ok(()) } else { Err(SetupError::RowsTooLarge) }
}

/// A position's value is the smallest number that is missing from the values one move away.
pub(super) fn smallest_missing(values: impl Iterator<Item = u32>) -> u32 {
    let reached: Vec<_> = values.collect();
    (0..).take_while(|number| reached.contains(number)).count() as u32
}
