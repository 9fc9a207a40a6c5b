//! Nim against the clock: Blitz and the sprint.

mod blitz;
mod clocks;
mod place;
mod sprint;

pub use blitz::{Blitz, BlitzScreen};
pub use clocks::{ResignButton, Seat, TICK, tick_when_low};
pub use sprint::SprintScreen;
