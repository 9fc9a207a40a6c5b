//! As much of Nostr (NIP-01) as the game needs.

mod event;
mod frame;

pub use event::{Draft, Event, Identity};
pub use frame::{Answer, Frame, MAX_FRAME_BYTES, Subscription};
