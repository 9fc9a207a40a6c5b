//! The course: a short lesson for each habit, and its questions, which the training asks too.

mod again;
mod drawn;
mod guided;
mod question;
mod run;

pub use question::{Feedback, HabitAnswer, HabitQuestion, QuestionKind};
pub use run::HabitRun;
