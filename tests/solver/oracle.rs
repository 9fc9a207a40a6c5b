//! The solver against the definition of the least total, with no bounds and no symmetry.

use std::collections::{BTreeMap, HashMap};

use knobel::engine::{
    bulls::{Code, Length, candidates, solver::Solver},
    dice,
};

use crate::random_position;

struct Oracle {
    guesses: Vec<Code>,
    totals: HashMap<Vec<Code>, u32>,
}

impl Oracle {
    fn best(&mut self, secrets: &[Code]) -> u32 {
        if let [_] = secrets {
            return 1;
        }
        if let Some(&total) = self.totals.get(secrets) {
            return total;
        }
        let mut best = u32::MAX;
        for guess in self.guesses.clone() {
            if secrets.iter().any(|secret| secret.clue(guess) != secrets[0].clue(guess)) {
                best = best.min(self.played(secrets, guess));
            }
        }
        self.totals.insert(secrets.to_vec(), best);
        best
    }

    fn played(&mut self, secrets: &[Code], guess: Code) -> u32 {
        let mut parts = BTreeMap::<_, Vec<_>>::new();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            parts.entry(secret.clue(guess)).or_default().push(secret);
        }
        secrets.len() as u32 + parts.values().map(|part| self.best(part)).sum::<u32>()
    }
}

fn compare(length: Length, most: usize, seeds: std::ops::Range<u64>) {
    let mut oracle = Oracle { guesses: Code::all(length).collect(), totals: HashMap::new() };
    let mut solver = Solver::new(length).without_table();
    for seed in seeds {
        let (turns, turn) = random_position(length, most, &mut dice(seed));
        let secrets = candidates(length, &turns);
        let price = solver.price(&turns, turn).unwrap();
        assert_eq!(price.best, oracle.best(&secrets), "{turns:?}");
        assert_eq!(price.played, oracle.played(&secrets, turn.guess), "{turns:?}");
        assert_eq!(price.best, oracle.played(&secrets, price.best_guess), "{turns:?}");
        let one_could_win = secrets.iter().any(|&own| oracle.played(&secrets, own) == price.best);
        assert_eq!(secrets.contains(&price.best_guess), one_could_win, "{turns:?}");
    }
}

#[test]
fn three_digits_agree_with_the_oracle() {
    compare(Length::Three, 12, 0..60);
    compare(Length::Three, 36, 60..66);
}

#[test]
fn four_digits_agree_with_the_oracle() {
    compare(Length::Four, 8, 0..12);
    compare(Length::Four, 16, 20..23);
}
