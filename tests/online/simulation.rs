//! The protocol's promises, over many seeded games on a bad network.

use std::collections::BTreeMap;

use knobel::{
    engine::nim::{Level, Seat},
    online::{
        api::Record,
        protocol::{Cause, Ending, OnlineGame, Player},
    },
};
use rand::RngExt;

use crate::network::{Network, TICK, Weather};

pub fn current_game(network: &Network, node: usize) -> Option<&OnlineGame> {
    network.nodes[node].player.current_game()
}

pub fn random_weather<P>(network: &mut Network<P>) -> Weather {
    let mut pick = |values: [u64; 4]| values[network.dice.random_range(0..4)];
    Weather {
        loss: pick([0, 5, 20, 50]) as u32,
        duplication: pick([0, 10, 30, 80]) as u32,
        delay: pick([20, 300, 1_500, 6_000]),
        throttle: pick([0, 0, 2_000, 10_000]),
    }
}

/// A player's pace, and the trouble that they are in.
#[derive(Clone, Copy, Default)]
struct Conduct {
    /// The mean thinking time in ticks.
    pace: u32,
    back_at: Option<u64>,
}

fn behave(network: &mut Network, node: usize, conduct: &mut Conduct, has_outages: bool) {
    if conduct.back_at.take_if(|back_at| network.time >= *back_at).is_some() {
        network.reconnect(node);
    }
    let Some(game) = current_game(network, node).filter(|game| game.is_running()) else {
        return;
    };
    if game.is_my_turn() {
        let (ply, position) = (game.nim().moves().len(), game.nim().position().clone());
        if network.dice.random_range(0..conduct.pace) == 0 {
            let step = Level::Easy.choose(&position, &mut network.dice).unwrap();
            network.act(node, |player, now| player.play(ply, step, now));
        }
    }
    match network.dice.random_range(0..10_000) {
        0..2 => network.act(node, Player::resign),
        2..10 => network.act(node, Player::abort),
        10..20 if has_outages => network.reload(node),
        20..40 if has_outages => {
            let reaches = [false, network.chance(30)];
            network.nodes[node].reaches = reaches;
            conduct.back_at = Some(network.time + network.dice.random_range(1_000..90_000));
            // A socket can die with or without notice.
            if reaches == [false; 2] && network.chance(50) {
                network.act(node, |player, _| player.limit_to(&[]));
            }
        }
        _ => {}
    }
}

/// Plays one game to its end, lets the two hear each other again, and gives the shared ending.
fn play(seed: u64, is_stormy: bool) -> Ending {
    let calm = Weather { delay: 50, ..Weather::default() };
    let mut network = Network::new(2, calm, seed);
    if is_stormy {
        network.weather = random_weather(&mut network);
    }
    let mut conduct = [0, 1].map(|_| Conduct {
        pace: [5, 15, 30, 150][network.dice.random_range(0..4)],
        back_at: None,
    });
    let mut records: [Option<Record>; 2] = [None, None];
    let mut first_claims: [Option<Ending>; 2] = [None, None];
    let mut observe = |network: &mut Network| {
        let moves = [0, 1].map(|node| current_game(network, node).unwrap().nim().moves());
        assert!(moves[0].starts_with(moves[1]) || moves[1].starts_with(moves[0]), "seed {seed}");
        for node in 0..2 {
            let ending =
                current_game(network, node).unwrap().ending().filter(|&it| it != Ending::CutOff);
            first_claims[node] = first_claims[node].or(ending);
            let id = current_game(network, node).unwrap().id().to_string();
            let now = network.now(node);
            let mut new = network.nodes[node].player.take_records(now, now).into_iter();
            records[node] = new.find(|record| record.id == id).or(records[node].take());
        }
    };

    pair(&mut network, seed);
    let started = network.time;
    while (0..2).any(|node| current_game(&network, node).unwrap().is_running()) {
        (0..2).for_each(|node| behave(&mut network, node, &mut conduct[node], is_stormy));
        network.tick();
        observe(&mut network);
        assert!(network.time <= started + 300_000 + TICK, "seed {seed}: no end in five minutes");
    }
    network.weather = calm;
    (0..2).for_each(|node| network.reconnect(node));
    // Long enough for the slowest old message to arrive, and to do harm if it could.
    for _ in 0..7_000 / TICK {
        network.tick();
        observe(&mut network);
    }

    let [one, other] = [0, 1].map(|node| current_game(&network, node).unwrap());
    assert_eq!(one.ending(), other.ending(), "seed {seed}");
    assert!(one.is_confirmed() && other.is_confirmed(), "seed {seed}");
    let [mine, theirs] = records.map(Option::unwrap);
    assert_eq!((&mine.id, mine.rated), (&theirs.id, theirs.rated), "seed {seed}");
    assert_eq!(u8::from(mine.won) + u8::from(theirs.won), u8::from(mine.rated), "seed {seed}");
    if let [Some(a), Some(b)] = first_claims {
        assert_eq!(mine.rated, a.winner().is_some() && a.winner() == b.winner(), "seed {seed}");
    }
    one.ending().unwrap()
}

