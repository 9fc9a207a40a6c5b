//! Task sets: what a teacher sets, what a pupil does, and what comes back.

mod at_work;
mod bulls;
mod class_table;
mod editor;
mod hand_in;
mod nim;
mod overview;
mod results;
mod screen;
mod share;
mod sign_in;
mod task_list;
mod worksheet;

pub use screen::TasksScreen;
