//! The status of a relay, and the findings of a relay test.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relay {
    pub url: String,
    pub status: RelayStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RelayStatus {
    Off,
    /// The socket is opening, or its subscriptions are not active yet.
    Connecting,
    /// The client is probing whether the relay can keep up with a game.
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
    /// An error of the relay's own, or a refusal without a known reason.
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

    /// Whether a relay that fails this check cannot carry any game.
    pub fn is_vital(self) -> bool {
        !matches!(self, Self::Results | Self::Comparison)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RelayTest {
    pub url: String,
    /// The checks made so far, each with its fault, or `None` if it passed.
    pub findings: Vec<(Check, Option<RelayStatus>)>,
    /// The relay has refused this device's date.
    pub is_clock_wrong: bool,
    pub is_done: bool,
}
