//! Unusual clues, and answers that must not depend on how a position is put.

use knobel::engine::{
    bulls::{
        Code, Length, MAX_GUESSES, Turn,
        solver::{ClueError, Solver},
    },
    dice,
};
use rand::seq::SliceRandom;

use crate::{LENGTHS, answer, code, random_position, turn};

#[test]
fn clues_that_fit_no_secret_are_refused() {
    let mut solver = Solver::new(Length::Four);
    let clash = [turn("0123", 0, 0), turn("0124", 2, 0)];
    assert_eq!(solver.advise(&clash), Err(ClueError::NoSecretFits));
    assert_eq!(solver.price(&clash[..1], clash[1]), Err(ClueError::NoSecretFits));
    assert_eq!(solver.estimate_price(&clash[..1], clash[1]), Err(ClueError::NoSecretFits));
    for impossible in [turn("0123", 3, 1), turn("0123", 255, 255)] {
        assert_eq!(solver.advise(&[impossible]), Err(ClueError::NoSecretFits));
    }
    assert_eq!(solver.advise(&[turn("012", 0, 0)]), Err(ClueError::WrongLength));
    assert_eq!(solver.price(&[], turn("012", 0, 0)), Err(ClueError::WrongLength));
}

#[test]
fn a_guess_that_tells_nothing_costs_one_and_has_no_luck() {
    let mut solver = Solver::new(Length::Four);
    let price = solver.price(&[turn("0123", 0, 0)], turn("3210", 0, 0)).unwrap();
    assert_eq!((price.before, price.after, price.best), (360, 360, 1446));
    assert_eq!((price.cost(), price.luck()), (1.0, 0.0));
}

#[test]
fn a_win_at_once_is_pure_luck() {
    let price = Solver::new(Length::Three).price(&[], turn("947", 3, 0)).unwrap();
    assert_eq!((price.after, price.remaining, price.cost()), (1, 0, 0.0));
    assert_eq!(price.luck(), (3575.0 - 720.0) / 720.0);
}

#[test]
fn the_longest_round_is_priced() {
    let secret = code("9876");
    let guesses = Code::all(Length::Four).take(MAX_GUESSES);
    let turns: Vec<_> = guesses.map(|guess| answer(secret, guess)).collect();
    let price = Solver::new(Length::Four).price(&turns, answer(secret, secret)).unwrap();
    assert_eq!((price.before, price.best, price.played, price.best_guess), (1, 1, 1, secret));
}

#[test]
fn relabelling_and_reordering_the_turns_keeps_the_totals() {
    for (length, seed) in LENGTHS.into_iter().flat_map(|length| (0..20).map(move |n| (length, n))) {
        let dice = &mut dice(seed);
        let (turns, last) = random_position(length, 150, dice);
        let (mut digits, mut places) = (Vec::from_iter(0..10), Vec::from_iter(0..length.digits()));
        digits.shuffle(dice);
        places.shuffle(dice);
        let relabel = |turn: &Turn| {
            let guess = places.iter().map(|&at| digits[usize::from(turn.guess.digits()[at])]);
            Turn { guess: Code::new(&guess.collect::<Vec<_>>()).unwrap(), ..*turn }
        };
        let other: Vec<_> = turns.iter().rev().map(relabel).collect();
        let one = Solver::new(length).price(&turns, last).unwrap();
        let two = Solver::new(length).without_table().price(&other, relabel(&last)).unwrap();
        assert_eq!((one.best, one.played, one.remaining), (two.best, two.played, two.remaining));
    }
}

#[test]
fn estimates_are_close_and_consistent() {
    for length in LENGTHS {
        let mut solver = Solver::new(length);
        for seed in 0..30 {
            let (turns, last) = random_position(length, 150, &mut dice(seed));
            let exact = solver.price(&turns, last).unwrap();
            let estimate = solver.estimate_price(&turns, last).unwrap();
            assert_eq!((estimate.before, estimate.after), (exact.before, exact.after));
            assert!(estimate.cost() >= 0.0);
            assert!((estimate.cost() - exact.cost()).abs() < 0.25, "{estimate:?} {exact:?}");
            assert!((estimate.luck() - exact.luck()).abs() < 0.35, "{estimate:?} {exact:?}");
            let advice = solver.estimate_advice(&turns).unwrap();
            assert!(advice.total.abs_diff(exact.best) <= 1 + exact.best / 20);
        }
    }
}
