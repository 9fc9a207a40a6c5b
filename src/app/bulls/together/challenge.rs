//! A secret for a friend to find, with the guesses that the sender needed. The scrambling hides it
//! from a glance at the link, but not from someone who reads this file.

use std::fmt::Write;

use rand::Rng;

use crate::{
    app::base::{
        problem::{LinkError, Problem},
        query::{Query, QueryWriter},
    },
    engine::{
        bulls::{Code, Game, Length},
        dice,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The sender's won round, or a game with no guesses if the sender chose the secret.
    pub game: Game,
    /// Tells this challenge from another with the same secret, and lets the sender's device
    /// recognise it.
    pub id: Option<u32>,
}

impl Challenge {
    pub fn write(&self, query: &mut QueryWriter) {
        query.number("id", self.id);
        query.text("challenge", &scramble(&self.game));
    }

    pub fn of_link(query: &Query) -> Result<Option<Self>, LinkError> {
        let is_finished = |game: &Game| game.turns().is_empty() || game.outcome().is_some();
        let read = |text: &str| unscramble(text).filter(is_finished).ok_or(Problem::NotAChallenge);
        query.read("challenge", read)?.map(|game| Ok(Self { game, id: query.id()? })).transpose()
    }
}

/// Hexadecimal words: a checksum, then the length and each code's rank, masked by a stream that the
/// checksum seeds.
pub fn scramble(game: &Game) -> String {
    let length = game.length();
    let rank = |code| Code::all(length).position(|other| other == code).unwrap_or(0) as u16;
    let mut words = vec![length.digits() as u16, rank(game.secret())];
    words.extend(game.turns().iter().map(|turn| rank(turn.guess)));
    let check = checksum(&words);
    mask(&mut words, check);
    let mut text = String::new();
    for word in [check].iter().chain(&words) {
        let _ = write!(text, "{word:04x}");
    }
    text
}

pub fn unscramble(text: &str) -> Option<Game> {
    let word = |start: usize| u16::from_str_radix(text.get(start..start + 4)?, 16).ok();
    let mut all: Vec<u16> = (0..text.len()).step_by(4).map(word).collect::<Option<_>>()?;
    let (&mut check, words) = all.split_first_mut()?;
    mask(words, check);
    let [digits, secret, guesses @ ..] = &*words else { return None };
    let length = Length::new((*digits).into()).filter(|_| checksum(words) == check)?;
    let code = |rank: &u16| Code::all(length).nth((*rank).into());
    Game::replay(code(secret)?, &guesses.iter().map(code).collect::<Option<Vec<_>>>()?).ok()
}

fn checksum(words: &[u16]) -> u16 {
    words.iter().fold(0x4b6e, |sum: u16, word| (sum.rotate_left(5) ^ word).wrapping_mul(40_503))
}

fn mask(words: &mut [u16], seed: u16) {
    let mut stream = dice(seed.into());
    for word in words {
        *word ^= stream.next_u32() as u16;
    }
}
