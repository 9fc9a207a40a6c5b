//! How a game ends, and how the two sides' endings are joined into one.

use serde::{Deserialize, Serialize};

use crate::engine::nim::Seat;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Seat", rename_all = "snake_case")]
pub(super) enum SeatName {
    First,
    Second,
}

/// If both sides name the same winner but different causes, the cause that comes first here counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    LastStone,
    Resignation,
    Time,
    Leaving,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// No claim at all: it gives way to any other ending.
    CutOff,
    Aborted,
    Won {
        #[serde(with = "SeatName")]
        by: Seat,
        cause: Cause,
    },
    Disputed,
}

impl Ending {
    /// Commutative, associative and idempotent, so that both sides arrive at one ending whatever
    /// they hear in whatever order.
    pub fn join(self, other: Self) -> Self {
        match (self, other) {
            (Self::CutOff, ending) | (ending, Self::CutOff) => ending,
            (Self::Aborted, Self::Aborted) => Self::Aborted,
            (Self::Won { by, cause }, Self::Won { by: also, cause: other }) if by == also => {
                Self::Won { by, cause: cause.min(other) }
            }
            _ => Self::Disputed,
        }
    }

    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Won { by, .. } => Some(by),
            _ => None,
        }
    }

    /// The revision of the game's record. Joining two endings never lowers it.
    pub fn revision(self) -> u8 {
        match self {
            Self::CutOff => 0,
            Self::Aborted | Self::Won { .. } => 1,
            Self::Disputed => 2,
        }
    }
}
