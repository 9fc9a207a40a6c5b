//! Several pupils at one tablet, and what counts in their tasks.

use knobel::{
    app::{
        base::choices::Look,
        bulls::{Hint, Lock, LockRound, LockSetup},
        nim::{Attempt, Hints, StageHints},
        saved_rounds,
        store::StorageProblem,
        tasks::{NotEntered, Pupil, PupilAction, erase_all_work, whose_work_goes},
    },
    engine::{
        bulls::{Length, lock::Level},
        dice,
    },
};
use std::sync::atomic::Ordering;

use crate::{
    device::*,
    task_results::{code, lesson},
};

#[test]
fn a_nickname_that_has_begun_is_asked_about_however_it_is_typed() {
    let (set, tab) = (lesson(), &mut Device::default().tab());
    for (id, (first, second)) in (1..).zip([
        ("Ben", " ben "),
        ("Zoë", "Zoe\u{308}"),
        ("MIA", "ＭＩＡ"),
        ("Jo Li", "Jo\u{200b}\u{3000} Li"),
    ]) {
        let pupil = Pupil::enter(&set, first, id, tab).unwrap();
        assert_eq!(
            Pupil::enter(&set, second, 99, tab),
            Err(NotEntered::Taken(pupil, first.into()))
        );
    }
    assert_eq!(Pupil::all(set.id(), tab).len(), 4);
}

#[test]
fn a_nickname_that_shows_nothing_or_is_too_long_is_refused() {
    let (set, device) = (lesson(), Device::default());
    let long = "é".repeat(21);
    for (typed, cause) in [
        (" \t", "nickname"),
        ("\u{200b}", "nickname"),
        ("\u{3164} \u{200d}\u{fe0f}", "nickname"),
        (&long, "20 characters"),
    ] {
        let refusal = Pupil::enter(&set, typed, 1, &mut device.tab());
        assert!(
            matches!(&refusal, Err(NotEntered::Refused(why)) if why.contains(cause)),
            "{refusal:?}"
        );
    }
    assert!(device.items().is_empty());
}

#[test]
fn a_pupil_erases_their_own_work_and_erasing_all_names_everyone_and_leaves_nothing() {
    let (set, device) = (lesson(), Device::default());
    let tab = &mut device.tab();
    // One id starts like the other.
    let [mia, ben] = [("Mia", 1), ("Ben", 12)].map(|(name, id)| {
        let pupil = Pupil::enter(&set, name, id, tab).unwrap();
        tab.scope = pupil.scope(2);
        guess_secret(&mut bulls("secret=072", tab), tab);
        tab.scope.clear();
        take_codes(set.id(), &code(&set, pupil.id, name, &[(3, 1, 0)]), tab);
        pupil
    });
    take_codes(set.id(), &code(&set, 3, "Ada", &[(3, 1, 0)]), tab);
    device.put(&format!("knobel:damaged:device:pupil:{}:4", set.id()), r#"{"v":1,"data":"Cem"}"#);
    assert_eq!(
        whose_work_goes(set.id(), tab),
        "This erases the work and the results of: Ada, Ben, Mia."
    );

    mia.erase(tab);
    assert_eq!((Pupil::all(set.id(), tab), device.items().len()), (vec![(ben, "Ben".into())], 5));
    erase_all_work(set.id(), tab);
    assert!(device.items().is_empty());
}

#[test]
fn a_pupils_work_stays_for_the_visit_when_storage_starts_to_throw() {
    let (set, device) = (lesson(), Device::default());
    let pupil = Pupil::enter(&set, "Mia", 1, &mut device.tab()).unwrap();
    let tab = &mut device.tab();
    pupil.note(0, PupilAction::Answer { is_right: true }, tab);
    device.is_blocked.store(true, Ordering::Relaxed);
    pupil.note(1, PupilAction::Answer { is_right: true }, tab);
    assert_eq!(pupil.work(tab).unwrap().progress(), "2 of 3 solved");
    assert_eq!(
        (Pupil::all(set.id(), tab).len(), tab.problem()),
        (1, Some(StorageProblem::Blocked))
    );

    device.is_blocked.store(false, Ordering::Relaxed);
    tab.choose(Look::Coins);
    assert_eq!((pupil.work(&mut device.tab()), tab.problem()), (pupil.work(tab), None));
}

#[test]
fn a_nim_hint_stays_and_counts_once_however_often_the_task_is_opened() {
    let (set, tab) = (lesson(), &mut Device::default().tab());
    let pupil = Pupil::enter(&set, "Mia", 1, tab).unwrap();
    let board = Attempt::new(nim_setup("heaps=1,3").game(true, &mut dice(0)), Look::Stones).board();
    let mut first = Hints::default();
    for _ in 0..3 {
        first = Hints::default();
        pupil.note(0, PupilAction::Hint(first.ask_for_idea(&board)), tab);
    }
    let mut reopened = Hints::after(pupil.work(tab).unwrap().hints(0));
    assert!(first.latest(&board).is_some());
    assert_eq!(
        (reopened.latest(&board), pupil.work(tab).unwrap().mark(0).hints),
        (first.latest(&board), 1)
    );
    pupil.note(0, PupilAction::Hint(reopened.ask_for_idea(&board)), tab);
    assert_eq!(pupil.work(tab).unwrap().mark(0).hints, 2);

    let mut in_stage = StageHints::default();
    in_stage.ask();
    pupil.note(1, PupilAction::Hint(in_stage.name()), tab);
    assert_eq!(StageHints::after(&pupil.work(tab).unwrap().hints(1)), in_stage);
}

#[test]
fn a_locks_hint_counts_once_however_often_it_is_looked_at() {
    lesson();
    let lock = Lock::new(&LockSetup::numbered(Length::Three, Level::Medium, 1)).unwrap();
    let mut round: LockRound =
        saved_rounds::open(&lock, None, seed(), &mut Device::default().tab());
    let hint = Hint::new(&lock.clues, &round.notes);
    (0..3).for_each(|_| round.count_hint(&hint));
    assert_eq!(round.hints, 1);
    round.count_hint(&Hint::new(&lock.clues, &hint.taken_into(round.notes)));
    assert_eq!(round.hints, 2);
}
