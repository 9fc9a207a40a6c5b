//! Nim's screens. Each folder has its view models in the folder of the same name in `app::nim`.

pub mod boards;
pub mod path;
pub mod review;
pub mod round;
pub mod timed;
pub mod values;
