//! From the words of one clue to statements, each of which counts something.

use super::{
    clause::{Clause, Subject, clauses},
    vocabulary::{
        Kind,
        Word::{self, *},
    },
};

/// No real clue has more words. The limit keeps the reading time linear in the size of the text.
const MOST_WORDS: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Bulls,
    Cows,
    /// Right digits, with nothing said about their places.
    Right,
    Absent,
}

/// How a statement joins those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    /// It has a term, such as "bull", and stands by itself.
    Term,
    And,
    But,
    /// It counts some of the digits that were counted before.
    Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statement {
    pub count: u8,
    pub counted: Counted,
    pub joint: Joint,
}

impl From<Kind> for Counted {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Bull => Self::Bulls,
            Kind::Cow => Self::Cows,
        }
    }
}

/// The two numerals of a clue that has nothing else, such as `1-0`.
pub fn numerals(words: &[Word]) -> Option<[u8; 2]> {
    match words.iter().filter(|word| !word.is_idle()).collect::<Vec<_>>()[..] {
        [&(Numeral(first) | Count(first)), &(Numeral(second) | Count(second))] => {
            Some([first, second])
        }
        _ => None,
    }
}

/// What the words state about a guess of so many places, or `None` if any is not understood.
/// The caller has already turned each letter into its term.
pub fn statements(words: &[Word], places: u8) -> Option<Vec<Statement>> {
    let term = |count, counted| Statement { count, counted, joint: Joint::Term };
    if words.len() > MOST_WORDS || names_a_digit(words) {
        return None;
    }
    // "Correct!" by itself speaks of the whole guess.
    if words.iter().filter(|word| !word.is_punctuation()).eq(&[Whole, Right]) {
        return Some(vec![term(places, Counted::Bulls)]);
    }

    let words = with_pegs_counted(tidied(words, places)?);
    let (mut statements, mut sentence, mut rest) = (Vec::new(), Vec::new(), &words[..]);
    let amount = |word| match word {
        Count(count) => Some(count),
        Neither | Lacking => Some(0),
        _ => None,
    };
    let counted = |word| match word {
        Term(kind) | Peg(_, kind) => Some(Counted::from(kind)),
        Out => Some(Counted::Absent),
        _ => None,
    };
    let pair = |count, term| amount(count).zip(counted(term));
    while let [first, after @ ..] = rest {
        let paired = after.first().and_then(|&next| pair(*first, next).or(pair(next, *first)));
        statements.extend(paired.map(|(count, counted)| term(count, counted)));
        let is_whole_clue = paired.is_none() && matches!(first, Out | Miss | Won);
        if is_whole_clue {
            let counted = if *first == Won { Counted::Bulls } else { Counted::Absent };
            statements.push(Statement { count: places, counted, joint: Joint::Part });
        }
        sentence.push(if paired.is_some() || is_whole_clue { Comma } else { *first });
        rest = &after[usize::from(paired.is_some())..];
    }
    for clause in joined(clauses(&sentence)?)? {
        state(clause, places, &mut statements)?;
    }
    (!statements.is_empty()).then_some(statements)
}

/// Whether a number names a digit instead of counting digits, as in "the 2", "2 is right" or "the
/// second".
fn names_a_digit(words: &[Word]) -> bool {
    let is_beside_term = |at: usize| {
        let is_said = |word: &&Word| !matches!(word, Mark | Implies(..));
        let sides = [words[..at].iter().rfind(is_said), words.get(at + 1)];
        sides.into_iter().flatten().any(|word| word.is_term())
    };
    (0..words.len()).filter(|&at| !is_beside_term(at)).any(|at| {
        match (&words[..at], words[at], &words[at + 1..]) {
            ([.., Label], Numeral(_) | Count(1..), _) | (_, Numeral(_) | Count(_), [Label, ..]) => {
                true
            }
            (_, Numeral(_), [Digit | Counter, ..] | []) => false,
            ([.., Right | Wrong, Digit], Numeral(_), _) => false,
            ([.., The | Digit], Numeral(_), _) | (_, Numeral(0 | 2..), [Is, ..]) => true,
            _ => false,
        }
    })
}

/// Leaves out what does not bear on the clue, and gives each meaning one form.
fn tidied(words: &[Word], places: u8) -> Option<Vec<Word>> {
    let kept = words.iter().enumerate().filter_map(|(at, &word)| match word {
        // "Eine der drei Ziffern" has no word for "of".
        The | Filler if matches!(words[at + 1..], [Count(all), Digit, ..] if all == places) => {
            words[..at]
                .iter()
                .rfind(|word| !word.is_idle())
                .filter(|word| word.is_amount())
                .map(|_| Of)
        }
        Comma | Stop => Some(Comma),
        Plus => Some(And),
        Numeral(count) => Some(Count(count)),
        _ => (!word.is_idle()).then_some(word),
    });
    let words: Vec<_> = kept.collect();
    let (mut tidy, mut rest) = (Vec::new(), &words[..]);
    loop {
        let (replacement, length): (&[Word], _) = match *rest {
            [] => return Some(tidy),
            // "One in the right place and one in the wrong".
            [At, Wrong] if tidy.contains(&Place) => (&[At, Wrong, Place], 2),
            [At, Wrong, Comma] if tidy.contains(&Place) => (&[At, Wrong, Place], 3),
            [At, Article, Rest, Place, ..] => (&[At, Wrong, Place], 4),
            [At, Rest | Another, Place, ..] => (&[At, Wrong, Place], 3),
            [At, Article, ..] => (&[At], 2),
            [Article, ..] => (&[Count(1)], 1),
            // "Two of the three digits", and "all of them".
            [Of, Count(all), ..] if all == places && tidy.last() != Some(&All) => (&[], 2),
            [Count(all), Part, Count(_), ..] if all == places => (&[], 2),
            [Of, ..] => (&[], 1),
            // "The right digit and place".
            [Right, Digit, And, Place] | [Right, Digit, And, Place, Comma | Count(_), ..] => {
                (&[Right, Place], 4)
            }
            _ => (&rest[..1], 1),
        };
        tidy.extend(replacement);
        rest = &rest[length..];
    }
}

