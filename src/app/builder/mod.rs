//! The builder: a board as its author sets it up, and the link and snippets that it becomes.

mod boards;
mod draft;
mod implied;
pub mod names;
mod pasted;
mod recording;
mod snippets;

pub use boards::{other_boards, stages};
pub use draft::{Draft, Fault};
pub use recording::Recording;
pub use snippets::Snippets;
