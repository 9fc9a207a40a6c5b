//! Learning Nim: the path with its stages, and the lessons.

mod chapters;
mod lesson;
mod notes;
mod stage;

pub use chapters::PathCard;
pub use lesson::LessonScreen;
pub use stage::{StageBanner, StageGame, StageScreen, StageTools};
