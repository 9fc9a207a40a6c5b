//! The places beside the start screen: Learn, Friends and You, and the calendar of daily puzzles.

mod calendar;
mod friends;
mod learn;
mod path;
mod teach;
mod ways_to_play;
mod you;

pub use calendar::CalendarScreen;
pub use friends::{FriendsScreen, GamesToPlayScreen};
pub use learn::LearnScreen;
pub use teach::TeachScreen;
pub use ways_to_play::{BullsByLinkItems, ByLinkItems, ClockItem};
pub use you::YouScreen;
