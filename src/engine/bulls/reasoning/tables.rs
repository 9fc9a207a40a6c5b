//! Finding the table that is the easiest to check.

use std::cmp::Reverse;

use super::{
    Cited, Digits, Disproof, Elimination, Facts, Kind, Knowledge, MOST_CASES, MOST_CITED,
    Objection, Pattern, Question, TriedCase,
    sieve::{self, MOST_SIFTED, Sifted},
};
use crate::engine::bulls::{Clue, Code, Turn};

/// A table lists no more single codes than this.
pub const MOST_LISTED: usize = 12;
/// A case is split into no more parts than this.
const MOST_PARTS: usize = 6;
/// No more secrets than this are sorted into a hard table. It is enough for every numbered lock.
const MOST_SORTED: usize = 32_768;
/// Of equally hard tables, only the most promising are searched for their proofs.
const MOST_EXPLAINED: usize = 4;

/// How many clues may rule out one case, and how many the whole table may cite.
type Limits = (usize, usize);

/// From the easiest on.
const LIMITS: [Limits; 3] = [(1, MOST_CITED), (2, MOST_CITED), (3, MOST_CITED)];
/// With these, some table always makes progress.
const NO_LIMITS: Limits = (usize::MAX, usize::MAX);

/// The best [plain](Elimination::is_plain) table that proves one of the `wanted` facts.
pub(super) fn plain(turns: &[Turn], known: &Knowledge, wanted: Facts) -> Option<Elimination> {
    let drafts = Draft::all(&sieve::allowed_by(known, turns, MOST_SIFTED)?, turns, known);
    let mut tables = ranked(&drafts, LIMITS[0], wanted, turns, known).into_iter();
    tables.find_map(|(_, table)| table.is_plain().then_some(table))
}

/// The easiest table that proves one of the `wanted` facts, or else any fact. One that comes with
/// its proofs is preferred.
pub(super) fn hard(turns: &[Turn], known: &Knowledge, wanted: Facts) -> Option<Elimination> {
    let drafts = Draft::all(&sieve::allowed_by(known, turns, MOST_SORTED)?, turns, known);
    let tries = [wanted, Facts::ALL].into_iter().flat_map(|it| LIMITS.map(|limits| (limits, it)));
    let promising = tries.chain([(NO_LIMITS, Facts::ALL)]).flat_map(|(limits, wanted)| {
        ranked(&drafts, limits, wanted, turns, known).into_iter().take(MOST_EXPLAINED)
    });
    let mut first = None;
    for table in promising.map(|(draft, table)| draft.explained(table, turns, known)) {
        if table.is_explained() && table.clues().len() <= MOST_CITED {
            return Some(table);
        }
        first.get_or_insert(table);
    }
    first
}

/// The table for this question, if it proves something and comes with its proofs.
pub(super) fn about(question: Question, turns: &[Turn], known: &Knowledge) -> Option<Elimination> {
    let mut drafts = Draft::all(&sieve::allowed_by(known, turns, MOST_SIFTED)?, turns, known);
    drafts.retain(|draft| match (draft.question, question) {
        (Question::Among(own), Question::Among(asked)) => (asked - own).is_empty(),
        (own, asked) => own == asked,
    });
    let tables = LIMITS
        .into_iter()
        .rev()
        .flat_map(|limits| ranked(&drafts, limits, Facts::ALL, turns, known));
    tables
        .map(|(draft, table)| draft.explained(table, turns, known))
        .find(Elimination::is_explained)
}

/// The tables that prove one of the `wanted` facts, the best first.
fn ranked<'a>(
    drafts: &'a [Draft],
    limits: Limits,
    wanted: Facts,
    turns: &[Turn],
    known: &Knowledge,
) -> Vec<(&'a Draft, Elimination)> {
    let tables = drafts.iter().map(|draft| (draft, draft.crossed_out(limits, turns, known)));
    let mut useful: Vec<_> =
        tables.filter(|(_, table)| !(table.facts & wanted).is_empty()).collect();
    useful.sort_by_cached_key(|(_, table)| (!table.is_whole, Reverse(table.worth())));
    useful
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
                clues.map(|clues| Objection { clues, proof: miscount(&secrets, clues, turns) });
            rows.push(TriedCase { answer: *answer, pattern: Pattern::of(&secrets), objection });
        }
        let facts = match rows.iter().any(|row| row.objection.is_some()) {
            true => known.news(Facts::shared_by(known.rules(), left) & self.question.subject()),
            false => Facts::NONE,
        };
        Elimination { question: self.question, source: self.source, rows, facts, is_whole }
    }

    /// Parts each case of this draft's table that no miscount rules out, where that explains it.
    fn explained(&self, mut table: Elimination, turns: &[Turn], known: &Knowledge) -> Elimination {
        for (index, (_, sifted)) in self.cases.iter().enumerate() {
            let Some(objection) = table.rows[index].objection.take_if(|it| it.proof.is_none())
            else {
                continue;
            };
            let others = table.clues();
            let parted = Self::all(sifted, turns, known)
                .into_iter()
                .map(|it| it.crossed_out(LIMITS[0], turns, known));
            let is_proof = |parts: &Elimination| {
                parts.rows.len() <= MOST_PARTS
                    && parts
                        .rows
                        .iter()
                        .all(|row| row.objection.as_ref().is_some_and(Objection::is_miscount))
                    && others.union(parts.clues()).len() <= MOST_CITED
            };
            let parts =
                parted.filter(is_proof).min_by_key(|it| it.rows.len() + it.question.strangeness());
            let in_parts = |parts: Elimination| Objection {
                clues: parts.clues(),
                proof: Some(Disproof::InParts(parts)),
            };
            table.rows[index].objection = Some(parts.map_or(objection, in_parts));
        }
        table
    }
}

fn counted(kind: Kind, clue: Clue) -> usize {
    match kind {
        Kind::Right => clue.right(),
        Kind::Bulls => clue.bulls.into(),
        Kind::Cows => clue.cows.into(),
    }
}

fn miscount(secrets: &[Code], clues: Cited, turns: &[Turn]) -> Option<Disproof> {
    let turn = turns[clues.iter().next().filter(|_| clues.len() == 1)?];
    [Kind::Right, Kind::Bulls, Kind::Cows].into_iter().find_map(|kind| {
        let compared =
            |secret: &Code| counted(kind, secret.clue(turn.guess)).cmp(&counted(kind, turn.clue));
        let order = secrets.first().map(compared).filter(|order| order.is_ne())?;
        let is_shared = secrets.iter().all(|secret| compared(secret) == order);
        is_shared.then_some(Disproof::Miscount { kind, is_too_many: order.is_gt() })
    })
}
