//! One step of reasoning, and finding the plainest.

use super::{
    Cited, Clash, Digits, Elimination, Facts, Inference, Knowledge, Question, Reading, Rule,
    Supposition, tables,
};
use crate::engine::bulls::Turn;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub reason: Reason,
    pub clues: Cited,
    /// What was known before it.
    pub known: Knowledge,
    /// What the step proves. All of these facts are new.
    pub facts: Facts,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Named(Rule),
    Suppose(Supposition),
    Table(Elimination),
}

/// How much a step asks of a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// A named rule that uses at most one clue.
    OneClue,
    /// A named rule that adds clues up or compares them.
    SeveralClues,
    /// A supposition with at most one link before its clash.
    Suppose,
    /// A table in which each impossible case would give one clue a wrong count.
    Table,
    /// A table whose cases take more work to cross out.
    HardTable,
}

impl Step {
    pub fn effort(&self) -> Effort {
        match &self.reason {
            Reason::Named(_) if self.clues.len() <= 1 => Effort::OneClue,
            Reason::Named(_) => Effort::SeveralClues,
            Reason::Suppose(_) => Effort::Suppose,
            Reason::Table(table) if table.is_plain() => Effort::Table,
            Reason::Table(_) => Effort::HardTable,
        }
    }

    /// What is known after it.
    pub fn then(&self) -> Knowledge {
        self.known.with(self.facts)
    }

    /// The plainest step that takes no more than this effort. Named rules are applied wherever they
    /// can be, and more effort is spent only on the way to a `goal`, which must be true.
    pub(super) fn next(
        turns: &[Turn],
        known: &Knowledge,
        goal: Facts,
        most: Effort,
    ) -> Option<Self> {
        let wanted = goal - known.facts();
        let supposed =
            || (0..=1).find_map(|links| Self::plainly_supposed(turns, known, wanted, links));
        let plain = || tables::plain(turns, known, wanted).map(|it| Self::of_table(it, known));
        let hard = || tables::hard(turns, known, wanted).map(|it| Self::of_table(it, known));
        let may_take = |effort| most >= effort && !wanted.is_empty();
        Self::by_rule(turns, known, most)
            .or_else(|| may_take(Effort::Suppose).then(supposed)?)
            .or_else(|| may_take(Effort::Table).then(plain)?)
            .or_else(|| may_take(Effort::HardTable).then(hard)?)
    }

    /// The first named rule that proves something with no more than this effort.
    pub(crate) fn by_rule(turns: &[Turn], known: &Knowledge, most: Effort) -> Option<Self> {
        let readings = Reading::all(turns, known);
        let mut rules =
            Rule::ALL.into_iter().filter(|&(_, clues)| clues <= 1 || most > Effort::OneClue);
        rules.find_map(|(rule, size)| {
            Cited::choices(turns.len(), size)
                .find_map(|clues| Self::named(rule, &readings, clues, known))
        })
    }

    /// The same argument from other knowledge, if it still proves something. A table is easy to
    /// check only with all that was known before it.
    pub(super) fn again(&self, turns: &[Turn], known: &Knowledge) -> Option<Self> {
        match &self.reason {
            Reason::Named(rule) => {
                Self::named(*rule, &Reading::all(turns, known), self.clues, known)
            }
            Reason::Suppose(supposed) => {
                let wanted = supposed.proves() - known.facts();
                Self::plainly_supposed(turns, known, wanted, supposed.inferences.len())
            }
            Reason::Table(_) => (self.known == *known).then(|| self.clone()),
        }
    }

    fn named(rule: Rule, readings: &[Reading], clues: Cited, known: &Knowledge) -> Option<Self> {
        let facts = rule.apply(readings, clues, known)?;
        Some(Self { reason: Reason::Named(rule), clues, known: *known, facts })
    }

    /// The table for this question, if it proves something.
    pub fn about(question: Question, turns: &[Turn], known: &Knowledge) -> Option<Self> {
        tables::about(question, turns, known).map(|table| Self::of_table(table, known))
    }

    pub(super) fn of_table(table: Elimination, known: &Knowledge) -> Self {
        let (clues, facts) = (table.clues(), table.facts);
        Self { reason: Reason::Table(table), clues, known: *known, facts }
    }

    /// A supposition that one sentence can tell: its link makes one kind of claim, and it ends in a
    /// wrong count of one clue.
    fn plainly_supposed(
        turns: &[Turn],
        known: &Knowledge,
        wanted: Facts,
        links: usize,
    ) -> Option<Self> {
        let is_simple = |link: &Inference| {
            let mut claims = link.facts.briefly().iter().map(|(claim, _)| claim);
            claims.next().is_some_and(|first| claims.all(|claim| claim == first))
        };
        let is_plain = |it: &Supposition| {
            matches!(it.clash, Clash::TooMany { .. } | Clash::TooFew { .. })
                && it.inferences.iter().all(is_simple)
        };
        let supposed = Supposition::find(turns, known, wanted, links, is_plain)?;
        let (clues, facts) = (supposed.clues(), known.news(supposed.proves()));
        Some(Self { reason: Reason::Suppose(supposed), clues, known: *known, facts })
    }

    /// The digits that the step is about.
    pub fn digits(&self) -> Digits {
        self.facts.iter().map(|(_, digit)| digit).collect()
    }
}
