//! The clue solver: what follows from the clues of a puzzle or a game from elsewhere.

mod entry;
mod findings;
mod rows;
mod screen;

pub use screen::SolverScreen;
