//! Nim's components and screens.

mod coach;
mod counts;
mod felt;
mod hints;
mod lesson;
mod picker;
mod play;
mod puzzle;
mod reasons;
mod records;
mod result;
mod retry;
mod review;
mod rules;
mod screen;
mod sprint;
mod tabletop;

pub use felt::Felt;
pub use lesson::LessonScreen;
pub use picker::Picker;
pub use puzzle::Puzzle;
pub use records::NimRecords;
pub use retry::ReviewWithRetries;
pub use rules::NimRules;
pub use screen::screen;
pub use sprint::SprintScreen;
pub use tabletop::{ConfirmMove, Tabletop};
