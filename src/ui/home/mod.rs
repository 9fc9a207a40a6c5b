//! The start screen.

mod bulls;
mod nim;
mod screen;

pub use screen::screen;
