//! The secrets that are left, as a few cases under the one question that parts them.

use std::ops::RangeInclusive;

use super::{Claim, Clues, Digits, Facts, MOST_CASES, Pattern, Question, pattern::exact_cover};
use crate::engine::bulls::{Code, Rules};

/// So many secrets are shown as cases.
pub const IN_CASES: RangeInclusive<usize> = 2..=100;
/// Two cases with more places do not fit side by side on a phone.
const MOST_IN_COLUMNS: usize = 4;

/// Each secret is in one case, and matches the pattern of no other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cases {
    pub question: Question,
    pub rows: Vec<CaseRow>,
    /// If set, each row has two cases: the first with this digit, and the second without.
    pub column_digit: Option<u8>,
}

/// The cases with one answer to the question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseRow {
    pub answer: Digits,
    pub cases: Vec<Case>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub pattern: Pattern,
    pub secrets: Vec<Code>,
    /// Whether the secrets can be read off the pattern. Otherwise the case is coarse.
    pub is_exact: bool,
}

type Group = (Digits, Vec<Code>);

impl Case {
    fn new(secrets: Vec<Code>, rules: Rules) -> Self {
        let pattern = Pattern::of(&secrets);
        Self { pattern, is_exact: pattern.is_exactly(secrets.len(), rules), secrets }
    }
}

impl CaseRow {
    pub fn secrets(&self) -> Vec<Code> {
        self.cases.iter().flat_map(|case| case.secrets.iter().copied()).collect()
    }
}

impl Cases {
    /// `None` if too many secrets fit, or only one.
    pub fn of(clues: &Clues) -> Option<Self> {
        Self::among(clues.fit(), clues)
    }

    /// The cases of some of the secrets that fit, such as those of a coarse case.
    pub fn among(secrets: &[Code], clues: &Clues) -> Option<Self> {
        if !IN_CASES.contains(&secrets.len()) {
            return None;
        }
        let rules = clues.rules();
        let partings: Vec<_> = questions(secrets, clues)
            .filter_map(|question| Some((question, groups(question, secrets)?)))
            .collect();
        let exact = partings.iter().filter_map(|(it, groups)| Self::exact(*it, groups, rules));
        exact.min_by_key(Self::clutter).or_else(|| {
            let coarse = partings.into_iter().map(|(it, groups)| Self::coarse(it, groups, rules));
            coarse.filter(Self::has_distinct_patterns).min_by_key(Self::vagueness)
        })
    }

    pub fn all(&self) -> impl Iterator<Item = &Case> {
        self.rows.iter().flat_map(|row| &row.cases)
    }

    /// The secrets of each answer that has the most. An answer is a row, or a cell where there are
    /// columns.
    pub fn largest(&self) -> Vec<Vec<Code>> {
        let mut answers: Vec<_> = match self.column_digit {
            Some(_) => self.all().map(|case| case.secrets.clone()).collect(),
            None => self.rows.iter().map(CaseRow::secrets).collect(),
        };
        let most = answers.iter().map(Vec::len).max();
        answers.retain(|secrets| Some(secrets.len()) == most);
        answers
    }

    pub fn is_exact(&self) -> bool {
        self.all().all(|case| case.is_exact)
    }

    /// `None` if exact patterns would be too many.
    fn exact(question: Question, groups: &[Group], rules: Rules) -> Option<Self> {
        let (mut rows, mut count) = (Vec::new(), 0);
        for (answer, secrets) in groups {
            let matching = |pattern: Pattern| {
                Case::new(
                    secrets.iter().copied().filter(|&it| pattern.matches(it)).collect(),
                    rules,
                )
            };
            let cases: Vec<_> = exact_cover(secrets, rules).into_iter().map(matching).collect();
            count += cases.len();
            if count > MOST_CASES {
                return None;
            }
            rows.push(CaseRow { answer: *answer, cases });
        }
        Some(Self { question, rows, column_digit: None }.in_columns())
    }

