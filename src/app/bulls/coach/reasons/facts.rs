//! Facts, digits and counts, in words.

use crate::{
    app::{base::typed::joined, bulls::words, text as t},
    engine::bulls::{
        MOST_PLACES, Turn,
        reasoning::{Cited, Claim, Digits, Facts, Kind},
    },
};

/// Some languages order a clause's words differently after "that".
#[derive(Clone, Copy, PartialEq, Eq)]
enum Clause {
    Main,
    AfterThat,
}

type Joint = fn(String, String) -> String;

/// Joins the items with `comma`, and the last two with `last`.
fn list(items: impl IntoIterator<Item = impl ToString>, comma: Joint, last: Joint) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let end = items.pop().unwrap_or_default();
    match items.into_iter().reduce(comma) {
        Some(start) => last(start, end),
        None => end,
    }
}

pub fn all_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    list(items, t::comma, t::both)
}

fn one_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    list(items, t::comma, t::either)
}

/// As in "1, 2 and 3".
pub fn all_digits(digits: impl IntoIterator<Item = u8>) -> String {
    all_of(digits.into_iter().map(words::symbol))
}

/// As in "1, 2 or 3".
pub fn any_digit(digits: Digits) -> String {
    one_of(digits.iter().map(words::symbol))
}

pub fn clauses(all: impl IntoIterator<Item = String>) -> String {
    list(all, t::comma_between_clauses, t::both_clauses)
}

/// Joins clauses that could each stand alone as a sentence.
pub fn independent_clauses(all: impl IntoIterator<Item = String>) -> String {
    list(all, t::comma_between_clauses, t::both_sentences)
}

pub fn guesses(cited: Cited, turns: &[Turn]) -> String {
    all_of(cited.iter().map(|clue| words::code(turns[clue].guess)))
}

/// A count in words, as in "two right digits". A numeral would be taken for one of the secret's
/// digits.
pub fn count(kind: Kind, count: usize) -> String {
    match kind {
        Kind::Right => t::right_digits(count),
        Kind::Bulls => t::placed_digits(count),
        Kind::Cows => t::misplaced_digits(count),
    }
}

pub fn stated(facts: Facts) -> String {
    worded(facts, Clause::Main)
}

pub fn after_that(facts: Facts) -> String {
    worded(facts, Clause::AfterThat)
}

/// Says that these digits of the guess can only be where they stand.
pub fn only_where_they_stand(digits: Digits, turn: Turn) -> String {
    let standing = (1..).zip(turn.guess.digits()).filter(|&(_, &digit)| digits.contains(digit));
    clauses(
        standing.map(|(place, &digit)| t::fact_only_at(words::symbol(digit), t::ordinal(place))),
    )
}

fn worded(facts: Facts, form: Clause) -> String {
    let claims = [Claim::In, Claim::Out].into_iter().chain((0..MOST_PLACES).map(Claim::At));
    let plain = claims.filter(|&claim| !facts[claim].is_empty());
    let plain =
        plain.map(|claim| clause(claim, all_digits(facts[claim].iter()), facts[claim].len(), form));
    // Digits that are barred from the same places share a clause.
    let barred =
        |digit| (0..MOST_PLACES).filter(move |&place| facts[Claim::NotAt(place)].contains(digit));
    let mut groups: Vec<(Vec<usize>, Vec<u8>)> = Vec::new();
    for digit in (0..MOST_PLACES).flat_map(|place| facts[Claim::NotAt(place)].iter()) {
        let places: Vec<_> = barred(digit).collect();
        match groups.iter_mut().find(|(theirs, _)| *theirs == places) {
            Some((_, digits)) if digits.contains(&digit) => {}
            Some((_, digits)) => digits.push(digit),
            None => groups.push((places, vec![digit])),
        }
    }
    let elsewhere = groups.iter().enumerate().map(|(index, (places, digits))| {
        let places = one_of(places.iter().map(|place| t::ordinal(place + 1)));
        let named = all_digits(digits.iter().copied());
        match index {
            0 => not_at(named, digits.len(), places, form),
            _ => t::fact_not_at_either(named, digits.len(), places),
        }
    });
    clauses(plain.chain(elsewhere))
}

fn clause(claim: Claim, digits: String, count: usize, form: Clause) -> String {
    match (claim, form) {
        (Claim::Out, Clause::Main) => t::fact_out(digits, count),
        (Claim::Out, Clause::AfterThat) => t::that_out(digits, count),
        (Claim::In, Clause::Main) => t::fact_in(digits, count),
        (Claim::In, Clause::AfterThat) => t::that_in(digits, count),
        (Claim::At(place), Clause::Main) => t::fact_at(digits, t::ordinal(place + 1)),
        (Claim::At(place), Clause::AfterThat) => t::that_at(digits, t::ordinal(place + 1)),
        (Claim::NotAt(place), _) => not_at(digits, count, t::ordinal(place + 1), form),
    }
}

fn not_at(digits: String, count: usize, places: String, form: Clause) -> String {
    match form {
        Clause::Main => t::fact_not_at(digits, count, places),
        Clause::AfterThat => t::that_not_at(digits, count, places),
    }
}

/// The facts as a test hook, as in `out:6 in:2 not:0@2 at:4@2`.
pub fn hook(facts: Facts) -> String {
    let write = |(claim, digit)| match claim {
        Claim::Out => format!("out:{digit}"),
        Claim::In => format!("in:{digit}"),
        Claim::NotAt(place) => format!("not:{digit}@{}", place + 1),
        Claim::At(place) => format!("at:{digit}@{}", place + 1),
    };
    joined(facts.iter().map(write), " ")
}
