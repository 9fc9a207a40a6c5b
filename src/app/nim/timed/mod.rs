//! Nim against the clock: Blitz and the sprint.

pub mod blitz;
pub mod clock;
pub mod early_end;
pub mod sprint;
