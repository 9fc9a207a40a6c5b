//! The clue solver's list of clues, and what follows from it.

use super::{
    clue_text::{self, Fault},
    question::{Question, write_turns},
    reasons::{Explanation, facts},
    words,
};
use crate::{
    app::{refusals::quoted, text as t},
    engine::bulls::{
        Code, Length, Turn,
        reasoning::{Cited, Clues, CluesError, MAX_CLUES},
    },
};

/// Fifty clues in a newspaper's longest sentences take a quarter of this.
const MOST_CHARACTERS: usize = 20_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClueSheet {
    /// That of the clues, once there are any.
    pub length: Length,
    turns: Vec<Turn>,
}

/// A piece of text that was not taken, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread {
    pub text: String,
    pub message: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    pub fit: Vec<Code>,
    /// The secrets, if they are few; or which clues conflict.
    pub detail: Option<String>,
    pub conflict: Cited,
    pub steps: Vec<Explanation>,
    /// What is to be said after the last step.
    pub conclusion: String,
    /// For the best next guess, where there is a choice.
    pub question: Option<Question>,
}

impl Findings {
    pub fn title(&self) -> String {
        if self.fit.is_empty() { t::no_secret_fits() } else { t::secrets_left(self.fit.len()) }
    }
}

impl ClueSheet {
    pub fn new(length: Length) -> Self {
        Self { length, turns: Vec::new() }
    }

    /// All of the text's clues, or why one cannot be read.
    pub fn of_text(text: &str) -> Result<Self, String> {
        let mut sheet = Self::default();
        sheet.add_text(text).into_iter().next().map_or(Ok(sheet), |unread| Err(unread.message))
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// As a link has them.
    pub fn write(&self) -> String {
        write_turns(&self.turns)
    }

    pub fn add(&mut self, turn: Turn) -> Result<(), String> {
        if self.turns.is_empty() {
            self.length = turn.guess.length();
        }
        if turn.guess.length() != self.length {
            Err(t::clue_has_other_length(self.length.digits()))
        } else if self.turns.len() == MAX_CLUES {
            Err(t::too_many_clues(MAX_CLUES))
        } else {
            self.turns.push(turn);
            Ok(())
        }
    }

    pub fn remove(&mut self, turn: Turn) {
        if let Some(index) = self.turns.iter().rposition(|&other| other == turn) {
            self.turns.remove(index);
        }
    }

    /// Takes what it can read, unless that is more than it may hold.
    pub fn add_text(&mut self, text: &str) -> Vec<Unread> {
        let refused = |message| vec![Unread { text: text.to_owned(), message }];
        if text.len() > MOST_CHARACTERS {
            return refused(t::too_many_clues(MAX_CLUES));
        }
        let (mut sheet, mut unread) = (self.clone(), Vec::new());
        let b_is_bull = clue_text::is_b_a_bull(text);
        for piece in clue_text::pieces(text) {
            let length = (!sheet.turns.is_empty()).then_some(sheet.length);
            let added = match clue_text::read(piece, length, b_is_bull) {
                Ok(_) if sheet.turns.len() == MAX_CLUES => {
                    return refused(t::too_many_clues(MAX_CLUES));
                }
                Ok(turn) => sheet.add(turn),
                Err(Fault::Unreadable) => Err(t::clue_unreadable()),
                Err(Fault::LoneB) => Err(t::clue_has_lone_b()),
                Err(Fault::Repeated(digit)) => Err(t::repeated_digit(digit)),
                Err(Fault::Impossible) => Err(t::clue_impossible()),
            };
            let named = |why| Unread {
                text: piece.to_owned(),
                message: t::clue_not_taken(quoted(piece), why),
            };
            unread.extend(added.err().map(named));
        }
        *self = sheet;
        unread
    }

    /// Or which of them conflict.
    pub fn clues(&self) -> Result<Clues, String> {
        Clues::new(self.length, &self.turns).map_err(|error| self.explain(error))
    }

    fn explain(&self, error: CluesError) -> String {
        match error {
            CluesError::Conflict(cited) => t::clues_at_odds(facts::guesses(cited, &self.turns)),
            CluesError::WrongLength => t::clue_has_other_length(self.length.digits()),
            CluesError::TooMany => t::too_many_clues(MAX_CLUES),
        }
    }

    pub fn findings(&self) -> Findings {
        let clues = match Clues::new(self.length, &self.turns) {
            Ok(clues) => clues,
            Err(error) => {
                let conflict =
                    if let CluesError::Conflict(cited) = error { cited } else { Cited::NONE };
                return Findings {
                    detail: Some(self.explain(error)),
                    conflict,
                    ..Findings::default()
                };
            }
        };
        let (fit, steps) = (clues.fit().to_vec(), clues.steps().collect::<Vec<_>>());
        let reached = steps.last().map(|step| step.then().facts()).unwrap_or_default();
        Findings {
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
            question: (fit.len() > 1).then(|| Question::next_guess(self.length, &self.turns)),
            steps: Explanation::all(steps, &self.turns),
            fit,
        }
    }
}
