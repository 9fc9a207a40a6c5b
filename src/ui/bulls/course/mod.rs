//! The course: a short lesson for each habit.

mod answers;
mod lesson;

pub use lesson::HabitScreen;
