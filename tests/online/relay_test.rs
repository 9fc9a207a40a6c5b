//! "Test this relay", against relays that each lack one thing.

use knobel::{
    app::{base::choices::Lang, online::relay_words, text::speak},
    online::api::{Command, RelayTest},
};

use crate::{
    policy::Policy,
    relay::{Login, Relay},
    world::World,
};

fn test(skew: i64, set_up: impl FnOnce(&mut Relay)) -> (RelayTest, World) {
    speak(Lang::En);
    let mut world = World::new(1, 1);
    world.tabs[0].skew = skew;
    set_up(&mut world.relays[0]);
    world.command(0, Command::TestRelay { url: "ws://relay.invalid/0".into(), site_lead: -skew });
    world.until(20_000, |world| world.tabs[0].test.as_ref().is_some_and(|test| test.is_done));
    assert!(world.tabs[0].sockets.is_empty());
    (world.tabs[0].test.clone().unwrap(), world)
}

fn missing(set_up: impl FnOnce(&mut Relay)) -> String {
    let (test, _) = test(0, set_up);
    let faults = relay_words::findings(&test).into_iter().filter(|line| !line.detail.is_empty());
    faults
        .map(|line| line.spoken())
        .chain([relay_words::verdict(&test).title])
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_fit_relay_passes_with_fourteen_events_under_another_key() {
    for policy in [Policy::Lenient, Policy::RsRelay, Policy::Strfry, Policy::Nostream] {
        let (test, world) = test(0, |relay| relay.limits.policy = policy);
        assert_eq!(relay_words::verdict(&test).spoken(), "This relay has all that Knobel needs.");
        let own =
            knobel::online::nostr::Identity::from_hex(world.tabs[0].storage.key.as_ref().unwrap());
        assert_eq!(world.relays[0].log.len(), 14);
        assert!(
            world.relays[0].log.iter().all(|event| event.pubkey != own.as_ref().unwrap().key())
        );
    }
    assert_eq!(
        missing(|relay| relay.login = Some(Login::ToRead)),
        "This relay has all that Knobel needs."
    );
}

#[test]
fn it_says_what_is_missing() {
    const UNFIT: &str = "This relay cannot carry a game.";
    const PARTLY: &str = "Games work on this relay, apart from what is missing above.";
    type Flaw = fn(&mut Relay);
    let cases: [(Flaw, &str, &str); 8] = [
        (|it| it.is_down = true, "A connection. The relay is unreachable.", UNFIT),
        (
            |it| it.drops_requests = Some(None),
            "Listening for messages. The relay does not answer when asked for messages.",
            UNFIT,
        ),
        (
            |it| it.login = Some(Login::Members),
            "Listening for messages. The relay is for members or paying users only.",
            UNFIT,
        ),
        (
            |it| it.limits.policy = Policy::Khatru,
            "Messages at a game’s pace. The relay allows too few messages for a game.",
            UNFIT,
        ),
        (
            |it| it.is_mute = true,
            "Messages at a game’s pace. The relay takes messages, but does not pass them on.",
            UNFIT,
        ),
        (
            |it| it.blocked_kinds = vec![4747],
            "Keeping a result for a player who is away. The relay blocks Knobel’s messages.",
            PARTLY,
        ),
        (
            |it| it.blocked_kinds = vec![34747],
            "Keeping a record for the comparison. The relay blocks Knobel’s messages.",
            PARTLY,
        ),
        (
            |it| it.private_kinds = vec![34747],
            "Keeping a record for the comparison. The relay does not give it back.",
            PARTLY,
        ),
    ];
    for (set_up, what, verdict) in cases {
        assert_eq!(missing(set_up), format!("Missing: {what} {verdict}"));
    }
}

#[test]
fn a_wrong_clock_is_named_and_does_not_fail_the_relay() {
    let (test, _) = test(-600_000, |relay| relay.limits.policy = Policy::Strfry);
    assert_eq!(
        relay_words::verdict(&test).spoken(),
        "This relay has all that Knobel needs. It finds this device’s clock wrong."
    );
}
