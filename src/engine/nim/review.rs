//! Where a game tipped.

use super::{Game, Move, Position, Seat};

/// A move that turned a won position into a lost one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The move's index, from 0.
    pub ply: usize,
    pub before: Position,
    pub played: Move,
    pub after: Position,
}

impl Game {
    /// Who wins with best play from the start, and after each move.
    pub fn leaders(&self) -> Vec<Seat> {
        let leader =
            |(ply, position): (usize, Position)| Seat::at(ply + usize::from(!position.is_won()));
        self.positions().enumerate().map(leader).collect()
    }

    /// Every move, by either side, that threw a win away.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let steps = self.positions().zip(self.moves()).enumerate();
        steps
            .filter_map(|(ply, (before, &played))| {
                let after = before.after(played).ok()?;
                (before.is_won() && after.is_won()).then_some(Mistake {
                    ply,
                    before,
                    played,
                    after,
                })
            })
            .collect()
    }
}