/// Seeks until both are in one game. A draw that only one side finishes is given up.
pub fn pair(network: &mut Network, seed: u64) {
    let weather = network.weather;
    loop {
        let [one, other] = [0, 1].map(|node| current_game(network, node).map(OnlineGame::id));
        if one.is_some() && one == other {
            network.weather = weather;
            return;
        }
        // In the worst weather no handshake gets through, so it lets up until one has.
        if network.time == 30_000 {
            network.weather = Weather::default();
        }
        (0..2).for_each(|node| network.act(node, Player::seek));
        network.tick();
        assert!(network.time < 150_000, "seed {seed}: never paired");
    }
}

fn tally(games: u64, is_stormy: bool) -> BTreeMap<String, u64> {
    let mut tally = BTreeMap::new();
    for seed in 0..games {
        let name = match play(seed, is_stormy) {
            Ending::Won { cause, .. } => format!("{cause:?}"),
            ending => format!("{ending:?}"),
        };
        *tally.entry(name).or_default() += 1;
    }
    println!("{tally:?}");
    tally
}

#[test]
fn ten_thousand_games_on_a_bad_network_end_alike_for_both() {
    let tally = tally(10_000, true);
    assert_eq!(tally.len(), 7, "some kind of ending never came up");
    // Calling every game off would keep all the other promises.
    assert!(tally[&format!("{:?}", Cause::LastStone)] > 2_500);
    assert!(tally["Disputed"] < 500);
}

#[test]
fn on_a_good_network_nobody_leaves_and_next_to_nothing_is_disputed() {
    let tally = tally(1_000, false);
    assert!(!tally.contains_key("Leaving") && !tally.contains_key("CutOff"));
    // Two players can resign or abort in the same instant.
    assert!(tally.get("Disputed").is_none_or(|&games| games <= 2));
    assert!(tally["Time"] > 50);
}

#[test]
fn fifty_players_who_arrive_together_are_each_paired_once() {
    let mut slowest = 0;
    for seed in 0..40 {
        let weather =
            Weather { loss: seed as u32 % 2 * 10, duplication: 10, delay: 200, throttle: 0 };
        let mut network = Network::new(50, weather, seed);
        (0..50).for_each(|node| network.act(node, Player::seek));
        while (0..50).any(|node| current_game(&network, node).is_none()) {
            network.tick();
            assert!(network.time < 30_000, "seed {seed}");
        }
        slowest = slowest.max(network.time);
        let mut seats: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for node in 0..50 {
            let game = current_game(&network, node).unwrap();
            assert!(game.is_running(), "seed {seed}");
            seats.entry(game.id()).or_default().push(game.seat());
        }
        assert_eq!(seats.len(), 25, "seed {seed}");
        let is_pair = |seats: &Vec<Seat>| matches!(seats[..], [one, other] if one != other);
        assert!(seats.values().all(is_pair), "seed {seed}");
    }
    println!("all paired within {slowest} ms");
}
