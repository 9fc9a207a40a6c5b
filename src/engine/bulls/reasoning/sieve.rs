//! Questions that only a look at every secret answers.

use super::{Cited, Facts, Knowledge, MOST_CITED};
use crate::engine::bulls::{Code, Length, Turn, review::wrong_clues};

/// Secrets, each with the clues that rule it out.
fn sift(secrets: impl Iterator<Item = Code>, turns: &[Turn]) -> Vec<(Code, Cited)> {
    secrets.map(|secret| (secret, wrong_clues(turns, secret).collect())).collect()
}

/// Chooses up to [`MOST_CITED`] clues whose fitting secrets all agree on a new fact, with as few
/// such secrets as possible. Returns the clues and the secrets.
pub(super) fn shortlist(turns: &[Turn], known: &Knowledge) -> Option<(Cited, Vec<Code>)> {
    let secrets = sift(Code::all(known.length()).filter(|&secret| known.allows(secret)), turns);
    let mut best: Option<(Cited, Vec<Code>)> = None;
    for clues in (0..=MOST_CITED).flat_map(|size| Cited::choices(turns.len(), size)) {
        let to_beat = best.as_ref().map_or(usize::MAX, |(_, fit)| fit.len());
        let fit = secrets.iter().filter(|(_, against)| !against.overlaps(clues));
        let fit: Vec<_> = fit.map(|&(secret, _)| secret).take(to_beat).collect();
        let shared = || Facts::shared_by(known.length(), fit.iter().copied());
        if fit.len() < to_beat && !known.news(shared()).is_empty() {
            best = Some((clues, fit));
        }
    }
    best
}

/// A smallest set of clues that no secret fits. `None` if one fits them all.
pub(super) fn conflict(length: Length, turns: &[Turn]) -> Option<Cited> {
    let against: Vec<_> = sift(Code::all(length), turns).into_iter().map(|pair| pair.1).collect();
    if against.contains(&Cited::NONE) {
        return None;
    }
    (1..=turns.len()).find_map(|size| rule_out(&against, size))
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
