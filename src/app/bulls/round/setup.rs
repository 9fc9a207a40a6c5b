//! A round of Bulls and Cows as a link describes it.

use rand::RngExt;

use crate::{
    app::{
        base::{
            choices::{GameKind, Guesser},
            day::Day,
            problem::{LinkError, Problem},
            query::{Query, QueryWriter},
            typed::{self, joined},
        },
        bulls::together::challenge::Challenge,
        store::Store,
    },
    engine::{
        Dice,
        bulls::{Code, CodeError, Game, GuessError, Length},
        dice,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BullsSetup {
    pub length: Length,
    pub secret: Option<Code>,
    pub guesses: Vec<Code>,
    pub practice: bool,
    pub daily: Option<Day>,
    pub challenge: Option<Challenge>,
}

impl BullsSetup {
    /// A round with a secret that the app draws.
    pub fn standard(length: Length) -> Self {
        Self {
            length,
            secret: None,
            guesses: Vec::new(),
            practice: false,
            daily: None,
            challenge: None,
        }
    }

    /// The round that the player has set up on the start screen.
    pub fn chosen(store: &mut Store) -> Self {
        let practice = store.practises(GameKind::Bulls);
        Self { practice, ..Self::standard(store.choice().unwrap_or_default()) }
    }

    pub fn daily(length: Length, day: Day) -> Self {
        Self { daily: Some(day), ..Self::standard(length) }
    }

    pub fn challenged(challenge: Challenge) -> Self {
        let length = challenge.game.length();
        Self { challenge: Some(challenge), ..Self::standard(length) }
    }

    /// Reads a set-up in which the computer guesses. Opening guesses then need a secret, since
    /// nothing else can give them their clues.
    pub fn read_reversed(query: &Query) -> Result<Self, LinkError> {
        let Self { length, secret, guesses, .. } = Self::read(query)?;
        if secret.is_none() && !guesses.is_empty() {
            return Err(query.refuse("guesses", Problem::GuessesNeedSecret));
        }
        Ok(Self { secret, guesses, ..Self::standard(length) })
    }

    pub fn read(query: &Query) -> Result<Self, LinkError> {
        if let Some(day) = query.daily()? {
            return Ok(Self::daily(query.choice()?.unwrap_or_default(), day));
        }
        let challenge = Challenge::of_link(query)?;
        let secret = query.read("secret", read_code)?;
        let guesses = query.read("guesses", read_codes)?.unwrap_or_default();
        let secret = secret.filter(|_| challenge.is_none());
        let implied = secret.or(guesses.first().copied()).map(Code::length);
        let length = challenge
            .as_ref()
            .map(|challenge| challenge.game.length())
            .or(query.choice()?)
            .or(implied)
            .unwrap_or_default();
        let wrong_length = Problem::Digits(length.digits());
        if secret.is_some_and(|secret| secret.length() != length) {
            return Err(query.refuse("secret", wrong_length));
        }
        let setup = Self {
            secret,
            guesses,
            challenge,
            practice: query.flag("practice")?,
            ..Self::standard(length)
        };
        match setup.game(&mut dice(0)) {
            Ok(_) => Ok(setup),
            Err((_, GuessError::WrongLength)) => Err(query.refuse("guesses", wrong_length)),
            Err((index, error)) => Err(query.refuse("guesses", Problem::Guess(index, error))),
        }
    }

    /// The query of its link.
    pub fn query(&self) -> String {
        QueryWriter::written(|query| self.write(query))
    }

    pub fn write(&self, query: &mut QueryWriter) {
        query.choice(Some(GameKind::Bulls));
        query.choice(Some(self.length));
        query.text("secret", &joined(self.secret.as_slice(), ""));
        query.text("guesses", &joined(&self.guesses, ","));
        query.flag("practice", self.practice);
        query.daily(self.daily);
        self.challenge.iter().for_each(|challenge| challenge.write(query));
    }

    pub fn write_reversed(&self, query: &mut QueryWriter) {
        self.write(query);
        query.choice(Some(Guesser::Bot));
    }

    pub fn is_custom(&self) -> bool {
        self.secret.is_some() || !self.guesses.is_empty() || self.challenge.is_some()
    }

    /// The round as it stands after the link's guesses.
    pub fn game(&self, dice: &mut Dice) -> Result<Game, (usize, GuessError)> {
        let challenged = self.challenge.as_ref().map(|challenge| challenge.game.secret());
        let given = self.secret.or(challenged).or(self.daily.map(|day| day.secret(self.length)));
        let mut secret = given.unwrap_or_else(|| Code::draw(self.length, dice));
        if given.is_none() && self.guesses.contains(&secret) {
            // A drawn secret must not end the round before the link's guesses do.
            let mut open: Vec<_> = Code::all(self.length).collect();
            open.retain(|code| !self.guesses[..self.guesses.len() - 1].contains(code));
            if !open.is_empty() {
                secret = open[dice.random_range(0..open.len() as u32) as usize];
            }
        }
        Game::replay(secret, &self.guesses)
    }
}

pub fn read_code(text: &str) -> Result<Code, Problem> {
    let digits = typed::digits(text).map_err(|_| CodeError::NotADigit);
    digits.and_then(|digits| Code::new(&digits)).map_err(Problem::Code)
}

/// Reads a list of codes. Spaces may separate codes, or the digits of one code as in `0 1 2`.
pub fn read_codes(text: &str) -> Result<Vec<Code>, Problem> {
    let mut codes = Vec::new();
    for item in text.split([',', ';', '-']).filter(|_| !text.is_empty()) {
        match read_code(item) {
            Err(Problem::Code(CodeError::Length)) if !item.trim().is_empty() => {
                for word in item.split_whitespace() {
                    codes.push(read_code(word)?);
                }
            }
            code => codes.push(code?),
        }
    }
    Ok(codes)
}
