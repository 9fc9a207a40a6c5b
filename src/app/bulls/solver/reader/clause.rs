//! The clauses of a sentence: how many digits each speaks of, and what it says about them.

use super::vocabulary::Word::{self, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Count(u8),
    /// "All", "all three" or "both".
    All(Option<u8>),
    /// "The others", "the other two" or "another".
    Rest(Option<u8>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clause {
    pub subject: Option<Subject>,
    pub is_right: Option<bool>,
    pub is_placed: Option<bool>,
    /// The clause has a negation. If it says nothing else, it denies the clause before it.
    pub is_negated: bool,
    /// The clause says "of them".
    pub is_part: bool,
    pub follows_but: bool,
    /// Its subject follows what is said, as in "misplaced: 2".
    pub is_inverted: bool,
}

impl Clause {
    /// Adds what another clause says of the same digits, unless the two disagree.
    pub fn absorb(&mut self, other: Self) -> Option<()> {
        let says_nothing = other.is_right.is_none() && other.is_placed.is_none();
        if says_nothing && other.is_negated {
            return None;
        }
        other.is_right.map_or(Some(()), |value| agree(&mut self.is_right, value))?;
        other.is_placed.map_or(Some(()), |value| agree(&mut self.is_placed, value))?;
        self.is_negated |= other.is_negated;
        self.is_part |= other.is_part;
        Some(())
    }
}

fn agree(known: &mut Option<bool>, value: bool) -> Option<()> {
    (*known.get_or_insert(value) == value).then_some(())
}

/// Splits the words into clauses. `None` if any word fits into none.
pub fn clauses(words: &[Word]) -> Option<Vec<Clause>> {
    let (mut clauses, mut has_counted) = (Vec::new(), false);
    for (phrase, follows_but) in phrases(words) {
        let phrase = with_one_negation(phrase, has_counted);
        for (index, words) in at_subjects(&phrase)?.into_iter().enumerate() {
            let clause = Clause { follows_but: follows_but && index == 0, ..clause(words)? };
            has_counted |= clause.subject.is_some();
            clauses.push(clause);
        }
    }
    Some(clauses)
}

/// The words between commas and conjunctions, and whether "but" leads to them.
fn phrases(words: &[Word]) -> Vec<(Vec<Word>, bool)> {
    let mut phrases = Vec::new();
    let (mut phrase, mut follows_but) = (Vec::new(), false);
    for (at, &word) in words.iter().enumerate() {
        let has_verdict = phrase.iter().any(|word: &Word| word.is_verdict() || *word == At);
        let goes_on = match (word, phrase.last(), &words[at + 1..]) {
            // "Digit and place are right" is one phrase. "A right digit and placed wrongly" is not.
            (And, Some(Digit), [Place, ..] | [Own, Place, ..]) => !has_verdict,
            (And, Some(Place), [Digit, ..]) => !has_verdict,
            // German and Chinese put "but" inside the phrase: "steht aber falsch".
            (But, Some(Place | Stands), _) => !has_verdict,
            _ => !matches!(word, Comma | And | But),
        };
        if !goes_on && !phrase.is_empty() {
            phrases.push((std::mem::take(&mut phrase), std::mem::take(&mut follows_but)));
        }
        follows_but |= word == But;
        if goes_on && word != But {
            phrase.push(word);
        }
    }
    phrases.extend((!phrase.is_empty()).then_some((phrase, follows_but)));
    phrases
}

fn is_subject(word: Word) -> bool {
    matches!(word, Count(_) | All | Rest | Another)
}

/// Turns the ways of saying "none" with a negation into a plain zero.
fn with_one_negation(mut words: Vec<Word>, has_counted: bool) -> Vec<Word> {
    let negation = words.iter().position(|word| word.is_negation());
    // "Not even one", as East Asian languages say it.
    let even_one = (0..words.len()).find(|&at| {
        matches!(words[at..], [Count(1), Also | All, ..] | [Count(1), Digit, Also | All, ..])
            && !words.contains(&Rest)
    });
    if let Some(none) = words.iter().position(|&word| word == Neither).or(negation.and(even_one)) {
        words[none] = Count(0);
        negation.map(|at| words.remove(at));
        words.retain(|&word| word != All);
    } else if !has_counted
        && let Some(at) = words.iter().position(|&word| word == Lacking)
        && !words.iter().any(|&word| is_subject(word))
    {
        words[at] = Count(0);
    }
    words.retain(|&word| word != Also);
    // In "the places are all wrong", "all" brings in no other digits.
    words.dedup_by(|next, before| *next == All && *before == Place);
    words
}

/// Splits a phrase so that each piece has one subject.
fn at_subjects(words: &[Word]) -> Option<Vec<&[Word]>> {
    let is_said = |word: &Word| word.is_verdict() || word.is_place();
    let mut subjects: Vec<(usize, usize)> = Vec::new();
    for at in (0..words.len()).filter(|&at| is_subject(words[at])) {
        match subjects.last_mut() {
            Some((_, last)) if !words[*last..at].iter().any(is_said) => *last = at,
            _ => subjects.push((at, at)),
        }
    }
    let [(first, _), .., (_, last)] = subjects[..] else { return Some(vec![words]) };
    let cuts: Vec<_> = match (words[..first].iter().any(is_said), words[last..].iter().any(is_said))
    {
        (false, _) => subjects[1..].iter().map(|&(start, _)| start).collect(),
        (true, false) => subjects[..subjects.len() - 1].iter().map(|&(_, end)| end + 1).collect(),
        (true, true) => return None,
    };
    let ends: Vec<_> = [0].into_iter().chain(cuts).chain([words.len()]).collect();
    let pieces: Vec<_> = ends.windows(2).map(|ends| &words[ends[0]..ends[1]]).collect();
    // In "2 right place 1 right", the place may belong to either count.
    let is_torn = |pair: &[&[Word]]| {
        pair[0].last() == Some(&Place) && !pair[1].iter().any(|word| word.is_place())
    };
    (!pieces.windows(2).any(is_torn)).then_some(pieces)
}

fn clause(words: &[Word]) -> Option<Clause> {
    let subject_at = words.iter().position(|&word| is_subject(word));
    let before = &words[..subject_at.unwrap_or(0)];
    // "Not all" and "not two" leave the count open.
    if before.last() == Some(&Not) {
        return None;
    }
    let (subject, said): (Vec<_>, Vec<_>) = words.iter().partition(|&&word| is_subject(word));
    let subject = match subject[..] {
        [] => None,
        [Count(count)] => Some(Subject::Count(count)),
        [All] | [All, All] => Some(Subject::All(None)),
        [All, Count(count)] | [Count(count), All] => Some(Subject::All(Some(count))),
        [Rest] | [All, Rest] | [Rest, All] => Some(Subject::Rest(None)),
        [Rest, Count(count)] | [Count(count), Rest] | [Rest, Count(count), All] => {
            Some(Subject::Rest(Some(count)))
        }
        [Another] | [Another, Count(1)] => Some(Subject::Rest(Some(1))),
        _ => return None,
    };
    let mut clause = Clause {
        subject,
        is_part: said.contains(&Part),
        is_negated: said.iter().any(|word| word.is_negation()),
        is_inverted: before.iter().any(|word| word.is_verdict() || word.is_place()),
        ..Clause::default()
    };
    for claim in claims(said)? {
        match claim {
            Claim::Right(value) => agree(&mut clause.is_right, value)?,
            Claim::Placed(value) => agree(&mut clause.is_placed, value)?,
        }
    }
    Some(clause)
}

#[derive(Clone, Copy)]
enum Claim {
    Right(bool),
    Placed(bool),
}

/// What the words say of their subject.
fn claims(mut words: Vec<Word>) -> Option<Vec<Claim>> {
    let has_noun = words.contains(&Place);
    words.retain(|&word| word != Part && !(word == Stands && has_noun));
    negate_verdicts(&mut words);
    let is_about_both = words.contains(&And);
    if is_about_both {
        words.retain(|word| !matches!(word, And | Digit));
    }

    // A word for a place takes the verdict beside it. Between "right" and "wrong" it takes "wrong",
    // because a wrong digit has no place to speak of.
    let mut claims: Vec<Option<Claim>> = vec![None; words.len()];
    let places: Vec<_> = (0..words.len()).filter(|&at| words[at].is_place()).collect();
    for at in places {
        let sides = [at.wrapping_sub(1), at + 1];
        let beside = |verdict| sides.into_iter().find(|&side| words.get(side) == Some(&verdict));
        let is_placed = if let Some(side) = beside(Wrong).or(beside(Right)) {
            std::mem::replace(&mut words[side], Filler) == Right
        } else if words[at] == Stands {
            continue;
        } else if matches!(words[..at], [.., At | Own]) || words[at + 1..] == [Not] {
            true
        } else {
            return None;
        };
        let denies_digit = is_about_both && !is_placed;
        claims[at] =
            Some(if denies_digit { Claim::Right(false) } else { Claim::Placed(is_placed) });
    }
    for (at, word) in words.iter().enumerate() {
        match word {
            // In "one in the wrong", the word for the place is missing.
            Right | Wrong if matches!(words[..at], [.., At] | [.., At, Own]) => return None,
            Right | Present | Wrong => claims[at] = Some(Claim::Right(*word != Wrong)),
            Digit | Place | Stands | At | Own | Filler | Not | NotAfter | Lacking => {}
            _ => return None,
        }
    }

    let negations: Vec<_> = (0..words.len()).filter(|&at| words[at].is_negation()).collect();
    match negations[..] {
        [] => {}
        [at] => {
            let (before, after) = claims.split_at_mut(at);
            let (before, after) =
                (before.iter_mut().flatten().last(), after.iter_mut().flatten().next());
            let negated = if words[at] == Not { after.or(before) } else { before.or(after) };
            if let Some(Claim::Right(value) | Claim::Placed(value)) = negated {
                *value = !*value;
            }
        }
        _ => return None,
    }
    Some(claims.into_iter().flatten().collect())
}

/// "Not right" becomes "wrong", so that a place can take it.
fn negate_verdicts(words: &mut Vec<Word>) {
    for at in (1..words.len()).rev() {
        let verdict = match words.get(at - 1..=at) {
            Some([Not, Right] | [Right, NotAfter | Lacking]) => Wrong,
            Some([Not, Wrong] | [Wrong, NotAfter]) => Right,
            _ => continue,
        };
        words.splice(at - 1..=at, [verdict]);
    }
}
