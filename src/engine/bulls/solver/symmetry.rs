//! Relabellings of digits and places that map a set of secrets onto itself.
//!
//! Guesses that such a relabelling maps to each other are equally good, so the search tries only
//! the one with the smallest id. Each symmetry is checked on the whole set before it is used, and
//! one that goes unnoticed only costs time.

use super::space::{Id, Space};

/// Symmetries of places are sought only in sets of at least this size. For smaller sets that takes
/// longer than it saves.
const PLACES_FROM: usize = 24;

const SAME_PLACES: [usize; 4] = [0, 1, 2, 3];
const SAME_DIGITS: [u8; 10] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/// Place `p` of the image takes the digit from place `places[p]`, renamed by `digits`.
#[derive(Clone, Copy)]
pub struct Relabelling {
    pub places: [usize; 4],
    pub digits: [u8; 10],
}

impl Relabelling {
    pub fn apply(&self, space: &Space, code: Id) -> Id {
        let digits = space.code(code).digits();
        let mut image = [0; 4];
        for (new, &place) in image.iter_mut().zip(&self.places[..digits.len()]) {
            *new = self.digits[usize::from(digits[place])];
        }
        space.id(&image[..digits.len()])
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = *self;
        for (new, &old) in self.places.iter().enumerate() {
            inverse.places[old] = new;
        }
        for (old, &new) in (0..).zip(&self.digits) {
            inverse.digits[usize::from(new)] = old;
        }
        inverse
    }

    fn preserves(&self, space: &Space, secrets: &[Id]) -> bool {
        secrets.iter().all(|&secret| secrets.binary_search(&self.apply(space, secret)).is_ok())
    }
}

/// Every arrangement of the places, the unchanged one first.
pub fn place_orders(space: &Space) -> impl Iterator<Item = [usize; 4]> {
    // The first digit set is 0, 1, 2 (and 3).
    (0..space.orders as Id).map(|id| {
        let digits = space.code(id).digits();
        SAME_PLACES.map(|place| digits.get(place).map_or(place, |&digit| digit.into()))
    })
}

/// How many secrets have each digit in each place.
pub type Profile = [[u16; 4]; 10];

pub fn profile(space: &Space, secrets: &[Id]) -> Profile {
    let mut profile = Profile::default();
    for &secret in secrets {
        for (place, &digit) in space.code(secret).digits().iter().enumerate() {
            profile[usize::from(digit)][place] += 1;
        }
    }
    profile
}

pub struct Symmetries {
    /// For each digit, the mask of the digits that it can be swapped with, itself included.
    twins: [u16; 10],
    /// The digits that have a smaller twin.
    followers: u16,
    /// The symmetries that move places.
    rearrangements: Vec<Relabelling>,
}

impl Symmetries {
    /// `secrets` must be ascending.
    pub fn of(space: &Space, secrets: &[Id]) -> Self {
        let profile = profile(space, secrets);
        let mut twins = SAME_DIGITS.map(|digit| 1 << digit);
        let mut followers = 0;
        for digit in 1..10 {
            let swappable = |&other: &usize| {
                let mut swap = Relabelling { places: SAME_PLACES, digits: SAME_DIGITS };
                swap.digits.swap(digit, other);
                profile[digit] == [0; 4] || swap.preserves(space, secrets)
            };
            let mut alike = (0..digit).filter(|&other| profile[other] == profile[digit]);
            if let Some(twin) = alike.find(swappable) {
                let class = twins[twin] | 1 << digit;
                twins.iter_mut().filter(|mask| **mask & class != 0).for_each(|mask| *mask = class);
                followers |= 1 << digit;
            }
        }
        let mut rearrangements = Vec::new();
        if secrets.len() >= PLACES_FROM {
            let likely =
                place_orders(space).skip(1).filter_map(|places| matching(&profile, places));
            rearrangements.extend(likely.filter(|likely| likely.preserves(space, secrets)));
        }
        Self { twins, followers, rearrangements }
    }

    /// Whether all orders of this digit set can be skipped. They can if the set has a digit but
    /// lacks a smaller twin of it.
    pub fn skip_set(&self, set: u16) -> bool {
        let mut followers = set & self.followers;
        while followers != 0 {
            let digit = followers.trailing_zeros();
            if self.twins[digit as usize] & !set & ((1 << digit) - 1) != 0 {
                return true;
            }
            followers &= followers - 1;
        }
        false
    }

    /// Whether a guess with a smaller id is just as good.
    pub fn skip_guess(&self, space: &Space, guess: Id) -> bool {
        let mut images = self.rearrangements.iter().map(|symmetry| symmetry.apply(space, guess));
        self.smallest_twin(space, guess) < guess
            || images.any(|image| self.smallest_twin(space, image) < guess)
    }

    fn smallest_twin(&self, space: &Space, code: Id) -> Id {
        if self.followers == 0 {
            return code;
        }
        let digits = space.code(code).digits();
        let (mut image, mut used) = ([0; 4], 0);
        for (new, &digit) in image.iter_mut().zip(digits) {
            *new = (self.twins[usize::from(digit)] & !used).trailing_zeros() as u8;
            used |= 1 << *new;
        }
        space.id(&image[..digits.len()])
    }
}

/// A renaming of the digits that keeps the profile when the places are rearranged.
fn matching(profile: &Profile, places: [usize; 4]) -> Option<Relabelling> {
    let mut digits = SAME_DIGITS;
    let mut taken = [false; 10];
    for (new, counts) in digits.iter_mut().zip(profile) {
        let moved = places.map(|place| counts[place]);
        let digit = (0..10).find(|&digit| !taken[digit] && profile[digit] == moved)?;
        taken[digit] = true;
        *new = digit as u8;
    }
    Some(Relabelling { places, digits })
}

/// A fingerprint that most relabellings of the set share, and that no other set has.
///
/// It is the plain fingerprint of the set after its places and digits are sorted by their profile.
pub fn shared_fingerprint(space: &Space, secrets: &[Id]) -> u128 {
    let profile = profile(space, secrets);
    let mut signatures = [0u64; 4];
    for counts in &profile {
        let occurrences = u64::from(counts.iter().sum::<u16>());
        for (signature, &count) in signatures.iter_mut().zip(counts) {
            *signature += (u64::from(count) * (occurrences + 7)).pow(2);
        }
    }
    let mut places = SAME_PLACES;
    places[..space.length.digits()].sort_by_key(|&place| signatures[place]);
    let rows = profile
        .map(|counts| places.iter().fold(0, |row, &place| row << 16 | u64::from(counts[place])));
    let rank =
        |digit: usize| (0..10).filter(move |&other| (rows[other], other) < (rows[digit], digit));
    let sorted =
        Relabelling { places, digits: std::array::from_fn(|digit| rank(digit).count() as u8) };
    secrets.iter().fold(0, |all, &secret| all ^ space.fingerprint(sorted.apply(space, secret)))
}
