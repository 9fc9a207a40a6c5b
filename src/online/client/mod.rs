//! The whole of online play as one function from inputs to effects.

mod author;
mod connection;
mod duelling;
mod envelope;
mod io;
mod resume;
mod started;
mod time;
mod trial;
mod verifier;

pub use io::{Effect, Input};
use resume::Dormant;
use started::StartedClient;
pub use time::Moment;
use time::Time;
use trial::Trial;

use super::{
    api::{Command, Report},
    hash::Entropy,
    nostr::Identity,
};

pub struct Client {
    entropy: Entropy,
    /// Present once [`Command::Start`] has brought the key.
    started: Option<StartedClient>,
    trial: Option<Trial>,
}

impl Client {
    /// `entropy` must be secret, and new for each client: keys and draws derive from it.
    pub fn new(entropy: [u8; 32]) -> Self {
        Self { entropy: Entropy::new(entropy), started: None, trial: None }
    }

    pub fn handle(&mut self, input: Input<'_>, moment: Moment) -> Vec<Effect> {
        if let Input::Command(Command::TestRelay { url, site_lead }) = &input {
            self.trial = Some(Trial::new(url.clone(), *site_lead, &mut self.entropy, moment));
        }
        if let Some(trial) = &mut self.trial {
            return trial.handle(input, moment);
        }
        match (&mut self.started, input) {
            (Some(started), input) => started.handle(input, moment),
            (None, Input::Command(Command::Start { key, saved, shown, records })) => {
                let mut effects = Vec::new();
                let identity = key.as_deref().and_then(Identity::from_hex).unwrap_or_else(|| {
                    let identity = Identity::generate(&mut self.entropy);
                    effects.push(Effect::Tell(Report::Key(identity.to_hex())));
                    identity
                });
                let entropy = Entropy::new(self.entropy.secret().0);
                let (dormant, done) =
                    Dormant::choose(saved, shown.as_deref(), &identity.key(), moment.wall);
                effects.extend(done.into_iter().map(Report::Forget).map(Effect::Tell));
                let now = dormant.as_ref().map_or(moment.wall, |dormant| dormant.now);
                let time = Time::starting_at(now, moment);
                let started = StartedClient::new(identity, entropy, dormant, time);
                let merge = Input::Command(Command::Merge(records));
                effects.extend(self.started.insert(started).handle(merge, moment));
                effects
            }
            (None, _) => Vec::new(),
        }
    }
}
