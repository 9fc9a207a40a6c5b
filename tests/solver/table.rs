//! The table of the first turns is complete, and is what the search finds.

use knobel::engine::{
    bulls::{
        Code, candidates,
        solver::{SLICE, Solver, table},
    },
    dice,
};
use rand::seq::IndexedRandom;

use crate::{LENGTHS, answer};

#[test]
fn a_sample_of_the_lines_is_recomputed() {
    for length in LENGTHS {
        let positions = table::positions(length);
        assert_eq!(positions.len(), table::text(length).lines().count());
        let lines: Vec<_> = positions.iter().zip(table::text(length).lines()).collect();
        let mut solver = Solver::new(length).without_table();
        for &(turns, line) in lines.sample(&mut dice(1), 40) {
            assert_eq!(table::line(turns, solver.advise(turns).unwrap()), line);
        }
    }
}

#[test]
fn each_total_is_that_of_its_guess() {
    for length in LENGTHS {
        let mut solver = Solver::new(length);
        for turns in table::positions(length).iter().filter(|turns| turns.len() < 2) {
            let secret = candidates(length, turns)[0];
            let advice = solver.advise(turns).unwrap();
            let price = solver.price(turns, answer(secret, advice.guess)).unwrap();
            assert_eq!(price.played, advice.total);
        }
    }
}

#[test]
fn any_second_guess_is_priced_in_a_fraction_of_a_slice() {
    for length in LENGTHS {
        let dice = &mut dice(2);
        for _ in 0..300 {
            let [secret, first, second] = [(); 3].map(|()| Code::draw(length, dice));
            let mut solver = Solver::new(length).with_memo_bytes(1 << 16);
            let task = solver.start_price(&[answer(secret, first)], answer(secret, second));
            let price = task.unwrap().resume(&mut solver, SLICE / 2).unwrap();
            assert!(price.played >= price.best);
        }
    }
}
