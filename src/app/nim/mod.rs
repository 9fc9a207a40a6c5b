//! A visit's side of Nim: set-ups, rounds and records.

mod attempt;
mod chosen;
mod course;
mod layout;
mod lessons;
mod nudge;
mod round;
mod setup;
mod sprint;
mod stats;
mod table;

pub use attempt::Attempt;
pub use chosen::CustomField;
pub use course::{Reply, Study};
pub use layout::{Grid, grid};
pub use lessons::{Ask, Task};
pub use nudge::Nudge;
pub use round::NimRound;
pub use setup::{NimSetup, write_moves};
pub use sprint::Sprint;
pub use stats::{NimStats, has_beaten_hard, next_rung};
pub use table::Table;
