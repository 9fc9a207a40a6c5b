//! The course: a short lesson for each habit.

mod lessons;
mod run;
mod task;

pub use run::HabitRun;
pub use task::{Ask, Feedback, Reply, Task};
