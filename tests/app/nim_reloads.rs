//! What a reload finds of a sprint, and of the retries of a game's mistakes.

use knobel::{
    app::{
        base::choices::{Lang, Look, Opponent},
        nim::{NimReview, Sprint},
        text::speak,
    },
    engine::nim::Mode,
};

use crate::device::*;

const SAVED_AT: u64 = 1_800_000_000_000;

/// Two right answers and, after 20 seconds, a wrong one.
fn saved_sprint(device: &Device) -> Sprint {
    let mut sprint = Sprint::start(Mode::Heaps, seed(), 0);
    (0..2).for_each(|_| sprint.answer(sprint.position().winning_moves()[0], 0));
    let wins = sprint.position().winning_moves();
    let wrong = sprint.position().moves().find(|step| !wins.contains(step)).unwrap();
    sprint.answer(wrong, 20_000);
    sprint.save(SAVED_AT, 20_000, &mut device.tab());
    sprint
}

#[test]
fn a_sprint_resumes_with_its_position_score_and_penalty_and_gets_no_time_back() {
    let device = Device::default();
    let mut before = saved_sprint(&device);
    let mut after = Sprint::saved(SAVED_AT + 1000, 50, &mut device.tab()).unwrap();
    assert_eq!((after.position(), after.score()), (before.position(), 2));
    assert_eq!(after.time_left(50), 39_000);
    after.tick(2049);
    assert!(after.is_held());
    after.tick(2050);
    before.tick(23_000);
    assert_eq!((after.position(), after.is_held()), (before.position(), false));
    assert!(!export(&mut device.tab()).contains("sprint"));
}

#[test]
fn a_sprint_whose_minute_ran_out_meanwhile_counts_once() {
    let device = Device::default();
    saved_sprint(&device);
    let tab = &mut device.tab();
    let sprint = Sprint::saved(SAVED_AT + 3_600_000, 50, tab).unwrap();
    assert_eq!((sprint.time_left(50), sprint.finish(tab)), (0, true));
    assert_eq!(tab.results()[0].score, 2);
    assert!(Sprint::saved(SAVED_AT, 50, tab).is_none());
}

#[test]
fn a_reload_finds_the_retry_of_the_same_game_until_it_is_closed() {
    speak(Lang::En);
    let device = Device::default();
    let [game, other] =
        ["3,5,7&moves=3-7,2-1,2-4,1-1,1-2", "3,5,6&moves=3-6,2-1,2-4,1-1,1-2"].map(|query| {
            let round = nim(&format!("heaps={query}"), &mut device.tab());
            NimReview::new(round.seated().clone(), Opponent::Bot, Look::Stones)
        });
    game.keep_retry_place(2, &mut device.tab());
    other.keep_retry_place(0, &mut device.tab());
    assert_eq!([&game, &other].map(|review| review.retry_place(&mut device.tab())), [2, 0]);
    game.keep_retry_place(0, &mut device.tab());
    assert!(device.items().keys().all(|key| !key.contains("retry")));
}
