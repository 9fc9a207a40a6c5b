//! The whole of online play as one function from inputs to effects.

mod author;
mod connection;
mod current_duel;
mod envelope;
mod io;
mod relay_tester;
mod resume;
mod started;
mod time;
mod verifier;

pub use io::{Effect, Input};
use relay_tester::RelayTester;
use resume::ResumablePlay;
use started::StartedClient;
pub use time::Moment;
use time::Time;

use super::{
    api::{Command, Report},
    hash::Entropy,
    nostr::Identity,
};

pub struct Client {
    entropy: Entropy,
    /// Present once [`Command::Start`] has brought the key.
    started: Option<StartedClient>,
    relay_tester: Option<RelayTester>,
}

impl Client {
    /// `entropy` must be secret, and new for each client: keys and draws derive from it.
    pub fn new(entropy: [u8; 32]) -> Self {
        Self { entropy: Entropy::new(entropy), started: None, relay_tester: None }
    }

    pub fn handle(&mut self, input: Input<'_>, moment: Moment) -> Vec<Effect> {
        if let Input::Command(Command::TestRelay { url, site_lead }) = &input {
            self.relay_tester =
                Some(RelayTester::new(url.clone(), *site_lead, &mut self.entropy, moment));
        }
        if let Some(relay_tester) = &mut self.relay_tester {
            return relay_tester.handle(input, moment);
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
                let (resumable, done) =
                    ResumablePlay::choose(saved, shown.as_deref(), &identity.key(), moment.wall);
                effects.extend(done.into_iter().map(Report::Forget).map(Effect::Tell));
                let now = resumable.as_ref().map_or(moment.wall, |resumable| resumable.now);
                let time = Time::starting_at(now, moment);
                let started = StartedClient::new(identity, entropy, resumable, time);
                let merge = Input::Command(Command::Merge(records));
                effects.extend(self.started.insert(started).handle(merge, moment));
                effects
            }
            (None, _) => Vec::new(),
        }
    }
}
