//! Classic Nim as a rule: any number from one heap, up to a limit if there is one.

use super::{Allowed, Heaps, Move, Proof, Rule, SetupError, Terms};
use crate::engine::{
    Dice,
    nim::{Level, Mode, Position, Rules},
};

impl Rule for Rules {
    fn terms(&self) -> Terms {
        Terms { counts: Vec::new(), max: self.max, last: self.last }
    }

    fn check(&self, stones: &[u32]) -> Result<(), SetupError> {
        Position::new(stones.to_vec(), *self).map(drop).map_err(SetupError::Classic)
    }

    fn draw(&self, dice: &mut Dice) -> Vec<u32> {
        self.max.map_or(Mode::Heaps, |_| Mode::Limit).draw_heaps(self.max, dice)
    }

    fn allowed(&self, _: &Heaps) -> Allowed<'_> {
        Allowed::UpTo(self.max.unwrap_or(u32::MAX))
    }

    fn is_won(&self, heaps: &Heaps) -> bool {
        Position::reached(&heaps.stones, *self).is_won()
    }

    fn proof(&self, heaps: &Heaps) -> Proof {
        Proof::Classic(Position::reached(&heaps.stones, *self))
    }

    fn winning_moves(&self, heaps: &Heaps) -> Vec<Move> {
        let wins = Position::reached(&heaps.stones, *self).winning_moves();
        wins.into_iter().map(Move::from).collect()
    }

    fn values(&self, most: u32) -> Option<Vec<u32>> {
        let period = self.max.map_or(u32::MAX, |max| max.saturating_add(1));
        Some((0..=most).map(|stones| stones % period).collect())
    }

    /// A daily puzzle depends on exactly which moves these bots choose.
    fn choose(&self, level: Level, heaps: &Heaps, dice: &mut Dice) -> Option<Move> {
        level.choose(&Position::reached(&heaps.stones, *self), dice).map(Move::from)
    }
}
