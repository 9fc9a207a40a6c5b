//! The questions by which a person sorts secrets into cases.

use super::{Claim, Digits, Facts, Places};
use crate::engine::bulls::{Code, MOST_PLACES, Turn};

/// A question with more answers than this is not asked.
pub const MOST_CASES: usize = 8;

/// Its answer for a secret is a set of places, or a set of digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// In which places is this guess right?
    Bulls(Code),
    /// Which of these digits are in?
    Among(Digits),
    /// In which places is this digit?
    Where(u8),
    /// Which digit is in this place?
    At(usize),
    /// Which of these codes is it? Each is a case of its own, and needs no answer beside it.
    Secret,
}

impl Question {
    /// The two questions that a clue raises. `open` are the digits that may be in or out.
    pub(super) fn about(turn: Turn, open: Digits) -> [Self; 2] {
        [Self::Bulls(turn.guess), Self::Among(Digits::of(turn.guess) & open)]
    }

    /// The questions that need no clue.
    pub(super) fn about_digits_and_places(places: usize) -> impl Iterator<Item = Self> {
        (0..10).map(Self::Where).chain((0..places).map(Self::At))
    }

    pub fn answer(self, secret: Code) -> Digits {
        match self {
            Self::Bulls(guess) => {
                Places::in_code(secret, |place, own| guess.digits()[place] == own)
            }
            Self::Among(digits) => Digits::of(secret) & digits,
            Self::Where(digit) => Places::in_code(secret, |_, own| own == digit),
            Self::At(place) => Digits::one(secret.digits()[place]),
            Self::Secret => Digits::NONE,
        }
    }

    /// Sorts items by the answer of their secret. The empty answer comes last. `None` if there are
    /// more than `most` answers.
    pub(super) fn sort<T: Copy>(
        self,
        items: impl IntoIterator<Item = T>,
        secret: impl Fn(T) -> Code,
        most: usize,
    ) -> Option<Vec<(Digits, Vec<T>)>> {
        let mut groups: Vec<(Digits, Vec<T>)> = Vec::new();
        for item in items {
            let answer = self.answer(secret(item));
            match groups.iter_mut().find(|group| group.0 == answer && self != Self::Secret) {
                Some((_, group)) => group.push(item),
                None => groups.push((answer, vec![item])),
            }
            if groups.len() > most {
                return None;
            }
        }
        groups.sort_by_cached_key(|(answer, _)| (answer.is_empty(), Vec::from_iter(answer.iter())));
        Some(groups)
    }

    /// Every fact that an answer could settle.
    pub fn subject(self) -> Facts {
        let present = |digits| Facts::of(Claim::In, digits) | Facts::of(Claim::Out, digits);
        let standing = |place, digits| {
            Facts::of(Claim::At(place), digits) | Facts::of(Claim::NotAt(place), digits)
        };
        match self {
            Self::Bulls(guess) => {
                let places = guess.digits().iter().enumerate();
                places.map(|(place, &digit)| standing(place, Digits::one(digit))).collect()
            }
            Self::Among(digits) => present(digits),
            Self::Where(digit) => {
                let digit = Digits::one(digit);
                (0..MOST_PLACES)
                    .map(|place| standing(place, digit))
                    .chain([present(digit)])
                    .collect()
            }
            Self::At(place) => standing(place, Digits::ALL),
            Self::Secret => Facts::ALL.main(),
        }
    }

    /// How far the question is from what a person would ask first.
    pub(super) fn strangeness(self) -> usize {
        match self {
            Self::Bulls(guess) if guess.repeated().is_none() => 0,
            Self::Bulls(_) | Self::Secret => 1,
            Self::Among(digits) => digits.len().saturating_sub(3).max(1),
            Self::Where(_) => 2,
            Self::At(_) => 3,
        }
    }
}
