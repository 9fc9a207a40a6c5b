//! Questions that only a look at every secret answers.

use super::{Cited, Knowledge};
use crate::engine::bulls::{Code, Rules, Turn, fitting::first_candidates, review::wrong_clues};

/// No more secrets than this are held against every choice of clues.
pub(super) const MOST_SIFTED: usize = 5_040;

/// A secret, with the clues that rule it out.
pub(super) type Sifted = (Code, Cited);

fn sift(secrets: impl Iterator<Item = Code>, turns: &[Turn]) -> Vec<Sifted> {
    secrets.map(|secret| (secret, wrong_clues(turns, secret).collect())).collect()
}

/// The secrets that the known facts allow. `None` if they are more than `most`.
pub(super) fn allowed_by(known: &Knowledge, turns: &[Turn], most: usize) -> Option<Vec<Sifted>> {
    let may_stand = |place, digit| known.possible_at(place).contains(digit);
    let placeable = first_candidates(known.rules(), &[], most + 1, may_stand);
    (placeable.len() <= most)
        .then(|| sift(placeable.into_iter().filter(|&secret| known.allows(secret)), turns))
}

/// As few clues as can rule out all these secrets together, if `most` are enough.
pub(super) fn fewest_against(against: &[Cited], most: usize) -> Option<Cited> {
    if against.contains(&Cited::NONE) {
        return None;
    }
    (1..=most).find_map(|size| rule_out(against, size))
}

/// Some of these clues, which no secret fits, that conflict by themselves. They are as few as
/// possible, unless the rules allow very many secrets. Then none of them can be left out.
pub(super) fn conflict(rules: Rules, turns: &[Turn]) -> Cited {
    if rules.secrets() as usize > MOST_SIFTED {
        return without_idle_clues(rules, turns);
    }
    let against: Vec<_> = sift(Code::all(rules), turns).into_iter().map(|pair| pair.1).collect();
    fewest_against(&against, turns.len()).unwrap_or_default()
}

fn without_idle_clues(rules: Rules, turns: &[Turn]) -> Cited {
    let leave_out = |needed: Cited, clue: usize| {
        let others = needed.iter().filter(|&other| other != clue);
        let (others, turns): (Vec<_>, Vec<_>) = others.map(|other| (other, turns[other])).unzip();
        let conflict = first_candidates(rules, &turns, 1, |_, _| true).is_empty();
        if conflict { others.into_iter().collect() } else { needed }
    };
    (0..turns.len()).rev().fold((0..turns.len()).collect(), leave_out)
}

/// Finds at most `most` clues that together rule out all these secrets. One of the clues must rule
/// out the secret that the fewest clues rule out, so only those few are tried.
fn rule_out(against: &[Cited], most: usize) -> Option<Cited> {
    let Some(hardest) = against.iter().min_by_key(|clues| clues.len()) else {
        return Some(Cited::NONE);
    };
    let most = most.checked_sub(1)?;
    hardest.iter().find_map(|clue| {
        let left: Vec<_> = against.iter().copied().filter(|clues| !clues.contains(clue)).collect();
        Some(rule_out(&left, most)?.with(clue))
    })
}