    fn coarse(question: Question, groups: Vec<Group>, rules: Rules) -> Self {
        let row = |(answer, secrets)| CaseRow { answer, cases: vec![Case::new(secrets, rules)] };
        Self { question, rows: groups.into_iter().map(row).collect(), column_digit: None }
    }

    /// Looks for a digit that tells the two cases of every row apart.
    fn in_columns(mut self) -> Self {
        let with = |digit, case: &Case| {
            case.secrets.iter().filter(|it| it.digits().contains(&digit)).count()
        };
        let parts = |digit, row: &CaseRow| match &row.cases[..] {
            [one, other] => {
                let counts = [with(digit, one), with(digit, other)];
                counts == [one.secrets.len(), 0] || counts == [0, other.secrets.len()]
            }
            _ => false,
        };
        let has_room = self.all().all(|case| case.pattern.places().count() <= MOST_IN_COLUMNS);
        self.column_digit =
            (0..10).find(|&digit| has_room && self.rows.iter().all(|row| parts(digit, row)));
        for row in &mut self.rows {
            let is_second = |case: &Case| self.column_digit.is_some_and(|it| with(it, case) == 0);
            row.cases.sort_by_key(|case| (is_second(case), case.secrets[0]));
        }
        self
    }

    fn has_distinct_patterns(&self) -> bool {
        let matched =
            |&secret: &Code| self.all().filter(|case| case.pattern.matches(secret)).count();
        self.all().flat_map(|case| &case.secrets).all(|secret| matched(secret) == 1)
    }

    /// Few cases are best, a familiar question, and rows that the question alone explains.
    fn clutter(&self) -> usize {
        let count = self.all().count();
        let unexplained = if self.column_digit.is_some() { 0 } else { count - self.rows.len() };
        2 * count + 2 * self.strangeness() + unexplained
    }

    /// Narrow patterns are best, few of them, and a familiar question.
    fn vagueness(&self) -> usize {
        let codes: usize = self.all().map(|case| case.pattern.size()).sum();
        codes * (self.rows.len() + 1) * (self.strangeness() + 1)
    }

    /// A question is stranger if its answers are not all of one size, as with "in or out?", and if
    /// one answer has nearly all secrets.
    fn strangeness(&self) -> usize {
        let is_uneven = self.rows.iter().any(|row| row.answer.len() != self.rows[0].answer.len());
        let sizes = || self.rows.iter().map(|row| row.secrets().len());
        let is_lopsided = 4 * sizes().max().unwrap_or(0) > 3 * sizes().sum::<usize>();
        self.question.strangeness() + 3 * usize::from(is_uneven) + 2 * usize::from(is_lopsided)
    }
}

/// Of equally good questions the first is taken, so the latest clue's come first.
fn questions(secrets: &[Code], clues: &Clues) -> impl Iterator<Item = Question> {
    let shared = Facts::shared_by(clues.rules(), secrets.iter().copied());
    let open = Digits::ALL - shared[Claim::In] - shared[Claim::Out];
    let untried = clues.turns().iter().fold(open, |open, turn| open - Digits::of(turn.guess));
    let about_clues = clues.turns().iter().rev().flat_map(move |&turn| Question::about(turn, open));
    about_clues
        .chain([Question::Among(open), Question::Among(untried)])
        .chain(Question::about_digits_and_places(clues.rules().places()))
}

/// A place may have more digits than there may be cases. Its last ones then share a case, so that
/// some question always serves.
fn groups(question: Question, secrets: &[Code]) -> Option<Vec<Group>> {
    let most = if matches!(question, Question::At(_)) { Digits::ALL.len() } else { MOST_CASES };
    let mut groups = question.sort(secrets.iter().copied(), |secret| secret, most)?;
    if groups.len() > MOST_CASES {
        let (answers, rest): (Vec<_>, Vec<_>) = groups.drain(MOST_CASES - 1..).unzip();
        groups.push((answers.into_iter().flat_map(Digits::iter).collect(), rest.concat()));
    }
    (groups.len() > 1).then_some(groups)
}
