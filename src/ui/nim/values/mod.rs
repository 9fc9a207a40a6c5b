//! The player's table of safe positions and values: filling it in, and having it at hand in a game.

mod at_hand;
mod parts;
mod pattern;
mod screen;
mod signal;
mod workbench;

pub use at_hand::{BegunTable, TableAtHand};
pub use screen::{TableScreen, TablesScreen};
pub use signal::TableSignal;
pub use workbench::Workbench;
