//! A move takes one of a set of counts from one heap. A player who cannot move has lost, or has won
//! in misère play.

use std::sync::OnceLock;

use rand::RngExt;

use super::{
    Allowed, Heaps, MAX_STONES, Move, Proof, Repeat, Rule, SetupError, Terms,
    rule::{check_heaps, moves, smallest_missing},
};
use crate::engine::{
    Dice,
    nim::{Last, Position, Rules, nim_sum},
};

pub const MAX_COUNTS: usize = 20;
pub const MAX_COUNT: u32 = 100;
/// Misère play on several heaps needs a search. It handles this many heaps of
/// [`MAX_SEARCHED_STONES`] each.
pub const MAX_SEARCHED_HEAPS: usize = 4;
pub const MAX_SEARCHED_STONES: u32 = 20;

/// The search numbers a position by reading its sorted heaps as digits in this base.
const BASE: usize = MAX_SEARCHED_STONES as usize + 1;
/// A pattern that is longer, or starts later, is no help to a person.
const LONGEST_PATTERN: usize = 24;
const LISTED_POSITIONS: usize = 6;

struct Set {
    counts: Vec<u32>,
    last: Last,
    /// Whether a single heap of each size is lost.
    lost: Vec<bool>,
    /// Each size's Grundy value.
    values: Vec<u32>,
    searched: OnceLock<Vec<bool>>,
}

pub(super) fn rule(Terms { mut counts, last, .. }: Terms) -> Result<impl Rule, SetupError> {
    counts.sort_unstable();
    counts.dedup();
    let is_sound = |count: &u32| (1..=MAX_COUNT).contains(count);
    if !(1..=MAX_COUNTS).contains(&counts.len()) || !counts.iter().all(is_sound) {
        return Err(SetupError::Counts);
    }
    let (mut lost, mut values) = (Vec::<bool>::new(), Vec::<u32>::new());
    for stones in 0..=MAX_STONES {
        let left = || counts.iter().filter_map(|&count| Some(stones.checked_sub(count)? as usize));
        let is_misere_end = last == Last::Loses && stones < counts[0];
        lost.push(!is_misere_end && left().all(|left| !lost[left]));
        values.push(smallest_missing(left().map(|left| values[left])));
    }
    Ok(Set { counts, last, lost, values, searched: OnceLock::new() })
}

impl Set {
    fn is_searched(&self, stones: &[u32]) -> bool {
        self.last == Last::Loses && stones.len() > 1
    }

    fn nim_sum(&self, stones: &[u32]) -> u32 {
        nim_sum(stones.iter().map(|&heap| self.values[heap as usize]))
    }

    /// Computes which positions are lost in misère play. Every position with a move to a lost one
    /// is won.
    fn search(&self) -> Vec<bool> {
        let mut lost = vec![true; BASE.pow(MAX_SEARCHED_HEAPS as u32)];
        for heaps in sorted_positions() {
            let number = number_of(&heaps);
            lost[number] &= heaps.iter().any(|&stones| stones >= self.counts[0]);
            if lost[number] {
                for (place, stones) in heaps.into_iter().enumerate() {
                    for count in
                        self.counts.iter().filter(|&count| stones + count <= MAX_SEARCHED_STONES)
                    {
                        let mut before = heaps;
                        before[place] += count;
                        lost[number_of(&before)] = false;
                    }
                }
            }
        }
        lost
    }

    fn is_lost_by_search(&self, stones: &[u32]) -> bool {
        self.searched.get_or_init(|| self.search())[number_of(stones)]
    }

    /// The largest lost positions that fit within these heaps, the largest first. Each stands for
    /// all orders of its heaps.
    fn lost_positions(&self, stones: &[u32]) -> Vec<Vec<u32>> {
        let mut places: Vec<_> = (0..stones.len()).collect();
        places.sort_by_key(|&place| std::cmp::Reverse(stones[place]));
        let fitted = |heaps: [u32; MAX_SEARCHED_HEAPS]| {
            let mut fitted = vec![0; stones.len()];
            places.iter().zip(heaps).for_each(|(&place, heap)| fitted[place] = heap);
            fitted
        };
        let most = sorted(stones);
        let mut within: Vec<_> = sorted_positions()
            .filter(|heaps| heaps.iter().zip(most).all(|(&heap, most)| heap <= most))
            .filter(|heaps| self.is_lost_by_search(heaps))
            .collect();
        within.sort_by_key(|heaps| heaps.iter().sum::<u32>());
        within.into_iter().rev().take(LISTED_POSITIONS).map(fitted).collect()
    }

