//! The Nim game itself, and whether the opponent's list of moves agrees with it.

use serde::{Deserialize, Serialize};

use super::draw;
use crate::{
    engine::nim::{Game, Move, Seat},
    online::hash::Bytes32,
};

type Moves = Vec<(u8, u8)>;

/// Stored as its seed and its moves, and replayed on loading.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "(Bytes32, Moves)", into = "(Bytes32, Moves)")]
pub struct Board {
    pub seed: Bytes32,
    pub game: Game,
}

/// How the opponent's list relates to this board's.
pub enum Fit {
    /// It has nothing new.
    Known,
    Adds(Move),
    /// It rewrites the past, moves for the other side or breaks the rules.
    Diverges,
}

pub fn to_move((heap, count): (u8, u8)) -> Move {
    Move { heap: heap.into(), count: count.into() }
}

impl Board {
    pub fn new(seed: Bytes32) -> Self {
        Self { seed, game: Game::new(draw::start(&seed)) }
    }

    pub fn plies(&self) -> usize {
        self.game.moves().len()
    }

    /// No drawn start has more than 5 heaps or 40 stones, so that bytes hold every legal move.
    pub fn moves(&self) -> Moves {
        self.game.moves().iter().map(|step| (step.heap as u8, step.count as u8)).collect()
    }

    pub fn fit(&self, theirs: &[(u8, u8)], their_seat: Seat) -> Fit {
        let mine = self.moves();
        let is_their_turn = self.game.turn() == their_seat;
        match theirs.strip_prefix(mine.as_slice()) {
            Some([]) => Fit::Known,
            Some(&[step]) if is_their_turn && self.game.position().after(to_move(step)).is_ok() => {
                Fit::Adds(to_move(step))
            }
            // The only move that the opponent can be missing is this side's latest.
            None if is_their_turn && matches!(mine.strip_prefix(theirs), Some([_])) => Fit::Known,
            _ => Fit::Diverges,
        }
    }
}

impl From<Board> for (Bytes32, Moves) {
    fn from(board: Board) -> Self {
        (board.seed, board.moves())
    }
}

impl TryFrom<(Bytes32, Moves)> for Board {
    type Error = &'static str;

    fn try_from((seed, moves): (Bytes32, Moves)) -> Result<Self, Self::Error> {
        let moves: Vec<_> = moves.into_iter().map(to_move).collect();
        let game = Game::replay(draw::start(&seed), &moves).map_err(|_| "illegal move")?;
        Ok(Self { seed, game })
    }
}
