//! Figures: diagrams and replays.

mod diagram;
mod replay;
mod screen;

pub use diagram::DiagramDownloads;
pub use screen::FigureScreen;
