//! Forged, illegal and excessive events.

use knobel::online::{
    api::{Clock, Command, Phase, Reason},
    hash::Entropy,
    nostr::{Draft, Event, Identity},
    protocol::Venue,
};
use serde_json::{Value, json};

use crate::world::World;

fn identity(world: &World, tab: usize) -> Identity {
    Identity::from_hex(world.tabs[tab].storage.key.as_ref().unwrap()).unwrap()
}

fn sign(author: &Identity, content: &Value) -> Event {
    author.sign(Draft { kind: 24_747, tags: Vec::new(), content: content.to_string() }, 1).unwrap()
}

fn frame(event: &Event) -> String {
    json!(["EVENT", "inbox", event]).to_string()
}

/// The content of this tab's last state, made newer and changed.
fn next_state(world: &World, tab: usize, change: impl FnOnce(&mut Value)) -> Value {
    let key = identity(world, tab).key();
    let last = world.relays[0].log.iter().rfind(|event| event.pubkey == key).unwrap();
    let mut content: Value = serde_json::from_str(&last.content).unwrap();
    content["message"]["state"]["at"] = json!(world.now + 1);
    change(&mut content["message"]["state"]);
    content
}

fn push_move(state: &mut Value, heap: usize, count: u32) {
    state["moves"].as_array_mut().unwrap().push(json!([heap, count]));
}

fn seat(world: &World, tab: usize) -> &'static str {
    if world.game(tab).i_start { "first" } else { "second" }
}

#[test]
fn an_event_that_fails_any_one_check_changes_nothing() {
    let (mut world, mover, other) = World::playing(1, 2);
    let Command::Move { heap, .. } = world.take(mover, 1) else { unreachable!() };
    let (author, stranger) =
        (identity(&world, mover), Identity::generate(&mut Entropy::new([1; 32])));
    let with = |change: &dyn Fn(&mut Value)| {
        next_state(&world, mover, |state| {
            push_move(state, heap, 1);
            change(state);
        })
    };
    let content = with(&|_| {});
    let good = sign(&author, &content);
    let known = world.relays[0].log.iter().rfind(|event| event.pubkey == good.pubkey).unwrap();
    let changed = |change: &dyn Fn(&mut Value)| sign(&author, &with(change));
    let cases = [
        ("size", changed(&|state| state["padding"] = json!("x".repeat(4096)))),
        ("signature", Event { sig: known.sig, ..good.clone() }),
        ("id", Event { content: good.content.clone(), ..known.clone() }),
        ("sender", sign(&stranger, &content)),
        ("version", sign(&author, &json!({ "knobel": 2, "message": content["message"] }))),
        ("game", changed(&|state| state["game"] = json!("0".repeat(64)))),
        ("order", changed(&|state| state["at"] = json!(1))),
        ("rating", changed(&|state| state["rating"]["deviation"] = json!(0))),
        ("too many stones", changed(&|state| state["moves"][2][1] = json!(99))),
        ("no stones", changed(&|state| state["moves"][2][1] = json!(0))),
        ("both sides' moves", changed(&|state| push_move(state, heap, 1))),
        ("another past", changed(&|state| state["moves"][0][1] = json!(2))),
    ];
    let before = world.view(other).clone();
    for (name, event) in cases {
        world.inject(other, &frame(&event));
        assert_eq!(*world.view(other), before, "{name}");
    }
    world.inject(other, &frame(&good));
    assert_eq!(world.game(other).moves.len(), 3);
}

#[test]
fn a_win_cannot_be_had_by_announcing_it() {
    let disputed = Some((None, Reason::Disputed));
    let cases =
        [("last_stone", None), ("resignation", None), ("time", disputed), ("leaving", disputed)];
    for (cause, result) in cases {
        let (mut world, mover, other) = World::playing(1, 2);
        world.wait(25_000);
        let content = next_state(&world, other, |state| {
            state["ending"] = json!({ "won": { "by": seat(&world, other), "cause": cause } });
            state["charged"] = json!(u64::MAX);
        });
        world.inject(mover, &frame(&sign(&identity(&world, other), &content)));
        assert_eq!(world.result(mover), result, "{cause}");
    }
}

#[test]
fn absurd_times_take_nothing_from_the_receivers_clock() {
    let (mut world, mover, other) = World::playing(1, 2);
    world.wait(20_000);
    let content = next_state(&world, mover, |state| {
        for field in ["run", "at", "charged"] {
            state[field] = json!(u64::MAX);
        }
        state["spent"] = json!(0);
    });
    world.inject(other, &frame(&sign(&identity(&world, mover), &content)));
    // All that it can take is the lag that it was itself refunded.
    assert!(matches!(world.game(other).my_clock, Clock::Stopped(57_000..)));
}

fn seek(author: &Identity) -> Value {
    let pass = Venue::Lobby.pass(&author.key());
    json!({ "knobel": 1, "message": { "seek": { "pass": pass, "at": 1, "waiting": true } } })
}

#[test]
fn a_flood_of_seekers_is_held_to_the_allowance_and_the_lobbys_capacity() {
    let mut world = World::new(1, 1);
    world.command(0, Command::Seek);
    let mut entropy = Entropy::new([2; 32]);
    let mut flood = |world: &mut World, count| {
        for _ in 0..count {
            let author = Identity::generate(&mut entropy);
            world.inject(0, &frame(&sign(&author, &seek(&author))));
        }
    };
    flood(&mut world, 300);
    assert_eq!(world.view(0).waiting, 64);

    let mut world = World::new(1, 1);
    world.command(0, Command::Seek);
    let author = Identity::generate(&mut Entropy::new([3; 32]));
    let forged = frame(&Event { sig: [7; 64], ..sign(&author, &seek(&author)) });
    assert!((0..20_000).all(|_| world.inject(0, &forged) == 0));
    flood(&mut world, 10);
    assert_eq!(world.view(0).waiting, 0, "the allowance is used up");
    world.wait(100);
    flood(&mut world, 10);
    assert_eq!(world.view(0).waiting, 5);
}

#[test]
fn a_game_goes_on_through_a_flood() {
    let (mut world, ..) = World::playing(1, 2);
    let stranger = Identity::generate(&mut Entropy::new([4; 32]));
    let junk = [
        frame(&sign(&stranger, &next_state(&world, 1, |_| {}))),
        frame(&sign(&stranger, &seek(&stranger))),
        "[".repeat(4_000),
        "x".repeat(1_000_000),
    ];
    while world.phase(0) == Phase::Playing {
        assert!(junk.iter().cycle().take(2_000).all(|text| world.inject(0, text) == 0));
        world.step([0, 1]);
    }
    world.finish([0, 1]);
}

#[test]
fn an_opponent_who_keeps_asking_gets_five_answers_a_second() {
    let (mut world, mover, other) = World::playing(1, 2);
    let author = identity(&world, other);
    let sent = world.relays[0].log.len();
    for _ in 0..100 {
        let content = next_state(&world, other, |state| state["ask"] = json!(true));
        world.inject(mover, &frame(&sign(&author, &content)));
        world.wait(10);
    }
    // One at once, and five in the second after it.
    assert_eq!(world.relays[0].log.len() - sent, 6);
}
