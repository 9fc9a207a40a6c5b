//! The part of a review that needs no search.

use knobel::engine::bulls::{
    Clue, Length, candidates,
    review::{Contradiction, Presence, contradiction, notes, steps, wrong_clues},
};

use crate::{code, turn};

#[test]
fn a_contradiction_names_the_first_clue_against_the_guess() {
    let turns = [turn("147", 0, 1), turn("634", 0, 0), turn("291", 0, 2), turn("136", 0, 1)];
    let against = |turn, bulls, cows| Some(Contradiction { turn, would_get: Clue { bulls, cows } });
    assert_eq!(contradiction(&turns, code("512")), None);
    assert_eq!(contradiction(&turns, code("613")), against(1, 1, 1));
    let found: Vec<_> = steps(Length::Three, &turns).iter().map(|at| at.contradiction).collect();
    assert_eq!(found, [None, None, None, against(0, 1, 0)]);
}

#[test]
fn clues_that_clash_leave_no_secrets() {
    let turns = [turn("012", 0, 0), turn("013", 2, 0), turn("456", 0, 1)];
    let counts: Vec<_> =
        steps(Length::Three, &turns).iter().map(|at| (at.before, at.after)).collect();
    assert_eq!(counts, [(720, 210), (210, 0), (0, 0)]);
    assert_eq!(Vec::from_iter(wrong_clues(&turns, code("783"))), [1, 2]);
    assert_eq!(Vec::from_iter(wrong_clues(&turns, code("014"))), [0]);
}

#[test]
fn notes_say_what_all_candidates_agree_on() {
    use Presence::{In, Out, Unknown};
    let notes = notes(&candidates(Length::Three, &[turn("012", 0, 0), turn("013", 0, 1)]));
    let presence = notes.map(|note| note.presence);
    assert_eq!(presence[..5], [Out, Out, Out, In, Unknown]);
    let ruled_out = |digit: usize| [0, 1, 2].map(|place| notes[digit].rules_out(place));
    assert_eq!([0, 3, 4].map(ruled_out), [[true; 3], [false, false, true], [false; 3]]);
}
