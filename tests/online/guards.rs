//! Forged, illegal and excessive events.

use knobel::online::{
    api::{Clock, Command, EndCause, Phase},
    hash::{Bytes32, Entropy},
    nostr::{Draft, Event, Identity},
    protocol::{Code, RoomKind, draw},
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
    content["message"]["state"]["moves"] = json!(world.game(tab).moves);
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
        (
            "unknown id",
            Event { content: good.content.clone(), ..changed(&|state| state["at"] = json!(2)) },
        ),
        (
            "kind",
            author
                .sign(Draft { kind: 1, tags: Vec::new(), content: content.to_string() }, 1)
                .unwrap(),
        ),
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
    let disputed = Some((None, EndCause::Disputed));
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

#[test]
fn a_game_cannot_be_aborted_after_the_opening_nor_won_by_default_during_it() {
    let (mut world, mover, other) = World::playing(1, 4);
    let content = next_state(&world, other, |state| state["ending"] = json!("aborted"));
    world.inject(mover, &frame(&sign(&identity(&world, other), &content)));
    assert_eq!(world.result(mover), None);

    for cause in ["time", "leaving"] {
        let (mut world, mover, other) = World::playing(1, 1);
        world.stop_relay(0);
        world.wait(13_000);
        world.close(other);
        world.relays[0].is_down = false;
        world.wait(3_000);
        let content = next_state(&world, other, |state| {
            state["ending"] = json!({ "won": { "by": seat(&world, other), "cause": cause } });
        });
        world.inject(mover, &frame(&sign(&identity(&world, other), &content)));
        assert_eq!(world.result(mover), Some((None, EndCause::Disputed)), "{cause}");
    }
}

#[test]
fn an_opponent_who_never_admits_to_using_time_still_loses_on_it() {
    for (charged, limit) in [(0, 63_000..66_000), (u64::MAX, 80_000..86_000)] {
        let (mut world, mover, other) = World::playing(1, 2);
        let (author, start) = (identity(&world, mover), world.now);
        world.close(mover);
        while world.result(other).is_none() && world.now < start + limit.end {
            let content = next_state(&world, mover, |state| {
                (state["spent"], state["charged"]) = (json!(0), json!(charged));
            });
            world.inject(other, &frame(&sign(&author, &content)));
            world.wait(1_000);
        }
        assert_eq!(world.result(other), Some((Some(true), EndCause::Time)));
        assert!(limit.contains(&(world.now - start)), "{}", world.now - start);
    }
}

#[test]
fn a_replayed_echo_is_no_sign_of_a_connection() {
    let (mut world, mover, other) = World::playing(1, 2);
    world.close(mover);
    world.relays[0].refusal = Some("blocked: no");
    let key = identity(&world, other).key();
    let echo = frame(world.relays[0].log.iter().rfind(|event| event.pubkey == key).unwrap());
    world.wait(8_000);
    world.inject(other, &echo);
    assert!(world.game(other).at_risk_from.is_some());
}

fn say(world: &mut World, author: &Identity, message: Value) -> Phase {
    world.inject(0, &frame(&sign(author, &json!({ "knobel": 1, "message": message }))));
    world.phase(0)
}

#[test]
fn only_who_knows_the_code_can_use_up_or_answer_for_an_invitation() {
    let stranger = Identity::generate(&mut Entropy::new([5; 32]));
    let room_kind = RoomKind::Guest(Code::parse("abcdefghjkmn").unwrap());
    let (wrong, right) = (RoomKind::Lobby.pass(&stranger.key()), room_kind.pass(&stranger.key()));
    for (name, phase) in [("taken", Phase::Taken), ("offer", Phase::Drawing)] {
        let mut world = World::new(1, 1);
        world.command(0, Command::Join("abcdefghjkmn".into()));
        let to = identity(&world, 0).key();
        let message = |pass| json!({ name: { "pass": pass, "to": to, "commit": wrong } });
        assert_eq!(say(&mut world, &stranger, message(wrong)), Phase::Joining);
        assert_eq!(say(&mut world, &stranger, message(right)), phase);
    }
    let mut world = World::new(1, 1);
    world.command(0, Command::Seek);
    assert_eq!(say(&mut world, &stranger, json!({ "taken": { "pass": wrong } })), Phase::Seeking);
}

#[test]
fn an_offerer_cannot_change_the_draw_by_revealing_something_else() {
    let offerer = Identity::generate(&mut Entropy::new([6; 32]));
    let (secret, other) = (Bytes32([1; 32]), json!(Bytes32([2; 32])));
    let no_rating = json!({ "value": 1, "deviation": 1 });
    for (field, value) in
        [("nothing", &other), ("secret", &other), ("nonce", &other), ("rating", &no_rating)]
    {
        let mut world = World::new(1, 1);
        world.command(0, Command::Seek);
        let (pass, to) = (RoomKind::Lobby.pass(&offerer.key()), identity(&world, 0).key());
        let commit = draw::commit(&secret, &offerer.key(), &to);
        say(&mut world, &offerer, json!({ "offer": { "pass": pass, "to": to, "commit": commit } }));
        let accept: Value =
            serde_json::from_str(&world.relays[0].log.last().unwrap().content).unwrap();
        let mut reveal = json!({
            "secret": secret,
            "nonce": accept["message"]["accept"]["nonce"],
            "rating": { "value": 1500, "deviation": 500 },
        });
        reveal[field] = value.clone();
        let phase = say(&mut world, &offerer, json!({ "reveal": reveal }));
        assert_eq!(phase == Phase::Playing, field == "nothing", "{field}");
    }
}

#[test]
fn a_seeker_is_counted_by_their_latest_word_and_not_for_ever() {
    let mut world = World::new(1, 1);
    world.command(0, Command::Seek);
    let seeker = Identity::generate(&mut Entropy::new([7; 32]));
    let pass = RoomKind::Lobby.pass(&seeker.key());
    for (at, waiting, count) in [(2, false, 0), (1, true, 0), (3, true, 1)] {
        say(&mut world, &seeker, json!({ "seek": { "pass": pass, "at": at, "waiting": waiting } }));
        assert_eq!(world.view(0).waiting, count);
    }
    world.now += 35_000;
    world.wait(100);
    assert_eq!(world.view(0).waiting, 0);
}

fn seek(author: &Identity) -> Value {
    let pass = RoomKind::Lobby.pass(&author.key());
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
fn a_draw_gets_through_while_strangers_use_up_their_allowance() {
    let mut world = World::new(2, 1);
    (0..2).for_each(|tab| world.command(tab, Command::Seek));
    let stranger = Identity::generate(&mut Entropy::new([8; 32]));
    let forged = frame(&Event { id: Bytes32([0; 32]), ..sign(&stranger, &seek(&stranger)) });
    for _ in 0..100 {
        (0..200).for_each(|_| _ = world.inject(0, &forged));
        // The clients act between two tokens, and the flood takes each as it comes.
        world.wait(10);
        world.now += 10;
    }
    assert_eq!([world.phase(0), world.phase(1)], [Phase::Playing; 2]);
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
