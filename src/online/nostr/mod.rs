//! As much of Nostr (NIP-01, NIP-42) as the game needs.

mod event;
mod frame;
mod refusal;

pub use event::{Draft, Event, Identity};
pub use frame::{Frame, MAX_FRAME_BYTES, Subscription};
