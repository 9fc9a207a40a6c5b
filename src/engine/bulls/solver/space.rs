//! The codes of one length, numbered so that clues can be counted for many guesses at once.
//!
//! A code is a *digit set* in one of its *orders*. All orders of a set have the same number of
//! digits in common with a secret, and differ only in their bulls.

use std::sync::OnceLock;

use rand::RngExt;

use crate::engine::{
    bulls::{Clue, Code, Length},
    dice,
};

/// A code's number: codes are sorted by digit set, then by value.
pub type Id = u16;

/// The most orders that a digit set has.
pub const ORDERS: usize = 24;
/// Room for the 210 digit sets of four, in whole vectors.
pub const SETS: usize = 224;
/// Clues are numbered `4 × common digits + bulls`. Four bulls count as three, which is free
/// because three bulls and a cow never occur.
pub const SLOTS: usize = 20;

/// How a secret's digits lie in a digit set, which decides the clue for each of its orders.
#[derive(Clone, Default)]
#[repr(align(16))]
pub struct Overlap {
    /// `bulls[b][order]` is 1 if that order gets `b` bulls.
    pub bulls: [[u8; ORDERS]; 4],
    slots: [u8; ORDERS],
    pub common: u8,
}

pub struct Space {
    pub length: Length,
    /// The number of orders of each digit set.
    pub orders: usize,
    /// The digit sets as bit masks, ascending.
    pub sets: Vec<u16>,
    codes: Vec<Code>,
    /// The id of each code, indexed by the code's decimal value.
    ids: Vec<Id>,
    /// Each code's digit set and order, to save a division.
    addresses: Vec<(u8, u8)>,
    overlaps: Box<[Overlap; 256]>,
    /// By secret and digit set, an index into `overlaps`.
    overlap_indices: Vec<[u8; SETS]>,
    /// `shared[a][k - 1][b]` is 1 if digit sets `a` and `b` have `k` digits in common.
    shared: Vec<[[u8; SETS]; 4]>,
    fingerprints: Vec<u128>,
}

impl Space {
    pub fn of(length: Length) -> &'static Self {
        static SPACES: [OnceLock<Space>; 2] = [OnceLock::new(), OnceLock::new()];
        SPACES[usize::from(length == Length::Four)].get_or_init(|| Self::new(length))
    }

    fn new(length: Length) -> Self {
        let mut codes: Vec<_> = Code::all(length).collect();
        codes.sort_by_key(|code| digit_set(code.digits()));
        let orders = (1..=length.digits()).product();
        let sets: Vec<_> = codes.chunks(orders).map(|set| digit_set(set[0].digits())).collect();
        let mut ids = vec![0; 10_000];
        for (id, code) in (0..).zip(&codes) {
            ids[decimal(code.digits())] = id;
        }
        let (overlaps, overlap_indices) = overlaps(&codes, orders);
        let mut dice = dice(length.digits() as u64);
        Self {
            length,
            orders,
            ids,
            addresses: (0..codes.len())
                .map(|id| ((id / orders) as u8, (id % orders) as u8))
                .collect(),
            overlaps,
            overlap_indices,
            shared: sets.iter().map(|&set| shared_digits(set, &sets)).collect(),
            fingerprints: codes.iter().map(|_| dice.random()).collect(),
            sets,
            codes,
        }
    }

    pub fn all(&self) -> Vec<Id> {
        (0..self.codes.len() as Id).collect()
    }

    pub fn code(&self, id: Id) -> &Code {
        &self.codes[usize::from(id)]
    }

    pub fn id(&self, digits: &[u8]) -> Id {
        self.ids[decimal(digits)]
    }

    pub fn overlap(&self, secret: Id, set: usize) -> &Overlap {
        &self.overlaps[usize::from(self.overlap_indices[usize::from(secret)][set])]
    }

    /// For each number of common digits from one up, the digit sets that share so many with
    /// `secret`.
    pub fn shared(&self, secret: Id) -> &[[u8; SETS]; 4] {
        &self.shared[usize::from(self.addresses[usize::from(secret)].0)]
    }

    /// The function from a secret to the slot of its clue for `guess`.
    pub fn slots(&self, guess: Id) -> impl Fn(Id) -> usize {
        let (set, order) = self.addresses[usize::from(guess)];
        move |secret| usize::from(self.overlap(secret, set.into()).slots[usize::from(order)])
    }

    pub fn winning_slot(&self) -> usize {
        4 * self.length.digits() + 3
    }

    /// Random bits; their XOR over a set of secrets identifies the set.
    pub fn fingerprint(&self, secret: Id) -> u128 {
        self.fingerprints[usize::from(secret)]
    }
}

/// The slot of a clue that can occur.
pub fn slot(clue: Clue) -> usize {
    usize::from(4 * (clue.bulls + clue.cows) + clue.bulls.min(3))
}

pub fn digit_set(digits: &[u8]) -> u16 {
    digits.iter().fold(0, |set, digit| set | 1 << digit)
}

fn decimal(digits: &[u8]) -> usize {
    digits.iter().fold(0, |value, &digit| 10 * value + usize::from(digit))
}

fn shared_digits(set: u16, sets: &[u16]) -> [[u8; SETS]; 4] {
    let mut shared = [[0; SETS]; 4];
    for (index, other) in sets.iter().enumerate() {
        if let Some(row) = (set & other).count_ones().checked_sub(1) {
            shared[row as usize][index] = 1;
        }
    }
    shared
}

/// The different overlaps (209 for four digits), and which one each secret has with each set.
fn overlaps(codes: &[Code], orders: usize) -> (Box<[Overlap; 256]>, Vec<[u8; SETS]>) {
    let mut overlaps = Box::new(std::array::from_fn(|_| Overlap::default()));
    let mut indices = vec![[0; SETS]; codes.len()];
    let mut index_of_ranks = [None; 5 * 5 * 5 * 5];
    let mut count = 0;
    for (set, guesses) in codes.chunks(orders).enumerate() {
        // An overlap depends only on the rank in the set of each of the secret's digits.
        let mut rank_of = [0; 10];
        for (rank, &digit) in (1..).zip(guesses[0].digits()) {
            rank_of[usize::from(digit)] = rank;
        }
        for (secret, row) in codes.iter().zip(&mut indices) {
            let digits = secret.digits().iter();
            let ranks = digits.fold(0, |ranks, &digit| 5 * ranks + rank_of[usize::from(digit)]);
            row[set] = *index_of_ranks[ranks].get_or_insert_with(|| {
                overlaps[usize::from(count)] = Overlap::new(*secret, guesses);
                count += 1;
                count - 1
            });
        }
    }
    (overlaps, indices)
}

impl Overlap {
    fn new(secret: Code, guesses: &[Code]) -> Self {
        let mut overlap = Self::default();
        for (order, &guess) in guesses.iter().enumerate() {
            let slot = slot(secret.clue(guess));
            overlap.bulls[slot % 4][order] = 1;
            overlap.slots[order] = slot as u8;
            overlap.common = (slot / 4) as u8;
        }
        overlap
    }
}
