//! Whole games between real clients, and every way in which one ends.

use knobel::online::api::{Clock, Command, EndCause, Phase, Rematch};

use crate::world::World;

#[test]
fn a_game_is_rated_once_and_its_rematch_swaps_sides() {
    let (mut world, ..) = World::playing(1, 0);
    assert_eq!(world.game(0).opponent, world.view(1).me);
    world.finish([0, 1]);
    let first = world.game(0).clone();
    for tab in 0..2 {
        let (view, outcome) = (world.view(tab), world.game(tab).outcome.unwrap());
        assert_eq!(outcome.won, Some(outcome.rating_change > 0));
        assert_eq!(view.me.rating.cast_signed(), 1500 + outcome.rating_change);
        assert_eq!(view.history, [view.me.rating]);
    }

    world.command(0, Command::Rematch);
    world.wait(30_000);
    assert_eq!((world.phase(1), world.game(1).their_rematch), (Phase::Over, Rematch::Offered));
    let rating = world.view(1).me.clone();
    world.command(1, Command::Rematch);
    let second = world.game(0);
    assert_eq!((&second.heaps, second.max, second.misere), (&first.heaps, first.max, first.misere));
    assert_eq!((second.i_start, &second.opponent), (!first.i_start, &rating));
    world.finish([0, 1]);

    let reloaded = world.reload(0);
    assert_eq!((world.phase(reloaded), world.view(reloaded).rated_games), (Phase::Over, 2));
    assert_eq!(world.view(reloaded).me, world.view(0).me);
    world.command(1, Command::Rematch);
    world.command(reloaded, Command::Leave);
    assert_eq!(world.game(1).their_rematch, Rematch::Declined);
    assert_eq!(world.game(1).my_rematch, Rematch::Undecided);
    assert!(world.tabs[reloaded].storage.saved.is_empty());
}

#[test]
fn only_a_legal_move_in_turn_is_played_and_only_once() {
    let (mut world, mover, other) = World::playing(1, 0);
    world.command(other, world.take(other, 1));
    world.command(mover, Command::Move { ply: 0, heap: 0, count: 99 });
    world.command(mover, Command::Move { ply: 0, heap: usize::MAX, count: 1 });
    assert!(world.game(mover).moves.is_empty() && world.game(other).moves.is_empty());
    let tap = world.take(mover, 1);
    (0..2).for_each(|_| world.step([0, 1]));
    world.command(mover, tap);
    assert_eq!(world.game(mover).moves.len(), 2);
}

#[test]
fn a_game_is_aborted_until_both_have_moved_and_resigned_after() {
    let (mut world, mover, other) = World::playing(1, 1);
    world.command(mover, Command::Abort);
    assert_eq!([world.result(mover), world.result(other)], [Some((None, EndCause::Aborted)); 2]);
    assert_eq!(world.view(other).rated_games, 0);

    for command in [Command::Resign, Command::Leave, Command::Disconnect] {
        let (mut world, mover, other) = World::playing(1, 2);
        world.command(mover, Command::Abort);
        assert_eq!(world.result(other), None);
        world.command(mover, command);
        assert_eq!(world.result(other), Some((Some(true), EndCause::Resignation)));
        assert!(world.view(mover).me.rating < 1500);
    }
}

#[test]
fn a_clock_runs_out_after_sixty_seconds_whatever_the_devices_clocks_do() {
    let (mut world, mover, other) = World::playing(1, 2);
    let Clock::RunsOutAt(flag) = world.game(mover).my_clock else { panic!("not running") };
    assert!((59_000..60_000).contains(&(flag - world.now)));
    assert!(
        matches!(world.game(other).their_clock, Clock::RunsOutAt(at) if at.abs_diff(flag) < 200)
    );
    assert!(matches!(world.game(other).my_clock, Clock::Stopped(59_000..)));
    world.tabs[mover].skew = -3_600_000;
    world.until(61_000, |world| world.phase(other) == Phase::Over);
    assert!(world.now.abs_diff(flag) <= 200);
    assert_eq!(world.result(mover), Some((Some(false), EndCause::Time)));
    assert_eq!(world.result(other), Some((Some(true), EndCause::Time)));
}

#[test]
fn a_flag_is_claimed_from_an_opponent_who_cannot_concede_it() {
    let (mut world, mover, other) = World::playing(1, 2);
    world.wait(55_000);
    world.close(mover);
    let took = world.until(8_000, |world| world.phase(other) == Phase::Over);
    assert!(took > 6_000, "the grace was not given");
    assert_eq!(world.result(other), Some((Some(true), EndCause::Time)));
    let back = world.reload(mover);
    assert_eq!(world.result(back), Some((Some(false), EndCause::Time)));
}

#[test]
fn lag_is_refunded_from_the_quota_and_charged_beyond_it() {
    let (mut world, mover, other) = World::playing(1, 2);
    let Clock::RunsOutAt(flag) = world.game(mover).my_clock else { panic!("not running") };
    let left = flag - world.now;
    world.tabs[mover].is_unplugged = true;
    world.command(mover, world.take(mover, 1));
    world.wait(3_000);
    world.tabs[mover].is_unplugged = false;
    let lag = 3_000 + world.until(1_000, |world| world.game(other).moves.len() == 3);
    world.wait(300);
    // The first quota, and the gain from one move.
    let expected = left - (lag - 1_170 - 390);
    for clock in [world.game(other).their_clock, world.game(mover).my_clock] {
        assert!(matches!(clock, Clock::Stopped(it) if it.abs_diff(expected) <= 100), "{clock:?}");
    }
}

