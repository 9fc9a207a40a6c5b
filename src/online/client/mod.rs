//! The whole of online play as one function from inputs to effects.

mod envelope;
mod gate;
mod link;
mod resume;
mod station;

use station::Station;

use super::{
    Millis,
    api::{Command, Report},
    hash::Entropy,
    nostr::Identity,
};

/// `relay` is the number that [`Effect::Connect`] gave to the socket. It is below 8.
#[derive(Clone, Debug)]
pub enum Input<'a> {
    Command(Command),
    Opened {
        relay: usize,
    },
    /// The socket has closed, or could not be made.
    Closed {
        relay: usize,
    },
    Frame {
        relay: usize,
        text: &'a str,
    },
    Tick,
}

/// To be carried out in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Connect {
        relay: usize,
        url: String,
    },
    /// Close the socket if it is still open, and pass on nothing more from it.
    Close {
        relay: usize,
    },
    Send {
        relay: usize,
        frame: String,
    },
    Tell(Report),
    /// Give a [`Input::Tick`] at this time. It replaces any earlier request.
    WakeAt(Millis),
}

/// One moment on two clocks.
#[derive(Clone, Copy, Default)]
struct Time {
    /// The device's clock, for other people's eyes.
    wall: Millis,
    /// The same, but never running backwards when the device's is corrected.
    now: Millis,
}

pub struct Client {
    entropy: Entropy,
    time: Time,
    /// Present once [`Command::Start`] has brought the key.
    station: Option<Station>,
}

impl Client {
    /// `entropy` must be secret, and new for each client: keys and draws derive from it.
    pub fn new(entropy: [u8; 32]) -> Self {
        Self { entropy: Entropy::new(entropy), time: Time::default(), station: None }
    }

    /// `wall` is the device's time in milliseconds since 1970.
    pub fn handle(&mut self, input: Input<'_>, wall: Millis) -> Vec<Effect> {
        self.time = Time { wall, now: self.time.now + wall.saturating_sub(self.time.wall) };
        match (&mut self.station, input) {
            (Some(station), input) => station.handle(input, self.time),
            (None, Input::Command(Command::Start { key, resume, records })) => {
                let mut effects = Vec::new();
                let identity = key.as_deref().and_then(Identity::from_hex).unwrap_or_else(|| {
                    let identity = Identity::generate(&mut self.entropy);
                    effects.push(Effect::Tell(Report::Key(identity.to_hex())));
                    identity
                });
                let entropy = Entropy::new(self.entropy.secret().0);
                let station = Station::new(identity, entropy, resume.as_deref(), self.time);
                let merge = Input::Command(Command::Merge(records));
                effects.extend(self.station.insert(station).handle(merge, self.time));
                effects
            }
            (None, _) => Vec::new(),
        }
    }
}
