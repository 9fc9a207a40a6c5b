//! The path of discoveries: stages that state a rule and keep its secret.

mod hints;
mod idea;
pub mod lesson_run;
pub mod lesson_words;
pub mod lessons;
mod marks;
mod order;
mod result;
mod round;
pub mod stage;
pub mod stages;
mod words;

pub use hints::{SafePosition, StageHints};
pub use idea::Idea;
pub use marks::{Mark, Marks};
pub use result::StageResult;
pub use round::StageRound;
pub use stage::Stage;
