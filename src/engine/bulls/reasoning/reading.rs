//! Clues in the light of what is known: one at a time, added up, or side by side.

use super::{Cited, Claim, Digits, Facts, Knowledge, Places};
use crate::engine::bulls::{Code, Turn};

/// One of a clue's counts. The digits in the guess's `sure` places are known to count towards the
/// total, and those in its `maybe` places still might.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub total: usize,
    pub sure: Places,
    pub maybe: Places,
}

impl Count {
    /// How many of the places in `maybe` count.
    pub fn missing(self) -> usize {
        self.total.saturating_sub(self.sure.len())
    }

    /// None of the places in `maybe` counts.
    pub fn is_met(self) -> bool {
        self.sure.len() == self.total
    }

    /// All of the places in `maybe` count.
    pub fn needs_all(self) -> bool {
        self.possible().len() == self.total
    }

    pub fn possible(self) -> Places {
        self.sure | self.maybe
    }
}

/// Names one of a clue's counts. `Right` is bulls and cows together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Right,
    Bulls,
    Cows,
}

/// One clue, read together with what is already known about its digits.
///
/// Where a guess repeats a digit, as many of its copies are right as the secret has. The right ones
/// are taken to be the bulls, and then the earliest of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub guess: Code,
    /// Bulls and cows together.
    pub right: Count,
    pub bulls: Count,
    pub cows: Count,
}

impl Reading {
    pub fn new(Turn { guess, clue }: Turn, known: &Knowledge) -> Self {
        let holds = |claim: fn(usize) -> Claim| {
            Places::in_code(guess, |place, digit| known.digits(claim(place)).contains(digit))
        };
        let (all, at, not_at) =
            (Places::in_code(guess, |_, _| true), holds(Claim::At), holds(Claim::NotAt));
        let (possible, open_bulls) = (all - holds(|_| Claim::Out), all - at - not_at);
        let (mut sure, mut met) = (at, digits_at(guess, at));
        for place in (holds(|_| Claim::In) - at).iter() {
            let digit = guess.digits()[usize::from(place)];
            sure = sure | (!met.contains(digit)).then_some(place).into_iter().collect();
            met = met | Digits::one(digit);
        }
        // A digit that is in makes a cow for certain only if none of its copies can be a bull.
        let may_be_bulls = digits_at(guess, at | open_bulls);
        let sure_cows = sure & Places::in_code(guess, |_, digit| !may_be_bulls.contains(digit));
        let (bulls, cows) = (usize::from(clue.bulls), usize::from(clue.cows));
        Self {
            guess,
            right: Count { total: bulls + cows, sure, maybe: possible - sure },
            bulls: Count { total: bulls, sure: at, maybe: open_bulls },
            cows: Count { total: cows, sure: sure_cows, maybe: possible - at - sure_cows },
        }
    }

    /// The digits that the guess has in these places.
    pub fn digits(&self, places: Places) -> Digits {
        digits_at(self.guess, places)
    }

    /// The same in ascending order, each as often as it stands there.
    pub fn listed(&self, places: Places) -> Vec<u8> {
        let mut digits: Vec<_> =
            places.iter().map(|at| self.guess.digits()[usize::from(at)]).collect();
        digits.sort_unstable();
        digits
    }

    /// The places in which the guess has these digits.
    pub fn places(&self, digits: Digits) -> Places {
        Places::in_code(self.guess, |_, digit| digits.contains(digit))
    }

    /// The places whose digit the guess does not repeat.
    pub fn single_places(&self) -> Places {
        let counts = self.guess.counts();
        Places::in_code(self.guess, |_, digit| counts[usize::from(digit)] == 1)
    }

    /// The facts that show why the sure right digits are right.
    pub fn grounds(&self) -> Facts {
        let copies = |digit| (self.places(Digits::one(digit)) & self.right.sure).len();
        let found = self.digits(self.right.sure);
        let several: Digits = found.iter().filter(|&digit| copies(digit) > 1).collect();
        Facts::of(Claim::In, found - several)
            | Facts::in_guess(Claim::At, self.places(several) & self.bulls.sure, self.guess)
    }

    pub fn count(&self, kind: Kind) -> Count {
        match kind {
            Kind::Right => self.right,
            Kind::Bulls => self.bulls,
            Kind::Cows => self.cows,
        }
    }

    /// The facts that explain why the guess's other digits cannot be part of this count.
    pub fn obstacles(&self, kind: Kind) -> Facts {
        let out = self.places(Digits::ALL) - self.right.possible();
        let claim = if kind == Kind::Cows { Claim::At } else { Claim::NotAt };
        let misplaced = self.right.possible() - self.count(kind).possible();
        Facts::of(Claim::Out, self.digits(out)) | Facts::in_guess(claim, misplaced, self.guess)
    }

    pub fn all(turns: &[Turn], known: &Knowledge) -> Vec<Self> {
        turns.iter().map(|&turn| Self::new(turn, known)).collect()
    }
}

fn digits_at(guess: Code, places: Places) -> Digits {
    places.iter().map(|place| guess.digits()[usize::from(place)]).collect()
}

/// How many digits are known to be in, plus how many more some clues call for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    pub digits: usize,
    /// The open digits that none of these clues has tried.
    pub untried: Digits,
}

impl Sum {
    /// Returns `None` unless every cited clue has digits that may be right, and no two clues share
    /// one. If digits may repeat, the secret has at least so many places.
    pub fn of(readings: &[Reading], cited: Cited, known: &Knowledge) -> Option<Self> {
        let (mut digits, mut tried) = (known.digits(Claim::In).len(), Digits::NONE);
        for reading in cited.iter().map(|clue| readings[clue]) {
            let maybe = reading.digits(reading.right.maybe);
            if maybe.is_empty() || !(maybe & tried).is_empty() {
                return None;
            }
            (digits, tried) = (digits + reading.right.missing(), tried | maybe);
        }
        Some(Self { digits, untried: known.open() - tried })
    }
}

/// Two guesses that share some digits. `more` has the better clue, and only all of its `own` digits
/// together can explain that. So each of those counts, and none of the `others` of `fewer` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub more: Reading,
    pub fewer: Reading,
    /// Places of `more`.
    pub own: Places,
    /// Places of `fewer`.
    pub others: Places,
}

impl Difference {
    pub fn in_digits(one: Reading, other: Reading) -> Option<Self> {
        let shared = one.digits(one.right.maybe) & other.digits(other.right.maybe);
        let have_no_repeats = [one, other].iter().all(|clue| clue.guess.repeated().is_none());
        let shared = [one.places(shared), other.places(shared)];
        Self::find([one, other], Kind::Right, shared).filter(|_| have_no_repeats)
    }

    pub fn in_bulls(one: Reading, other: Reading) -> Option<Self> {
        let unmoved =
            Places::in_code(one.guess, |place, digit| other.guess.digits()[place] == digit);
        Self::find([one, other], Kind::Bulls, [unmoved & one.bulls.maybe; 2])
    }

    fn find(clues: [Reading; 2], kind: Kind, shared: [Places; 2]) -> Option<Self> {
        let ordered = |high: usize, low: usize| {
            let (more, fewer) = (clues[high], clues[low]);
            let own = more.count(kind).maybe - shared[high];
            let others = fewer.count(kind).maybe - shared[low];
            let explains = more.count(kind).missing() == fewer.count(kind).missing() + own.len();
            (explains && !(own | others).is_empty()).then_some(Self { more, fewer, own, others })
        };
        (!shared[0].is_empty()).then(|| ordered(0, 1).or_else(|| ordered(1, 0)))?
    }
}