#[test]
fn who_leaves_loses_and_learns_it_even_after_the_winner_has_gone() {
    let (mut world, mover, other) = World::playing(1, 2);
    world.close(mover);
    world.wait(10_000);
    let deadline = world.game(other).silence_ends_at.unwrap();
    world.until(10_000, |world| world.phase(other) == Phase::Over);
    assert!(world.now.abs_diff(deadline) <= 100);
    assert_eq!(world.result(other), Some((Some(true), EndCause::Leaving)));
    world.close(other);

    world.now += 24 * 3_600_000;
    let back = world.reload(mover);
    assert_eq!((world.phase(back), world.view(back).rated_games), (Phase::Idle, 1));
    assert!(world.view(back).me.rating < 1500);
}

#[test]
fn leaving_before_both_have_moved_aborts() {
    let (mut world, mover, other) = World::playing(1, 1);
    world.close(mover);
    world.until(20_200, |world| world.phase(other) == Phase::Over);
    assert_eq!(world.result(other), Some((None, EndCause::Aborted)));
}

#[test]
fn a_cut_off_player_claims_nothing_and_takes_the_result() {
    let (mut world, mover, other) = World::playing(1, 2);
    world.tabs[other].is_unplugged = true;
    world.wait(50_000);
    assert!(world.game(other).at_risk_from.is_some() && world.result(other).is_none());
    world.wait(10_000);
    assert_eq!(world.result(other), Some((None, EndCause::CutOff)));
    world.tabs[other].is_unplugged = false;
    world.until(20_000, |world| world.view(other).rated_games == 1);
    assert_eq!(world.result(other), Some((Some(false), EndCause::Leaving)));
    assert_eq!(world.result(mover), Some((Some(true), EndCause::Leaving)));
}

#[test]
fn an_echo_from_a_relay_that_the_opponent_never_used_wins_nothing() {
    let mut world = World::new(2, 2);
    world.command(1, Command::Relays(vec!["ws://relay.invalid/0".into()]));
    (0..2).for_each(|tab| world.command(tab, Command::Seek));
    world.wait(1_000);
    (0..2).for_each(|_| world.step([0, 1]));
    world.stop_relay(0);
    world.wait(61_000);
    assert_eq!([world.result(0), world.result(1)], [Some((None, EndCause::CutOff)); 2]);
}

#[test]
fn conflicting_claims_make_the_game_unrated_for_both() {
    let (mut world, ..) = World::playing(2, 2);
    let urls = [0, 1].map(|relay| format!("ws://relay.invalid/{relay}"));
    (0..2).for_each(|tab| world.command(tab, Command::Relays(vec![urls[tab].clone()])));
    world.wait(21_000);
    assert_eq!([world.result(0), world.result(1)], [Some((Some(true), EndCause::Leaving)); 2]);
    world.command(0, Command::Relays(urls.to_vec()));
    world.wait(1_000);
    for tab in 0..2 {
        assert_eq!(world.result(tab), Some((None, EndCause::Disputed)));
        assert_eq!((world.view(tab).me.rating, world.view(tab).rated_games), (1500, 0));
        assert!(world.tabs[tab].storage.records.values().all(|record| !record.rated));
    }
}

#[test]
fn a_reload_resumes_with_the_missed_move_and_the_clock() {
    let (mut world, mover, other) = World::playing(1, 2);
    world.close(other);
    world.command(mover, world.take(mover, 1));
    world.wait(10_000);
    let back = world.reload(other);
    world.wait(300);
    assert_eq!(world.game(back).moves.len(), 3);
    let Clock::RunsOutAt(flag) = world.game(back).my_clock else { panic!("not running") };
    assert!((50_000..52_000).contains(&(flag - world.now)), "{}", flag - world.now);
    world.finish([mover, back]);
}

#[test]
fn a_second_tab_takes_the_game_over_with_the_moves_it_missed() {
    let (mut world, mover, other) = World::playing(1, 2);
    let second = world.open(world.tabs[mover].storage.clone());
    world.command(second, Command::Compare { digits: 3, guesses: vec![5] });
    (0..2).for_each(|_| world.step([0, 1]));
    assert!(world.view(second).resumable);

    let stored = world.tabs[mover].storage.saved.clone();
    let tap = world.take(mover, 1);
    world.command(second, Command::Seek);
    assert_eq!(world.phase(mover), Phase::Elsewhere);
    assert_eq!(world.tabs[mover].storage.saved, stored);
    world.command(mover, tap);
    assert_eq!([second, other].map(|tab| world.game(tab).moves.len()), [4; 2]);
    world.finish([second, other]);
}

#[test]
fn two_tabs_that_move_differently_end_in_an_unrated_game() {
    let (mut world, mover, other) = World::playing(1, 2);
    let before = world.tabs[mover].storage.clone();
    world.step([0, 1]);
    world.close(mover);
    let second = world.open(before);
    world.command(second, Command::Resume);
    world.command(second, world.take(second, 2));
    for _ in 0..2_200 {
        world.wait(10);
        assert_eq!([second, other].map(|tab| world.view(tab).rated_games), [0; 2]);
    }
    assert_eq!([world.result(second), world.result(other)], [Some((None, EndCause::Disputed)); 2]);
}
