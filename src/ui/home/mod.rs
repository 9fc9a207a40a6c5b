//! The start screen.

mod feature;
mod game_card;
mod offers;
mod screen;
mod today;

pub use screen::HomeScreen;
