//! Publishing one's histogram, and summing the others'.

use knobel::online::{
    api::{Command, Histogram},
    hash::Entropy,
    nostr::{Draft, Event, Identity},
};
use serde_json::{Value, json};

use crate::world::World;

fn compare(world: &mut World, tab: usize, digits: u8, guesses: &[u16]) -> Option<Histogram> {
    world.command(tab, Command::Compare { digits, guesses: guesses.to_vec() });
    world.until(5_000, |world| !world.tabs[tab].comparisons.is_empty());
    world.tabs[tab].comparisons.pop().unwrap()
}

fn record(entropy: &mut Entropy, version: u8, counts: Value) -> Event {
    let tags = vec![vec!["d".into(), "knobel/1/bulls/4".into()]];
    let content = json!({ "knobel": version, "counts": counts }).to_string();
    Identity::generate(entropy).sign(Draft { kind: 34747, tags, content }, 1).unwrap()
}

#[test]
fn each_other_key_counts_once_with_its_last_hundred_rounds() {
    let mut world = World::new(4, 2);
    assert_eq!(compare(&mut world, 0, 4, &[9]), None);
    assert_eq!(compare(&mut world, 0, 4, &[5, 500]), None, "one's own is left out");
    compare(&mut world, 1, 4, &[[1; 30].as_slice(), &[6; 100]].concat());
    assert_eq!(compare(&mut world, 2, 3, &[2]), None, "levels are kept apart");
    let mut counts = vec![0; 20];
    (counts[4], counts[5], counts[19]) = (1, 100, 1);
    assert_eq!(compare(&mut world, 3, 4, &[]), Some(Histogram { counts, rounds: 102, players: 2 }));
    assert_eq!(compare(&mut world, 3, 7, &[1]), None);
}

#[test]
fn unsound_records_are_left_out() {
    let mut world = World::new(1, 1);
    let entropy = &mut Entropy::new([1; 32]);
    world.relays[0].stored = vec![
        record(entropy, 1, json!([2; 20].to_vec())),
        record(entropy, 2, json!([1; 20].to_vec())),
        record(entropy, 1, json!([0; 20].to_vec())),
        record(entropy, 1, json!([6; 20].to_vec())),
        record(entropy, 1, json!([-1; 20].to_vec())),
        record(entropy, 1, json!([1; 21].to_vec())),
        Event { sig: [1; 64], ..record(entropy, 1, json!([1; 20].to_vec())) },
        Event { created_at: 2, ..record(entropy, 1, json!([1; 20].to_vec())) },
    ];
    let only = Histogram { counts: vec![2; 20], rounds: 40, players: 1 };
    assert_eq!(compare(&mut world, 0, 4, &[]), Some(only));
}

#[test]
fn a_relay_that_never_finishes_is_read_up_to_a_limit() {
    let mut world = World::new(1, 1);
    world.command(0, Command::Seek);
    world.tabs[0].is_unplugged = true;
    assert_eq!(compare(&mut world, 0, 4, &[]), None);
    world.command(0, Command::Compare { digits: 4, guesses: Vec::new() });
    let (entropy, id) = (&mut Entropy::new([1; 32]), format!("bulls-4-{}", world.now));
    for _ in 0..520 {
        let event = record(entropy, 1, json!([1; 20].to_vec()));
        world.inject(0, &json!(["EVENT", id, event]).to_string());
    }
    // The next tick ends the fetch, long before its time limit.
    world.wait(200);
    assert_eq!(world.tabs[0].comparisons.pop().flatten().unwrap().players, 500);
}
