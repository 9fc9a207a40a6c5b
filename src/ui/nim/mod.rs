//! Nim's screens.

mod coach;
mod counts;
mod felt;
mod hints;
mod lesson;
mod picker;
mod play;
pub mod puzzle;
mod reasons;
mod records;
mod result;
pub mod retry;
mod review;
mod rules;
mod screen;
mod sprint;
mod tabletop;

pub use felt::felt;
pub use lesson::screen as lesson_screen;
pub use picker::Picker;
pub use records::records;
pub use rules::rules;
pub use screen::screen;
pub use sprint::screen as sprint_screen;
pub use tabletop::{confirm_move, tabletop};
