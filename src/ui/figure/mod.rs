//! The chunk with diagrams and replays, which an article loads without the app's other screens.

mod diagram;
mod replay;
mod screen;

pub use diagram::downloads;
pub use screen::FIGURES;
