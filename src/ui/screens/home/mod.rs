//! The start screen.

mod bulls;
mod ladder;
mod nim;
mod screen;

pub use screen::HomeScreen;
