//! Why a step with a named reason holds.

use super::facts::{self, after_that, all_of};
use crate::{
    app::{display::two_sentences, text as t},
    engine::bulls::{
        Turn,
        reasoning::{
            Claim, Count, Difference, Digits, Facts, Kind, Knowledge, Reading, Rule, Step, Sum,
        },
    },
};

pub fn why(rule: Rule, step: &Step, turns: &[Turn]) -> Option<String> {
    let (known, length) = (&step.known, step.known.length().digits());
    let readings = Reading::all(turns, known);
    let mut cited = step.clues.iter().map(|clue| readings[clue]);
    let found = known.digits(Claim::In);
    Some(match rule {
        Rule::AllFound => t::why_all_found(t::number(length), all_of(found.iter())),
        Rule::AllLeft => t::why_all_left(all_of((found | known.open()).iter()), t::number(length)),
        Rule::AddsUp => two_sentences(sum(cited, found), t::why_adds_up(t::number(length))),
        Rule::RestIsIn => {
            let Sum { digits, untried } = Sum::of(&readings, step.clues, known)?;
            let rest = t::why_rest_is_in(t::number(digits), all_of(untried.iter()), untried.len());
            two_sentences(sum(cited, found), rest)
        }
        Rule::ChangedDigits => {
            let difference = Difference::in_digits(cited.next()?, cited.next()?)?;
            one_digit_changed(difference, known).unwrap_or_else(|| digits_changed(difference))
        }
        Rule::ChangedPlaces => places_changed(Difference::in_bulls(cited.next()?, cited.next()?)?),
        Rule::LastPlace => t::why_last_place(all_of(step.facts.placed().iter())),
        Rule::LastDigit => {
            let place = (0..length).find(|&place| !step.facts[Claim::At(place)].is_empty())?;
            t::why_last_digit(t::ordinal(place + 1))
        }
        Rule::NoPlace => t::why_no_place(all_of(step.facts[Claim::Out].iter())),
        _ => one_clue(rule, turns[step.clues.iter().next()?], step),
    })
}

fn one_clue(rule: Rule, turn: Turn, step: &Step) -> String {
    let reading = Reading::new(turn, &step.known);
    let Reading { guess, right, bulls, cows } = reading;
    let total = |kind| facts::count(kind, reading.count(kind).total);
    let met = |kind, known| t::why_count_met(guess, total(kind), after_that(known));
    let forced = |kind| t::why_no_choice(guess, total(kind), after_that(reading.obstacles(kind)));
    let no_cow = |consequence: String| {
        let premise = match cows.total {
            0 => t::why_no_cows(guess),
            _ => t::why_cows_known(guess, total(Kind::Cows), all_of(cows.sure.iter())),
        };
        two_sentences(premise, consequence)
    };
    match rule {
        Rule::Miss => t::why_miss(guess),
        Rule::NoBulls => t::why_no_bulls(guess),
        Rule::RightFound => met(Kind::Right, Facts::of(Claim::In, right.sure)),
        Rule::RightLeft if right.total == guess.length().digits() => t::why_all_right(guess),
        Rule::RightLeft => forced(Kind::Right),
        Rule::BullsFound => met(Kind::Bulls, Facts::in_guess(Claim::At, bulls.sure, guess)),
        Rule::BullsLeft if turn.solves() => t::why_all_placed(guess),
        Rule::BullsLeft => forced(Kind::Bulls),
        Rule::NoCowSoBull => {
            let digits = step.facts.placed();
            no_cow(t::why_so_bull(all_of(digits.iter()), digits.len()))
        }
        Rule::NoCowSoOut => {
            let barred = Facts::in_guess(Claim::NotAt, step.facts[Claim::Out], guess);
            no_cow(match barred.iter().collect::<Vec<_>>()[..] {
                [(Claim::NotAt(place), digit)] => t::why_so_out(digit, t::ordinal(place + 1)),
                _ => t::why_so_all_out(after_that(barred)),
            })
        }
        _ => no_cow(t::why_own_place_only()),
    }
}

fn sum(mut cited: impl Iterator<Item = Reading>, found: Digits) -> String {
    let start = match found.is_empty().then(|| cited.next()).flatten() {
        Some(first) => t::sum_has(first.guess, facts::count(Kind::Right, first.right.total)),
        None => t::sum_known(after_that(Facts::of(Claim::In, found))),
    };
    let more = cited.map(|clue| t::sum_brings(clue.guess, clue.right.missing()));
    facts::in_one_sentence([start].into_iter().chain(more))
}

/// The reason for two guesses that differ in just one digit. `None` for any other pair.
fn one_digit_changed(
    Difference { more, fewer, .. }: Difference,
    known: &Knowledge,
) -> Option<String> {
    let digits = |clue: Reading| clue.guess.digits().iter().copied().collect::<Digits>();
    let (ours, theirs) = (digits(more) - digits(fewer), digits(fewer) - digits(more));
    let (own, other) = (ours.iter().next().filter(|_| ours.len() == 1)?, theirs.iter().next()?);
    if more.right.total > fewer.right.total {
        return Some(t::why_one_changed(more.guess, fewer.guess, own, other));
    }
    let settled = |claim| Facts::of(claim, (ours | theirs) & known.digits(claim));
    let settled = after_that(settled(Claim::In) | settled(Claim::Out));
    (more.right.total == fewer.right.total)
        .then(|| t::why_change_made_none(more.guess, fewer.guess, own, other, settled))
}

fn digits_changed(Difference { more, fewer, shared }: Difference) -> String {
    let needs =
        t::why_digits_compared(more.guess, among(more.right), fewer.guess, among(fewer.right));
    two_sentences(needs, outcome(more.right.maybe - shared, fewer, fewer.right.maybe - shared))
}

fn places_changed(Difference { more, fewer, shared }: Difference) -> String {
    let [needed, allowed] = [more.bulls, fewer.bulls].map(among);
    let needs =
        t::why_places_compared(more.guess, needed, fewer.guess, allowed, all_of(shared.iter()));
    two_sentences(needs, outcome(more.bulls.maybe - shared, fewer, fewer.bulls.maybe - shared))
}

/// As in "two of 0, 1 and 2".
fn among(count: Count) -> String {
    t::so_many_of(count.missing(), all_of(count.maybe.iter()))
}

fn outcome(own: Digits, fewer: Reading, others: Digits) -> String {
    let [own_words, others_words] = [own, others].map(|digits| all_of(digits.iter()));
    match (own.is_empty(), others.is_empty()) {
        (_, true) => t::so_rest_from(own_words),
        (true, _) => t::so_none_to_spare(fewer.guess, others_words),
        _ => t::so_rest_and_none_to_spare(own_words, fewer.guess, others_words),
    }
}
