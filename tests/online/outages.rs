//! What whole clients say while a relay or a connection is down, and afterwards.

use knobel::{
    app::{
        base::choices::Lang,
        online::{game, lobby},
        text::speak,
    },
    online::api::{Command, EndCause, Phase},
};

use crate::world::World;

/// The headline and the sentence behind it, of a game that has ended.
fn headline(world: &World, tab: usize) -> String {
    speak(Lang::En);
    let game = world.game(tab);
    game::result(game).map(|result| result.status).or(game::unsettled(game)).unwrap().spoken()
}

fn notice(world: &World, tab: usize) -> String {
    speak(Lang::En);
    game::silence(world.game(tab), world.time(tab)).unwrap_or_default()
}

fn earlier_games(world: &World, tab: usize) -> String {
    speak(Lang::En);
    lobby::earlier_games(world.view(tab)).concat()
}

fn has_points(world: &World, tab: usize) -> bool {
    let is_stored = world.tabs[tab].storage.records.values().any(|record| record.rated);
    assert_eq!(world.view(tab).me.rating != 1500, is_stored);
    is_stored
}

/// A game in which the first of the two tabs wins by taking the one stone that is left.
fn one_stone_from_winning() -> (World, usize, usize) {
    let (mut world, ..) = World::playing(1, 0);
    while world.game(0).misere {
        for command in [Command::Leave, Command::Seek] {
            (0..2).for_each(|tab| world.command(tab, command.clone()));
        }
        world.until(5_000, |world| (0..2).all(|tab| world.phase(tab) == Phase::Playing));
    }
    (1..world.game(0).heaps.iter().sum()).for_each(|_| world.step([0, 1]));
    let mover = world.mover([0, 1]);
    (world, mover, 1 - mover)
}

const KEEP_OPEN: &str = "Not settled yet. Keep this page open until the result is confirmed.";

#[test]
fn a_last_stone_taken_in_an_outage_wins_nothing_for_either_if_its_taker_leaves() {
    let (mut world, a, b) = one_stone_from_winning();
    world.stop_relay(0);
    world.command(a, world.take(a, 1));
    assert_eq!(headline(&world, a), KEEP_OPEN);
    world.close(a);
    world.relays[0].is_down = false;
    world.wait(60_000);
    assert!(headline(&world, b).starts_with("Not settled yet. The connection broke"));
    assert!(!has_points(&world, a) && !has_points(&world, b));

    world.command(b, Command::Leave);
    assert!(earlier_games(&world, b).contains("is not settled yet"));
    let a = world.reload(a);
    assert!(headline(&world, a).starts_with("No result Your two devices disagree"));
    assert!(earlier_games(&world, b).contains("has no winner. Your two devices disagree"));
    assert!(!has_points(&world, a) && !has_points(&world, b));
}

#[test]
fn a_last_stone_taken_in_an_outage_wins_once_the_relay_is_back() {
    let (mut world, a, b) = one_stone_from_winning();
    world.stop_relay(0);
    world.command(a, world.take(a, 1));
    world.wait(30_000);
    world.command(a, Command::Leave);
    assert!(earlier_games(&world, a).contains("Keep this page open"));
    assert_eq!(lobby::cancel_command(world.view(a)), Command::Leave);
    world.relays[0].is_down = false;
    world.until(9_000, |world| has_points(world, a) && has_points(world, b));
    assert!(earlier_games(&world, a).contains("is settled: you won (+242)."));
    assert_eq!(lobby::cancel_command(world.view(a)), Command::Disconnect);
}

#[test]
fn closing_the_page_just_before_the_last_stone_does_not_deny_the_win() {
    let (mut world, a, b) = one_stone_from_winning();
    world.close(b);
    world.command(a, world.take(a, 1));
    world.wait(19_000);
    assert_eq!((headline(&world, a).as_str(), has_points(&world, a)), (KEEP_OPEN, false));
    world.wait(1_200);
    assert_eq!(headline(&world, a), "You won! The last stone has been taken.");
    assert!(has_points(&world, a));
}

#[test]
fn a_resignation_counts_once_it_has_got_out_or_the_player_leaves() {
    for leaves in [false, true] {
        let (mut world, mover, other) = World::playing(1, 2);
        world.close(other);
        world.stop_relay(0);
        world.command(mover, Command::Resign);
        assert_eq!(
            (headline(&world, mover).as_str(), has_points(&world, mover)),
            (KEEP_OPEN, false)
        );
        match leaves {
            true => world.command(mover, Command::Disconnect),
            false => world.relays[0].is_down = false,
        }
        world.until(1_000, |world| has_points(world, mover));
    }
}

#[test]
fn a_win_that_is_taken_back_is_told_on_its_screen_or_in_the_lobby() {
    for has_left in [false, true] {
        let (mut world, a, b) = one_stone_from_winning();
        world.tabs[a].is_unplugged = true;
        world.command(a, world.take(a, 1));
        world.wait(21_000);
        assert_eq!(headline(&world, b), "You won! Your opponent left.");
        assert_eq!(headline(&world, a), KEEP_OPEN);
        if has_left {
            world.command(b, Command::Leave);
            assert_eq!(earlier_games(&world, b), "");
        }
        world.tabs[a].is_unplugged = false;
        world.until(20_000, |world| !has_points(world, b));

        let b = world.reload(b);
        let told = if has_left { earlier_games(&world, b) } else { headline(&world, b) };
        assert!(told.contains("The result has been corrected"), "{told}");
        world.command(b, Command::Disconnect);
        assert!(world.view(b).earlier.is_empty() && world.tabs[b].storage.saved.is_empty());
    }
}

