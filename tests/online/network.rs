//! Players without signatures, on two relays that mistreat their messages.

use std::{collections::BTreeMap, rc::Rc};

use knobel::{
    engine::{Dice, dice},
    online::{
        hash::{Bytes32, Entropy, Key},
        protocol::{Address, Message, Outgoing, Player, Rating, RelayId, RoomKind},
    },
};
use rand::RngExt;

pub const TICK: u64 = 100;
pub const RELAYS: [RelayId; 2] = [RelayId(0), RelayId(1)];
const RATING: Rating = Rating { value: 1500, deviation: 500 };

#[derive(Clone, Copy, Default)]
pub struct Weather {
    /// In percent, on the way to a relay and again on the way from it.
    pub loss: u32,
    pub duplication: u32,
    /// Each delivery takes a random time up to this, and so they overtake each other.
    pub delay: u64,
    /// A relay takes one message from a player in this time, after a burst of three.
    pub throttle: u64,
}

/// What the network needs of either game's protocol.
pub trait Peer {
    fn new(key: Key, entropy: Entropy, now: u64) -> Self;
    fn reloaded(&self, key: Key, entropy: Entropy, now: u64) -> Self;
    /// Of the room that it is in.
    fn topic(&self) -> Option<Bytes32>;
    fn receive(&mut self, from: Key, message: &Message, relay: RelayId, now: u64);
    fn speak(&mut self, now: u64) -> Vec<Outgoing>;
    fn reconnected(&mut self);
    fn lost_all_but(&mut self, open: &[RelayId]);
}

impl Peer for Player {
    fn new(key: Key, entropy: Entropy, now: u64) -> Self {
        Self::new(key, RATING, entropy, now)
    }

    fn reloaded(&self, key: Key, entropy: Entropy, now: u64) -> Self {
        let saved = serde_json::to_string(self.ongoing()).unwrap();
        let mut player = Self::new(key, RATING, entropy, now);
        player.resume(serde_json::from_str(&saved).unwrap());
        player
    }

    fn topic(&self) -> Option<Bytes32> {
        self.room_kind().map(RoomKind::topic)
    }

    fn receive(&mut self, from: Key, message: &Message, relay: RelayId, now: u64) {
        if self.may_concern(from, message) {
            self.hear(from, message, relay, now);
        }
    }

    fn speak(&mut self, now: u64) -> Vec<Outgoing> {
        self.advance(now)
    }

    fn reconnected(&mut self) {
        self.catch_up();
    }

    fn lost_all_but(&mut self, open: &[RelayId]) {
        self.limit_to(open);
    }
}

pub struct Node<P> {
    pub key: Key,
    pub player: P,
    /// What the player's clock shows when the network's shows 0.
    epoch: u64,
    /// How much faster that clock runs, in thousandths.
    drift: u64,
    /// Which relays it can reach.
    pub reaches: [bool; 2],
    /// Its page is closed, until it reloads.
    pub is_away: bool,
    throttled_until: [u64; 2],
}

type Letter = Rc<(Key, Outgoing)>;

pub struct Network<P = Player> {
    pub nodes: Vec<Node<P>>,
    pub weather: Weather,
    pub dice: Dice,
    pub time: u64,
    /// By arrival and serial number: the receiver, the relay and the message.
    in_flight: BTreeMap<(u64, u64), (usize, usize, Letter)>,
    posted: u64,
    stored: [Vec<Letter>; 2],
}

impl<P: Peer> Node<P> {
    fn is_addressed(&self, (from, outgoing): &(Key, Outgoing)) -> bool {
        match outgoing.to {
            Address::Player(key) => key == self.key || *from == self.key,
            Address::Room(topic) => self.player.topic() == Some(topic),
        }
    }
}

impl<P: Peer> Network<P> {
    pub fn new(players: usize, weather: Weather, seed: u64) -> Self {
        let mut dice = dice(seed);
        let node = |_| {
            let (key, epoch) = (Bytes32(dice.random()), dice.random_range(1..86_400) * 1_000_000);
            let player = P::new(key, Entropy::new(dice.random()), epoch);
            let drift = dice.random_range(0..=5);
            let (reaches, is_away, throttled_until) = ([true; 2], false, [0; 2]);
            Node { key, player, epoch, drift, reaches, is_away, throttled_until }
        };
        let nodes = (0..players).map(node).collect();
        let (in_flight, stored) = Default::default();
        Self { nodes, weather, dice, time: 0, in_flight, posted: 0, stored }
    }

    pub fn now(&self, node: usize) -> u64 {
        self.nodes[node].epoch + self.time + self.time * self.nodes[node].drift / 1000
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.dice.random_range(0..100) < percent
    }

    pub fn act(&mut self, node: usize, act: impl FnOnce(&mut P, u64)) {
        if self.nodes[node].is_away {
            return;
        }
        let now = self.now(node);
        act(&mut self.nodes[node].player, now);
        for outgoing in self.nodes[node].player.speak(now) {
            let letter = Rc::new((self.nodes[node].key, outgoing));
            (0..RELAYS.len()).for_each(|relay| self.publish(node, relay, &letter));
        }
    }

    fn publish(&mut self, sender: usize, relay: usize, letter: &Letter) {
        let Weather { loss, throttle, .. } = self.weather;
        let until = self.nodes[sender].throttled_until[relay].max(self.time);
        let is_throttled = throttle > 0 && until > self.time + 2 * throttle;
        if !self.nodes[sender].reaches[relay] || is_throttled || self.chance(loss) {
            return;
        }
        self.nodes[sender].throttled_until[relay] = until + throttle;
        if letter.1.stored {
            self.stored[relay].push(letter.clone());
        }
        (0..self.nodes.len()).for_each(|node| self.forward(node, relay, letter));
    }

    fn forward(&mut self, node: usize, relay: usize, letter: &Letter) {
        if !self.nodes[node].is_addressed(letter) || self.chance(self.weather.loss) {
            return;
        }
        for _ in 0..=u8::from(self.chance(self.weather.duplication)) {
            self.posted += 1;
            let arrival = self.time + self.dice.random_range(0..=self.weather.delay);
            self.in_flight.insert((arrival, self.posted), (node, relay, letter.clone()));
        }
    }

    pub fn tick(&mut self) {
        let end = self.time + TICK;
        while let Some(next) = self.in_flight.first_entry().filter(|next| next.key().0 <= end) {
            let ((arrival, _), (node, relay, letter)) = next.remove_entry();
            self.time = arrival;
            let (from, Outgoing { message, .. }) = &*letter;
            if self.nodes[node].reaches[relay] {
                self.act(node, |player, now| player.receive(*from, message, RELAYS[relay], now));
            }
        }
        self.time = end;
        (0..self.nodes.len()).for_each(|node| self.act(node, |_, _| {}));
    }

    /// As a client does when its sockets open: it fetches what is stored and repeats itself.
    pub fn reconnect(&mut self, node: usize) {
        self.nodes[node].reaches = [true; 2];
        for relay in 0..RELAYS.len() {
            for letter in self.stored[relay].clone() {
                self.forward(node, relay, &letter);
            }
        }
        self.act(node, |player, _| player.reconnected());
    }

    pub fn reload(&mut self, node: usize) {
        let (entropy, now) = (Entropy::new(self.dice.random()), self.now(node));
        self.nodes[node].player =
            self.nodes[node].player.reloaded(self.nodes[node].key, entropy, now);
        self.nodes[node].is_away = false;
        self.reconnect(node);
    }
}
