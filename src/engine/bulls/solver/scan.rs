//! Looks once at every guess: how it splits a set of secrets, and what floor follows from that. A
//! *floor* is a lower bound on a total.
//!
//! Most of the solver's time is spent here. The loops over fixed byte arrays are shaped so that
//! the compiler turns them into vector instructions.

use super::{
    sizes::Sizes,
    space::{Id, ORDERS, SETS, SLOTS, Space},
    symmetry::Symmetries,
};

/// Up to this many secrets, every count and every sum below fits a byte.
const BYTE_SIZED: usize = 224;
/// How many different clues there are for each number of common digits.
const CLUES_WITH_COMMON: [u8; 5] = [1, 2, 3, 4, 4];
/// The slots that stand for a clue, except the last one, which is four bulls.
const USED_SLOTS: [usize; 13] = [0, 4, 5, 8, 9, 10, 12, 13, 14, 15, 16, 17, 18];
/// A guess's floor starts at three guesses for each secret. It falls by one for each clue that
/// occurs, and by one more if the guess could win. It rises by one for each secret that a part has
/// beyond the number of clues. In the best case the floor falls by this constant. A guess's
/// *penalty* is how far its floor lies above that best case.
const BEST_SAVING: u8 = 15;

/// How many secrets give each clue for one guess, the winning clue left out.
pub struct Split {
    pub guess: Id,
    pub could_win: bool,
    /// No strategy that starts with this guess has a smaller total.
    pub floor: u32,
    parts: [u16; USED_SLOTS.len()],
}

impl Split {
    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        self.parts.iter().map(|&size| size.into())
    }
}

pub struct Scanned {
    /// The least floor among the guesses that were not reported.
    pub floor_of_rest: u32,
    pub work: u32,
}

/// Reports each guess whose floor is below `limit`. Of a family of symmetric guesses only one is
/// reported, and a guess that leaves all secrets together is not. `secrets` must be ascending.
pub fn scan(space: &Space, secrets: &[Id], limit: u32, report: impl FnMut(Split)) -> Scanned {
    let mut scan = Scan {
        space,
        sizes: Sizes::of(space.length),
        secrets,
        limit,
        report,
        symmetries: None,
        result: Scanned { floor_of_rest: u32::MAX, work: 8 * secrets.len() as u32 + 64 },
    };
    if secrets.len() <= BYTE_SIZED {
        scan.by_penalty();
    } else {
        scan.in_full();
    }
    scan.result
}

struct Scan<'a, Report> {
    space: &'a Space,
    sizes: &'a Sizes,
    secrets: &'a [Id],
    limit: u32,
    report: Report,
    /// Found on first use, because many scans end without needing them.
    symmetries: Option<Symmetries>,
    result: Scanned,
}

impl<Report: FnMut(Split)> Scan<'_, Report> {
    /// Filters the digit sets first, and then the orders of those that pass. Each floor is computed
    /// as `base` plus a one-byte penalty.
    fn by_penalty(&mut self) {
        let Self { space, secrets, sizes, .. } = *self;
        let base = 3 * secrets.len() as i64 - i64::from(BEST_SAVING);
        let tolerance = (i64::from(self.limit) - base).clamp(0, u8::MAX.into()) as u8;
        let mut least_refused = u8::MAX;
        let mut passes = |penalty: u8| {
            if penalty >= tolerance {
                least_refused = least_refused.min(penalty);
            }
            penalty < tolerance
        };
        let set_penalties = set_penalties(space, secrets, sizes.clues);
        for (set, &set_penalty) in set_penalties[..space.sets.len()].iter().enumerate() {
            if !passes(set_penalty) || !self.enter_set(set) {
                continue;
            }
            let tally = tally(space, secrets, set);
            let penalties = order_penalties(&tally, space.winning_slot(), sizes.clues);
            let penalties = &penalties[..space.orders];
            if !passes(penalties.iter().copied().fold(u8::MAX, u8::min)) {
                continue;
            }
            for (order, &penalty) in penalties.iter().enumerate() {
                if passes(penalty) {
                    self.consider(set, order, |slot| tally[slot][order].into());
                }
            }
        }
        if least_refused < u8::MAX {
            self.refuse((base + i64::from(least_refused)) as u32);
        }
    }

    fn in_full(&mut self) {
        for set in 0..self.space.sets.len() {
            if self.enter_set(set) {
                let tally = wide_tally(self.space, self.secrets, set);
                let orders = 0..self.space.orders;
                orders.for_each(|order| self.consider(set, order, |slot| tally[slot][order]));
            }
        }
    }

    /// Returns whether a digit set needs a tally. If it does, the tally's work is counted.
    fn enter_set(&mut self, set: usize) -> bool {
        let digits = self.space.sets[set];
        let needed = !self.symmetries().skip_set(digits);
        if needed {
            self.result.work += self.secrets.len() as u32 + 16;
        }
        needed
    }

    fn consider(&mut self, set: usize, order: usize, size_of: impl Fn(usize) -> u16) {
        let Self { space, secrets, sizes, .. } = *self;
        let guess = (set * space.orders + order) as Id;
        if self.symmetries().skip_guess(space, guess) {
            return;
        }
        self.result.work += 16;
        let winning = space.winning_slot();
        let parts = USED_SLOTS.map(|slot| if slot == winning { 0 } else { size_of(slot) });
        let floors = parts.iter().map(|&size| sizes.floor(size.into()));
        let floor = secrets.len() as u32 + floors.sum::<u32>();
        if floor >= self.limit {
            self.refuse(floor);
        } else if !parts.contains(&(secrets.len() as u16)) {
            (self.report)(Split { guess, could_win: size_of(winning) > 0, floor, parts });
        }
    }

    fn refuse(&mut self, floor: u32) {
        self.result.floor_of_rest = self.result.floor_of_rest.min(floor);
    }

    fn symmetries(&mut self) -> &Symmetries {
        self.symmetries.get_or_insert_with(|| Symmetries::of(self.space, self.secrets))
    }
}

