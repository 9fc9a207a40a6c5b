//! Any text from a relay, to a whole client.
//!
//! The first line picks what the client is doing. Each further line is a frame, or `wait`, or
//! `signed` or `forged` and then the content of an event from the other player.
#![no_main]

#[allow(dead_code)]
#[path = "../../online/policy.rs"]
mod policy;
#[allow(dead_code)]
#[path = "../../online/relay.rs"]
mod relay;
#[allow(dead_code)]
#[path = "../../online/world.rs"]
mod world;

use knobel::app::online::game::seated;
use knobel::online::{
    api::Command,
    nostr::{Draft, Event, Identity},
    protocol::RoomKind,
};
use serde_json::json;
use world::World;

/// Signatures are slow, and the `messages` target covers long conversations.
const MOST_LINES: usize = 6;

libfuzzer_sys::fuzz_target!(|script: &str| {
    let mut lines = script.lines().take(MOST_LINES);
    let Some(mut world) = lines.next().and_then(scene) else { return };
    for line in lines {
        let before = progress(&world);
        match line.split_once(' ') {
            Some(("signed", content)) => _ = world.inject(0, &frame(&world, content, |_| {})),
            None if line == "wait" => world.wait(500),
            other => {
                let forged = other.filter(|&(word, _)| word == "forged");
                let forged = forged.map(|(_, text)| frame(&world, text, |it| it.sig[63] ^= 1));
                world.inject(0, forged.as_deref().unwrap_or(line));
                assert_eq!(progress(&world), before, "a frame counts without a signature");
            }
        }
        assert!(world.view(0).game.iter().all(|game| seated(game).is_some()), "an illegal game");
    }
});

fn scene(name: &str) -> Option<World> {
    let command = match name {
        "playing" => return Some(World::playing(1, 0).0),
        "seeking" => Command::Seek,
        "comparing" => Command::Compare { digits: 3, guesses: Vec::new() },
        _ => return None,
    };
    let mut world = World::new(2, 1);
    // Opens the socket. Once that is unplugged, a comparison stays open for the script's records.
    world.command(0, Command::Compare { digits: 4, guesses: Vec::new() });
    world.tabs[0].is_unplugged = name == "comparing";
    world.command(0, command);
    Some(world)
}

/// What only another player can change: who is waiting, and the moves.
fn progress(world: &World) -> (u32, Option<usize>) {
    (world.view(0).waiting, world.view(0).game.as_ref().map(|game| game.moves.len()))
}

/// Fills in the hashes, which no fuzzer could guess, and signs as the other player.
fn frame(world: &World, content: &str, tamper: fn(&mut Event)) -> String {
    let identity = |tab: usize| Identity::from_hex(world.tabs[tab].storage.key.as_ref()?);
    let (me, author) = (identity(0).unwrap().key(), identity(1).unwrap());
    let content = content
        .replace("$me", &me.to_string())
        .replace("$pass", &RoomKind::Lobby.pass(&author.key()).to_string())
        .replace("$game", world.view(0).game.as_ref().map_or("", |game| &game.id));
    let (subscription, kind) = match world.tabs[0].is_unplugged {
        true => (format!("bulls-3-{}", world.now), 34_747),
        false => ("inbox".to_owned(), 24_747),
    };
    let tags = vec![vec!["d".to_owned(), "knobel/1/bulls/3".to_owned()]];
    let mut event = author.sign(Draft { kind, tags, content }, 1).unwrap();
    tamper(&mut event);
    json!(["EVENT", subscription, event]).to_string()
}
