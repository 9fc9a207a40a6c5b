//! What can be taken back, and what that costs.

use knobel::{
    app::{
        base::choices::Lang,
        bulls::ReverseRound,
        nim::{NimResult, NimRound, NimStats, play},
        round::Round,
        saved_rounds,
        store::Store,
        text::speak,
    },
    engine::{
        bulls::{Clue, Turn},
        nim::{Last, Level, Mode},
    },
};

use crate::device::*;

const COUNTED: &str = "mode=21&level=hard";

fn advance(round: &mut NimRound, moves: usize, tab: &mut Store) {
    for _ in 0..moves {
        let step = round.seated().game.position().moves().next().unwrap();
        play(round, step, tab);
    }
}

#[test]
fn backing_out_ends_the_streak_once_both_have_moved_and_says_so_first() {
    speak(Lang::En);
    for (moves, streak) in [(0, 2), (1, 2), (2, 1)] {
        let tab = &mut Device::default().tab();
        finish_nim(&mut nim(COUNTED, tab), true, tab);
        let mut round = nim(COUNTED, tab);
        advance(&mut round, moves, tab);
        let at_stake = round.risks_streak(tab.results());
        let warnings =
            [play::undo_warning(&round, at_stake), play::restart_question(&round, at_stake)];
        assert_eq!(
            warnings.map(|text| text.is_some_and(|text| text.contains("streak"))),
            [streak == 1; 2]
        );
        round.back_out(seed().now, tab);
        finish_nim(&mut saved_rounds::restart(&round, seed(), tab), true, tab);
        let stats = NimStats::of(tab.results(), Mode::TwentyOne, Level::Hard, Last::Wins);
        assert_eq!((stats.wins, stats.losses, stats.streak), (2, 0, streak));
    }
}

#[test]
fn a_game_that_was_backed_out_of_by_undo_still_resumes() {
    let tab = &mut Device::default().tab();
    finish_nim(&mut nim(COUNTED, tab), true, tab);
    let mut round = nim(COUNTED, tab);
    advance(&mut round, 4, tab);
    round.back_out(seed().now, tab);
    round.act(0, tab, NimRound::undo);
    assert_eq!(nim(COUNTED, tab), round);
}

#[test]
fn the_last_slip_is_undone_in_practice_and_never_in_a_counted_game() {
    speak(Lang::En);
    for (query, can_undo) in
        [("mode=21&level=hard&practice=1", true), ("heaps=3&vs=friend", true), (COUNTED, false)]
    {
        let tab = &mut Device::default().tab();
        let mut round = nim(query, tab);
        finish_nim(&mut round, false, tab);
        assert_eq!(NimResult::of(&round, tab.results(), &visit()).unwrap().can_undo, can_undo);
        round.reopen(0, tab, NimRound::undo);
        assert_eq!((round.awaits_person(), nim(query, tab) == round), (can_undo, can_undo));
    }
}

#[test]
fn a_last_clue_is_taken_back_unless_another_tab_has_gone_on() {
    let (tab, setup) = (&mut Device::default().tab(), bulls_setup("digits=3"));
    let turn = |bulls| Turn { guess: "012".parse().unwrap(), clue: Clue { bulls, cows: 0 } };
    let mut round: ReverseRound = saved_rounds::open(&setup, None, seed(), tab);
    round.act(0, tab, |round| round.answer(turn(3)));
    round.reopen(0, tab, ReverseRound::take_back);
    assert_eq!(round.turns(), []);

    round.act(0, tab, |round| round.answer(turn(3)));
    let mut next = saved_rounds::restart(&round, seed(), tab);
    next.act(0, tab, |round| round.answer(turn(1)));
    round.reopen(0, tab, ReverseRound::take_back);
    assert_eq!(round, next);
}
