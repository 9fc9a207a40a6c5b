//! One round: a secret and the guesses made at it.

use std::{error::Error, fmt};

use super::{Clue, Code, Length, Turn};

pub const MAX_GUESSES: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    secret: Code,
    turns: Vec<Turn>,
    gave_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    GaveUp,
}

/// Why a guess is refused. A refused guess is not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessError {
    Over,
    WrongLength,
    /// It was tried before, as the turn with this index.
    Tried(usize),
    TooMany,
}

impl fmt::Display for GuessError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Over => write!(formatter, "the round is over"),
            Self::WrongLength => write!(formatter, "the guess has the wrong length"),
            Self::Tried(index) => write!(formatter, "that was already guess {}", index + 1),
            Self::TooMany => write!(formatter, "a round has at most {MAX_GUESSES} guesses"),
        }
    }
}

impl Error for GuessError {}

impl Game {
    pub fn new(secret: Code) -> Self {
        Self { secret, turns: Vec::new(), gave_up: false }
    }

    /// The game after these guesses, or the index of the first refused one and the reason.
    pub fn replay(secret: Code, guesses: &[Code]) -> Result<Self, (usize, GuessError)> {
        let mut game = Self::new(secret);
        for (index, &guess) in guesses.iter().enumerate() {
            game.guess(guess).map_err(|error| (index, error))?;
        }
        Ok(game)
    }

    /// Whether [`guess`](Self::guess) would accept this guess.
    pub fn check(&self, guess: Code) -> Result<(), GuessError> {
        if self.outcome().is_some() {
            Err(GuessError::Over)
        } else if guess.length() != self.length() {
            Err(GuessError::WrongLength)
        } else if let Some(index) = self.turns.iter().position(|turn| turn.guess == guess) {
            Err(GuessError::Tried(index))
        } else if self.turns.len() == MAX_GUESSES {
            Err(GuessError::TooMany)
        } else {
            Ok(())
        }
    }

    pub fn guess(&mut self, guess: Code) -> Result<Clue, GuessError> {
        self.check(guess)?;
        let clue = self.secret.clue(guess);
        self.turns.push(Turn { guess, clue });
        Ok(clue)
    }

    /// Ends the round, unless it is won already.
    pub fn give_up(&mut self) {
        self.gave_up = self.outcome() != Some(Outcome::Won);
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.gave_up {
            Some(Outcome::GaveUp)
        } else {
            self.turns.last().filter(|turn| turn.solves()).map(|_| Outcome::Won)
        }
    }

    pub fn secret(&self) -> Code {
        self.secret
    }

    pub fn length(&self) -> Length {
        self.secret.length()
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn guesses(&self) -> Vec<Code> {
        self.turns.iter().map(|turn| turn.guess).collect()
    }
}
