//! What follows from a list of clues.

use crate::{
    app::{
        bulls::{
            coach::{
                reasons::{Explanation, facts},
                request::SolverRequest,
            },
            words,
        },
        text as t,
    },
    engine::bulls::{
        Code, Length, Turn,
        reasoning::{Cited, Clues, CluesError, MAX_CLUES},
    },
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    pub fit: Vec<Code>,
    /// The secrets, if they are few; or which clues conflict.
    pub detail: Option<String>,
    pub conflict: Cited,
    pub steps: Vec<Explanation>,
    /// What is to be said after the last step.
    pub conclusion: String,
    /// The request for the best next guess, if more than one secret fits.
    pub request: Option<SolverRequest>,
}

impl Findings {
    pub fn title(&self) -> String {
        if self.fit.is_empty() { t::no_secret_fits() } else { t::secrets_left(self.fit.len()) }
    }

    pub(super) fn of(length: Length, turns: &[Turn]) -> Self {
        let clues = match Clues::new(length, turns) {
            Ok(clues) => clues,
            Err(error) => {
                let conflict =
                    if let CluesError::Conflict(cited) = error { cited } else { Cited::NONE };
                return Self {
                    detail: Some(explain(error, length, turns)),
                    conflict,
                    ..Self::default()
                };
            }
        };
        let (fit, steps) = (clues.fit().to_vec(), clues.steps().collect::<Vec<_>>());
        let reached = steps.last().map(|step| step.then().facts()).unwrap_or_default();
        Self {
            detail: (fit.len() > 1 && words::is_few(fit.len() as u32)).then(|| words::listed(&fit)),
            conflict: Cited::NONE,
            conclusion: match fit[..] {
                _ if !(clues.truth() - reached).is_empty() => {
                    t::nothing_short(Explanation::listed(&fit))
                }
                [secret] => t::so_the_secret_is(secret),
                _ if steps.is_empty() => t::nothing_follows_yet(),
                _ => t::nothing_more_follows(),
            },
            request: (fit.len() > 1).then(|| SolverRequest::next_guess(length, turns)),
            steps: Explanation::all(steps, turns),
            fit,
        }
    }
}

pub(super) fn explain(error: CluesError, length: Length, turns: &[Turn]) -> String {
    match error {
        CluesError::Conflict(cited) => t::clues_at_odds(facts::guesses(cited, turns)),
        CluesError::WrongLength => t::clue_has_other_length(length.digits()),
        CluesError::TooMany => t::too_many_clues(MAX_CLUES),
    }
}
