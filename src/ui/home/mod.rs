//! The start screen.

mod games;
mod screen;
mod today;

pub use screen::screen;
