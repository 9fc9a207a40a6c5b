//! One look at every guess: how it splits a set of secrets, and the floor that follows.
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

/// How many secrets give each clue for one guess, by slot, the winning clue left out.
pub struct Split {
    pub guess: Id,
    pub could_win: bool,
    /// No strategy that starts with this guess has a smaller total.
    pub floor: u32,
    sizes: [u16; SLOTS],
}

impl Split {
    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        USED_SLOTS.iter().map(|&slot| self.sizes[slot].into())
    }
}

const USED_SLOTS: [usize; 13] = [0, 4, 5, 8, 9, 10, 12, 13, 14, 15, 16, 17, 18];

pub struct Scanned {
    /// The least floor among the guesses that were not reported.
    pub floor_of_rest: u32,
    pub work: u32,
}

/// Reports each guess whose floor is below `limit`, but only one of a symmetric family, and none
/// that leaves all secrets together. `secrets` must be ascending.
pub fn scan(space: &Space, secrets: &[Id], limit: u32, mut report: impl FnMut(Split)) -> Scanned {
    let sizes = Sizes::of(space.length);
    let count = secrets.len();
    let small = count <= BYTE_SIZED;
    let mut scanned = Scanned { floor_of_rest: u32::MAX, work: 8 * count as u32 + 64 };

    // A small set's floors are `base` plus a penalty that fits a byte.
    let base = 3 * count as i64 - i64::from(BEST_SAVING);
    let tolerance = (i64::from(limit) - base).clamp(0, 255) as u8;
    let mut least_penalty = u8::MAX;
    let set_penalties = if small { set_penalties(space, secrets, sizes.clues) } else { [0; SETS] };
    let mut symmetries = None;

    for (set, (&digits, &set_penalty)) in space.sets.iter().zip(&set_penalties).enumerate() {
        if small && set_penalty >= tolerance {
            least_penalty = least_penalty.min(set_penalty);
            continue;
        }
        let symmetries = symmetries.get_or_insert_with(|| Symmetries::of(space, secrets));
        if symmetries.skip_set(digits) {
            continue;
        }
        scanned.work += count as u32 + 16;
        let mut consider = |order: usize, size_of: &dyn Fn(usize) -> u16| {
            let guess = (set * space.orders + order) as Id;
            if symmetries.skip_guess(space, guess) {
                return;
            }
            scanned.work += 16;
            let mut split = Split { guess, could_win: false, floor: 0, sizes: [0; SLOTS] };
            USED_SLOTS.iter().for_each(|&slot| split.sizes[slot] = size_of(slot));
            split.could_win = size_of(space.winning_slot()) > 0;
            split.sizes[space.winning_slot()] = 0;
            split.floor = count as u32 + split.sizes().map(|size| sizes.floor(size)).sum::<u32>();
            if split.floor >= limit {
                scanned.floor_of_rest = scanned.floor_of_rest.min(split.floor);
            } else if split.sizes().all(|size| size < count) {
                report(split);
            }
        };
        if small {
            let tally = tally(space, secrets, set);
            let penalties = order_penalties(&tally, space.winning_slot(), sizes.clues);
            let penalties = &penalties[..space.orders];
            let least = penalties.iter().copied().fold(u8::MAX, u8::min);
            if least >= tolerance {
                least_penalty = least_penalty.min(least);
                continue;
            }
            for (order, &penalty) in penalties.iter().enumerate() {
                if penalty < tolerance {
                    consider(order, &|slot| tally[slot][order].into());
                } else {
                    least_penalty = least_penalty.min(penalty);
                }
            }
        } else {
            let tally = wide_tally(space, secrets, set);
            (0..space.orders).for_each(|order| consider(order, &|slot| tally[slot][order]));
        }
    }
    if least_penalty < u8::MAX {
        let floor = (base + i64::from(least_penalty)) as u32;
        scanned.floor_of_rest = scanned.floor_of_rest.min(floor);
    }
    scanned
}

/// A guess starts from three guesses a secret. It saves one for each clue that occurs and one
/// more if it could win, and pays one for each secret beyond `clues` that shares a clue.
const BEST_SAVING: u8 = 15;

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

/// For each digit set a penalty that none of its orders beats, as if the secrets with the same
/// number of common digits spread evenly over their clues.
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

/// By slot and order, how many of at most 255 secrets give that clue.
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
