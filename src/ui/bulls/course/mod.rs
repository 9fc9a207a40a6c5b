//! The course: a short lesson for each habit.

mod answers;
mod lesson;
mod question;

pub use lesson::HabitScreen;
pub use question::QuestionView;
