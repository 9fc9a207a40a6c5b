//! Why a step with a named reason holds.

use super::facts::{self, after_that, all_digits};
use crate::{
    app::{
        bulls::words::{code, symbol},
        text as t,
    },
    engine::bulls::{
        Turn,
        reasoning::{
            Claim, Difference, Digits, Facts, Kind, Knowledge, Places, Reading, Rule, Step, Sum,
        },
    },
};

pub fn why(rule: Rule, step: &Step, turns: &[Turn]) -> Option<String> {
    let (known, length) = (&step.known, step.known.rules().places());
    let readings = Reading::all(turns, known);
    let mut cited = step.clues.iter().map(|clue| readings[clue]);
    let found = known.digits(Claim::In);
    Some(match rule {
        Rule::AllFound => t::why_all_found(t::number(length), all_digits(found.iter())),
        Rule::AllLeft => {
            t::why_all_left(all_digits((found | known.open()).iter()), t::number(length))
        }
        Rule::AddsUp => t::why_adds_up(sum(cited, found), t::number(length)),
        Rule::RestIsIn => {
            let Sum { digits, untried } = Sum::of(&readings, step.clues, known)?;
            t::why_rest_is_in(sum(cited, found), t::number(digits), all_digits(untried.iter()))
        }
        Rule::ChangedDigits => {
            let difference = Difference::in_digits(cited.next()?, cited.next()?)?;
            one_digit_changed(difference, known).unwrap_or_else(|| digits_changed(difference))
        }
        Rule::ChangedPlaces => places_changed(Difference::in_bulls(cited.next()?, cited.next()?)?),
        Rule::LastPlace => t::why_last_place(all_digits(step.facts.placed().iter())),
        Rule::LastDigit => {
            let place = (0..length).find(|&place| !step.facts[Claim::At(place)].is_empty())?;
            t::why_last_digit(t::ordinal(place + 1))
        }
        Rule::NoPlace => t::why_no_place(all_digits(step.facts[Claim::Out].iter())),
        _ => one_clue(rule, turns[step.clues.iter().next()?], step),
    })
}

fn one_clue(rule: Rule, turn: Turn, step: &Step) -> String {
    let reading = Reading::new(turn, &step.known);
    let (Reading { right, bulls, cows, .. }, guess) = (reading, &code(turn.guess));
    let total = |kind| facts::count(kind, reading.count(kind).total);
    let met = |kind, known| t::why_count_met(guess, total(kind), after_that(known));
    let forced = |kind| t::why_no_choice(guess, total(kind), after_that(reading.obstacles(kind)));
    let no_cow = || match cows.total {
        0 => t::no_cows(guess),
        _ => t::cows_known(guess, all_digits(reading.listed(cows.sure))),
    };
    match rule {
        Rule::Miss => t::why_miss(guess),
        Rule::NoBulls => t::why_no_bulls(guess),
        Rule::RightFound => met(Kind::Right, reading.grounds()),
        Rule::RightLeft if right.total == turn.guess.length().digits() => t::why_all_right(guess),
        Rule::RightLeft => forced(Kind::Right),
        Rule::BullsFound => met(Kind::Bulls, Facts::in_guess(Claim::At, bulls.sure, turn.guess)),
        Rule::BullsLeft if turn.solves() => t::why_all_placed(guess),
        Rule::BullsLeft => forced(Kind::Bulls),
        Rule::NoCowSoBull => {
            t::why_no_cow_and(no_cow(), after_that(Facts::of(Claim::In, step.facts.placed())))
        }
        Rule::NoCowSoOut => {
            let places = reading.places(step.facts[Claim::Out]);
            t::why_no_cow_and(
                no_cow(),
                after_that(Facts::in_guess(Claim::NotAt, places, turn.guess)),
            )
        }
        _ => t::sentence(no_cow()),
    }
}

fn sum(mut cited: impl Iterator<Item = Reading>, found: Digits) -> String {
    let start = match found.is_empty().then(|| cited.next()).flatten() {
        Some(first) => t::sum_has(code(first.guess), facts::count(Kind::Right, first.right.total)),
        None => t::sum_known(after_that(Facts::of(Claim::In, found))),
    };
    let more = cited.map(|clue| t::sum_brings(code(clue.guess), clue.right.missing()));
    facts::independent_clauses([start].into_iter().chain(more))
}

/// The reason for two guesses that differ in just one digit. `None` for any other pair.
fn one_digit_changed(
    Difference { more, fewer, .. }: Difference,
    known: &Knowledge,
) -> Option<String> {
    let digits = |clue: Reading| Digits::of(clue.guess);
    let (ours, theirs) = (digits(more) - digits(fewer), digits(fewer) - digits(more));
    let (own, other) = (ours.iter().next().filter(|_| ours.len() == 1)?, theirs.iter().next()?);
    let ([own, other], [better, worse]) =
        ([own, other].map(symbol), [more.guess, fewer.guess].map(code));
    if more.right.total > fewer.right.total {
        return Some(t::why_one_changed(better, worse, own, other));
    }
    let settled = |claim| Facts::of(claim, (ours | theirs) & known.digits(claim));
    let settled = after_that(settled(Claim::In) | settled(Claim::Out));
    (more.right.total == fewer.right.total)
        .then(|| t::why_change_made_none(better, worse, own, other, settled))
}

fn digits_changed(Difference { more, fewer, .. }: Difference) -> String {
    let [needed, allowed] = [more, fewer].map(|clue| among(clue, Kind::Right));
    t::why_digits_compared(code(more.guess), needed, code(fewer.guess), allowed)
}

fn places_changed(Difference { more, fewer, own, .. }: Difference) -> String {
    let [needed, allowed] = [more, fewer].map(|clue| among(clue, Kind::Bulls));
    let shared = listed(more, more.bulls.maybe - own);
    t::why_places_compared(code(more.guess), needed, code(fewer.guess), allowed, shared)
}

/// As in "two of 0, 1 and 2".
fn among(clue: Reading, kind: Kind) -> String {
    t::so_many_of(clue.count(kind).missing(), listed(clue, clue.count(kind).maybe))
}

fn listed(clue: Reading, places: Places) -> String {
    all_digits(clue.listed(places))
}
