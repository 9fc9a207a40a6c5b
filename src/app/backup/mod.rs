//! Export, import, and making room. docs/saves.md has the rules.

mod envelope;
mod file;
mod merge;
mod pace;
mod report;
mod results;
mod rounds;
mod thinning;

pub use file::{check_size, export};
pub use merge::import;
pub use pace::Pace;
pub use report::{ImportError, Imported, Note, Origin};
pub use thinning::{thin_out, thinnable};
