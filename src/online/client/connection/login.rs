//! Logging in to a relay with the player's key (NIP-42), which is done only when it insists.

use crate::online::{hash::Bytes32, nostr::Draft};

const KIND: u16 = 22_242;

#[derive(Default)]
pub struct Login {
    challenge: Option<String>,
    is_wanted: bool,
    /// The id of the event that answers the current challenge.
    answer: Option<Bytes32>,
    is_judged: bool,
}

impl Login {
    pub fn challenged(&mut self, challenge: String) {
        if self.challenge.as_ref() != Some(&challenge) {
            *self =
                Self { challenge: Some(challenge), is_wanted: self.is_wanted, ..Self::default() };
        }
    }

    /// Notes that the relay wants a login. Returns whether one is under way, which may still lift
    /// the refusal.
    pub fn want(&mut self) -> bool {
        self.is_wanted = true;
        self.challenge.is_some() && !self.is_judged
    }

    /// The event to sign, if one is due.
    pub fn due(&self, url: &str) -> Option<Draft> {
        let challenge =
            self.challenge.as_ref().filter(|_| self.is_wanted && self.answer.is_none())?;
        let tags = [["relay", url], ["challenge", challenge]];
        let tags = tags.map(|tag| tag.map(str::to_owned).into()).into();
        Some(Draft { kind: KIND, tags, content: String::new() })
    }

    pub fn sent(&mut self, answer: Bytes32) {
        self.answer = Some(answer);
    }

    /// Notes that the relay has answered this event. Returns whether the event was the login.
    pub fn judge(&mut self, id: Option<Bytes32>) -> bool {
        let is_mine = id.is_some() && id == self.answer;
        self.is_judged |= is_mine;
        is_mine
    }

    /// Allows another answer to the same challenge, after a refusal for its date or for the rate.
    pub fn start_over(&mut self) {
        (self.answer, self.is_judged) = (None, false);
    }
}
