//! The engine's steps and cases, in words.

mod cases;
mod explanation;
pub mod facts;
mod named;
mod outline;
mod supposed;
mod table;

pub use cases::CasesLeft;
pub use explanation::{Explanation, Spotlight};
pub use outline::Outline;
pub use table::{CaseTable, CaseTiles, TableRow, Tile};
