//! Fibonacci Nim: one heap. First take anything but all, then at most twice the move before.

use rand::RngExt;

use super::{Allowed, Heaps, Proof, Rule, SetupError, Terms, rule::check_heaps};
use crate::engine::{Dice, nim::Last};

struct Fibonacci;

/// There is no misère version, because taking all but one stone would win at once.
pub(super) fn rule(terms: Terms) -> Result<impl Rule, SetupError> {
    (terms.last == Last::Wins).then_some(Fibonacci).ok_or(SetupError::HasNoMisere)
}

/// Writes the heap as Zeckendorf's sum, by repeatedly taking the largest Fibonacci number that
/// fits.
fn parts(mut stones: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let pairs = std::iter::successors(Some((1, 2)), |&(this, next)| Some((next, this + next)));
        let part = pairs.map(|(this, _)| this).take_while(|&number| number <= stones).last()?;
        stones -= part;
        Some(part)
    })
}

impl Rule for Fibonacci {
    fn terms(&self) -> Terms {
        Terms::default()
    }

    fn check(&self, stones: &[u32]) -> Result<(), SetupError> {
        check_heaps(stones, 1)
    }

    fn draw(&self, dice: &mut Dice) -> Vec<u32> {
        vec![dice.random_range(14..=40)]
    }

    fn allowed(&self, heaps: &Heaps) -> Allowed<'_> {
        Allowed::UpTo(heaps.latest.map_or(heaps.stones[0].saturating_sub(1), |latest| 2 * latest))
    }

    fn is_won(&self, heaps: &Heaps) -> bool {
        parts(heaps.stones[0]).last().is_some_and(|part| self.allowed(heaps).contains(part))
    }

    fn proof(&self, heaps: &Heaps) -> Proof {
        Proof::Sum(parts(heaps.stones[0]).collect())
    }
}
