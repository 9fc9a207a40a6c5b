//! The two-secret duel: by link, on one device, and as any of its screens shows it.

mod inbox;
mod link;
mod packed;
mod rematch;
mod result;
mod round;
mod view;

pub use inbox::{LinkOutcome, listed, receive};
pub use link::{DuelLink, DuelSetup};
pub use packed::{MOST_NAME_BYTES, PackedMatch, UnpackError};
pub use result::{Column, DuelResult, RoundCard};
pub use round::{DuelPhase, DuelRound, OWN_NAME};
pub use view::DuelView;
