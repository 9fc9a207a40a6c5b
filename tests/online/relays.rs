//! Connecting, reconnecting, and relays that refuse.

use knobel::online::api::{Command, Phase, Refusal, RelayStatus};

use crate::world::World;

fn status(world: &World, tab: usize) -> Vec<RelayStatus> {
    world.view(tab).relays.iter().map(|relay| relay.status).collect()
}

#[test]
fn sockets_open_only_on_demand_and_close_when_told() {
    let mut world = World::new(1, 2);
    for command in [Command::Resume, Command::Leave, Command::Resign, Command::Merge(Vec::new())] {
        world.command(0, command);
    }
    world.wait(60_000);
    assert_eq!((world.tabs[0].connects, status(&world, 0)), (0, vec![RelayStatus::Off; 2]));
    world.command(0, Command::Seek);
    assert_eq!(status(&world, 0), [RelayStatus::Open; 2]);
    world.command(0, Command::Disconnect);
    world.wait(60_000);
    assert!(world.tabs[0].sockets.is_empty());
    assert_eq!((world.tabs[0].connects, world.phase(0)), (2, Phase::Idle));
}

#[test]
fn the_game_goes_on_when_either_of_two_relays_dies() {
    for relay in 0..2 {
        let (mut world, ..) = World::playing(2, 2);
        world.stop_relay(relay);
        world.wait(30_000);
        assert_eq!(status(&world, 0)[relay], RelayStatus::Down);
        assert!(world.game(0).at_risk_from.is_none());
        world.finish([0, 1]);
    }
}

#[test]
fn the_only_relay_is_retried_with_back_off_and_the_game_resumes() {
    let (mut world, mover, other) = World::playing(1, 2);
    world.stop_relay(0);
    world.command(mover, world.take(mover, 1));
    world.wait(40_000);
    assert!(world.game(other).at_risk_from.is_some());
    // The first connection, then after 0.5, 1.5, 3.5 and 7.5 seconds, and then every eight.
    assert_eq!(world.tabs[other].connects, 9);
    world.relays[0].is_down = false;
    world.until(8_500, |world| world.game(other).moves.len() == 3);
    world.finish([0, 1]);
}

#[test]
fn a_rate_limit_is_heeded_and_the_move_gets_through_after_it() {
    let (mut world, mover, other) = World::playing(1, 2);
    world.relays[0].refusal = Some("rate-limited: slow down");
    world.relays[0].log.clear();
    world.command(mover, world.take(mover, 1));
    world.close(other);
    assert_eq!(status(&world, mover), [RelayStatus::Refusing(Refusal::RateLimited)]);
    world.wait(14_000);
    // At once, and after 1, 3 and 7 seconds.
    assert_eq!(world.relays[0].log.len(), 4);
    world.relays[0].refusal = None;
    let other = world.reload(other);
    world.until(1_500, |world| world.game(other).moves.len() == 3);
    assert_eq!(status(&world, mover), [RelayStatus::Open]);
}

#[test]
fn a_thinking_player_sends_twelve_events_a_minute_and_a_settled_one_none() {
    let (mut world, ..) = World::playing(1, 2);
    world.relays[0].log.clear();
    world.wait(30_000);
    assert_eq!(world.relays[0].log.len(), 2 * 6);
    world.finish([0, 1]);
    world.wait(1_000);
    world.relays[0].log.clear();
    world.wait(120_000);
    assert!(world.relays[0].log.is_empty());
}

#[test]
fn an_ending_that_nobody_confirms_is_not_repeated_for_ever() {
    let (mut world, mover, other) = World::playing(1, 2);
    world.close(other);
    world.command(mover, Command::Resign);
    world.wait(200_000);
    world.relays[0].log.clear();
    world.wait(60_000);
    assert!(world.relays[0].log.is_empty());
}
