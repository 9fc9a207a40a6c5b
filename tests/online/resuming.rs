//! What outlasts a reload or Back: offers, invitations, and each tab's own game.

use knobel::{
    app::online::lobby::outlasts_screen,
    online::api::{Command, Phase, Rematch},
};

use crate::world::{Storage, World};

fn offered_a_rematch() -> World {
    let (mut world, ..) = World::playing(1, 2);
    world.command(0, Command::Resign);
    world.command(0, Command::Rematch);
    world.wait(1_000);
    world
}

#[test]
fn an_offer_of_a_rematch_outlasts_a_reload_whenever_it_is_accepted() {
    for is_accepted_meanwhile in [false, true] {
        let mut world = offered_a_rematch();
        world.close(0);
        if is_accepted_meanwhile {
            world.command(1, Command::Rematch);
        }
        let back = world.reload(0);
        world.command(1, Command::Rematch);
        assert_eq!([world.phase(back), world.phase(1)], [Phase::Playing; 2]);
        world.finish([back, 1]);
    }
}

#[test]
fn accepting_the_offer_of_a_player_who_has_gone_starts_no_game() {
    let mut world = offered_a_rematch();
    world.close(0);
    assert_eq!(world.game(1).their_rematch, Rematch::Offered);
    world.command(1, Command::Rematch);
    world.until(61_000, |world| {
        assert_eq!(world.phase(1), Phase::Over);
        world.game(1).my_rematch == Rematch::Undecided
    });
    let back = world.reload(0);
    assert_eq!([world.game(back).my_rematch, world.game(1).their_rematch], [Rematch::Undecided; 2]);
}

#[test]
fn an_offer_that_is_no_longer_repeated_goes_from_the_screen() {
    let mut world = offered_a_rematch();
    world.close(0);
    world.until(21_000, |world| world.game(1).their_rematch == Rematch::Undecided);
}

#[test]
fn an_invitation_is_kept_for_a_day_and_an_unconfirmed_game_for_a_week() {
    const HOUR: u64 = 3_600_000;
    let mut inviting = World::new(1, 1);
    inviting.command(0, Command::Invite);
    for (mut world, hours) in [(inviting, 24), (World::playing(1, 2).0, 7 * 24)] {
        world.now += (hours - 1) * HOUR;
        for is_kept in [true, false] {
            let tab = world.open(world.tabs[0].storage.clone());
            assert_eq!(world.view(tab).resumable, is_kept, "{hours}");
            world.now += HOUR;
        }
    }
}

#[test]
fn back_keeps_an_invitation_and_a_game_but_no_place_in_the_lobby() {
    let mut world = World::new(2, 1);
    world.command(0, Command::Seek);
    assert!(!outlasts_screen(world.view(0)));
    world.command(0, Command::Invite);
    assert!(outlasts_screen(world.view(0)));
    world.command(1, Command::Join(world.view(0).invitation.clone().unwrap()));
    world.until(1_000, |world| world.phase(0) == Phase::Playing);
    assert!(outlasts_screen(world.view(0)));
}

/// Two tabs of one browser, each in a game of its own, as pairs of tab and opponent.
fn two_games() -> (World, [[usize; 2]; 2]) {
    let mut world = World::new(3, 1);
    let twin = world.open(world.tabs[0].storage.clone());
    let games = [[0, 1], [twin, 2]];
    for tabs in games {
        tabs.into_iter().for_each(|tab| world.command(tab, Command::Seek));
        world.until(2_000, |world| tabs.iter().all(|&tab| world.phase(tab) == Phase::Playing));
        (0..2).for_each(|_| world.step(tabs));
    }
    (world, games)
}

fn shared_storage(world: &World, [[one, _], [other, _]]: [[usize; 2]; 2]) -> Storage {
    let mut storage = world.tabs[one].storage.clone();
    storage.saved.extend(world.tabs[other].storage.saved.clone());
    storage
}

#[test]
fn each_of_two_tabs_reloads_into_its_own_game() {
    let (mut world, games) = two_games();
    let storage = shared_storage(&world, games);
    for [tab, opponent] in games {
        world.tabs[tab].storage = storage.clone();
        let back = world.reload(tab);
        assert_eq!(world.game(back).id, world.game(opponent).id);
        world.finish([back, opponent]);
        world.command(back, Command::Leave);
        assert_eq!(world.tabs[back].storage.saved.len(), 1, "the other tab's game is to stay");
    }
}

#[test]
fn a_new_tab_takes_up_the_running_game_and_clears_away_the_stale_one() {
    for (ended, running) in [(0, 1), (1, 0)] {
        let (mut world, games) = two_games();
        world.command(games[ended][0], Command::Resign);
        let storage = shared_storage(&world, games);
        let tab = world.open(storage.clone());
        world.command(tab, Command::Resume);
        assert_eq!(world.game(tab).id, world.game(games[running][1]).id);

        world.now += 3_600_000;
        let tab = world.open(storage);
        assert!(world.tabs[tab].storage.saved.keys().eq([&world.game(games[running][1]).id]));
    }
}

#[test]
fn a_new_tab_settles_the_games_of_all_closed_ones() {
    let (mut world, games) = two_games();
    games.iter().for_each(|&[tab, _]| world.close(tab));
    world.wait(21_000);
    world.now += 3_600_000;
    let tab = world.open(shared_storage(&world, games));
    world.command(tab, Command::Resume);
    assert_eq!((world.view(tab).rated_games, world.view(tab).earlier.len()), (2, 2));
    world.command(tab, Command::Disconnect);
    assert!(world.tabs[tab].storage.saved.is_empty());
}

/// The Rust field has another name, and a save without it would count as settled.
#[test]
fn a_saved_game_keeps_its_results_status_under_the_released_name() {
    let (world, ..) = World::playing(1, 2);
    let text = world.tabs[0].storage.saved.values().next().unwrap();
    assert!(text.contains(r#""standing":{"#), "{text}");
}
