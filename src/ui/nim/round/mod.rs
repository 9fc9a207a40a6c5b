//! An ordinary game of Nim, from its options to its result.

mod hints;
mod options;
mod play;
mod result;
mod rules;
mod screen;
mod statistics;

pub use hints::{CountedHints, TaskHints};
pub use options::{NimOptions, RuleSwitch};
pub use rules::NimRules;
pub use screen::NimScreen;
pub use statistics::NimStatistics;
