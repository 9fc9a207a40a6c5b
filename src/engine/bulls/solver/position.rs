//! The secrets that some clues leave.

use super::{
    ClueError,
    space::{Id, Space, slot},
};
use crate::engine::bulls::{Clue, Code, Length, Turn};

#[derive(Clone)]
pub struct Position {
    pub space: &'static Space,
    /// Ascending, and never empty.
    pub secrets: Vec<Id>,
    /// The turns that ruled something out.
    pub informative_turns: Vec<Turn>,
}

impl Position {
    pub fn new(length: Length, turns: &[Turn]) -> Result<Self, ClueError> {
        let space = Space::of(length);
        let start = Self { space, secrets: space.all(), informative_turns: Vec::new() };
        turns.iter().try_fold(start, |position, &turn| position.after(turn))
    }

    pub fn after(&self, turn: Turn) -> Result<Self, ClueError> {
        let space = self.space;
        if turn.guess.length() != space.length {
            return Err(ClueError::WrongLength);
        }
        if !Clue::all(space.length).any(|clue| clue == turn.clue) {
            return Err(ClueError::NoSecretFits);
        }
        let slot_of = space.slots(space.id(turn.guess.digits()));
        let fits = |&secret: &Id| slot_of(secret) == slot(turn.clue);
        let secrets: Vec<_> = self.secrets.iter().copied().filter(fits).collect();
        if secrets.is_empty() {
            return Err(ClueError::NoSecretFits);
        }
        let mut informative_turns = self.informative_turns.clone();
        if secrets.len() < self.secrets.len() {
            informative_turns.push(turn);
        }
        Ok(Self { space, secrets, informative_turns })
    }

    /// Each clue that `guess` can get, except the winning one, with the position that follows.
    pub fn outcomes(&self, guess: Code) -> impl Iterator<Item = (Clue, Self)> {
        let turns = Clue::all(self.space.length).map(move |clue| Turn { guess, clue });
        turns
            .filter(|turn| !turn.solves())
            .filter_map(|turn| Some((turn.clue, self.after(turn).ok()?)))
    }

    pub fn count(&self) -> u32 {
        self.secrets.len() as u32
    }
}
