//! Who wins, and with which moves: Bouton's rule, applied to the heaps' remainders.

use super::{Last, Move, Position};

/// One column of the heaps written as ones, twos, fours and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    pub value: u32,
    /// How many heaps have a mark in this column.
    pub marks: usize,
}

impl Column {
    pub fn is_odd(self) -> bool {
        self.marks % 2 == 1
    }
}

/// The sum in binary columns, without carrying.
pub(crate) fn nim_sum(numbers: impl Iterator<Item = u32>) -> u32 {
    numbers.fold(0, |sum, number| sum ^ number)
}

/// Everything that the outcome depends on. It can be updated for one heap without reading the
/// others.
#[derive(Clone, Copy)]
pub(crate) struct Balance {
    nim_sum: u32,
    above_one: usize,
}

impl Balance {
    pub fn of(remainders: &[u32]) -> Self {
        Self {
            nim_sum: nim_sum(remainders.iter().copied()),
            above_one: remainders.iter().filter(|&&remainder| remainder > 1).count(),
        }
    }

    pub fn replace(self, old: u32, new: u32) -> Self {
        Self {
            nim_sum: self.nim_sum ^ old ^ new,
            above_one: self.above_one + usize::from(new > 1) - usize::from(old > 1),
        }
    }

    fn is_misere_ending(self, last: Last) -> bool {
        last == Last::Loses && self.above_one == 0
    }

    pub fn is_lost(self, last: Last) -> bool {
        self.nim_sum == u32::from(self.is_misere_ending(last))
    }
}

impl Position {
    /// The limit plus one. A player can always answer a move so that both moves together take this
    /// many stones.
    pub fn period(&self) -> Option<u32> {
        self.rules().max.map(|max| max + 1)
    }

    /// Each heap modulo the [`period`](Self::period); the heaps themselves without a limit.
    pub fn remainders(&self) -> Vec<u32> {
        let period = self.period().unwrap_or(u32::MAX);
        self.heaps().iter().map(|heap| heap % period).collect()
    }

    /// The columns of the remainders, largest first.
    pub fn columns(&self) -> Vec<Column> {
        let remainders = self.remainders();
        let all_marks = remainders.iter().fold(1, |all, remainder| all | remainder);
        (0..=all_marks.ilog2())
            .rev()
            .map(|power| {
                let value = 1 << power;
                Column { value, marks: remainders.iter().filter(|&&r| r & value != 0).count() }
            })
            .collect()
    }

    /// Whether misère's exception holds: no remainder exceeds 1, so an odd number of 1s loses.
    pub fn is_misere_ending(&self) -> bool {
        Balance::of(&self.remainders()).is_misere_ending(self.rules().last)
    }

    pub fn is_won(&self) -> bool {
        !Balance::of(&self.remainders()).is_lost(self.rules().last)
    }

    /// Every move that leaves the opponent lost, by heap.
    pub fn winning_moves(&self) -> Vec<Move> {
        let remainders = self.remainders();
        let balance = Balance::of(&remainders);
        let mut moves = Vec::new();
        for (heap, &remainder) in remainders.iter().enumerate() {
            // Given the other heaps, exactly one remainder here leaves the opponent lost. It makes
            // every column even or, in misère's ending, makes the number of 1s odd.
            let others = balance.replace(remainder, 0);
            let target = others.nim_sum ^ u32::from(others.is_misere_ending(self.rules().last));
            let count = match self.period() {
                Some(period) if target < period => (remainder + period - target) % period,
                _ => remainder.saturating_sub(target),
            };
            if (1..=self.most(heap)).contains(&count) {
                moves.push(Move { heap, count });
            }
        }
        moves
    }
}
