//! Each game's path of stages, lessons and locks, and how far along it the player is.

mod chapters;
mod stop;

pub use chapters::{Chapter, Path};
pub use stop::{Signpost, Stop};
