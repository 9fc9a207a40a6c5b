//! Sticks: any number of neighbours in one row. A position is won exactly when Nim on its runs is,
//! in misère play too.

use rand::RngExt;

use super::{
    Allowed, Heaps, Move, Proof, Rule, SetupError, Shape, Split, Terms,
    rule::{check_rows, moves},
};
use crate::engine::{
    Dice,
    nim::{Balance, Last, Position, Rules},
};

struct Sticks {
    last: Last,
}

pub(super) fn rule(Terms { last, .. }: Terms) -> impl Rule {
    Sticks { last }
}

impl Rule for Sticks {
    fn terms(&self) -> Terms {
        Terms { last: self.last, ..Terms::default() }
    }

    fn shape(&self) -> Shape {
        Shape::Rows
    }

    fn check(&self, stones: &[u32]) -> Result<(), SetupError> {
        check_rows(stones)
    }

    /// The rows grow downwards, as children draw them.
    fn draw(&self, dice: &mut Dice) -> Vec<u32> {
        let rows = dice.random_range(3..=5u32);
        let mut rows: Vec<_> = (1..=rows).map(|row| dice.random_range(row..=row + 3)).collect();
        rows.sort_unstable();
        rows
    }

    fn allowed(&self, _: &Heaps) -> Allowed<'_> {
        Allowed::UpTo(u32::MAX)
    }

    fn is_won(&self, heaps: &Heaps) -> bool {
        !Balance::of(&heaps.parts()).is_lost(self.last)
    }

    /// The largest board has nearly 10,000 moves, so each is judged by its own run alone.
    fn winning_moves(&self, heaps: &Heaps) -> Vec<Move> {
        let balance = Balance::of(&heaps.parts());
        let wins = |Split { length, parts: [one, other] }| {
            balance.replace(length, one).replace(0, other).is_lost(self.last)
        };
        moves(self, heaps).filter(|&step| heaps.split(step).is_some_and(wins)).collect()
    }

    fn proof(&self, heaps: &Heaps) -> Proof {
        Proof::Classic(Position::reached(&heaps.parts(), Rules { max: None, last: self.last }))
    }

    fn values(&self, most: u32) -> Option<Vec<u32>> {
        Some((0..=most).collect())
    }
}
