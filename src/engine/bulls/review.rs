//! What the clues say without any search: counts, contradictions and notes.
//!
//! The page calls this directly, and leaves the [`solver`](super::solver) to a worker.

use super::{Clue, Code, Length, Turn};

/// What one turn did to the secrets that fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub before: u32,
    pub after: u32,
    /// Set if earlier clues had already ruled the guess out as the secret.
    pub contradiction: Option<Contradiction>,
}

/// An earlier turn whose clue shows that a guess is not the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction {
    /// The index of that turn.
    pub turn: usize,
    /// The clue that it would have got if the guess were the secret.
    pub would_get: Clue,
}

/// One step for each turn.
pub fn steps(length: Length, turns: &[Turn]) -> Vec<Step> {
    let mut secrets: Vec<_> = Code::all(length).collect();
    let step = |(index, turn): (usize, &Turn)| {
        let before = secrets.len() as u32;
        secrets.retain(|&secret| turn.allows(secret));
        let contradiction = contradiction(&turns[..index], turn.guess);
        Step { before, after: secrets.len() as u32, contradiction }
    };
    turns.iter().enumerate().map(step).collect()
}

/// The first of the `earlier` turns that rules `guess` out as the secret.
pub fn contradiction(earlier: &[Turn], guess: Code) -> Option<Contradiction> {
    let turn = wrong_clues(earlier, guess).next()?;
    Some(Contradiction { turn, would_get: guess.clue(earlier[turn].guess) })
}

/// The indices of the turns whose clue is not the one that `secret` gives.
pub fn wrong_clues(turns: &[Turn], secret: Code) -> impl Iterator<Item = usize> {
    (0..turns.len()).filter(move |&index| !turns[index].allows(secret))
}

/// Whether a digit occurs in the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    In,
    Out,
    Unknown,
}

/// All that the secrets that fit agree on about one digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub presence: Presence,
    places: [bool; 4],
}

impl Note {
    /// Whether none of the secrets has the digit in this place, counted from zero.
    pub fn rules_out(self, place: usize) -> bool {
        self.places.get(place) != Some(&true)
    }
}

/// The note for each digit, given the [`candidates`](super::candidates). With none, all are out.
pub fn notes(candidates: &[Code]) -> [Note; 10] {
    std::array::from_fn(|digit| {
        let (mut places, mut occurrences) = ([false; 4], 0);
        for code in candidates {
            if let Some(place) = code.digits().iter().position(|&own| usize::from(own) == digit) {
                places[place] = true;
                occurrences += 1;
            }
        }
        let presence = match occurrences {
            0 => Presence::Out,
            all if all == candidates.len() => Presence::In,
            _ => Presence::Unknown,
        };
        Note { presence, places }
    })
}
