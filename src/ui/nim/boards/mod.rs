//! The board, and picking a move on it.

mod bot;
mod counts;
mod felt;
mod heaps;
mod picker;
mod queen;
mod rows;
mod stroke;
mod tabletop;
mod tiles;

pub use bot::BotParting;
pub use felt::Felt;
pub use picker::{Picker, play_when_due};
pub use tabletop::{ConfirmMove, RestartButton, Tabletop, TabletopSketch};
