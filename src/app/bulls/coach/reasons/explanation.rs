//! One step as it is shown: where to look, what follows, and why.

use super::{
    facts::{self, stated},
    named, supposed,
    table::CaseTable,
};
use crate::{
    app::{base::typed::joined, bulls::round::notes::Notes, text as t},
    engine::bulls::{
        Turn,
        reasoning::{Cited, Digits, Reason, Rule, Step},
    },
};

/// What is lit on the board: some clues, and some digits in them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spotlight {
    pub clues: Cited,
    pub digits: Digits,
}

impl From<Cited> for Spotlight {
    fn from(clues: Cited) -> Self {
        Self { clues, digits: Digits::NONE }
    }
}

impl Spotlight {
    pub fn digits_in(self, clue: usize) -> Digits {
        if self.clues.contains(clue) { self.digits } else { Digits::NONE }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub lit: Spotlight,
    /// The cited clues.
    pub turns: Vec<Turn>,
    /// What was known before the step.
    pub notes: Notes,
    pub look: String,
    pub claim: String,
    /// One sentence. For a table, it is the table's question.
    pub why: String,
    pub table: Option<CaseTable>,
    pub clues_hook: String,
    pub facts_hook: String,
}

impl Explanation {
    pub fn of(step: &Step, turns: &[Turn]) -> Self {
        let cited: Vec<_> = step.clues.iter().map(|clue| turns[clue]).collect();
        let guesses = facts::guesses(step.clues, turns);
        let claim = match (&step.reason, cited.first()) {
            (Reason::Named(Rule::OwnPlaceOnly), Some(&turn)) => {
                facts::only_where_they_stand(step.digits(), turn)
            }
            _ => stated(step.facts.briefly()),
        };
        let (why, table) = match &step.reason {
            Reason::Named(rule) => (named::why(*rule, step, turns), None),
            Reason::Suppose(idea) => (supposed::why(idea, &step.known, turns), None),
            Reason::Table(tried) => {
                let table = CaseTable::of_step(tried, turns);
                (Some(table.question.clone()), Some(table))
            }
        };
        let look = match (&step.reason, &table, cited.len()) {
            (_, Some(table), _) => t::look_at_cases(&table.question),
            (_, _, 0) => t::look_at_notes(),
            (Reason::Suppose(idea), ..) => {
                t::look_and_suppose(&guesses, facts::any_digit(idea.digits))
            }
            (_, _, count) => t::look_at(&guesses, count),
        };
        Self {
            lit: Spotlight { clues: step.clues, digits: step.digits() },
            turns: cited,
            notes: Notes::default().with(&step.known),
            look,
            claim: t::sentence(claim),
            why: why.unwrap_or_default(),
            table,
            clues_hook: joined(step.clues.iter().map(|clue| clue + 1), ","),
            facts_hook: facts::hook(step.facts),
        }
    }

    pub fn all(steps: &[Step], turns: &[Turn]) -> Vec<Self> {
        steps.iter().map(|step| Self::of(step, turns)).collect()
    }
}
