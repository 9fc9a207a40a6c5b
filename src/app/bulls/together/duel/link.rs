//! The links of `view=duel`.

use crate::{
    app::{
        base::{
            choices::{Choice, Opponent, Page},
            problem::{LinkError, Problem},
            query::{Query, QueryWriter},
            typed,
        },
        bulls::round::setup::read_codes,
    },
    engine::bulls::{Game, Length, duel::ROUNDS},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DuelLink {
    /// A match that this device keeps.
    Kept(DuelSetup),
    /// A packed match from a friend, not yet checked.
    Packed(String),
    Live {
        code: String,
        relays: String,
    },
    /// One board: its secret and then its guesses, with commas.
    Review(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DuelSetup {
    /// If false, both players use this device.
    pub is_by_link: bool,
    pub length: Length,
    pub rounds: u32,
    /// Tells the match from this device's others.
    pub id: u32,
}

impl DuelLink {
    /// `None` for a link that leaves the match to be set up.
    pub fn read(query: &Query) -> Result<Option<Self>, LinkError> {
        if let Some(packed) = query.text("match") {
            return Ok(Some(Self::Packed(packed)));
        }
        if let Some(code) = query.text("invite") {
            return Ok(Some(Self::Live { code, relays: query.text("relays").unwrap_or_default() }));
        }
        let review = |text: &str| Self::reviewed(text).map(|_| Self::Review(text.to_owned()));
        if let Some(review) = query.read("review", review)? {
            return Ok(Some(review));
        }
        let rounds = |text: &str| {
            let rounds = typed::number(text).filter(|&rounds| ROUNDS.contains(&(rounds as usize)));
            rounds.ok_or(Problem::NotOneOf(&["1", "3", "5"]))
        };
        let (length, rounds) =
            (query.choice()?.unwrap_or_default(), query.read("rounds", rounds)?.unwrap_or(1));
        let is_by_link = query.choice()? != Some(Opponent::Friend);
        Ok(query.id()?.map(|id| Self::Kept(DuelSetup { is_by_link, length, rounds, id })))
    }

    pub fn to_review(game: &Game) -> Self {
        Self::Review(typed::joined([game.secret()].into_iter().chain(game.guesses()), ","))
    }

    /// The finished round that a review's link holds.
    pub fn reviewed(text: &str) -> Result<Game, Problem> {
        let codes = read_codes(text)?;
        let (&secret, guesses) = codes.split_first().ok_or(Problem::NotAChallenge)?;
        let mut game =
            Game::replay(secret, guesses).map_err(|(index, error)| Problem::Guess(index, error))?;
        game.give_up();
        Ok(game)
    }

    pub fn write(&self, query: &mut QueryWriter) {
        query.text(Page::KEY, Page::Duel.name());
        match self {
            Self::Kept(setup) => {
                query.choice(Some(if setup.is_by_link {
                    Opponent::ByLink
                } else {
                    Opponent::Friend
                }));
                query.choice(Some(setup.length));
                query.number("rounds", Some(setup.rounds));
                query.number("id", Some(setup.id));
            }
            Self::Packed(packed) => query.escaped("match", packed),
            Self::Live { code, relays } => {
                query.escaped("invite", code);
                query.escaped("relays", relays);
            }
            Self::Review(codes) => query.escaped("review", codes),
        }
    }
}
