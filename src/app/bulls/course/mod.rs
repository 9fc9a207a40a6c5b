//! The course: a short lesson for each habit.

mod lessons;
mod question;
mod run;

pub use question::{Feedback, HabitAnswer, HabitQuestion, QuestionKind};
pub use run::HabitRun;