#[test]
fn two_players_left_on_different_relays_do_not_both_win() {
    let (mut world, ..) = World::playing(2, 2);
    (0..2).for_each(|tab| {
        world.command(tab, Command::Relays(vec![format!("ws://relay.invalid/{tab}")]))
    });
    world.wait(60_000);
    assert!((0..2).all(|tab| headline(&world, tab).starts_with("Not settled") && !has_points(&world, tab)));
}

#[track_caller]
fn wait_with_the_same_clocks(world: &mut World, seconds: u64) {
    for _ in 0..seconds {
        world.wait(1_000);
        let ([a, b], [d, c]) = (world.clocks(0), world.clocks(1));
        assert!(a.abs_diff(c).max(b.abs_diff(d)) <= 100, "{a} and {b}, but {c} and {d}");
    }
}

#[test]
fn a_clock_runs_on_both_screens_through_an_outage_and_the_mover_is_warned() {
    let (mut world, mover, other) = World::playing(1, 2);
    wait_with_the_same_clocks(&mut world, 25);
    world.stop_relay(0);
    wait_with_the_same_clocks(&mut world, 34);
    assert!(notice(&world, mover).contains("Your clock keeps running, so make your move."));
    wait_with_the_same_clocks(&mut world, 3);
    assert!(notice(&world, mover).contains("Your time ran out."));
    assert_eq!(world.clocks(other)[1], 0);
    world.command(mover, world.take(mover, 1));
    assert_eq!(world.game(mover).moves.len(), 2, "a move after the flag");
    world.relays[0].is_down = false;
    world.until(11_000, |world| world.result(other).is_some());
    assert_eq!(world.result(mover), Some((Some(false), EndCause::Time)));
}

#[test]
fn a_move_made_in_an_outage_gets_its_time_back_on_both_screens() {
    let (mut world, mover, other) = World::playing(1, 2);
    world.wait(25_000);
    world.stop_relay(0);
    world.command(mover, world.take(mover, 1));
    wait_with_the_same_clocks(&mut world, 37);
    assert!(notice(&world, mover).contains("Your clock runs until your move gets through."));
    world.relays[0].is_down = false;
    world.until(9_000, |world| world.game(other).moves.len() == 3);
    wait_with_the_same_clocks(&mut world, 2);
    assert!((34_000..35_000).contains(&world.clocks(mover)[0]));
    world.finish([0, 1]);
}

#[test]
fn a_cut_off_player_counts_down_to_the_opponents_claim() {
    let (mut world, mover, other) = World::playing(1, 2);
    world.tabs[other].is_unplugged = true;
    for _ in 0..13 {
        world.wait(1_000);
        assert!(!notice(&world, other).contains("gone quiet"), "the wrong side is blamed");
    }
    assert_eq!(notice(&world, mover), "Your opponent has gone quiet. The game ends in 7 s.");
    assert_eq!(
        notice(&world, other),
        "You have lost the connection. If your opponent is still online, you can lose in 7 s."
    );
    world.wait(7_000);
    assert_eq!(world.result(mover), Some((Some(true), EndCause::Leaving)));
    assert!(notice(&world, other).contains("The game may be over by now."));
}

#[test]
fn both_countdowns_end_with_a_clock_that_runs_out_first() {
    let (mut world, mover, other) = World::playing(1, 2);
    world.wait(45_000);
    world.tabs[mover].is_unplugged = true;
    world.wait(11_000);
    assert!(notice(&world, mover).ends_with("you can lose in 4 s."));
    assert!(notice(&world, other).ends_with("The game ends in 6 s."));
    assert!(world.until(6_000, |world| world.result(other).is_some()) > 5_000);
}

#[test]
fn setting_the_devices_clock_moves_no_clock_and_no_countdown() {
    for skew in [3_600_000, -3_600_000, 30 * 24 * 3_600_000] {
        let (mut world, mover, other) = World::playing(1, 2);
        world.tabs[mover].skew = skew;
        wait_with_the_same_clocks(&mut world, 6);
        assert_eq!((world.clocks(mover)[0] / 1000, notice(&world, mover)), (53, String::new()));

        world.close(mover);
        world.wait(3_000);
        let mover = world.reload(mover);
        assert_eq!(world.clocks(mover)[0] / 1000, 50);

        world.close(other);
        world.wait(11_000);
        let countdown = notice(&world, mover);
        world.tabs[mover].skew = -skew;
        world.command(mover, Command::Merge(Vec::new()));
        assert_eq!(notice(&world, mover), countdown);
        assert!(world.until(9_200, |world| has_points(world, mover)) > 8_800);
        let ended_at = world.tabs[mover].storage.records.values().next().unwrap().ended_at;
        assert_eq!(ended_at, world.now.saturating_add_signed(-skew));
    }
}

#[test]
fn setting_the_devices_clock_back_during_a_reload_stops_no_clock() {
    let (mut world, mover, _) = World::playing(1, 2);
    world.close(mover);
    world.tabs[mover].skew = -3_600_000;
    let back = world.reload(mover);
    world.wait(10_000);
    assert_eq!(world.clocks(back)[0] / 1000, 50);
}

#[test]
fn a_player_whose_device_slept_accepts_having_been_away() {
    let (mut world, mover, other) = World::playing(1, 2);
    world.tabs[mover].is_closed = true;
    world.wait(30_000);
    // Its monotonic clock has stood, and it finds its socket gone.
    world.tabs[mover].origin += 30_000;
    world.tabs[mover].is_closed = false;
    world.command(mover, Command::Relays(Vec::new()));
    world.command(mover, Command::Relays(vec!["ws://relay.invalid/0".into()]));
    assert_eq!(world.result(mover), Some((Some(false), EndCause::Leaving)));
    assert_eq!(headline(&world, other), "You won! Your opponent left.");
}