    /// The pattern that the lost numbers repeat. It continues for ever, because the strip is far
    /// longer than the largest move.
    fn repeat(&self) -> Option<Repeat> {
        (1..=LONGEST_PATTERN).find_map(|period| {
            let mut pairs = self.lost.iter().zip(&self.lost[period..]);
            let from = pairs.rposition(|(one, other)| one != other).map_or(0, |last| last + 1);
            (from <= LONGEST_PATTERN).then_some(Repeat { from: from as u32, period: period as u32 })
        })
    }
}

/// The heaps, the largest first. Their order makes no difference to who wins.
fn sorted(stones: &[u32]) -> [u32; MAX_SEARCHED_HEAPS] {
    let mut heaps = std::array::from_fn(|place| stones.get(place).copied().unwrap_or(0));
    heaps.sort_unstable_by(|one, other| other.cmp(one));
    heaps
}

fn number_of(stones: &[u32]) -> usize {
    sorted(stones).iter().fold(0, |number, &heap| number * BASE + heap as usize)
}

/// Every sorted position, in the order of its number. So a position comes after all those that its
/// moves lead to.
fn sorted_positions() -> impl Iterator<Item = [u32; MAX_SEARCHED_HEAPS]> {
    std::iter::successors(Some([0; MAX_SEARCHED_HEAPS]), |&(mut heaps)| {
        let limit = |place: usize| if place == 0 { MAX_SEARCHED_STONES } else { heaps[place - 1] };
        let place = (0..MAX_SEARCHED_HEAPS).rfind(|&place| heaps[place] < limit(place))?;
        heaps[place] += 1;
        heaps[place + 1..].fill(0);
        Some(heaps)
    })
}

impl Rule for Set {
    fn terms(&self) -> Terms {
        Terms { counts: self.counts.clone(), max: None, last: self.last }
    }

    fn check(&self, stones: &[u32]) -> Result<(), SetupError> {
        let is_too_large = stones.len() > MAX_SEARCHED_HEAPS
            || stones.iter().any(|&heap| heap > MAX_SEARCHED_STONES);
        if self.is_searched(stones) && is_too_large {
            return Err(SetupError::TooLargeToSearch);
        }
        check_heaps(stones, stones.len())?;
        Position::new(stones.to_vec(), Rules::default()).map(drop).map_err(SetupError::Classic)
    }

    fn draw(&self, dice: &mut Dice) -> Vec<u32> {
        let least = (4 * self.pace()).max(15).max(self.counts[self.counts.len() - 1]);
        vec![dice.random_range(least..=least + least / 2 + 5)]
    }

    fn allowed(&self, _: &Heaps) -> Allowed<'_> {
        Allowed::OneOf(&self.counts)
    }

    fn pace(&self) -> u32 {
        self.counts.iter().sum::<u32>().div_ceil(self.counts.len() as u32).max(3)
    }

    fn is_won(&self, heaps: &Heaps) -> bool {
        match heaps.stones[..] {
            [stones] => !self.lost[stones as usize],
            ref several if self.is_searched(several) => !self.is_lost_by_search(several),
            ref several => self.nim_sum(several) != 0,
        }
    }

    fn winning_moves(&self, heaps: &Heaps) -> Vec<Move> {
        if self.last == Last::Loses {
            return moves(self, heaps).filter(|&step| !self.is_won(&heaps.after(step))).collect();
        }
        // With up to a hundred heaps, computing the whole nim-sum again for each move would be
        // slow.
        let (sum, mut wins) = (self.nim_sum(&heaps.stones), Vec::new());
        for (heap, &stones) in heaps.stones.iter().enumerate() {
            let evens =
                |&&count: &&u32| count <= stones && self.nim_sum(&[stones, stones - count]) == sum;
            wins.extend(self.counts.iter().filter(evens).map(|&count| Move::new(heap, count)));
        }
        wins
    }

    fn values(&self, most: u32) -> Option<Vec<u32>> {
        Some(self.values[..=most as usize].to_vec())
    }

    fn proof(&self, heaps: &Heaps) -> Proof {
        match heaps.stones[..] {
            [_] => Proof::Strip { lost: self.lost.clone(), repeat: self.repeat() },
            ref several if self.is_searched(several) => {
                Proof::Searched(self.lost_positions(several))
            }
            ref several => {
                Proof::Values(several.iter().map(|&heap| self.values[heap as usize]).collect())
            }
        }
    }
}
