//! The places beside the start screen: Learn, Friends and You, and the calendar of daily puzzles.

mod calendar;
mod friends;
mod learn;
mod ways_to_play;
mod you;

pub use calendar::CalendarScreen;
pub use friends::FriendsScreen;
pub use learn::LearnScreen;
pub use ways_to_play::{BlitzItem, BullsByLinkItems, NimByLinkItem};
pub use you::YouScreen;
