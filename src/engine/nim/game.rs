//! A game is its start and its moves; turn and winner are computed from them.

use super::{Last, Move, MoveError, Position};

pub const MAX_MOVES: usize = 10_000;

/// One of the two players, named by who opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    /// Who makes the move with this index.
    pub fn at(ply: usize) -> Self {
        if ply.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    moves: Vec<Move>,
    /// Kept so that a move costs the same however long the game is.
    current: Position,
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self { current: start.clone(), start, moves: Vec::new() }
    }

    /// The game after these moves, or the index of the first refused one and the reason.
    pub fn replay(start: Position, moves: &[Move]) -> Result<Self, (usize, MoveError)> {
        let mut game = Self::new(start);
        for (ply, &step) in moves.iter().enumerate() {
            game.play(step).map_err(|error| (ply, error))?;
        }
        Ok(game)
    }

    pub fn play(&mut self, step: Move) -> Result<(), MoveError> {
        let next = self.current.after(step)?;
        if self.moves.len() == MAX_MOVES {
            return Err(MoveError::TooManyMoves);
        }
        self.current = next;
        self.moves.push(step);
        Ok(())
    }

    /// The game as it stood after its first `plies` moves.
    pub fn rewound(&self, plies: usize) -> Self {
        let moves = self.moves[..plies.min(self.moves.len())].to_vec();
        let current = self.positions().nth(moves.len()).unwrap_or_else(|| self.current.clone());
        Self { start: self.start.clone(), moves, current }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.current
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start.clone()), move |position| {
            position.after(*moves.next()?).ok()
        })
    }

    pub fn turn(&self) -> Seat {
        Seat::at(self.moves.len())
    }

    pub fn winner(&self) -> Option<Seat> {
        self.current.is_over().then(|| match self.start.rules().last {
            Last::Wins => self.turn().other(),
            Last::Loses => self.turn(),
        })
    }
}
