//! What follows from a list of clues.

use crate::{
    app::{
        base::form::Form,
        bulls::{
            coach::{
                advice,
                reasons::{CasesLeft, Outline, facts},
                request::{SolverRequest, SolverResponse},
            },
            round::setup::BullsSetup,
            words,
        },
        display::Status,
        refusals::explain_code,
        text as t,
    },
    engine::bulls::{
        Game, Rules, Turn,
        reasoning::{Cited, Clues, CluesError, MAX_CLUES},
    },
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// How many secrets fit.
    pub fit: usize,
    /// Why none does.
    pub problem: Option<String>,
    pub conflict: Cited,
    pub cases: Option<CasesLeft>,
    /// The request for the best next guess, if more than one secret fits.
    pub request: Option<SolverRequest>,
    clues: Option<Clues>,
}

impl Findings {
    pub fn title(&self) -> String {
        if self.fit == 0 { t::no_secret_fits() } else { t::secrets_left(self.fit) }
    }

    pub(super) fn of(rules: Rules, turns: &[Turn]) -> Self {
        let clues = match Clues::new(rules, turns) {
            Ok(clues) => clues,
            Err(error) => {
                let conflict =
                    if let CluesError::Conflict(cited) = error { cited } else { Cited::NONE };
                return Self {
                    problem: Some(explain(error, rules, turns)),
                    conflict,
                    ..Self::default()
                };
            }
        };
        Self {
            fit: clues.fit().len(),
            problem: None,
            conflict: Cited::NONE,
            cases: CasesLeft::of(&clues),
            request: (clues.fit().len() > 1).then(|| SolverRequest::advice(rules, turns)),
            clues: Some(clues),
        }
    }

    /// The steps take longer to find than the cases, so they wait until they are asked for.
    pub fn outline(&self) -> Outline {
        self.clues.as_ref().map(Outline::of).unwrap_or_default()
    }

    /// The solver's next guess, how it is made and what it is for.
    pub fn advice(&self, answer: Option<&SolverResponse>) -> Status {
        let advised = answer.and_then(SolverResponse::next_guess);
        let Some(((guess, is_estimate), clues)) = advised.zip(self.clues.as_ref()) else {
            return Status::new(String::new(), Some(t::working_it_out()));
        };
        let title = if is_estimate { t::good_next_guess } else { t::best_next_guess };
        let recipe = (!clues.turns().is_empty()).then(|| advice::recipe(guess, None, clues));
        Status::new(title(words::code(guess)), recipe)
    }

    /// The round that the clues tell, once a guess has all bulls. Such a round counts for no record.
    /// A list that begins with the winning guess has the latest guess first.
    pub fn finished_round(&self, form: Form) -> Option<BullsSetup> {
        let mut turns = self.clues.as_ref()?.turns().to_vec();
        if turns.first()?.solves() {
            turns.reverse();
        }
        turns.sort_by_key(|turn| turn.solves());
        let secret = turns.last().filter(|turn| turn.solves())?.guess;
        let guesses: Vec<_> = turns.iter().map(|turn| turn.guess).collect();
        let is_playable = Game::under(form.rules(), secret).ok()?.after(&guesses).is_ok();
        is_playable.then(|| BullsSetup {
            secret: Some(secret),
            guesses,
            ..BullsSetup::standard(form)
        })
    }
}

pub(super) fn explain(error: CluesError, rules: Rules, turns: &[Turn]) -> String {
    match error {
        CluesError::Conflict(cited) => t::clues_at_odds(facts::guesses(cited, turns)),
        CluesError::Guess(error) => explain_code(rules, error),
        CluesError::TooMany => t::too_many_clues(MAX_CLUES),
    }
}
