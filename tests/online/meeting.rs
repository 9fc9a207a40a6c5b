//! The lobby and invitations, between real clients.

use knobel::online::api::{Command, Phase};

use crate::world::{Storage, World};

fn invite(world: &mut World, tab: usize) -> String {
    world.command(tab, Command::Invite);
    world.view(tab).invitation.clone().unwrap()
}

#[test]
fn an_invitation_is_for_one_guest_and_outlasts_reloads() {
    let mut world = World::new(4, 1);
    world.command(3, Command::Seek);
    let code = invite(&mut world, 0);
    world.close(0);
    world.command(1, Command::Join(format!(" {}.", code.to_uppercase())));
    assert_eq!(world.phase(1), Phase::Joining);
    world.wait(30_000);
    assert_eq!(world.phase(1), Phase::Unanswered);

    let host = world.reload(0);
    assert_eq!(world.view(host).invitation.as_ref(), Some(&code));
    world.until(6_000, |world| world.phase(1) == Phase::Playing);
    world.finish([host, 1]);
    let guest = world.reload(1);
    world.command(guest, Command::Join(code.clone()));
    assert_eq!(world.phase(guest), Phase::Over);

    world.close(host);
    world.command(2, Command::Join(code.clone()));
    assert_eq!((world.phase(2), world.phase(3)), (Phase::Taken, Phase::Seeking));
    assert!(!serde_json::to_string(&world.relays[0].log).unwrap().contains(&code));
}

#[test]
fn of_two_guests_at_once_one_plays_and_one_is_told() {
    let mut world = World::new(3, 1);
    let code = invite(&mut world, 0);
    (1..3).for_each(|tab| world.command(tab, Command::Join(code.clone())));
    world.wait(1_000);
    let phases = [world.phase(1), world.phase(2)];
    assert!(phases.contains(&Phase::Playing) && phases.contains(&Phase::Taken));
}

#[test]
fn a_mangled_code_is_refused() {
    let mut world = World::new(1, 1);
    for code in ["", "abc", "abcdefghjkmnp", "abcdefghjkm0", "äbcdefghjkm"] {
        world.command(0, Command::Join(code.into()));
        assert_eq!(world.phase(0), Phase::BadCode, "{code}");
        world.command(0, Command::Leave);
    }
}

#[test]
fn a_reload_in_the_middle_of_the_draw_finishes_it() {
    let mut world = World::new(2, 1);
    let code = invite(&mut world, 0);
    world.command(1, Command::Join(code));
    // The host's offer is carried by hand, so that the guest's answer can be lost.
    world.tabs[1].is_unplugged = true;
    world.wait(400);
    let offer = world.relays[0].log.iter().find(|event| event.content.contains("offer")).unwrap();
    world.inject(1, &serde_json::json!(["EVENT", "inbox", offer]).to_string());
    assert_eq!(world.phase(1), Phase::Drawing);
    world.close(1);
    let host = world.reload(0);
    let guest = world.reload(1);
    world.finish([host, guest]);
    assert_eq!(world.game(host).id, world.game(guest).id);
}

#[test]
fn two_tabs_of_one_browser_do_not_pair_and_only_one_gets_the_opponent() {
    let mut world = World::new(1, 1);
    let twin = world.open(world.tabs[0].storage.clone());
    [0, twin].into_iter().for_each(|tab| world.command(tab, Command::Seek));
    world.wait(20_000);
    assert_eq!([world.phase(0), world.phase(twin)], [Phase::Seeking; 2]);
    assert_eq!(world.view(0).waiting, 0);

    let other = world.open(Storage::default());
    world.command(other, Command::Seek);
    assert_eq!(world.view(0).waiting, 1);
    world.wait(1_000);
    let (player, spare) = if world.phase(0) == Phase::Playing { (0, twin) } else { (twin, 0) };
    world.finish([player, other]);
    assert_eq!((world.phase(spare), world.view(spare).waiting), (Phase::Seeking, 0));
}

#[test]
fn a_seeker_who_has_vanished_does_not_hold_up_the_lobby() {
    let mut world = World::new(3, 1);
    (0..2).for_each(|tab| world.command(tab, Command::Seek));
    world.close(1);
    world.wait(500);
    world.command(2, Command::Seek);
    world.until(5_000, |world| world.phase(2) == Phase::Playing);
    world.finish([0, 2]);
}

#[test]
fn a_damaged_or_foreign_resume_string_is_ignored() {
    let (mut world, ..) = World::playing(1, 2);
    let sound = world.tabs[0].storage.clone();
    let (name, text) = sound.saved.first_key_value().unwrap();
    let mut is_resumable = |storage| {
        let tab = world.open(storage);
        world.view(tab).resumable
    };
    assert!(is_resumable(sound.clone()));
    let damaged =
        ["", "..", &text[..200], &format!("2{}", &text[1..]), &text.replace("1500", "1501")];
    for text in damaged {
        let saved = [(name.clone(), text.to_owned())].into();
        assert!(!is_resumable(Storage { saved, ..sound.clone() }), "{text}");
    }
    for key in ["", "zz", &"0".repeat(64), &"f".repeat(64), &"1".repeat(64)] {
        assert!(!is_resumable(Storage { key: Some(key.into()), ..sound.clone() }), "{key}");
    }
}
