//! The whole of online play as one function from inputs to effects.

mod envelope;
mod io;
mod link;
mod resume;
mod started;
mod verifier;

use io::Time;
pub use io::{Effect, Input};
use started::StartedClient;

use super::{
    Millis,
    api::{Command, Report},
    hash::Entropy,
    nostr::Identity,
};

pub struct Client {
    entropy: Entropy,
    time: Time,
    /// Present once [`Command::Start`] has brought the key.
    started: Option<StartedClient>,
}

impl Client {
    /// `entropy` must be secret, and new for each client: keys and draws derive from it.
    pub fn new(entropy: [u8; 32]) -> Self {
        Self { entropy: Entropy::new(entropy), time: Time::default(), started: None }
    }

    /// `wall` is the device's time in milliseconds since 1970.
    pub fn handle(&mut self, input: Input<'_>, wall: Millis) -> Vec<Effect> {
        self.time = Time { wall, now: self.time.now + wall.saturating_sub(self.time.wall) };
        match (&mut self.started, input) {
            (Some(started), input) => started.handle(input, self.time),
            (None, Input::Command(Command::Start { key, resume, records })) => {
                let mut effects = Vec::new();
                let identity = key.as_deref().and_then(Identity::from_hex).unwrap_or_else(|| {
                    let identity = Identity::generate(&mut self.entropy);
                    effects.push(Effect::Tell(Report::Key(identity.to_hex())));
                    identity
                });
                let entropy = Entropy::new(self.entropy.secret().0);
                let started = StartedClient::new(identity, entropy, resume.as_deref(), self.time);
                let merge = Input::Command(Command::Merge(records));
                effects.extend(self.started.insert(started).handle(merge, self.time));
                effects
            }
            (None, _) => Vec::new(),
        }
    }
}
