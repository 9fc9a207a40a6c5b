//! A list of clues that some secret fits, and the reasoning that starts from it.

use std::{error::Error, fmt};

use super::{Cited, Claim, Effort, Facts, Knowledge, MAX_CLUES, Step, sieve};
use crate::engine::bulls::{Code, Length, Turn, candidates};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    length: Length,
    turns: Vec<Turn>,
    fit: Vec<Code>,
    truth: Facts,
}

/// Why there is nothing to reason about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CluesError {
    TooMany,
    WrongLength,
    /// No secret fits these clues, and no smaller set conflicts.
    Conflict(Cited),
}

impl fmt::Display for CluesError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooMany => write!(formatter, "there are more than {MAX_CLUES} clues"),
            Self::WrongLength => write!(formatter, "a guess has the wrong length"),
            Self::Conflict(_) => write!(formatter, "no secret fits all the clues"),
        }
    }
}

impl Error for CluesError {}

impl Clues {
    pub fn new(length: Length, turns: &[Turn]) -> Result<Self, CluesError> {
        if turns.len() > MAX_CLUES {
            return Err(CluesError::TooMany);
        }
        if turns.iter().any(|turn| turn.guess.length() != length) {
            return Err(CluesError::WrongLength);
        }
        match candidates(length, turns) {
            fit if fit.is_empty() => {
                Err(CluesError::Conflict(sieve::conflict(length, turns).unwrap_or_default()))
            }
            fit => Ok(Self::fitted_by(fit, length, turns)),
        }
    }

    /// For a caller that knows which secrets fit.
    pub(crate) fn fitted_by(fit: Vec<Code>, length: Length, turns: &[Turn]) -> Self {
        let truth = Facts::shared_by(length, fit.iter().copied());
        Self { length, turns: turns.to_vec(), fit, truth }
    }

    pub fn length(&self) -> Length {
        self.length
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The secrets that fit, in ascending order. There is at least one.
    pub fn fit(&self) -> &[Code] {
        &self.fit
    }

    /// All that follows from the clues.
    pub fn truth(&self) -> Facts {
        self.truth
    }

    /// The whole reasoning, the plainest step first.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.steps_from(Knowledge::none(self.length), Effort::Long)
    }

    /// The steps that follow from `known`, which must be true, and take no more than this effort.
    pub fn steps_from(&self, mut known: Knowledge, most: Effort) -> impl Iterator<Item = Step> {
        std::iter::from_fn(move || {
            let step = Step::next(&self.turns, &known, self.truth, most)?;
            known = step.then();
            Some(step)
        })
    }

    /// The steps up to the secret, if this effort finds it.
    pub fn way_to_secret(&self, most: Effort) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        for step in self.steps_from(Knowledge::none(self.length), most) {
            let is_last = step.then().is_solved();
            steps.push(step);
            if is_last {
                return Some(steps);
            }
        }
        None
    }

    /// A way to the secret with the least effort and no unnecessary steps.
    pub fn solution(&self) -> Option<Vec<Step>> {
        let efforts = [Effort::OneClue, Effort::SeveralClues, Effort::Suppose, Effort::Long];
        let steps = efforts.into_iter().find_map(|effort| self.way_to_secret(effort))?;
        Some(self.pruned(steps, Knowledge::is_solved))
    }

    /// The steps that lead from `known`, which must be true, to one fact. Unnecessary steps are
    /// left out.
    pub fn proof(&self, known: Knowledge, claim: Claim, digit: u8) -> Option<Vec<Step>> {
        let is_goal = |known: &Knowledge| known.digits(claim).contains(digit);
        let mut steps: Vec<_> = self.steps_from(known, Effort::Long).collect();
        steps.truncate(steps.iter().position(|step| is_goal(&step.then()))? + 1);
        Some(self.pruned(steps, is_goal))
    }

    fn pruned(&self, mut steps: Vec<Step>, is_goal: impl Fn(&Knowledge) -> bool) -> Vec<Step> {
        for index in (0..steps.len()).rev() {
            if let Some((shorter, _)) =
                self.without(&steps, index).filter(|(_, known)| is_goal(known))
            {
                steps = shorter;
            }
        }
        steps
    }

    fn without(&self, steps: &[Step], index: usize) -> Option<(Vec<Step>, Knowledge)> {
        let (mut kept, mut known) = (steps[..index].to_vec(), steps.get(index)?.known);
        for step in &steps[index + 1..] {
            if let Some(step) = step.again(&self.turns, &known) {
                known = step.then();
                kept.push(step);
            }
        }
        Some((kept, known))
    }
}
