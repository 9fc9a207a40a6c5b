//! "Find the winning move": one try at a won position, and the refutation if it fails.

use super::Table;
use crate::engine::{
    dice,
    nim::{Game, Level, Move, Position},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    table: Table,
    /// The index of the move that is asked for.
    asked: usize,
}

impl Attempt {
    pub fn new(game: Game) -> Self {
        Self { asked: game.moves().len(), table: Table::for_mover(game) }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn question(&self) -> Position {
        self.table.game.rewound(self.asked).position().clone()
    }

    pub fn answer(&self) -> Option<Move> {
        self.table.game.moves().get(self.asked).copied()
    }

    /// `None` until the player has moved. Every winning move is right.
    pub fn is_right(&self) -> Option<bool> {
        self.answer().map(|step| self.question().winning_moves().contains(&step))
    }

    /// After a wrong answer, the next move of best play for either side.
    pub fn refutation(&self) -> Option<Move> {
        self.is_right().filter(|is_right| !is_right)?;
        Level::Hard.choose(self.table.game.position(), &mut dice(0))
    }

    /// An illegal move changes nothing.
    pub fn play(&mut self, step: Move) {
        let _ = self.table.game.play(step);
    }

    pub fn reset(&mut self) {
        self.table = self.table.rewound(self.asked);
    }
}
