//! The two-secret duel: by link, on one device, and as any of its screens shows it.

mod letter;
mod link;
mod post;
mod rematch;
mod result;
mod round;
mod sitting;

pub use letter::{Letter, LetterError, MOST_NAME_BYTES};
pub use link::{DuelLink, DuelSetup};
pub use post::{Receipt, listed, receive};
pub use result::{Column, DuelResult, RoundCard};
pub use round::{DuelRound, DuelStage, OWN_NAME};
pub use sitting::Sitting;
