//! A table that proves facts: all answers to a question, with the impossible ones crossed out.

use super::{Cited, Digits, Facts, Kind, Pattern, Question};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Elimination {
    pub question: Question,
    /// The clue that raises the question.
    pub source: Cited,
    pub rows: Vec<TriedCase>,
    /// What the cases that are not crossed out agree on, as far as it is new.
    pub facts: Facts,
    /// Whether every impossible case is crossed out.
    pub(super) is_whole: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TriedCase {
    pub answer: Digits,
    pub pattern: Pattern,
    /// `None` for a case that is not crossed out.
    pub objection: Option<Objection>,
}

/// The clues that rule a case out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection {
    pub clues: Cited,
    /// `None` if there is no short way to see it.
    pub proof: Option<Disproof>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Disproof {
    /// Every secret of the case gets this count of the one clue wrong, in the same direction.
    Miscount { kind: Kind, is_too_many: bool },
    /// A second question parts the case, and a miscount rules out each part.
    InParts(Elimination),
}

impl Objection {
    pub(super) fn is_miscount(&self) -> bool {
        matches!(self.proof, Some(Disproof::Miscount { .. }))
    }
}

impl Elimination {
    pub fn clues(&self) -> Cited {
        self.objections().fold(self.source, |clues, objection| clues.union(objection.clues))
    }

    pub fn objections(&self) -> impl Iterator<Item = &Objection> {
        self.rows.iter().filter_map(|row| row.objection.as_ref())
    }

    /// Whether every impossible case is crossed out, each by a miscount.
    pub fn is_plain(&self) -> bool {
        self.is_whole && self.objections().all(Objection::is_miscount)
    }

    /// Whether each case that is crossed out comes with its proof.
    pub fn is_explained(&self) -> bool {
        self.objections().all(|objection| objection.proof.is_some())
    }

    /// What it proves, against the work of checking it.
    pub(super) fn worth(&self) -> usize {
        let gain = 3 * self.facts.main().iter().count() + self.facts.iter().count();
        let checks =
            self.objections().map(|it| 2 * it.clues.len() + usize::from(!it.is_miscount()));
        100 * gain / (self.rows.len() + checks.sum::<usize>() + 2 * self.question.strangeness())
    }
}
