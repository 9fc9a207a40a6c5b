//! Outages, reloads and departures, drawn from a network's dice.

use rand::RngExt;

use crate::network::{Network, Peer, RELAYS};

/// What has really happened to a player's connection, which their client can only guess.
#[derive(Clone, Copy, Default)]
pub struct Trouble {
    pub began_at: u64,
    pub ends_at: u64,
    pub is_on: bool,
}

#[derive(Default)]
pub struct Troubles(pub [Trouble; 2]);

impl Troubles {
    pub fn end_those_due(&mut self, network: &mut Network<impl Peer>) {
        for (node, trouble) in self.0.iter_mut().enumerate() {
            if trouble.is_on && network.time >= trouble.ends_at {
                (trouble.is_on, trouble.ends_at) = (false, network.time);
                match network.nodes[node].is_away {
                    true => network.reload(node),
                    false => network.reconnect(node),
                }
            }
        }
    }

    pub fn draw(&mut self, network: &mut Network<impl Peer>) {
        let node = network.dice.random_range(0..2);
        let duration = network.dice.random_range(1_000..70_000);
        match network.dice.random_range(0..5) {
            0 => self.cut(network, node, [false; 2], duration),
            // The relays stop, and each client finds them again in its own time.
            1 => (0..2).for_each(|node| {
                let retry = network.dice.random_range(0..8_000);
                self.cut(network, node, [false; 2], duration + retry);
            }),
            // Each is left with another relay.
            2 => (0..2).for_each(|node| self.cut(network, node, [node == 0, node == 1], duration)),
            3 => self.depart(network, node, duration),
            _ => self.depart(network, node, 0),
        }
    }

    fn cut(
        &mut self,
        network: &mut Network<impl Peer>,
        node: usize,
        reaches: [bool; 2],
        duration: u64,
    ) {
        // A socket can die with or without notice.
        let is_noticed = network.chance(50);
        if self.begin(network, node, duration) {
            network.nodes[node].reaches = reaches;
            if is_noticed {
                let open: Vec<_> = (0..2).filter(|&it| reaches[it]).map(|it| RELAYS[it]).collect();
                network.act(node, |player, _| player.lost_all_but(&open));
            }
        }
    }

    fn depart(&mut self, network: &mut Network<impl Peer>, node: usize, duration: u64) {
        if self.begin(network, node, duration) {
            network.nodes[node].is_away = true;
        }
    }

    /// False for a player who is in trouble already.
    fn begin(&mut self, network: &Network<impl Peer>, node: usize, duration: u64) -> bool {
        let is_free = !self.0[node].is_on;
        if is_free {
            let began_at = network.time;
            self.0[node] = Trouble { began_at, ends_at: began_at + duration, is_on: true };
        }
        is_free
    }
}
