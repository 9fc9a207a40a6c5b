//! What gets past the signature check: two players, each of whom may lie in any message.
//!
//! Nothing is signed here, so that it runs hundreds of times faster than the `frames` target.
#![no_main]

use knobel::app::online::game::seated;
use knobel::engine::{
    nim,
    takeaway::{self, Source},
};
use knobel::online::{
    Millis,
    api::Match,
    hash::{Bytes32, Entropy, Key},
    protocol::{Message, OngoingPlay, Player, Rating, RelayId, RoomKind},
};
use libfuzzer_sys::arbitrary::{self, Arbitrary};
use serde_json::{Value, json};

const RELAY: RelayId = RelayId(1);
const MOST_STEPS: usize = 60;

#[derive(Arbitrary, Debug)]
enum Step {
    Seek,
    Invite,
    Join,
    Move(u8),
    Resign,
    Abort,
    Rematch,
    Leave,
    Reload,
    Wait(u16),
    /// Everything that is due arrives, until both fall silent.
    Talk,
    /// Only this player's next messages arrive.
    Send,
    Lose,
    /// Repeats the message that this player sent so many messages ago, with changes.
    Lie(u8, Vec<Change>),
}

/// Each number or word goes into the field with that index, wherever it fits.
#[derive(Arbitrary, Debug)]
enum Change {
    Number(u8, u64),
    Nudge(u8, i16),
    Word(u8, u8),
    AddMove(u8, u8),
    DropMove,
}

struct Side {
    key: Key,
    player: Player,
    sent: Vec<Message>,
}

libfuzzer_sys::fuzz_target!(|script: (bool, Vec<(bool, Step)>)| {
    let (starts_in_lobby, steps) = script;
    let mut now = 1_800_000_000_000;
    let [mut one, mut other] = [1, 2].map(|byte| Side::new(Bytes32([byte; 32]), now));
    if starts_in_lobby {
        one.player.seek(now);
        other.player.seek(now);
    }
    for (is_one, step) in steps.into_iter().take(MOST_STEPS) {
        let (actor, peer) = if is_one { (&mut one, &mut other) } else { (&mut other, &mut one) };
        take(step, actor, peer, &mut now);
        for side in [actor, peer] {
            assert!(side.game(now).iter().all(|game| seated(game).is_some()), "an illegal game");
            for record in side.player.take_records(now, now) {
                let (value, deviation) = (record.opponent_rating, record.opponent_deviation);
                assert!(Rating { value, deviation }.is_in_range(), "{record:?}");
            }
        }
    }
});

fn take(step: Step, actor: &mut Side, peer: &mut Side, now: &mut Millis) {
    match step {
        Step::Seek => actor.player.seek(*now),
        Step::Invite => actor.player.invite(*now),
        Step::Join => {
            let code = peer.player.room_kind().and_then(RoomKind::code);
            actor.player.join(code.map_or("", |code| code.as_str()), *now);
        }
        Step::Move(choice) => {
            let Some(seated) = actor.game(*now).as_ref().and_then(seated) else { return };
            let moves: Vec<_> = seated.game.position().moves().collect();
            if let Some(&takeaway::Move { from: Source::Heap(heap), count }) =
                moves.iter().cycle().nth(choice.into())
            {
                actor.player.play(seated.game.moves().len(), nim::Move { heap, count }, *now);
            }
        }
        Step::Resign => actor.player.resign(*now),
        Step::Abort => actor.player.abort(*now),
        Step::Rematch => actor.player.offer_rematch(*now),
        Step::Leave => actor.player.leave(*now),
        Step::Reload => actor.reload(*now),
        Step::Wait(duration) => *now += Millis::from(duration),
        Step::Talk => {
            let falls_silent =
                (0..50).any(|_| actor.send(peer, *now) + peer.send(actor, *now) == 0);
            assert!(falls_silent, "they answer each other without end");
        }
        Step::Send => _ = actor.send(peer, *now),
        Step::Lose => {
            actor.sent.extend(actor.player.advance(*now).into_iter().map(|it| it.message))
        }
        Step::Lie(age, changes) => {
            let Some(message) = actor.sent.iter().rev().cycle().nth(age.into()) else { return };
            let lie = changes.iter().take(8).fold(message.clone(), changed);
            peer.hear(actor.key, &lie, *now);
        }
    }
}

impl Side {
    fn new(key: Key, now: Millis) -> Self {
        let mut seed = key.0;
        seed[..8].copy_from_slice(&now.to_le_bytes());
        let mut player = Player::new(key, Rating::MAX, Entropy::new(seed), now);
        player.limit_to(&[RELAY]);
        Self { key, player, sent: Vec::new() }
    }

    fn game(&self, now: Millis) -> Option<Match> {
        self.player.current_game().map(|game| game.view(0, now))
    }

    fn hear(&mut self, from: Key, message: &Message, now: Millis) {
        if self.player.may_concern(from, message) {
            self.player.hear(from, message, RELAY, now);
        }
    }

    /// Gives the number of messages. The relay echoes each to its sender.
    fn send(&mut self, peer: &mut Self, now: Millis) -> usize {
        let due = self.player.advance(now);
        for outgoing in &due {
            peer.hear(self.key, &outgoing.message, now);
            self.hear(self.key, &outgoing.message, now);
            self.sent.push(outgoing.message.clone());
        }
        due.len()
    }

    fn reload(&mut self, now: Millis) {
        let saved = serde_json::to_string(self.player.ongoing()).unwrap();
        self.player = Self::new(self.key, now).player;
        let ongoing: OngoingPlay = serde_json::from_str(&saved).unwrap();
        if let Some(ongoing) = ongoing.worth_resuming(now) {
            self.player.resume(ongoing);
        }
        self.player.catch_up();
    }
}

/// Goes through JSON, so that a field that is added later is covered too.
fn changed(message: Message, change: &Change) -> Message {
    let mut json = json!(message);
    let moves = json.pointer_mut("/state/moves").and_then(Value::as_array_mut);
    match *change {
        Change::Number(index, number) => *field(&mut json, index) = json!(number),
        Change::Nudge(index, by) => {
            let field = field(&mut json, index);
            *field = json!(field.as_u64().unwrap_or(0).wrapping_add_signed(by.into()));
        }
        Change::Word(index, choice) => *field(&mut json, index) = word(choice),
        Change::AddMove(heap, count) => _ = moves.map(|moves| moves.push(json!([heap, count]))),
        Change::DropMove => _ = moves.map(Vec::pop),
    }
    serde_json::from_value(json).unwrap_or(message)
}

fn field(json: &mut Value, index: u8) -> &mut Value {
    fn leaves(json: &mut Value) -> Vec<&mut Value> {
        match json {
            Value::Object(fields) => fields.values_mut().flat_map(leaves).collect(),
            leaf => vec![leaf],
        }
    }
    let mut leaves = leaves(json);
    leaves.swap_remove(usize::from(index) % leaves.len())
}

fn word(choice: u8) -> Value {
    let causes = ["last_stone", "resignation", "time", "leaving"];
    let others = ["cut_off", "aborted", "disputed", "undecided", "offered", "declined"];
    let win = |cause| ["first", "second"].map(|by| json!({ "won": { "by": by, "cause": cause } }));
    let mut words = vec![json!(null), json!(true), json!(false), json!(Bytes32([choice; 32]))];
    words.extend(causes.iter().chain(&others).map(|word| json!(word)));
    words.extend(causes.iter().flat_map(win));
    words.swap_remove(usize::from(choice) % words.len())
}
