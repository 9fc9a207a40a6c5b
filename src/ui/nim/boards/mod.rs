//! The board, and picking a move on it.

mod counts;
mod felt;
mod heaps;
mod picker;
mod tabletop;
mod tiles;

pub use felt::Felt;
pub use picker::{Picker, play_when_due};
pub use tabletop::{ConfirmMove, RestartButton, Tabletop, TabletopSketch};