/// The penalty of each order of one digit set.
fn order_penalties(tally: &[[u8; ORDERS]; SLOTS], winning_slot: usize, clues: u8) -> [u8; ORDERS] {
    let mut penalties = tally[winning_slot].map(|wins| BEST_SAVING - wins);
    for slot in USED_SLOTS.into_iter().chain([SLOTS - 1]) {
        for (penalty, &size) in penalties.iter_mut().zip(&tally[slot]) {
            *penalty = *penalty + size.saturating_sub(clues) - size.min(1);
        }
    }
    penalties
}

/// A lower bound on the penalty of all orders of each digit set. It assumes that the secrets with
/// the same number of common digits spread evenly over their clues.
fn set_penalties(space: &Space, secrets: &[Id], clues: u8) -> [u8; SETS] {
    let mut groups = [[0u8; SETS]; 5];
    for &secret in secrets {
        add(groups[1..].as_flattened_mut(), space.shared(secret).as_flattened());
    }
    groups[0] = std::array::from_fn(|set| {
        secrets.len() as u8 - groups[1][set] - groups[2][set] - groups[3][set] - groups[4][set]
    });
    let mut penalties = groups[space.length.digits()].map(|same| BEST_SAVING - same.min(1));
    for (group, parts) in groups.iter().zip(CLUES_WITH_COMMON) {
        for (penalty, &size) in penalties.iter_mut().zip(group) {
            *penalty = *penalty + size.saturating_sub(parts * clues) - size.min(parts);
        }
    }
    penalties
}

/// For each slot and order, how many secrets give that clue. There must be at most 255 secrets.
fn tally(space: &Space, secrets: &[Id], set: usize) -> [[u8; ORDERS]; SLOTS] {
    let mut tally = [[0; ORDERS]; SLOTS];
    for &secret in secrets {
        let overlap = space.overlap(secret, set);
        let first = 4 * usize::from(overlap.common);
        add(tally[first..first + 4].as_flattened_mut(), overlap.bulls.as_flattened());
    }
    tally
}

fn wide_tally(space: &Space, secrets: &[Id], set: usize) -> [[u16; ORDERS]; SLOTS] {
    let mut wide = [[0; ORDERS]; SLOTS];
    for chunk in secrets.chunks(u8::MAX.into()) {
        let tally = tally(space, chunk, set);
        for (sum, &count) in wide.as_flattened_mut().iter_mut().zip(tally.as_flattened()) {
            *sum += u16::from(count);
        }
    }
    wide
}

#[inline(always)]
fn add(sums: &mut [u8], terms: &[u8]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, seq::IndexedRandom};

    use super::*;
    use crate::engine::{bulls::Length, dice};

    /// A sieve that is slightly too strict rarely changes a total, so it is checked directly.
    #[test]
    fn the_sieves_refuse_only_guesses_that_reach_the_limit() {
        let dice = &mut dice(0);
        for space in [Length::Three, Length::Four].map(Space::of).repeat(200) {
            let count = 1 + dice.random_range(1..300) / dice.random_range(1..12);
            let mut secrets: Vec<_> = space.all().sample(dice, count).copied().collect();
            secrets.sort_unstable();
            let mut all = Vec::new();
            scan(space, &secrets, u32::MAX, |split| all.push((split.guess, split.floor)));
            let least = all.iter().map(|&(_, floor)| floor).min().unwrap();
            for limit in least - 1..least + 4 {
                let mut found = Vec::new();
                let scanned = scan(space, &secrets, limit, |at| found.push((at.guess, at.floor)));
                let (below, rest): (Vec<_>, Vec<_>) = all.iter().partition(|at| at.1 < limit);
                assert_eq!(found, below);
                assert!(scanned.floor_of_rest >= limit);
                assert!(rest.iter().all(|&(_, floor)| scanned.floor_of_rest <= floor));
            }
        }
    }
}
