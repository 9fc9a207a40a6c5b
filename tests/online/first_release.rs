//! Playing against the first release, and opening what it stored.
//!
//! `first-release.json` holds two of its clients' storage and signed events, from an invitation
//! through a game to a resigned rematch. It must never be written again by a later client.

use std::collections::BTreeSet;

use knobel::online::{
    api::{Command, EndCause, Phase, Record, Settlement},
    nostr::{Event, Identity},
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::world::{Storage, World};

#[derive(Deserialize)]
struct Recording {
    /// The host has offered, and the guest has accepted.
    drawing: [Stored; 2],
    /// The host, two moves into the rematch.
    playing: Stored,
    /// Of another game, whose loser has left.
    unconfirmed_win: Stored,
    /// Each side's, after each game.
    ratings: [Vec<u16>; 2],
    steps: Vec<Step>,
}

#[derive(Deserialize)]
struct Stored {
    at: u64,
    key: String,
    resume: String,
    records: Vec<Record>,
}

#[derive(Deserialize)]
struct Step {
    at: u64,
    event: Option<Event>,
    side: Option<usize>,
    command: Option<Command>,
}

fn recording() -> Recording {
    serde_json::from_str(include_str!("first-release.json")).unwrap()
}

/// Today's client, as tab 0, on that storage.
fn resume(Stored { at, key, resume, records }: &Stored) -> World {
    let mut world = World::new(0, 1);
    world.now = *at;
    world.open(Storage {
        key: Some(key.clone()),
        saved: [(String::new(), resume.clone())].into(),
        records: records.iter().map(|record| (record.id.clone(), record.clone())).collect(),
        ..Storage::default()
    });
    world.command(0, Command::Resume);
    world
}

/// Plays this side's part of what is left, and hears the other's as it was recorded.
fn replay(stored: &Stored, side: usize, steps: &[Step]) -> World {
    let mut world = resume(stored);
    let me = Identity::from_hex(&stored.key).unwrap().key();
    for step in steps.iter().filter(|step| step.at >= stored.at) {
        world.wait(step.at - world.now);
        if let Some(event) = step.event.as_ref().filter(|event| event.pubkey != me) {
            world.inject(0, &json!(["EVENT", "inbox", event]).to_string());
        } else if step.side == Some(side) {
            world.command(0, step.command.clone().unwrap());
        }
    }
    world
}

/// An event without the values that depend on timing, of which only the types are left.
fn gist(event: &Event) -> String {
    let mut content: Value = serde_json::from_str(&event.content).unwrap();
    let fields = content["message"].as_object_mut().unwrap().values_mut().next().unwrap();
    for name in ["run", "at", "spent", "charged", "ask"] {
        if let Some(value) = fields.get_mut(name) {
            *value = json!([value.is_u64(), value.is_boolean()]);
        }
    }
    let is_time = |tag: &Vec<String>| tag[0] == "ms" || tag[0] == "expiration";
    let tags: Vec<_> = event.tags.iter().map(|tag| &tag[..2 - usize::from(is_time(tag))]).collect();
    json!([event.kind, tags, content]).to_string()
}

#[test]
fn in_either_seat_it_plays_a_game_and_a_rematch_in_the_released_clients_words() {
    let Recording { drawing, ratings, steps, .. } = recording();
    for side in 0..2 {
        let world = replay(&drawing[side], side, &steps);
        assert_eq!(world.result(0), Some((Some(side == 0), EndCause::Resignation)));
        assert_eq!(world.view(0).history, ratings[side]);

        let sent = &world.relays[0].log;
        let said: BTreeSet<_> = sent.iter().map(gist).collect();
        let events = steps.iter().filter_map(|step| step.event.as_ref());
        // The released client starts a rematch as it accepts, and then repeats its last word on
        // the old game. Today's says `offered` there, which the host's messages pin.
        let is_repeat = |event: &Event| {
            event.is_ephemeral() && ["won", "undecided"].iter().all(|it| event.content.contains(it))
        };
        for event in events.filter(|event| event.pubkey == sent[0].pubkey && !is_repeat(event)) {
            assert!(said.contains(&gist(event)), "never said: {}", gist(event));
        }
    }
}

#[test]
fn a_game_that_the_first_release_saved_goes_on_under_a_name_of_its_own() {
    let Recording { playing, ratings, steps, .. } = recording();
    let world = resume(&playing);
    assert_eq!((world.phase(0), world.game(0).moves.len()), (Phase::Playing, 2));
    assert!(world.clocks(0).iter().all(|left| (59_000..=60_000).contains(left)));
    assert!(world.tabs[0].storage.saved.keys().eq([&world.game(0).id]));
    assert_eq!(replay(&playing, 0, &steps).view(0).history, ratings[0]);
}

#[test]
fn a_win_that_the_first_release_counted_stays_counted() {
    let stored = recording().unconfirmed_win;
    let world = resume(&stored);
    let outcome = world.game(0).outcome.unwrap();
    assert_eq!((outcome.settlement, outcome.rating_change), (Settlement::Settled, 242));
    assert!(world.tabs[0].storage.records.values().eq(&stored.records));
}
