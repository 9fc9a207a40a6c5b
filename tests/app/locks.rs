//! Playing locks, and setting one.

use knobel::app::{
    base::day::Day,
    bulls::{Lock, LockMaker, LockResult, LockRound, write_turns},
    daily::Streak,
    display::{Ending, NextStep},
    round::Round,
    routes::{Link, Route},
    saved_rounds,
    store::{LOCK, Store},
};

use crate::{
    bulls_screens::{code, english_tab},
    device::*,
};

const NEWSPAPER: &str = "clues=682:1-0,614:0-1,206:0-2,738:0-0,780:0-1";

fn lock(query: &str) -> Result<Lock, String> {
    let Ok(Route::Lock(setup)) = Link::parse(&format!("view=lock&{query}")).route else {
        panic!("{query}")
    };
    Lock::new(&setup)
}

fn open(query: &str, tab: &mut Store) -> LockRound {
    saved_rounds::open(&lock(query).unwrap(), None, seed(), tab)
}

fn crack(round: &mut LockRound, tab: &mut Store) -> LockResult {
    let secret = round.setup().secret();
    assert_eq!(round.act(seed().now, tab, |round| round.try_code(secret)), Some(Ok(())));
    LockResult::of(round, tab, &visit()).unwrap()
}

#[test]
fn a_wrong_answer_is_told_a_clue_that_it_breaks_and_counts_once() {
    let tab = &mut english_tab();
    let mut round = open(NEWSPAPER, tab);
    for _ in 0..2 {
        let refusal = round.act(0, tab, |round| round.try_code(code("062"))).unwrap();
        assert_eq!(refusal, Err((0, "062 does not fit the clue 682. That clue would read: one right, in its place; one right, but elsewhere.".into())));
    }
    let result = crack(&mut open(NEWSPAPER, tab), tab);
    assert_eq!(
        (result.ending, result.standing.as_str()),
        (Ending::Won, "In 2 tries, with no hint.")
    );
    assert!(result.share.unwrap().text.ends_with(&format!("?view=lock&{NEWSPAPER}")));
    assert_eq!(result.solution.steps[0].claim, "3, 7 and 8 are out.");
    assert_eq!((open(NEWSPAPER, tab).tries(), tab.results().len()), (0, 0));
}

#[test]
fn clues_that_are_no_lock_say_why() {
    english_tab();
    assert!(lock("clues=682:1-0,614:0-1").unwrap_err().starts_with("30 secrets fit"));
    assert!(lock("clues=682:1-0,682:0-0").unwrap_err().contains("contradict each other"));
    assert!(lock("clues=682:1-0,614:0-1,206:0-2,73").unwrap_err().contains("“73”"));
    assert_eq!(Link::parse("view=lock&number=0").route.unwrap_err().parameter, "number");
}

#[test]
fn the_next_lock_is_the_next_that_is_still_shut_on_any_device() {
    let (tab, other) = (&mut english_tab(), &mut english_tab());
    crack(&mut open("level=hard&number=2", other), other);
    let mut given_up = open("level=hard&number=3", other);
    given_up.act(0, other, |round| round.gave_up = true);
    import(&export(other), tab).unwrap();
    let NextStep::Open(next) = crack(&mut open("level=hard", tab), tab).next_step.1 else {
        panic!()
    };
    assert_eq!(next.query(), "view=lock&digits=3&level=hard&number=3");
}

#[test]
fn the_daily_lock_has_one_try_keeps_the_streak_and_never_changes() {
    let tab = &mut english_tab();
    let mut round = open("daily=2026-03-29", tab);
    assert_eq!(write_turns(round.setup().clues.turns()), "468:0-2,106:1-0,382:1-0,965:0-2");
    let shared = crack(&mut round, tab).share.unwrap().text;
    assert!(shared.contains("🔓") && !shared.contains(&round.setup().secret().to_string()));
    assert!(open("daily=2026-03-29", tab).is_over());
    crack(&mut open("daily=2026-03-28", tab), tab);
    assert_eq!(Streak::of(tab.results(), Day::new(2026, 3, 29).unwrap()).current, 1);
}

#[test]
fn idle_locks_are_cleared_out_and_one_under_way_travels() {
    let tab = &mut english_tab();
    open("number=1", tab).act(0, tab, |round| round.notes.cycle(4));
    (2..=45).for_each(|number| drop(open(&format!("number={number}"), tab)));
    saved_rounds::clear_out_locks(&lock("number=45").unwrap(), seed().today, tab);
    assert_eq!(tab.keys(LOCK).len(), 2);
    let other = &mut english_tab();
    assert_eq!(import(&export(tab), other).unwrap().unfinished, 1);
    assert!(open("number=1", other).is_under_way());
}

#[test]
fn a_lock_is_set_by_adding_guesses_until_only_its_secret_fits() {
    english_tab();
    let mut maker = LockMaker::new(Default::default(), code("042")).unwrap();
    assert!(maker.add(code("042")).unwrap_err().contains("the secret itself"));
    ["682", "614", "206"].into_iter().for_each(|guess| maker.add(code(guess)).unwrap());
    assert_eq!(maker.state().0.unwrap().setup.query(), "view=lock&clues=682:1-0,614:0-1,206:0-2");
    maker.remove(code("206"));
    assert_eq!(maker.state(), (None, "30 secrets fit, so it needs another clue.".into()));
    assert_eq!(LockMaker::read(&maker.write()), Some(maker));
}
