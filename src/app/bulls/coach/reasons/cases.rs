//! The secrets that are left, as cases with a few words around them.

use super::{
    facts::after_that,
    table::{CaseTable, CaseTiles},
};
use crate::{
    app::text as t,
    engine::bulls::reasoning::{Cases, Clues, Question},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CasesLeft {
    clues: Clues,
    /// Why the question leaves some digits of its guess out.
    pub lead: Option<String>,
    pub table: CaseTable,
}

impl CasesLeft {
    /// `None` if too many secrets fit, or only one.
    pub fn of(clues: &Clues) -> Option<Self> {
        let cases = Cases::of(clues)?;
        Some(Self { clues: clues.clone(), lead: lead(&cases, clues), table: CaseTable::of(&cases) })
    }

    /// The finer cases of a coarse one.
    pub fn opened(&self, case: &CaseTiles) -> Option<Self> {
        let table = CaseTable::of(&Cases::among(&case.secrets, &self.clues)?);
        Some(Self { clues: self.clues.clone(), lead: None, table })
    }

    pub fn is_exact(&self) -> bool {
        self.table.cases().all(|case| !case.is_coarse)
    }

    /// What the table is, and how to read it.
    pub fn caption(&self) -> String {
        let (cases, secrets) = (self.table.cases().count(), self.clues.fit().len());
        match self.is_exact() {
            true if cases == secrets => t::cases_are_secrets(secrets),
            true => t::cases_are_exact(secrets),
            false => t::cases_are_coarse(secrets),
        }
    }
}

fn lead(cases: &Cases, clues: &Clues) -> Option<String> {
    let settled = clues.truth() & cases.question.subject();
    let is_due = matches!(cases.question, Question::Bulls(_)) && !settled.is_empty();
    is_due.then(|| t::clues_show(after_that(settled)))
}
