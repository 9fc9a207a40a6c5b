//! Proving facts by a table: all answers to a question, with the impossible ones crossed out.

use std::cmp::Reverse;

use super::{
    Cited, Digits, Facts, Kind, Knowledge, MOST_CASES, MOST_CITED, Pattern, Question,
    sieve::{self, Sifted},
};
use crate::engine::bulls::{Clue, Code, Turn};

/// No more secrets than this are sorted into a hard table. It is enough for every numbered lock.
const MOST_SORTED: usize = 32_768;
/// A table lists no more single codes than this.
pub const MOST_LISTED: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Elimination {
    pub question: Question,
    /// The clue that raises the question.
    pub source: Cited,
    pub rows: Vec<TriedCase>,
    /// What the cases that are not crossed out agree on, as far as it is new.
    pub facts: Facts,
    /// Whether every impossible case is crossed out.
    is_whole: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TriedCase {
    pub answer: Digits,
    pub pattern: Pattern,
    /// `None` for a case that is not crossed out.
    pub objection: Option<Objection>,
}

/// The clues that rule a case out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Objection {
    pub clues: Cited,
    /// Set if one clue does, and every secret of the case misses the same count in the same way.
    pub miscount: Option<Miscount>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Miscount {
    pub kind: Kind,
    pub is_too_many: bool,
}

/// How many clues may rule out one case, and how many the whole table may cite.
type Limits = (usize, usize);

/// From the easiest on. With the last, some table always makes progress.
const LIMITS: [Limits; 4] =
    [(1, MOST_CITED), (2, MOST_CITED), (3, MOST_CITED), (usize::MAX, usize::MAX)];

impl Elimination {
    pub fn clues(&self) -> Cited {
        self.objections().fold(self.source, |clues, objection| clues.union(objection.clues))
    }

    pub fn objections(&self) -> impl Iterator<Item = Objection> {
        self.rows.iter().filter_map(|row| row.objection)
    }

    /// Whether every impossible case is crossed out, each by a miscount of one clue.
    pub fn is_plain(&self) -> bool {
        self.is_whole && self.objections().all(|objection| objection.miscount.is_some())
    }

    /// The best [plain](Self::is_plain) table that proves one of the `wanted` facts.
    pub(super) fn plain(turns: &[Turn], known: &Knowledge, wanted: Facts) -> Option<Self> {
        let drafts =
            Draft::all(&sieve::allowed_by(known, turns, sieve::MOST_SIFTED)?, turns, known);
        let tables = drafts.iter().map(|draft| draft.crossed_out(LIMITS[0], turns, known));
        Self::best(tables.filter(Self::is_plain), wanted)
    }

    /// The easiest table that proves one of the `wanted` facts, or else any fact.
    pub(super) fn any(turns: &[Turn], known: &Knowledge, wanted: Facts) -> Option<Self> {
        let drafts = Draft::all(&sieve::allowed_by(known, turns, MOST_SORTED)?, turns, known);
        let within = |limits, wanted| {
            Self::best(drafts.iter().map(|draft| draft.crossed_out(limits, turns, known)), wanted)
        };
        let [short @ .., long] = LIMITS;
        let mut tries =
            [wanted, Facts::ALL].into_iter().flat_map(|it| short.map(|limits| (limits, it)));
        tries
            .find_map(|(limits, wanted)| within(limits, wanted))
            .or_else(|| within(long, Facts::ALL))
    }

    pub(super) fn of_codes(turns: &[Turn], known: &Knowledge) -> Option<Self> {
        let sifted = sieve::allowed_by(known, turns, sieve::MOST_SIFTED)?;
        let draft = Draft::new(Question::Secret, None, &sifted, turns)?;
        Some(draft.crossed_out(LIMITS[0], turns, known))
    }

    fn best(tables: impl Iterator<Item = Self>, wanted: Facts) -> Option<Self> {
        let useful = tables.filter(|table| !(table.facts & wanted).is_empty());
        useful.min_by_key(|table| (!table.is_whole, Reverse(table.worth())))
    }

    /// What it proves, against the work of checking it.
    fn worth(&self) -> usize {
        let gain = 3 * self.facts.main().iter().count() + self.facts.iter().count();
        let checks =
            self.objections().map(|it| 2 * it.clues.len() + usize::from(it.miscount.is_none()));
        100 * gain / (self.rows.len() + checks.sum::<usize>() + 2 * self.question.strangeness())
    }
}

/// A question's cases, before any is crossed out.
struct Draft {
    question: Question,
    source: Cited,
    cases: Vec<(Digits, Vec<Sifted>)>,
}

impl Draft {
    fn all(sifted: &[Sifted], turns: &[Turn], known: &Knowledge) -> Vec<Self> {
        let about_clues = turns.iter().enumerate().flat_map(|(clue, &turn)| {
            Question::about(turn, known.open()).map(|question| (question, Some(clue)))
        });
        let others = Question::about_digits_and_places(known.rules().places())
            .chain([Question::Secret])
            .map(|question| (question, None));
        let questions = about_clues.chain(others);
        questions.filter_map(|(question, clue)| Self::new(question, clue, sifted, turns)).collect()
    }

    /// `None` if it has too many cases, or only one.
    fn new(
        question: Question,
        clue: Option<usize>,
        sifted: &[Sifted],
        turns: &[Turn],
    ) -> Option<Self> {
        let most = if question == Question::Secret { MOST_LISTED } else { MOST_CASES };
        let source: Cited = clue.into_iter().collect();
        let kind = if matches!(question, Question::Bulls(_)) { Kind::Bulls } else { Kind::Right };
        let has_count = |&&(secret, _): &&Sifted| {
            clue.map(|clue| turns[clue]).is_none_or(|turn| {
                counted(kind, secret.clue(turn.guess)) == counted(kind, turn.clue)
            })
        };
        let mut cases =
            question.sort(sifted.iter().filter(has_count).copied(), |(secret, _)| secret, most)?;
        for (_, secrets) in &mut cases {
            // The rest of the clue narrows a case, unless it rules the whole case out.
            if secrets.iter().any(|(_, against)| !against.overlaps(source)) {
                secrets.retain(|(_, against)| !against.overlaps(source));
            }
        }
        (cases.len() > 1).then_some(Self { question, source, cases })
    }

    fn crossed_out(&self, (each, all): Limits, turns: &[Turn], known: &Knowledge) -> Elimination {
        let (mut cited, mut left, mut rows, mut is_whole) =
            (self.source, Vec::new(), Vec::new(), true);
        for (answer, sifted) in &self.cases {
            let (secrets, against): (Vec<_>, Vec<_>) = sifted.iter().copied().unzip();
            let clues =
                sieve::fewest_against(&against, each).filter(|it| cited.union(*it).len() <= all);
            match clues {
                Some(clues) => cited = cited.union(clues),
                None => {
                    is_whole &= against.contains(&Cited::NONE);
                    left.extend(&secrets);
                }
            }
            let objection =
                clues.map(|clues| Objection { clues, miscount: miscount(&secrets, clues, turns) });
            rows.push(TriedCase { answer: *answer, pattern: Pattern::of(&secrets), objection });
        }
        let facts = match rows.iter().any(|row| row.objection.is_some()) {
            true => known.news(Facts::shared_by(known.rules(), left) & self.question.subject()),
            false => Facts::NONE,
        };
        Elimination { question: self.question, source: self.source, rows, facts, is_whole }
    }
}

fn counted(kind: Kind, clue: Clue) -> usize {
    match kind {
        Kind::Right => clue.right(),
        Kind::Bulls => clue.bulls.into(),
        Kind::Cows => clue.cows.into(),
    }
}

fn miscount(secrets: &[Code], clues: Cited, turns: &[Turn]) -> Option<Miscount> {
    let turn = turns[clues.iter().next().filter(|_| clues.len() == 1)?];
    [Kind::Right, Kind::Bulls, Kind::Cows].into_iter().find_map(|kind| {
        let compared =
            |secret: &Code| counted(kind, secret.clue(turn.guess)).cmp(&counted(kind, turn.clue));
        let order = secrets.first().map(compared).filter(|order| order.is_ne())?;
        let is_shared = secrets.iter().all(|secret| compared(secret) == order);
        is_shared.then_some(Miscount { kind, is_too_many: order.is_gt() })
    })
}
