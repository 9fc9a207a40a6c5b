//! A few promising guesses that obey a maxim, for the solver to price.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{Maxim, Parting, Shape};
use crate::engine::bulls::{
    Code, candidates,
    reasoning::{Claim, Clues, Digits},
};

/// So many ideas are priced for each maxim.
const MOST_IDEAS: usize = 6;
/// Where more pairs of a guess and a secret would be compared, only some guesses are looked at.
const MOST_WORK: usize = 600_000;
/// Under rules with more codes, the only probe that is looked at is the solver's own.
const MOST_CODES: u32 = 32_768;

/// The easiest to explain comes first. `best` is the solver's guess, which is one if it obeys.
pub(super) fn obeying(maxim: Maxim, clues: &Clues, best: Code) -> Vec<Code> {
    let mut ideas: Vec<_> = promising(maxim, clues).take(MOST_IDEAS).collect();
    if !ideas.contains(&best) && maxim.is_obeyed_by(best, clues) {
        ideas.push(best);
    }
    ideas.sort_by_cached_key(|&guess| difficulty(guess, clues));
    ideas
}

/// A good guess that obeys the maxim, found without the solver.
pub fn example(maxim: Maxim, clues: &Clues) -> Option<Code> {
    promising(maxim, clues).next()
}

/// Guesses that obey the maxim. The one that leaves the fewest secrets on average comes first.
fn promising(maxim: Maxim, clues: &Clues) -> impl Iterator<Item = Code> + use<> {
    let (rules, fit, obeys) = (clues.rules(), clues.fit(), maxim.test(clues));
    let may_probe = !maxim.needs_fit() && !rules.is_strict() && rules.secrets() <= MOST_CODES;
    let mut guesses = if may_probe { candidates(rules, &[]) } else { fit.to_vec() };
    guesses.retain(|&guess| obeys(guess));
    // Guesses that make groups of the same sizes are nearly always as good, so one stands for all.
    let mut by_sizes = BTreeMap::new();
    let stride = (guesses.len() * fit.len()).div_ceil(MOST_WORK).max(1);
    for guess in guesses.into_iter().step_by(stride) {
        let sizes = sizes_left(guess, fit);
        let crowding: usize = sizes.iter().map(|size| size * size).sum();
        let easiest = by_sizes.entry((crowding, sizes)).or_insert(guess);
        if difficulty(guess, clues) < difficulty(*easiest, clues) {
            *easiest = guess;
        }
    }
    by_sizes.into_values()
}

/// How many secrets each clue would leave, in ascending order.
fn sizes_left(guess: Code, secrets: &[Code]) -> Vec<usize> {
    let mut sizes = [0; 64];
    for clue in secrets.iter().filter(|&&secret| secret != guess).map(|secret| secret.clue(guess)) {
        sizes[usize::from(8 * clue.bulls + clue.cows)] += 1;
    }
    let mut sizes: Vec<_> = sizes.into_iter().filter(|&size| size > 0).collect();
    sizes.sort_unstable();
    sizes
}

/// A guess is easy to explain if it could be the secret, if it gets many different answers, if it
/// needs no digit that is out, and if it is made from an earlier guess in a simple way.
fn difficulty(guess: Code, clues: &Clues) -> impl Ord + use<> {
    let shape = Shape::of(guess, clues.turns()).map(|shape| (shape.parts(), Reverse(shape.kept)));
    let padding = (Digits::of(guess) & clues.truth()[Claim::Out]).len();
    let Parting { answers, can_win } = Parting::of(guess, clues.fit());
    (!can_win, Reverse(answers), padding, shape)
}
