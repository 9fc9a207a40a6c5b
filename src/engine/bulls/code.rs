//! Secrets, guesses and the clue that one gives about the other.

use std::{error::Error, fmt, str::FromStr};

use rand::RngExt;

use crate::engine::Dice;

/// How many digits a secret has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub enum Length {
    #[default]
    Three = 3,
    Four = 4,
}

impl Length {
    pub fn new(digits: usize) -> Option<Self> {
        match digits {
            3 => Some(Self::Three),
            4 => Some(Self::Four),
            _ => None,
        }
    }

    pub const fn digits(self) -> usize {
        self as usize
    }

    /// The number of different secrets.
    pub const fn secrets(self) -> u32 {
        match self {
            Self::Three => 720,
            Self::Four => 5040,
        }
    }
}

/// A secret or a guess: digits that all differ. It may start with zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Code {
    length: Length,
    digits: [u8; 4],
}

/// Why some digits are no [`Code`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Length,
    NotADigit,
    Repeated(u8),
}

impl fmt::Display for CodeError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length => write!(formatter, "a code has three or four digits"),
            Self::NotADigit => write!(formatter, "a code has only digits"),
            Self::Repeated(digit) => write!(formatter, "the digit {digit} is repeated"),
        }
    }
}

impl Error for CodeError {}

impl Code {
    pub fn new(digits: &[u8]) -> Result<Self, CodeError> {
        let length = Length::new(digits.len()).ok_or(CodeError::Length)?;
        let mut code = Self { length, digits: [0; 4] };
        for (place, &digit) in digits.iter().enumerate() {
            if digit > 9 {
                return Err(CodeError::NotADigit);
            }
            if digits[..place].contains(&digit) {
                return Err(CodeError::Repeated(digit));
            }
            code.digits[place] = digit;
        }
        Ok(code)
    }

    /// Every code of this length, in ascending order.
    pub fn all(length: Length) -> impl Iterator<Item = Self> {
        (0..length.secrets()).map(move |rank| Self::with_rank(length, rank))
    }

    /// A code drawn uniformly.
    pub fn draw(length: Length, dice: &mut Dice) -> Self {
        Self::with_rank(length, dice.random_range(0..length.secrets()))
    }

    fn with_rank(length: Length, mut rank: u32) -> Self {
        let mut unused = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        let mut digits = [0; 4];
        let mut codes_per_digit = length.secrets();
        for (place, digit) in digits.iter_mut().enumerate().take(length.digits()) {
            codes_per_digit /= 10 - place as u32;
            let choice = (rank / codes_per_digit) as usize;
            rank %= codes_per_digit;
            *digit = unused[choice];
            unused.copy_within(choice + 1.., choice);
        }
        Self { length, digits }
    }

    pub fn length(self) -> Length {
        self.length
    }

    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.length.digits()]
    }

    /// The clue for `guess` if this code is the secret. Swapping the two gives the same clue.
    pub fn clue(self, guess: Self) -> Clue {
        let mut clue = Clue { bulls: 0, cows: 0 };
        for (mine, guessed) in self.digits().iter().zip(guess.digits()) {
            if mine == guessed {
                clue.bulls += 1;
            } else if self.digits().contains(guessed) {
                clue.cows += 1;
            }
        }
        clue
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        if !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(CodeError::NotADigit);
        }
        Self::new(&text.bytes().map(|byte| byte - b'0').collect::<Vec<_>>())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits().iter().try_for_each(|digit| write!(formatter, "{digit}"))
    }
}

/// Right digits in the right place (bulls) and in another place (cows).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Clue {
    pub bulls: u8,
    pub cows: u8,
}

impl Clue {
    /// Every clue that some secret of this length gives.
    pub fn all(length: Length) -> impl Iterator<Item = Self> {
        let places = length.digits() as u8;
        (0..=places)
            .flat_map(move |bulls| (0..=places - bulls).map(move |cows| Self { bulls, cows }))
            // With all other places right, the last digit has nowhere else to be.
            .filter(move |clue| (clue.bulls, clue.cows) != (places - 1, 1))
    }
}

/// A guess with its clue: all that a guesser learns in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub guess: Code,
    pub clue: Clue,
}

impl Turn {
    /// Whether `secret` would have given this clue.
    pub fn allows(self, secret: Code) -> bool {
        secret.clue(self.guess) == self.clue
    }

    pub fn solves(self) -> bool {
        usize::from(self.clue.bulls) == self.guess.length().digits()
    }
}

/// The secrets that fit every turn, in ascending order.
pub fn candidates(length: Length, turns: &[Turn]) -> Vec<Code> {
    Code::all(length).filter(|&code| turns.iter().all(|turn| turn.allows(code))).collect()
}
