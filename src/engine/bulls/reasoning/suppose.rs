//! Proving a fact by supposing the opposite, and following that to a clash.

use super::{Cited, Claim, Clash, Digits, Facts, Knowledge, MOST_CITED, Reading, Rule};
use crate::engine::bulls::Turn;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Supposition {
    pub claim: Claim,
    /// The claim is supposed for any one of these digits. The argument is the same for each.
    pub digits: Digits,
    pub inferences: Vec<Inference>,
    pub clash: Clash,
}

/// One step in the chain that leads from a supposition to its clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inference {
    pub basis: Basis,
    pub facts: Facts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// What can be seen at a glance in this clue.
    Clue(usize),
    /// A rule that needs no clue.
    Rule(Rule),
}

impl Supposition {
    pub fn clues(&self) -> Cited {
        cited_by(&self.inferences).union(self.clash.clues())
    }

    pub fn proves(&self) -> Facts {
        Facts::of(self.claim.opposite(), self.digits)
    }

    /// Proves the first of the `wanted` facts that has a usable proof of at most `most` inferences.
    /// The result also covers the other wanted digits for which the same proof works.
    pub(crate) fn find(
        turns: &[Turn],
        known: &Knowledge,
        wanted: Facts,
        most: usize,
        is_usable: impl Fn(&Self) -> bool,
    ) -> Option<Self> {
        let refute =
            |claim, digit| Self::refute(turns, known, claim, digit, most).filter(&is_usable);
        let mut first = wanted.iter().find_map(|(claim, digit)| refute(claim.opposite(), digit))?;
        let clash = first.clash.apart_from(first.digits);
        for digit in (wanted[first.claim.opposite()] - first.digits).iter() {
            let supposed = known.with(Facts::of(first.claim, Digits::one(digit)));
            let own = outcome(turns, supposed, &first.inferences);
            if own.is_some_and(|own| own.apart_from(Digits::one(digit)) == clash) {
                first.digits = first.digits | Digits::one(digit);
            }
        }
        Some(first)
    }

    fn refute(
        turns: &[Turn],
        known: &Knowledge,
        claim: Claim,
        digit: u8,
        most: usize,
    ) -> Option<Self> {
        let digits = Digits::one(digit);
        let (supposed, mut chain) = (known.with(Facts::of(claim, digits)), Vec::new());
        let mut clash = extend(turns, &supposed, &mut chain, most)?;
        // Trim each inference to the facts that the clash needs.
        for index in (0..chain.len()).rev() {
            if matches!(chain[index].basis, Basis::Rule(Rule::LastPlace | Rule::LastDigit)) {
                continue;
            }
            for (claim, digit) in chain[index].facts.iter().collect::<Vec<_>>().into_iter().rev() {
                let whole = chain[index].facts;
                chain[index].facts = whole - Facts::of(claim, Digits::one(digit));
                match outcome(turns, supposed, &chain) {
                    Some(still) => clash = still,
                    None => chain[index].facts = whole,
                }
            }
        }
        chain.retain(|inference| !inference.facts.is_empty());
        Some(Self { claim, digits, inferences: chain, clash })
    }
}

fn cited_by(chain: &[Inference]) -> Cited {
    let clue = |inference: &Inference| {
        if let Basis::Clue(clue) = inference.basis { Some(clue) } else { None }
    };
    chain.iter().filter_map(clue).collect()
}

/// Adds inferences to the chain, up to `most` in all, until there is a clash.
fn extend(
    turns: &[Turn],
    known: &Knowledge,
    chain: &mut Vec<Inference>,
    most: usize,
) -> Option<Clash> {
    let (readings, used) = (Reading::all(turns, known), cited_by(chain));
    let clash = Clash::find(&readings, known, used);
    if clash.is_some() || chain.len() == most {
        return clash;
    }
    let clues = (0..turns.len()).filter(|&clue| used.with(clue).len() <= MOST_CITED);
    let rules = [Rule::AllFound, Rule::AllLeft, Rule::LastPlace, Rule::LastDigit, Rule::NoPlace];
    clues.map(Basis::Clue).chain(rules.map(Basis::Rule)).find_map(|basis| {
        let facts = consequences(basis, turns, known)?;
        chain.push(Inference { basis, facts });
        extend(turns, &known.with(facts), chain, most).or_else(|| chain.pop().and(None))
    })
}

/// The clash that this chain leads to, if each of its inferences holds.
fn outcome(turns: &[Turn], mut known: Knowledge, chain: &[Inference]) -> Option<Clash> {
    for inference in chain.iter().filter(|inference| !inference.facts.is_empty()) {
        let follows = known.with(consequences(inference.basis, turns, &known)?);
        if !(inference.facts - follows.facts()).is_empty() {
            return None;
        }
        known = known.with(inference.facts);
    }
    Clash::find(&Reading::all(turns, &known), &known, cited_by(chain))
}

fn consequences(basis: Basis, turns: &[Turn], known: &Knowledge) -> Option<Facts> {
    use Rule::*;
    let reading = match basis {
        Basis::Clue(clue) => Reading::new(turns[clue], known),
        Basis::Rule(rule) => return rule.apply(&[], Cited::NONE, known),
    };
    if Clash::in_clue(0, &reading).is_some() {
        return None;
    }
    let rules = [RightFound, RightLeft, BullsFound, BullsLeft, NoCowSoBull, NoCowSoOut];
    let proved = rules.iter().filter_map(|rule| rule.apply(&[reading], Cited::NONE.with(0), known));
    proved.reduce(|all, facts| all | facts).map(|facts| known.news(facts))
}
