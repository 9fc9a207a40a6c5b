//! A game of Nim: its start and its moves.

use super::{Move, MoveError, Position};
use crate::engine::game::{self, Playable};

pub type Game = game::Game<Position>;
/// A move that turned a won position into a lost one.
pub type Mistake = game::Mistake<Position>;

impl Playable for Position {
    type Move = Move;
    type Refusal = MoveError;
    const TOO_MANY_MOVES: MoveError = MoveError::TooManyMoves;

    fn after(&self, step: Move) -> Result<Self, MoveError> {
        self.after(step)
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }

    fn is_won(&self) -> bool {
        self.is_won()
    }
}
