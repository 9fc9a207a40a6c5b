//! Any rule that takes certain counts of neighbours from a row. Values decide normal play, and a
//! search decides misère play.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
};

use super::{
    Allowed, Heaps, MAX_ROW, Move, Proof, Rule, SetupError, Shape, Split, Terms,
    rule::{check_rows, moves, smallest_missing},
};
use crate::engine::{
    Dice,
    nim::{Last, nim_sum},
};

/// In misère play, all rows together hold at most this many.
pub const MAX_SEARCHED_PIECES: u32 = 30;

/// How many runs of each length a position has, from length 1 on. Nothing else matters to the search.
type Tally = [u8; MAX_SEARCHED_PIECES as usize];

pub(super) struct Splitting {
    allowed: Allowed<'static>,
    last: Last,
    draw: fn(&mut Dice) -> Vec<u32>,
    /// Each length's value.
    values: Vec<u32>,
    /// Whether each position that the search has met is won.
    searched: Mutex<HashMap<Tally, bool>>,
}

impl Splitting {
    pub fn new(allowed: Allowed<'static>, last: Last, draw: fn(&mut Dice) -> Vec<u32>) -> Self {
        Self { allowed, last, draw, values: values(allowed, MAX_ROW), searched: Mutex::default() }
    }

    fn nim_sum(&self, runs: &[u32]) -> u32 {
        nim_sum(runs.iter().map(|&run| self.values[run as usize]))
    }

    fn search(&self, tally: Tally, known: &mut HashMap<Tally, bool>) -> bool {
        if let Some(&is_won) = known.get(&tally) {
            return is_won;
        }
        let lengths = (1..=MAX_SEARCHED_PIECES).filter(|&length| tally[length as usize - 1] > 0);
        let after = |length: u32, parts: [u32; 2]| {
            let mut next = counting_in(tally, &parts);
            next[length as usize - 1] -= 1;
            next
        };
        let mut next = lengths
            .flat_map(|length| parts(self.allowed, length).map(move |parts| after(length, parts)))
            .peekable();
        let is_won = next.peek().is_none() || next.any(|next| !self.search(next, known));
        known.insert(tally, is_won);
        is_won
    }
}

fn counting_in(mut tally: Tally, runs: &[u32]) -> Tally {
    runs.iter().filter(|&&run| run > 0).for_each(|&run| tally[run as usize - 1] += 1);
    tally
}

/// What each move leaves of a run, without mirror images.
fn parts(allowed: Allowed<'_>, length: u32) -> impl Iterator<Item = [u32; 2]> {
    let left = allowed.within(length).map(move |count| length - count);
    left.flat_map(|left| (0..=left / 2).map(move |one| [one, left - one]))
}

fn values(allowed: Allowed<'_>, most: u32) -> Vec<u32> {
    (0..=most).fold(Vec::new(), |mut values, length| {
        let value_of = |[one, other]: [u32; 2]| values[one as usize] ^ values[other as usize];
        let value = smallest_missing(parts(allowed, length).map(value_of));
        values.push(value);
        values
    })
}

impl Rule for Splitting {
    fn terms(&self) -> Terms {
        Terms { last: self.last, ..Terms::default() }
    }

    fn shape(&self) -> Shape {
        Shape::Rows
    }

    fn check(&self, stones: &[u32]) -> Result<(), SetupError> {
        let total: u64 = stones.iter().copied().map(u64::from).sum();
        if self.last == Last::Loses && total > MAX_SEARCHED_PIECES.into() {
            return Err(SetupError::RowsTooLargeToSearch);
        }
        check_rows(stones)
    }

    fn draw(&self, dice: &mut Dice) -> Vec<u32> {
        (self.draw)(dice)
    }

    fn allowed(&self, _: &Heaps) -> Allowed<'_> {
        self.allowed
    }

    fn pace(&self) -> u32 {
        self.allowed.most()
    }

    fn is_won(&self, heaps: &Heaps) -> bool {
        if self.last == Last::Wins {
            return self.nim_sum(&heaps.parts()) != 0;
        }
        // Whatever the map holds is true, even after a panic.
        let mut known = self.searched.lock().unwrap_or_else(PoisonError::into_inner);
        self.search(counting_in(Tally::default(), &heaps.parts()), &mut known)
    }

    fn winning_moves(&self, heaps: &Heaps) -> Vec<Move> {
        let sum = self.nim_sum(&heaps.parts());
        let evens =
            |Split { length, parts: [one, other] }| self.nim_sum(&[length, one, other]) == sum;
        let wins = |&step: &Move| match self.last {
            Last::Wins => heaps.split(step).is_some_and(evens),
            Last::Loses => !self.is_won(&heaps.after(step)),
        };
        moves(self, heaps).filter(wins).collect()
    }

    fn proof(&self, heaps: &Heaps) -> Proof {
        let value = |run: u32| self.values[run as usize];
        match self.last {
            Last::Wins => Proof::Values(heaps.parts().into_iter().map(value).collect()),
            Last::Loses => Proof::SearchedRows,
        }
    }

    fn values(&self, most: u32) -> Option<Vec<u32>> {
        Some(values(self.allowed, most))
    }
}
