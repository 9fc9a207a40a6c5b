//! A list of clues that some secret fits, and the reasoning that starts from it.

use std::{error::Error, fmt};

use super::{
    Cited, Claim, Digits, Effort, Facts, Knowledge, MAX_CLUES, Question, Reason, Rule, Step, sieve,
    tables,
};
use crate::engine::bulls::{Code, CodeError, Rules, Turn, candidates};

/// While several secrets fit, a longer list of steps is cut off. The cases hold the rest.
pub const STEPS_PER_CLUE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    rules: Rules,
    turns: Vec<Turn>,
    fit: Vec<Code>,
    truth: Facts,
}

/// Why there is nothing to reason about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CluesError {
    TooMany,
    /// A guess breaks the rules.
    Guess(CodeError),
    /// No secret fits these clues, and none of them can be left out.
    Conflict(Cited),
}

impl fmt::Display for CluesError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooMany => write!(formatter, "there are more than {MAX_CLUES} clues"),
            Self::Guess(error) => error.fmt(formatter),
            Self::Conflict(_) => write!(formatter, "no secret fits all the clues"),
        }
    }
}

impl Error for CluesError {}

impl Clues {
    pub fn new(rules: impl Into<Rules>, turns: &[Turn]) -> Result<Self, CluesError> {
        let rules = rules.into();
        if turns.len() > MAX_CLUES {
            return Err(CluesError::TooMany);
        }
        turns.iter().try_for_each(|turn| rules.check(turn.guess)).map_err(CluesError::Guess)?;
        match candidates(rules, turns) {
            fit if fit.is_empty() => Err(CluesError::Conflict(sieve::conflict(rules, turns))),
            fit => Ok(Self::fitted_by(fit, rules, turns)),
        }
    }

    /// For a caller that knows which secrets fit.
    pub(crate) fn fitted_by(fit: Vec<Code>, rules: Rules, turns: &[Turn]) -> Self {
        let truth = Facts::shared_by(rules, fit.iter().copied());
        Self { rules, turns: turns.to_vec(), fit, truth }
    }

    pub fn rules(&self) -> Rules {
        self.rules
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

    /// The steps that lead from `known`, which must be true, to what matters for the next guess.
    /// The plainest comes first. Only the way to a sole secret is worth a hard table.
    pub fn steps_from(&self, known: Knowledge) -> impl Iterator<Item = Step> {
        let most = if self.fit.len() == 1 { Effort::HardTable } else { Effort::Table };
        self.steps_towards(self.truth.main(), known, most)
    }

    /// The steps from `known` to a `goal`, which must both be true, with no more than this effort.
    pub fn steps_towards(
        &self,
        goal: Facts,
        mut known: Knowledge,
        most: Effort,
    ) -> impl Iterator<Item = Step> {
        std::iter::from_fn(move || {
            let is_left = !(self.truth - known.facts()).is_empty();
            let step = is_left.then(|| Step::next(&self.turns, &known, goal, most))??;
            known = step.then();
            Some(step)
        })
    }

    /// The steps that are worth telling: those to the secret if only one fits, and otherwise those
    /// to the main facts and to the places that a clue without bulls rules out.
    pub fn steps(&self) -> Vec<Step> {
        self.solution().unwrap_or_else(|| {
            let steps: Vec<_> = self.steps_from(Knowledge::of_rules(self.rules)).collect();
            let worth_telling = |step: &Step| match step.reason {
                Reason::Named(Rule::NoBulls) => step.facts,
                _ => step.facts.main(),
            };
            let goal: Facts = steps.iter().map(worth_telling).collect();
            let mut steps = self.pruned(steps, |known| (goal - known.facts()).is_empty());
            steps.truncate(STEPS_PER_CLUE * self.turns.len());
            steps
        })
    }

    /// A way to the secret with the least effort and no unnecessary steps, if only one fits.
    fn solution(&self) -> Option<Vec<Step>> {
        let way = |most| {
            let start = Knowledge::of_rules(self.rules);
            let steps = self.steps_towards(self.truth.main(), start, most);
            up_to(Knowledge::is_solved, steps)
        };
        let efforts = [Effort::OneClue, Effort::SeveralClues, Effort::HardTable];
        let steps = (self.fit.len() == 1).then(|| efforts.into_iter().find_map(way))??;
        let mut steps = self.pruned(steps, Knowledge::is_solved);
        let most = 2 * STEPS_PER_CLUE;
        if self.turns.len() <= 2 && steps.len() > most {
            // By then so few codes are left that trying each is quicker.
            steps.truncate(most);
            let last = steps.last_mut()?;
            *last = Step::about(Question::Secret, &self.turns, &last.known).unwrap_or(last.clone());
        }
        Some(steps)
    }

    /// A plain table that proves something from the clues alone.
    pub fn first_table(&self) -> Option<Step> {
        let known = Knowledge::of_rules(self.rules);
        tables::plain(&self.turns, &known, self.truth).map(|it| Step::of_table(it, &known))
    }

    /// The steps that lead from `known`, which must be true, to one fact. Unnecessary steps are
    /// left out.
    pub fn proof(&self, known: Knowledge, claim: Claim, digit: u8) -> Option<Vec<Step>> {
        let is_goal = |known: &Knowledge| known.digits(claim).contains(digit);
        let goal = Facts::of(claim, Digits::one(digit));
        let steps = up_to(is_goal, self.steps_towards(goal, known, Effort::Table))?;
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

/// The steps up to the one that reaches the goal. `None` if none does.
fn up_to(
    is_goal: impl Fn(&Knowledge) -> bool,
    steps: impl Iterator<Item = Step>,
) -> Option<Vec<Step>> {
    let mut taken = Vec::new();
    for step in steps {
        let is_last = is_goal(&step.then());
        taken.push(step);
        if is_last {
            return Some(taken);
        }
    }
    None
}
