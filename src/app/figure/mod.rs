//! Diagrams and replays: a position or a game as an illustration.

mod clues;
mod columns;
mod diagram;
mod heaps;
mod link;
mod picture;
mod queen;
mod replay;
mod rows;
mod scene;
mod sizes;

pub use diagram::{answer, picture_of};
pub use link::{Figure, MOST_CAPTION, Marks, Out, Subject, read_captions, write_captions};
pub use picture::{Palette, Picture, Shape};
pub use replay::Replay;
pub use scene::Scene;
pub use sizes::{sizes_picture, written_entries};
