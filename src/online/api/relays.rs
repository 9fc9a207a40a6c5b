//! How a relay stands, and what its test has found.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relay {
    pub url: String,
    pub status: RelayStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RelayStatus {
    Off,
    /// Until its subscriptions stand.
    Connecting,
    /// It is being tried at a game's pace.
    Checking,
    Open,
    /// A subscription has had no answer, and is being repeated.
    Unanswering,
    /// It takes messages, and does not pass them on.
    Mute,
    /// It allows too few messages for a game.
    TooStrict,
    Refusing(Refusal),
    /// Unreachable, and being tried again.
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    RateLimited,
    AuthRequired,
    ProofOfWork,
    Restricted,
    Blocked,
    WrongClock,
    Invalid,
    /// Of its own, or for no reason that it names.
    Fault,
}

/// What a relay is tested for, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Check {
    Reach,
    Listen,
    Pace,
    Results,
    Comparison,
}

impl Check {
    pub const ALL: [Self; 5] =
        [Self::Reach, Self::Listen, Self::Pace, Self::Results, Self::Comparison];

    /// No game is possible without it.
    pub fn is_vital(self) -> bool {
        !matches!(self, Self::Results | Self::Comparison)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RelayTest {
    pub url: String,
    /// The checks so far, each with what was wrong.
    pub findings: Vec<(Check, Option<RelayStatus>)>,
    /// The relay has refused this device's date.
    pub is_clock_wrong: bool,
    pub is_done: bool,
}
