//! Numbered locks: fair, graded, and the same for ever.

use knobel::engine::bulls::{
    Length, Rules, candidates,
    lock::{self, Level},
    reasoning::{Clues, Effort, Reason, Step},
};
use sha2::{Digest, Sha256};

use crate::reasoning::{check, turns};

fn kinds() -> impl Iterator<Item = (Length, Level)> {
    let levels = |length| [Level::Easy, Level::Medium, Level::Hard].map(|level| (length, level));
    [Length::Three, Length::Four].into_iter().flat_map(levels)
}

fn written(lock: &Clues) -> String {
    let turns = lock.turns().iter();
    let turns = turns.map(|turn| format!("{}:{}-{}", turn.guess, turn.clue.bulls, turn.clue.cows));
    turns.collect::<Vec<_>>().join(",")
}

#[test]
fn a_lock_has_one_answer_and_a_solution_that_needs_just_its_level() {
    for (length, level) in kinds() {
        for lock in (1..=100).map(|number| lock::numbered(length, level, number).unwrap()) {
            let (turns, steps) = (lock.turns(), lock.steps());
            assert_eq!(candidates(length, turns), lock.fit());
            assert_eq!(lock.fit().len(), 1);
            check(length, turns, &steps);
            assert!(steps.last().unwrap().then().is_solved());
            let needed = [Effort::OneClue, Effort::SeveralClues, Effort::Suppose][level as usize];
            assert_eq!(
                steps.iter().map(|step| step.effort().min(Effort::Suppose)).max(),
                Some(needed),
                "{}",
                written(&lock)
            );
            for idle in (0..turns.len()).filter(|_| level != Level::Easy) {
                let others = [&turns[..idle], &turns[idle + 1..]].concat();
                assert!(candidates(length, &others).len() > 1, "{}", written(&lock));
            }
        }
    }
}

/// If a change to the reasons fails this, locks must go on being drawn by the old ones.
#[test]
fn numbers_keep_their_locks() {
    let seventeenth: Vec<_> = kinds()
        .map(|(length, level)| written(&lock::numbered(length, level, 17).unwrap()))
        .collect();
    assert_eq!(
        seventeenth,
        [
            "032:1-1,042:1-0,049:0-1",
            "017:1-0,129:1-0,236:1-1",
            "803:0-1,349:1-1,029:1-1",
            "1895:0-3,2871:0-2,9314:1-0,2851:1-1",
            "1846:0-1,4675:0-2,4289:1-1,1750:0-1,3504:0-3",
            "8750:1-0,8104:1-0,4293:2-0,8073:1-0"
        ]
    );
    let mut hash = Sha256::new();
    for (length, level) in kinds() {
        for number in (1..=200).chain([20_260_329, 999_999_999]) {
            hash.update(written(&lock::numbered(length, level, number).unwrap()));
        }
    }
    assert_eq!(hex::encode(&hash.finalize()[..8]), "2c4cc4622e0f3aa3");
}

#[test]
fn other_forms_have_fair_locks_up_to_a_limit() {
    let rules = |name: &str| name.parse::<Rules>().unwrap();
    for rules in ["3-of-1-9", "4-of-1-6-repeats", "4-no-leading-zero", "4-of-1-4", "5"].map(rules) {
        for (_, level) in kinds().take(3) {
            for lock in (1..=10).map(|number| lock::numbered(rules, level, number).unwrap()) {
                assert_eq!(candidates(rules, lock.turns()).len(), 1);
                assert_eq!(lock::level(&lock), Some(level));
                check(rules, lock.turns(), &lock.steps());
            }
        }
    }
    assert_eq!(lock::numbered(rules("6"), Level::Easy, 1), None);
    assert_eq!(lock::numbered(rules("3-of-1-4"), Level::Medium, 1), None);
}

#[test]
fn a_lock_of_ones_own_is_graded_too() {
    let level = |text| lock::level(&Clues::new(Length::Three, &turns(text)).unwrap());
    assert_eq!(level("682:1-0,614:0-1,206:0-2,738:0-0,780:0-1"), Some(Level::Easy));
    assert_eq!(level("682:1-0,614:0-1"), None);
}

#[test]
fn every_case_that_a_hard_lock_crosses_out_comes_with_its_proof() {
    let locks = (1..=200).map(|number| lock::numbered(Length::Four, Level::Hard, number).unwrap());
    let is_unexplained =
        |step: &Step| matches!(&step.reason, Reason::Table(it) if !it.is_explained());
    let unexplained = locks.filter(|lock| lock.steps().iter().any(is_unexplained)).count();
    assert_eq!(unexplained, 0);
}
