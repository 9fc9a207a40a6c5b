//! Subscriptions that are not active, each cause of refusal, logging in, and a wrong clock.

use knobel::{
    app::{
        base::choices::Lang,
        online::{lobby, relay_words},
        text::speak,
    },
    online::api::{Command, Phase, Refusal, RelayStatus},
};

use crate::{policy::Policy, relay::Login, world::World};

fn status(world: &World, tab: usize) -> RelayStatus {
    world.view(tab).relays[0].status
}

fn pair_up(world: &mut World, limit: u64) {
    (0..2).for_each(|tab| world.command(tab, Command::Seek));
    world.until(limit, |world| (0..2).all(|tab| world.phase(tab) == Phase::Playing));
}

#[test]
fn a_subscription_without_an_eose_is_repeated_and_the_lobby_does_not_say_connected() {
    for answer in [None, Some(r#"["NOTICE","busy"]"#), Some(r#"["NOTICE","rate limited"]"#)] {
        speak(Lang::En);
        let mut world = World::new(2, 1);
        world.relays[0].drops_requests = Some(answer);
        world.command(0, Command::Seek);
        for _ in 0..200 {
            world.wait(100);
            assert_ne!(status(&world, 0), RelayStatus::Open, "{answer:?}");
            assert!(!lobby::wait(world.view(0)).contains("Nobody else"));
        }
        assert!(world.relays[0].log.is_empty(), "nobody is lured into a game that cannot be heard");
        assert!((6..=12).contains(&world.relays[0].limits.messages.len()), "{answer:?}");
        world.relays[0].drops_requests = None;
        pair_up(&mut world, 32_000);
        world.finish([0, 1]);
    }
}

#[test]
fn a_subscription_that_the_relay_ends_in_a_game_is_made_again_on_the_same_socket() {
    let (mut world, mover, other) = World::playing(1, 2);
    world.inject(other, r#"["CLOSED","unheard-of","error: what?"]"#);
    assert_eq!(status(&world, other), RelayStatus::Open);
    world.relays[0].hang_up(other);
    world.inject(other, r#"["CLOSED","inbox","error: shutting down idle subscription"]"#);
    assert_eq!(status(&world, other), RelayStatus::Refusing(Refusal::Fault));
    world.command(mover, world.take(mover, 1));
    world.until(4_500, |world| world.game(other).moves.len() == 3);
    assert_eq!((status(&world, other), world.tabs[other].connects), (RelayStatus::Open, 1));
}

#[test]
fn each_cause_has_its_own_words_and_its_own_number_of_tries() {
    speak(Lang::En);
    let mut said = Vec::new();
    for (reason, status_shown, tries_in_a_minute) in [
        ("rate-limited: slow down", RelayStatus::TooStrict, 4),
        ("auth-required: who are you?", RelayStatus::Refusing(Refusal::AuthRequired), 3),
        ("pow: difficulty 0 is less than 20", RelayStatus::Refusing(Refusal::ProofOfWork), 1),
        ("restricted: pay first", RelayStatus::Refusing(Refusal::Restricted), 3),
        ("blocked: kind not allowed", RelayStatus::Refusing(Refusal::Blocked), 3),
        ("invalid: ephemeral event expired", RelayStatus::Refusing(Refusal::WrongClock), 10),
        ("invalid: bad tags", RelayStatus::Refusing(Refusal::Invalid), 3),
        ("error: no database", RelayStatus::Refusing(Refusal::Fault), 10),
    ] {
        let mut world = World::new(1, 1);
        world.relays[0].refusal = Some(reason);
        world.command(0, Command::Seek);
        world.wait(60_000);
        assert_eq!(
            (status(&world, 0), world.relays[0].log.len()),
            (status_shown, tries_in_a_minute),
            "{reason}"
        );
        said.push(relay_words::status(status_shown).0);
        world.relays[0].refusal = None;
        world.wait(81_000);
        assert_eq!(status(&world, 0) == RelayStatus::Open, !reason.starts_with("pow"), "{reason}");
    }
    said.sort();
    said.dedup();
    assert_eq!(said.len(), 8);
}

#[test]
fn a_kind_that_is_blocked_costs_no_other() {
    let (mut world, ..) = World::playing(1, 2);
    world.relays[0].blocked_kinds = vec![4747];
    world.command(0, Command::Compare { digits: 3, guesses: vec![4] });
    world.step([0, 1]);
    world.command(0, Command::Resign);
    world.until(1_500, |world| world.result(1).is_some());
    assert!(world.relays[0].stored.iter().map(|event| event.kind).eq([34747]));
}

#[test]
fn it_logs_in_where_a_relay_insists_and_nowhere_else() {
    for (login, logins) in [(Login::Optional, 0), (Login::ToWrite, 2), (Login::ToRead, 2)] {
        let mut world = World::new(2, 1);
        world.relays[0].login = Some(login);
        pair_up(&mut world, 2_000);
        world.finish([0, 1]);
        assert_eq!(world.relays[0].logged_in.len(), logins);
    }
    let mut world = World::new(1, 1);
    world.relays[0].login = Some(Login::Members);
    world.command(0, Command::Seek);
    assert_eq!(status(&world, 0), RelayStatus::Refusing(Refusal::Restricted));
}

#[test]
fn with_a_wrong_clock_it_takes_the_sites_or_else_says_so() {
    speak(Lang::En);
    for skew in [-300_000, -86_400_000, 3_600_000] {
        let mut world = World::new(2, 1);
        world.relays[0].limits.policy = Policy::Strfry;
        world.tabs[0].skew = skew;
        world.command(0, Command::Seek);
        world.wait(5_000);
        assert!(lobby::wait(world.view(0)).contains("clock seems to be wrong"));
        world.command(0, Command::Known { proven: Vec::new(), site_lead: -skew });
        pair_up(&mut world, 20_000);
        world.step([0, 1]);
        // The player sets the clock right, which makes the correction wrong.
        world.tabs[0].skew = 0;
        world.wait(10_000);
        world.finish([0, 1]);
    }
}

#[test]
fn a_comparison_record_gets_past_a_wrong_clock_too() {
    let mut world = World::new(1, 1);
    world.relays[0].limits.policy = Policy::Strfry;
    world.tabs[0].skew = 3_600_000;
    world.command(0, Command::Known { proven: Vec::new(), site_lead: -3_600_000 });
    world.command(0, Command::Compare { digits: 3, guesses: vec![4] });
    world.until(5_000, |world| !world.tabs[0].comparisons.is_empty());
    assert_eq!(world.relays[0].stored.len(), 1);
}
