//! A guess, described by how it is made from an earlier one.

use crate::engine::bulls::{Code, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The earlier guess with the best clue.
    pub from: Code,
    /// So many of its digits stay in their places.
    pub kept: usize,
    pub moved: usize,
    /// So many digits are not in the earlier guess.
    pub brought: usize,
}

impl Shape {
    /// `None` for a first guess.
    pub fn of(guess: Code, turns: &[Turn]) -> Option<Self> {
        let from = turns.iter().max_by_key(|turn| (turn.clue.right(), turn.clue.bulls))?.guess;
        let likeness = guess.clue(from);
        Some(Self {
            from,
            kept: likeness.bulls.into(),
            moved: likeness.cows.into(),
            brought: guess.digits().len() - likeness.right(),
        })
    }

    /// How many kinds of thing there are to do.
    pub(super) fn parts(self) -> usize {
        [self.kept, self.moved, self.brought].iter().filter(|&&count| count > 0).count()
    }
}
