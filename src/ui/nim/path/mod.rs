//! Learning Nim: the stages of the path, and the lessons.

mod lesson;
mod notes;
mod stage;

pub use lesson::LessonScreen;
pub use stage::{StageBanner, StageGame, StageScreen, StageTools};