/// Turns a row of pegs into a count, if the clue has no number of its own.
fn with_pegs_counted(mut words: Vec<Word>) -> Vec<Word> {
    if !words.iter().any(|word| word.is_amount()) {
        for kind in [Kind::Bull, Kind::Cow] {
            let before = words.len();
            words.retain(|word| !matches!(word, Peg(_, peg) if *peg == kind));
            let pegs = (before - words.len()) as u8;
            words.extend((pegs > 0).then_some([Comma, Count(pegs), Term(kind)]).iter().flatten());
        }
    }
    words
}

/// Merges each clause that has no subject into the neighbouring clause that it refers to.
fn joined(clauses: Vec<Clause>) -> Option<Vec<Clause>> {
    let mut joined = Vec::<Clause>::new();
    let mut waiting = Vec::new();
    for (at, &clause) in clauses.iter().enumerate() {
        let next = clauses[at..].iter().find(|next| next.subject.is_some());
        let leads_on = next.is_some_and(|next| next.is_inverted)
            && joined.last().is_none_or(|last| last.is_inverted);
        let is_only_part = clause == Clause { is_part: true, ..Clause::default() };
        match (clause.subject, joined.last_mut()) {
            (None, _) if leads_on || is_only_part => waiting.push(clause),
            (None, last) => last?.absorb(clause)?,
            // "Two are right, both misplaced".
            (Some(Subject::All(count)), Some(last)) if clause.is_placed.is_some() => {
                let (Subject::Count(before) | Subject::All(Some(before))) = last.subject? else {
                    last.absorb(clause).filter(|()| count.is_none())?;
                    continue;
                };
                last.absorb(clause).filter(|()| count.is_none_or(|count| count == before))?;
            }
            _ => {
                let mut clause = clause;
                waiting.drain(..).try_for_each(|before| clause.absorb(before))?;
                joined.push(clause);
            }
        }
    }
    waiting.is_empty().then_some(joined)
}

/// Adds what a clause states to the statements before it.
fn state(clause: Clause, places: u8, statements: &mut Vec<Statement>) -> Option<()> {
    let count_of = |counted| {
        statements.iter().find(|before| before.counted == counted).map(|before| before.count)
    };
    let [bulls, cows, right] = [Counted::Bulls, Counted::Cows, Counted::Right].map(count_of);
    let placed = bulls.unwrap_or(0).checked_add(cows.unwrap_or(0))?;
    let subject = clause.subject?;
    let counted = match (clause.is_right, clause.is_placed) {
        (Some(false), None) => Counted::Absent,
        (Some(false), Some(_)) => return None,
        (_, Some(true)) => Counted::Bulls,
        (_, Some(false)) => Counted::Cows,
        (Some(true), None) => Counted::Right,
        // "Two are right: one is in its place and the other is not".
        (None, None) if clause.is_negated => right.and(bulls).map(|_| Counted::Cows)?,
        (None, None) if subject == Subject::Count(0) => {
            statements.push(Statement {
                count: places,
                counted: Counted::Absent,
                joint: Joint::Part,
            });
            return Some(());
        }
        (None, None) => return None,
    };
    let count = match (subject, counted) {
        (Subject::Count(count) | Subject::All(Some(count)), _) => count,
        (Subject::All(None), _) => places,
        (Subject::Rest(None), Counted::Absent) => return (!statements.is_empty()).then_some(()),
        (Subject::Rest(Some(count)), Counted::Absent) => count,
        // "The others" is unambiguous only after digits whose places were stated.
        (Subject::Rest(_), Counted::Right) => return None,
        (Subject::Rest(_), _) if bulls.or(cows).is_none() => return None,
        (Subject::Rest(Some(count)), _) => count,
        (Subject::Rest(None), _) => right?.checked_sub(placed)?,
    };
    // "Not in its place" is also true of a digit that is not in the secret.
    let is_vague = clause.is_negated || !matches!(subject, Subject::Count(_));
    let is_known_right = clause.is_right.is_some() || right.is_some();
    let is_all_that_is_left = places.checked_sub(placed) == Some(count);
    let is_alone = clause.is_negated && statements.is_empty();
    if counted == Counted::Cows && !is_known_right && (is_vague && is_all_that_is_left || is_alone)
    {
        return None;
    }
    let joint = match clause {
        Clause { is_part: true, .. } => Joint::Part,
        Clause { follows_but: true, .. } => Joint::But,
        _ => Joint::And,
    };
    let same = statements.iter_mut().find(|before| before.counted == counted);
    match (subject, same) {
        (Subject::Rest(_), Some(same)) => same.count = same.count.checked_add(count)?,
        _ => statements.push(Statement { count, counted, joint }),
    }
    Some(())
}
