//! Why a supposition fails, in one sentence.

use super::facts::{self, after_that, all_digits};
use crate::{
    app::{
        bulls::words::{code, symbol},
        text as t,
    },
    engine::bulls::{
        Turn,
        reasoning::{Basis, Claim, Clash, Facts, Inference, Knowledge, Reading, Rule, Supposition},
    },
};

/// `None` unless it ends in a wrong count of one clue, as every step's does.
pub fn why(supposed: &Supposition, known: &Knowledge, turns: &[Turn]) -> Option<String> {
    let idea = Facts::of(supposed.claim, supposed.digits.iter().take(1).collect());
    let link = supposed.inferences.first();
    let end = known.with(idea).with(link.map_or(Facts::NONE, |link| link.facts));
    let clash = clash(supposed.clash, &Reading::all(turns, &end))?;
    Some(match link {
        None => t::otherwise(clash),
        Some(&link) => t::otherwise_and(inference(link, turns), clash),
    })
}

fn inference(Inference { basis, facts }: Inference, turns: &[Turn]) -> String {
    let (facts, out) = (facts.briefly(), facts[Claim::Out]);
    match (basis, facts.iter().next()) {
        (Basis::Clue(clue), _) => t::link_by_clue(code(turns[clue].guess), after_that(facts)),
        (Basis::Rule(Rule::LastDigit), Some((Claim::At(place), digit))) => {
            t::link_last_digit(symbol(digit), t::ordinal(place + 1))
        }
        (Basis::Rule(_), Some((Claim::At(place), digit))) => {
            t::link_last_place(symbol(digit), t::ordinal(place + 1))
        }
        (Basis::Rule(Rule::AllFound), _) => t::link_all_found(all_digits(out.iter())),
        (Basis::Rule(Rule::AllLeft), _) => t::link_all_left(all_digits(facts[Claim::In].iter())),
        (Basis::Rule(_), _) => t::link_no_place(all_digits(out.iter())),
    }
}

fn clash(clash: Clash, readings: &[Reading]) -> Option<String> {
    Some(match clash {
        Clash::TooMany { clue, kind, places } => {
            let (reading, count) = (readings[clue], facts::count(kind, places.len()));
            t::clash_too_many(
                code(reading.guess),
                count,
                all_digits(reading.listed(places)),
                reading.count(kind).total,
            )
        }
        Clash::TooFew { clue, kind, .. } => {
            let reading = readings[clue];
            t::clash_too_few(code(reading.guess), facts::count(kind, reading.count(kind).total))
        }
        _ => return None,
    })
}
